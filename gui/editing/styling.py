"""Shows headings, bold and italics as such, and dims markup, in the visible text only."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QFont, QTextBlock, QTextCharFormat, QTextLayout

from plainly.engine.text.blocks import HIDDEN, OPAQUE, Block, Role
from plainly.gui.live import LiveAnalysis
from plainly.gui.theme import theme
from plainly.gui.widgets import delay

_HEADING_SCALES = {1: 1.5, 2: 1.25, 3: 1.1}
_MARKUP = re.compile(f"[{HIDDEN}{OPAQUE}]+")

_Style = tuple[int, int, QTextCharFormat]


class Styling(QObject):
    """Formats go on each block's layout, which is not part of the document or its undo history."""

    def __init__(self, live: LiveAnalysis) -> None:
        super().__init__(live)
        self._live = live
        self._soon = delay(self, 0, self.refresh)
        live.updated.connect(self.refresh)
        live.edited.connect(self._follow_edit)
        live.editor.resized.connect(self._soon.start)
        live.editor.verticalScrollBar().valueChanged.connect(lambda: self._soon.start())

    def refresh(self) -> None:
        live = self._live
        blocks = [block for block, _ in live.editor.visible_blocks()]
        if not blocks or not live.snapshot.blocks:
            return
        top, bottom = blocks[0].position(), blocks[-1].position() + blocks[-1].length()
        styles = [
            (*live.drift.span(start, end), style)
            for block in live.snapshot.blocks_in(live.drift.offset(top), live.drift.offset(bottom))
            for start, end, style in self._styles(block)
        ]
        for block in blocks:
            self._apply(block, styles)

    def _follow_edit(self) -> None:
        """Qt leaves formats where they were, as their text moves. Most paragraphs have none."""
        block = self._live.editor.textCursor().block()
        if any(near.isValid() and near.layout().formats() for near in (block, block.previous())):
            self._soon.start()

    def _styles(self, block: Block) -> Iterator[_Style]:
        dim = QTextCharFormat()
        dim.setForeground(QColor(theme().muted))
        if block.role == Role.CODE:
            yield block.start, block.end, dim
        elif block.role == Role.HEADING and (block.level or not self._is_being_typed(block)):
            heading = QTextCharFormat()
            heading.setFontWeight(QFont.Weight.Bold)
            scale = _HEADING_SCALES.get(block.level, 1)
            heading.setFontPointSize(self._live.editor.font().pointSizeF() * scale)
            yield block.start, block.end, heading
            yield self._live.snapshot.job.text.rfind("\n", 0, block.start) + 1, block.start, dim
        for span in block.emphasis:
            emphasis = QTextCharFormat()
            if span.bold:
                emphasis.setFontWeight(QFont.Weight.Bold)
            if span.italic:
                emphasis.setFontItalic(True)
            yield block.start + span.start, block.start + span.end, emphasis
        for markup in _MARKUP.finditer(block.masked):
            yield block.start + markup.start(), block.start + markup.end(), dim

    def _is_being_typed(self, block: Block) -> bool:
        """A sentence that has no full stop yet looks like a heading, and must not turn bold."""
        return block.start < self._live.cursor_offset() <= block.end + 1

    def _apply(self, block: QTextBlock, styles: list[_Style]) -> None:
        base, length = block.position(), block.length()
        wanted = []
        for start, end, style in styles:
            first, last = max(start - base, 0), min(end - base, length - 1)
            if first < last:
                part = QTextLayout.FormatRange()
                part.start, part.length, part.format = first, last - first, style
                wanted.append(part)
        if block.layout().formats() != wanted:
            block.layout().setFormats(wanted)
            self._live.editor.page.markContentsDirty(base, length)
