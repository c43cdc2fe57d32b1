"""Brings back what the user has dismissed."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from plainly.engine.rules import RULES
from plainly.gui.dialogs.base import Dialog
from plainly.gui.preferences import Hidden, Preferences
from plainly.gui.table import Cell, Row, Table
from plainly.gui.widgets import Button, label

_KINDS: dict[Hidden, str] = {"dismissed": "One flag", "ignored_words": "Everywhere"}


class DismissedDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, "Dismissed flags")
        self._preferences = preferences
        self.table = Table(
            "Dismissed flags", ("Text", "Kind of flag", "Dismissed"), wide=0, sortable=True
        )
        self.table.setColumnWidth(1, 150)
        self.table.setColumnWidth(2, 110)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        about = label("Plainly keeps quiet about these. Your own spellings are listed here too.")
        self.arrange(about, self.table, extras=(Button("Bring back", self.bring_back),))
        self.resize(680, 420)
        self.table.fill(list(self._rows()))

    def bring_back(self) -> None:
        for index in self.table.selectionModel().selectedRows():
            self.table.rows[index.row()].target()
        self.table.fill(list(self._rows()))

    def _rows(self) -> Iterator[Row]:
        preferences = self._preferences
        for name, rule in RULES.items():
            if rule.on_by_default and not preferences.is_on(name):
                yield _row(
                    ("All of them", rule.title, "Turned off"),
                    partial(preferences.switch, True, name),
                )
            for where, kind in _KINDS.items():
                for item in reversed(getattr(preferences.current, where).get(name, [])):
                    yield _row(
                        (item, rule.title, kind),
                        partial(preferences.hide, where, name, item, False),
                    )


def _row(texts: tuple[str, ...], undo: object) -> Row:
    return Row(tuple(Cell(text, text) for text in texts), undo)
