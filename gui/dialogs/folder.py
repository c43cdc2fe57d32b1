"""Ranks the documents of a folder by level."""

import io
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from plainly.engine.advice import cefr_name
from plainly.engine.batch import Failure, check_files, find_documents
from plainly.engine.counting import counted
from plainly.engine.crash_log import log_error
from plainly.engine.document import DocumentError
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.options import Options
from plainly.engine.report import Report
from plainly.engine.tables import write_csv
from plainly.gui import prompts
from plainly.gui.dialogs.base import Dialog
from plainly.gui.table import Cell, Row, Table, number
from plainly.gui.widgets import Button, label, named

_HINT = "Click a column to sort, or double-click a file to open it."
_TITLES = ("File", "ARI", "Flesch-Kincaid", "CEFR", "Words  ", "Passive", "Flags")


class _Checker(QObject):
    """Has no parent, so that it outlives a dialog that is closed while a file is in hand."""

    checked = Signal(object, int, int)

    def __init__(self, folder: Path, options: Options) -> None:
        super().__init__()
        self.cancelled = threading.Event()
        self.runner = threading.Thread(target=self._run, args=(str(folder), options), daemon=True)

    def _run(self, folder: str, options: Options) -> None:
        paths = find_documents(folder)
        try:
            with closing(check_files(paths, options)) as results:
                for result in results:
                    if self.cancelled.is_set():
                        return
                    flags = 0
                    if isinstance(result, Report):
                        flags = len(result.findings)
                        result = replace(result, text="", sentences=(), findings=())
                    self.checked.emit(result, flags, len(paths))
        except Exception as error:  # The dialog must not wait for ever.
            log_error(error)
            self.checked.emit(Failure(folder, "The check stopped with an error."), 0, 0)


class FolderDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, folder: Path, options: Options) -> None:
        super().__init__(parent, f"Documents in {folder.name}")
        self._folder = folder
        self._rows: list[Row] = []
        self._reports: list[Report] = []
        self.table = Table("Documents", _TITLES, wide=0, sortable=True)
        self.table.chosen.connect(self._open)
        self.status = label("Looking for documents…", "muted")
        self.progress = named(QProgressBar(textVisible=False, maximum=0), "Progress")
        self.arrange(
            self.status, self.progress, self.table, extras=(Button("Save as CSV…", self.save_csv),)
        )
        self.resize(900, 520)
        checker = self._checker = _Checker(folder, options)
        checker.checked.connect(self._add)
        self.finished.connect(checker.cancelled.set)
        checker.runner.start()

    def save_csv(self) -> None:
        if path := prompts.choose_to_save(
            self, self._folder / "levels.csv", {".csv": "Spreadsheet"}
        ):
            text = io.StringIO()
            write_csv(self._reports, text, summary=True)
            try:
                # Excel reads UTF-8 only after a byte order mark.
                write_atomically(path, text.getvalue().encode("utf-8-sig", "replace"))
            except DocumentError as error:
                prompts.tell(self, f"“{path.name}” was not saved.", str(error))

    def _open(self, path: Path | None) -> None:
        if path:
            self.chosen.emit(path)
            self.accept()

    def _add(self, result: Report | Failure, flags: int, total: int) -> None:
        path = Path(str(result.path))
        name = str(path.relative_to(self._folder)) if path != self._folder else path.name
        if isinstance(result, Failure):
            self._rows.append(
                Row((Cell(f"{name}: {result.message}", name.lower()), *[Cell("")] * 6), None)
            )
        else:
            summary = result.summary
            level = summary.difficulty
            cells = (
                Cell(name, name.lower()),
                number(summary.ari, "{:.1f}"),
                number(summary.flesch_kincaid, "{:.1f}"),
                Cell("–" if level is None else cefr_name(level), level),
                number(summary.words, "{:,}"),
                number(summary.passive_percent, "{:.0f}%"),
                number(flags, "{:,}"),
            )
            self._rows.append(Row(cells, path))
            self._reports.append(result)
        self.table.fill(list(self._rows))
        done = len(self._rows)
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        self.progress.setVisible(done < total)
        finished = f"{counted(len(self._reports), 'document')}. {_HINT}"
        self.status.setText(f"Checked {done} of {total}…" if done < total else finished)
