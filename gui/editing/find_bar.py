"""Find and replace."""

import re
from bisect import bisect_left

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QWidget

from plainly.engine.counting import counted
from plainly.gui.editing.editor import Editor
from plainly.gui.editing.shapes import Lines, fill
from plainly.gui.live import LiveAnalysis
from plainly.gui.offsets import Units
from plainly.gui.theme import theme
from plainly.gui.widgets import Button, column, label, named, row

# Typing a straight quote or a space also finds the typeset kinds.
_ALIKE = {"'": "['‘’]", '"': '["“”]', " ": "[ \u00a0]"}


class FindBar(QFrame):
    def __init__(self, live: LiveAnalysis) -> None:
        super().__init__()
        self._editor: Editor = live.editor
        self._found: list[tuple[int, int]] | None = None
        self.wanted = named(QLineEdit(placeholderText="Find"), "Find")
        self.instead = named(QLineEdit(placeholderText="Replace with"), "Replace with")
        self.match_case, self.whole_words = QCheckBox("Match case"), QCheckBox("Whole words")
        self.status = label(kind="muted", wrap=False)
        self._replacing = QWidget()
        self._replacing.setLayout(
            row(
                self.instead,
                Button("Replace", self.replace),
                Button("Replace all", self.replace_all),
            )
        )
        steps = Button("Previous", self.find_previous), Button("Next", self.find_next)
        self.setLayout(
            column(
                row(self.wanted, *steps, Button("Close", self.dismiss, "quiet")),
                self._replacing,
                row(self.match_case, self.whole_words, None, self.status),
                margins=(12, 8),
            )
        )
        self.setProperty("kind", "bar")
        self.setTabOrder(self.wanted, self.instead)
        self.hide()
        for changed in (self.wanted.textChanged, self.match_case.toggled, self.whole_words.toggled):
            changed.connect(self._search_again)
        self.instead.returnPressed.connect(self.replace)
        live.edited.connect(self._forget)
        self._editor.page_changed.connect(self._forget)
        self._editor.underlays.append(self._paint)

    def start(self, *, replacing: bool) -> None:
        selected = self._editor.textCursor().selectedText()
        if selected and "\u2029" not in selected:
            self.wanted.setText(selected)
        self._replacing.setVisible(replacing)
        self.show()
        self.wanted.setFocus()
        self.wanted.selectAll()
        self._editor.viewport().update()

    def dismiss(self) -> None:
        self.hide()
        self._editor.setFocus()
        self._editor.viewport().update()

    def find_next(self) -> None:
        self._select(self._editor.textCursor().selectionEnd(), 0)

    def find_previous(self) -> None:
        self._select(self._editor.textCursor().selectionStart(), -1)

    def replace(self) -> None:
        cursor = self._editor.textCursor()
        if (cursor.selectionStart(), cursor.selectionEnd()) in self._matches():
            cursor.insertText(self.instead.text())
        self.find_next()

    def replace_all(self) -> None:
        matches, cursor = self._matches(), self._editor.textCursor()
        cursor.beginEditBlock()
        for span in reversed(matches):
            self._editor.cursor_over(*span).insertText(self.instead.text())
        cursor.endEditBlock()
        self.status.setText(f"{counted(len(matches), 'replacement')} made")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.wanted.hasFocus():
            backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self.find_previous if backwards else self.find_next)()
        else:
            super().keyPressEvent(event)

    def _forget(self) -> None:
        self._found = None

    def _search_again(self) -> None:
        self._forget()
        self._select(self._editor.textCursor().selectionStart(), 0)
        self._editor.viewport().update()

    def _matches(self) -> list[tuple[int, int]]:
        if self._found is None:
            self._found = []
            if pattern := "".join(_ALIKE.get(char, re.escape(char)) for char in self.wanted.text()):
                pattern = rf"(?<!\w){pattern}(?!\w)" if self.whole_words.isChecked() else pattern
                text = self._editor.page.text()
                place = Units(text).position
                found = re.finditer(
                    pattern, text, 0 if self.match_case.isChecked() else re.IGNORECASE
                )
                self._found = [(place(match.start()), place(match.end())) for match in found]
        return self._found

    def _select(self, position: int, step: int) -> None:
        matches = self._matches()
        if not matches:
            self.status.setText("Not found" if self.wanted.text() else "")
            return
        index = (bisect_left(matches, (position, 0)) + step) % len(matches)
        self._editor.go_to(matches[index][1], anchor=matches[index][0])
        self.status.setText(f"{index + 1:,} of {len(matches):,}")

    def _paint(self, painter: QPainter) -> None:
        if self.isVisible():
            lines, matches = Lines(self._editor, painter), self._matches()
            top, bottom = lines.range
            first = bisect_left(matches, top, key=lambda span: span[1])
            for span in matches[first : bisect_left(matches, (bottom, 0))]:
                for box in lines.boxes(*span):
                    fill(painter, box, QColor(theme().added))
