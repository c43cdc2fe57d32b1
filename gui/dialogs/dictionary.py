"""Looks a word up, and adds or overrides its entry."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from plainly.engine.document import DocumentError
from plainly.engine.vocabulary.dictionary import (
    Sense,
    headword,
    look_up,
    set_user_entry,
    user_entries,
)
from plainly.engine.vocabulary.sense import PARTS_OF_SPEECH
from plainly.gui import prompts
from plainly.gui.dialogs.base import Dialog
from plainly.gui.widgets import Button, label, named

_TITLES = ("Kind", "Meaning", "Simpler words", "Example")


class DictionaryDialog(Dialog):
    saved = Signal()

    def __init__(self, parent: QWidget, word: str) -> None:
        super().__init__(parent, "Dictionary")
        self.word = named(QLineEdit(placeholderText="Type a word"), "Word")
        self.table = named(QTableWidget(0, len(_TITLES)), "Meanings")
        self.table.setTabKeyNavigation(False)
        self.table.setHorizontalHeaderLabels(_TITLES)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        for column, width in ((0, 115), (2, 150), (3, 170)):
            self.table.setColumnWidth(column, width)
        self.table.verticalHeader().hide()
        self.status = label(kind="muted")
        self._restore = Button("Remove my entry", lambda: self._store(()))
        buttons = Button("Save as my entry", self.save), self._restore
        self.arrange(self.word, self.table, self.status, extras=buttons)
        self.resize(860, 380)
        self.word.setText(word)
        self.word.textChanged.connect(self._look_up)
        self._look_up()

    def save(self) -> None:
        self.table.setCurrentCell(-1, -1)  # Commits a cell that is still being edited.
        senses = []
        for index in range(self.table.rowCount()):
            kind = self.table.cellWidget(index, 0)
            meaning, simpler, example = (self._text(index, column) for column in (1, 2, 3))
            if meaning and isinstance(kind, QComboBox):
                words = tuple(word.strip() for word in simpler.split(",") if word.strip())
                senses.append(Sense(kind.currentText(), meaning, words, example))
        if senses and self.word.text().strip():
            self._store(tuple(senses))
        else:
            self.status.setText("An entry needs a word and a meaning.")

    def _text(self, index: int, column: int) -> str:
        item = self.table.item(index, column)
        return item.text().strip() if item else ""

    def _store(self, senses: tuple[Sense, ...]) -> None:
        try:
            set_user_entry(headword(self.word.text()), senses)
        except (DocumentError, ValueError) as error:
            prompts.tell(self, "Your entry was not saved.", str(error))
            return
        self._look_up()
        self.saved.emit()

    def _look_up(self) -> None:
        word = self.word.text().strip()
        senses = look_up(word) if word else ()
        self.table.setRowCount(0)
        for index, sense in enumerate([*senses, Sense("noun", "", (), "")]):
            self.table.insertRow(index)
            kind = named(QComboBox(), "Kind of word")
            kind.addItems(list(PARTS_OF_SPEECH))
            kind.setCurrentText(sense.pos)
            self.table.setCellWidget(index, 0, kind)
            for column, text in enumerate(
                (sense.definition, ", ".join(sense.substitutes), sense.example), 1
            ):
                self.table.setItem(index, column, QTableWidgetItem(text))
        is_own = bool(word) and headword(word) in user_entries()
        self._restore.setEnabled(is_own)
        source = "This is your own entry." if is_own else "Plainly’s entries are model-written."
        self.status.setText(
            f"{source} Double-click to edit, or fill the empty row to add a meaning."
        )
