"""The text being edited, laid out with room between its lines."""

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QTextBlock, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout

_LINE_HEIGHT = 1.55
_PARAGRAPH_GAP = 0.55
_BLANK_LINE_HEIGHT = 0.75


def from_qt(raw: str) -> str:
    return raw.replace("\u2029", "\n")


class SpacedLayout(QPlainTextDocumentLayout):
    """Adds line spacing to the plain layout, since the rich one takes seconds to open a book."""

    line_is_paragraph = False

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        rect = super().blockBoundingRect(block)
        layout = block.layout()
        count = layout.lineCount() if block.isValid() else 0
        if not count:
            return rect
        first = layout.lineAt(0)
        natural = first.height()
        # A font's own line gap varies, so spacing is reckoned from the height of its letters.
        pitch = max(natural + 1, round(first.ascent() * _LINE_HEIGHT))
        if block.length() == 1:
            rect.setHeight(max(natural, pitch * _BLANK_LINE_HEIGHT))
            return rect
        if not first.y():
            for index in range(count):
                line = layout.lineAt(index)
                line.setPosition(QPointF(line.x(), index * pitch + (pitch - natural) / 2))
        apart = (self.line_is_paragraph or count > 2) and block.next().length() > 1
        rect.setHeight(round((count + _PARAGRAPH_GAP * apart) * pitch))
        return rect


class Page(QTextDocument):
    def __init__(self, parent: QObject, text: str) -> None:
        super().__init__(parent)
        self.spacing = SpacedLayout(self)
        self.setDocumentLayout(self.spacing)
        self.setDocumentMargin(10)
        self.setPlainText(text)
        self.clearUndoRedoStacks()
        self.setModified(False)
        self._given, self._shown = text, from_qt(self.toRawText())

    def text(self) -> str:
        """`toPlainText` would turn no-break spaces into spaces."""
        shown = from_qt(self.toRawText())
        # Qt takes a few rare characters for line ends. An unedited text keeps them.
        return self._given if shown == self._shown and len(shown) == len(self._given) else shown
