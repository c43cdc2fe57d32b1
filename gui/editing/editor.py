"""The text area: a page-like column that takes typing, pastes and drops."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from plainly.engine.text.layout import Markup
from plainly.gui.editing.page import Page, from_qt
from plainly.gui.offsets import Units

_COLUMN_SAMPLE = "How wide is a line of about seventy-five characters of everyday prose? This."
_LEAST_MARGIN = 18
_WHEEL_STEP = 120
# Marks what was copied here, which needs no cleaning when it is pasted back.
_OWN_TEXT = "application/x-plainly"


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


class Editor(QPlainTextEdit):
    """All places here are Qt's positions."""

    key_pressed = Signal()
    page_changed = Signal()
    file_dropped = Signal(object)
    filled_by_paste = Signal()
    zoomed = Signal(int)
    resized = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.markup = Markup.PLAIN
        self.underlays: list[Callable[[QPainter], None]] = []
        """Each paints under the text, so marks never touch the document or its undo history."""
        self._wheel = 0
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setTabChangesFocus(True)
        self.setCursorWidth(2)
        self.page = Page(self, "")
        self.show_page(self.page, self.markup)

    def show_page(self, page: Page, markup: Markup) -> None:
        self.page, self.markup = page, markup
        page.spacing.line_is_paragraph = markup == Markup.STYLED
        page.setDefaultFont(self.font())
        self.setDocument(page)
        self.page_changed.emit()

    def use_font(self, font: QFont) -> None:
        if font != self.font():
            self.setFont(font)
            self._centre_column()

    def replace(self, start: int, end: int, replacement: str) -> None:
        """One undo step, which touches only the part that differs."""
        cursor = self.cursor_over(start, end)
        old = from_qt(cursor.selectedText())
        head = _shared_start(old, replacement)
        tail = _shared_start(old[head:][::-1], replacement[head:][::-1])
        units = Units(old)
        cursor = self.cursor_over(
            start + units.position(head), start + units.position(len(old) - tail)
        )
        cursor.beginEditBlock()
        cursor.insertText(replacement[head : len(replacement) - tail])
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def paste_as_it_is(self) -> None:
        """For verse and the like, whose line ends would pass for wrapping."""
        data = QMimeData()
        data.setText(QGuiApplication.clipboard().text())
        data.setData(_OWN_TEXT, b"1")
        self.insertFromMimeData(data)

    def cursor_over(self, start: int, end: int) -> QTextCursor:
        last = self.page.characterCount() - 1
        cursor = QTextCursor(self.page)
        cursor.setPosition(min(start, last))
        cursor.setPosition(min(end, last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def go_to(self, position: int, anchor: int | None = None) -> None:
        """Moves the cursor, and centres it unless it is comfortably in view."""
        cursor = self.cursor_over(position if anchor is None else anchor, position)
        top, bottom = self.visible_range()
        in_view = top <= position <= bottom and (
            0
            <= self.cursorRect(cursor).top()
            <= self.viewport().height() - 4 * self.fontMetrics().height()
        )
        self.setTextCursor(cursor)
        if not in_view:
            self.centerCursor()

    def scroll_to_top(self, position: int) -> None:
        """Brings a line to the top, and leaves the cursor where it is."""
        cursor = self.cursor_over(position, position)
        block = cursor.block()
        self.page.spacing.ensureBlockLayout(block)
        line = block.layout().lineForTextPosition(cursor.positionInBlock())
        self.verticalScrollBar().setValue(block.firstLineNumber() + line.lineNumber())

    def visible_blocks(self) -> Iterator[tuple[QTextBlock, QRectF]]:
        block, bottom = self.firstVisibleBlock(), self.viewport().height()
        corner = self.contentOffset()
        while block.isValid() and corner.y() < bottom:
            rect = self.page.spacing.blockBoundingRect(block).translated(corner)
            yield block, rect
            corner, block = QPointF(corner.x(), rect.bottom()), block.next()

    def visible_range(self) -> tuple[int, int]:
        """Whole lines, which in a huge paragraph is far less than whole blocks."""
        corners = (QPoint(0, 0), QPoint(self.viewport().width(), self.viewport().height()))
        top, bottom = (self.cursorForPosition(corner) for corner in corners)
        top.movePosition(QTextCursor.MoveOperation.Up)
        top.movePosition(QTextCursor.MoveOperation.StartOfLine)
        bottom.movePosition(QTextCursor.MoveOperation.EndOfLine)
        return top.position(), bottom.position()

    def position_at(self, point: QPoint) -> int:
        return self.cursorForPosition(self._on_a_line(QPointF(point)).toPoint()).position()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(event.rect())
            for underlay in self.underlays:
                underlay(painter)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()
        super().resizeEvent(event)
        self.resized.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit()
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if shift and is_enter and self.markup != Markup.STYLED:
            # Qt would insert a line separator, which only a Word file has a place for.
            event.setModifiers(Qt.KeyboardModifier.NoModifier)
        super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if steps := int(self._wheel / _WHEEL_STEP):
            self._wheel = 0
            self.zoomed.emit(steps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(self._snapped(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(self._snapped(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(self._snapped(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(self._snapped(event))

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(from_qt(self.textCursor().selectedText()))
        data.setData(_OWN_TEXT, b"1")
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        from plainly.engine.formats.paste import clean_paste

        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self.file_dropped.emit(Path(files[0]))
            return
        cursor = self.textCursor()
        selected = cursor.selectionEnd() - cursor.selectionStart()
        text, fills = source.text(), selected + 1 >= self.page.characterCount()
        if not source.hasFormat(_OWN_TEXT):
            text = clean_paste(text, source.html() if source.hasHtml() else None, self.markup)
        if text:
            cursor.beginEditBlock()
            cursor.insertText(text)
            cursor.endEditBlock()
            self.setTextCursor(cursor)
        if fills and "\n" in text:
            self.go_to(0)
        if fills and text:
            self.filled_by_paste.emit()

    def _centre_column(self) -> None:
        spare = self.width() - self.verticalScrollBar().sizeHint().width()
        margin = max(
            _LEAST_MARGIN, (spare - self.fontMetrics().horizontalAdvance(_COLUMN_SAMPLE)) // 2 - 20
        )
        if margin != self.viewportMargins().left():
            self.setViewportMargins(margin, 14, margin, 0)

    def _on_a_line(self, point: QPointF) -> QPointF:
        """Qt takes a click in the gap between two lines for the end of the upper one."""
        for block, rect in self.visible_blocks():
            if rect.top() <= point.y() < rect.bottom():
                layout = block.layout()
                lines = (layout.lineAt(index) for index in range(layout.lineCount()))
                middles = (rect.top() + line.y() + line.height() / 2 for line in lines)
                return QPointF(point.x(), min(middles, key=lambda y: abs(y - point.y())))
        return point

    def _snapped(self, event: QMouseEvent) -> QMouseEvent:
        if not self.viewport().rect().contains(event.position().toPoint()):
            return event
        point = self._on_a_line(event.position())
        state = event.button(), event.buttons(), event.modifiers()
        return QMouseEvent(event.type(), point, event.globalPosition(), *state)
