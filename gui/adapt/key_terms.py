"""Confirming the key terms, and editing their glossary."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from plainly.engine.vocabulary.dictionary import look_up
from plainly.engine.vocabulary.key_terms import KeyTerm
from plainly.gui.dialogs.base import Dialog
from plainly.gui.widgets import Button, label, named, row
from plainly.gui.work import Work

_ABOUT = (
    "Key terms are the words that your class must learn. Plainly never flags or replaces them, "
    "and prints them in bold with their meanings. Tick the ones to keep, and click a meaning to "
    "change it. A meaning left empty prints as a blank for pupils to fill."
)


class KeyTermsDialog(Dialog):
    def __init__(self, parent: QWidget, work: Work, proposals: Sequence[KeyTerm]) -> None:
        super().__init__(parent, "Key terms")
        self._work = work
        self.table = named(QTableWidget(0, 2), "Key terms")
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.setHorizontalHeaderLabels(["Term", "Meaning"])
        self.table.setColumnWidth(0, 190)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.verticalHeader().hide()
        self.table.cellClicked.connect(self._edit_meaning)
        for term, definition in work.glossary:
            self._add(term, definition, ticked=True)
        kept = {term.lower() for term, _ in work.glossary}
        for proposal in proposals:
            if proposal.term.lower() not in kept:
                self._add(proposal.term, proposal.definition, ticked=not kept)
        self.another = named(QLineEdit(placeholderText="Another term"), "Another term")
        adding = row(self.another, Button("Add", self._add_typed))
        self.arrange(label(_ABOUT), self.table, adding, confirm="Keep ticked terms")
        self.resize(720, 540)

    def accept(self) -> None:
        if self.another.text().strip():
            # Enter in the box adds the term, and the user may have more.
            is_typing = self.another.hasFocus()
            self._add_typed()
            if is_typing:
                return
        self.table.setCurrentCell(-1, -1)  # Commits a meaning that is still being edited.
        glossary = {}
        for index in range(self.table.rowCount()):
            term, meaning = self.table.item(index, 0), self.table.item(index, 1)
            if (
                term
                and meaning
                and term.checkState() == Qt.CheckState.Checked
                and term.text().strip()
            ):
                glossary[term.text().strip()] = meaning.text().strip()
        self._work.set_glossary(tuple(glossary.items()))
        super().accept()

    def _add(self, term: str, definition: str, *, ticked: bool) -> None:
        index, item = self.table.rowCount(), QTableWidgetItem(term)
        item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.table.insertRow(index)
        self.table.setItem(index, 0, item)
        self.table.setItem(index, 1, QTableWidgetItem(definition))

    def _add_typed(self) -> None:
        if term := " ".join(self.another.text().split()):
            senses = look_up(term)
            self._add(term, senses[0].definition if senses else "", ticked=True)
            self.table.scrollToBottom()
        self.another.clear()

    def _edit_meaning(self, index: int, column: int) -> None:
        if column == 1 and (item := self.table.item(index, column)):
            self.table.editItem(item)
