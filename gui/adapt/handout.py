"""Previews a handout, and prints or saves it."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from plainly.engine.counting import counted
from plainly.engine.document import DocumentError
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.output.content import TYPE_SIZES
from plainly.engine.output.handout import (
    Handout,
    HandoutStyle,
    compose_handout,
    handout_bytes,
    handout_notices,
    page_count,
)
from plainly.gui import prompts
from plainly.gui.adapt.pages import PagePreview, local_paper, print_pdf
from plainly.gui.dialogs.base import Dialog
from plainly.gui.preferences import Preferences
from plainly.gui.snapshot import Snapshot
from plainly.gui.widgets import Button, delay, label, row
from plainly.gui.work import Work

_PAPERS = {"letter": "Letter", "a4": "A4"}
_PARTS = {
    "name_line": "Name and date line",
    "paragraph_numbers": "Paragraph numbers",
    "word_bank": "Word bank",
    "pictures": "Pictures from the original",
}
_KINDS = {".pdf": "PDF", ".docx": "Word document"}


class HandoutDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        work: Work,
        snapshot: Snapshot,
        preferences: Preferences,
        proposal: Path,
    ) -> None:
        super().__init__(parent, f"Handout for {work.reader.label}")
        self._work, self._snapshot, self._preferences, self._proposal = (
            work,
            snapshot,
            preferences,
            proposal,
        )
        usual = asdict(HandoutStyle(paper=local_paper()))
        last: dict[str, Any] = usual | {
            k: v for k, v in preferences.current.handout.items() if type(v) is type(usual.get(k))
        }
        self._soon = delay(self, 250, self._draw)

        self.paper = QComboBox()
        self.paper.addItems(list(_PAPERS.values()))
        self.paper.setCurrentText(_PAPERS.get(last["paper"], ""))
        self.type_size = QSpinBox(
            minimum=TYPE_SIZES[0], maximum=TYPE_SIZES[-1], value=last["type_size"], suffix=" pt"
        )
        self.source = QLineEdit(work.source, placeholderText="Title, author, date")
        self.parts = {name: QCheckBox(title) for name, title in _PARTS.items()}
        for name, box in self.parts.items():
            box.setChecked(last[name])
        self.status = label(kind="muted")
        form = QFormLayout()
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.setVerticalSpacing(8)
        form.addRow("Paper", self.paper)
        form.addRow("Type size", self.type_size)
        form.addRow("Adapted from", self.source)
        for widget in (*self.parts.values(), self.status):
            form.addRow(widget)
        changes = (
            self.paper.currentIndexChanged,
            self.type_size.valueChanged,
            self.source.textChanged,
        )
        for changed in (*changes, *(box.toggled for box in self.parts.values())):
            changed.connect(lambda: self._soon.start())

        choices, self.preview = QWidget(maximumWidth=230), PagePreview()
        choices.setLayout(form)
        buttons = (
            Button("Print…", self.print_out, "primary"),
            Button("Save as PDF…", partial(self.save, ".pdf")),
            Button("Save for Word…", partial(self.save, ".docx")),
        )
        self.arrange(row(choices, self.preview), extras=buttons)
        self.resize(self.screen().availableSize().boundedTo(QSize(1000, 900)) * 0.92)
        self._soon.start(0)
        self.finished.connect(self._remember)

    def save(self, suffix: str) -> None:
        proposal = self._proposal.with_suffix(suffix)
        path = prompts.choose_to_save(self, proposal, {suffix: _KINDS[suffix]})
        if path and not prompts.is_original(self, path, self._work.original):
            try:
                handout, data = self._make(suffix)
                write_atomically(path, data)
            except DocumentError as error:
                prompts.tell(self, f"“{path.name}” was not saved.", str(error))
                return
            self.status.setText(
                " ".join((f"Saved {path.name}.", *handout_notices(handout, suffix)))
            )

    def print_out(self) -> None:
        if problem := print_pdf(self, self._make(".pdf")[1], self._style().paper):
            prompts.tell(self, "The handout was not printed.", problem)

    def _style(self) -> HandoutStyle:
        parts = {name: box.isChecked() for name, box in self.parts.items()}
        paper = list(_PAPERS)[max(0, self.paper.currentIndex())]
        return HandoutStyle(
            paper=paper,
            type_size=self.type_size.value(),
            adapted_from=self.source.text().strip(),
            **parts,
        )

    def _make(self, suffix: str) -> tuple[Handout, bytes]:
        self._soon.stop()
        work, snapshot = self._work, self._snapshot
        parts = (
            work.original,
            snapshot.job.text,
            snapshot.reviews,
            work.reader,
            work.glossary,
            self._style(),
        )

        def make() -> tuple[Handout, bytes]:
            handout = compose_handout(*parts)
            return handout, handout_bytes(handout, suffix)

        return prompts.wait_for(self, "Laying out the pages…", make)

    def _draw(self) -> None:
        self._soon.setInterval(250)
        handout, pdf = self._make(".pdf")
        self.preview.show_pdf(pdf)
        self.status.setText(
            " ".join((f"{counted(page_count(pdf), 'page')}.", *handout_notices(handout, ".pdf")))
        )

    def _remember(self) -> None:
        self._soon.stop()
        style = asdict(self._style())
        self._work.set_source(style.pop("adapted_from"))
        self._preferences.set(handout=style)
