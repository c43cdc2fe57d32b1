"""Paints tints and flags under the visible text."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QPainter

from plainly.gui.editing.shapes import Lines, Shape, draw_mark, fill, shape_of
from plainly.gui.live import LiveAnalysis
from plainly.gui.snapshot import Flag
from plainly.gui.theme import theme, tint

Span = tuple[int, int]


class Marks(QObject):
    def __init__(self, live: LiveAnalysis) -> None:
        super().__init__(live)
        self._live = live
        self._tinted = self._flagged = True
        self._lit: Sequence[Span] = ()
        live.editor.underlays.append(self._paint)
        live.updated.connect(self._refresh)

    def show(self, *, tints: bool, flags: bool) -> None:
        self._tinted, self._flagged = tints, flags
        self._live.editor.viewport().update()

    def light_up(self, spans: Sequence[Span]) -> None:
        """Draws the eye to some words, until the next call or the next analysis."""
        self._lit = spans
        self._live.editor.viewport().update()

    def _refresh(self) -> None:
        self.light_up(())

    def _paint(self, painter: QPainter) -> None:
        snapshot, drift = self._live.snapshot, self._live.drift
        lines = Lines(self._live.editor, painter)
        top, bottom = map(drift.offset, lines.range)
        for placed in snapshot.sentences_in(top, bottom + 1) if self._tinted else ():
            if colour := tint(placed.sentence.specificity.value):
                for box in lines.boxes(*drift.span(placed.start, placed.end)):
                    fill(painter, box, colour)
        light = QColor(theme().selection)
        light.setAlphaF(0.7)
        for span in self._lit:
            for box in lines.boxes(*drift.span(*span)):
                fill(painter, box, light)
        for review in snapshot.reviews_in(top, bottom) if self._flagged else ():
            for finding in review.findings:
                start, end = _marked(Flag.of(finding, review), shape_of(finding.rule))
                if start <= bottom and end >= top:
                    for box in lines.boxes(*drift.span(start, end)):
                        draw_mark(painter, box, finding.rule)


def _marked(flag: Flag, shape: Shape) -> Span:
    """A flag on a whole sentence marks one spot of it, which keeps the page calm."""
    if shape == Shape.BRACKET:
        return flag.end - 1, flag.end
    if shape in (Shape.CUT, Shape.MARGIN_DOT):
        return flag.place, flag.place + 1
    return flag.start, flag.end
