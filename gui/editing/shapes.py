"""How each kind of flag looks. Shapes differ, so that none depends on colour alone."""

from collections.abc import Iterator
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from plainly.gui.editing.editor import Editor
from plainly.gui.theme import theme, tint


class Shape(Enum):
    CUT = auto()
    BRACKET = auto()
    MARGIN_DOT = auto()
    SOLID = auto()
    DOTTED = auto()
    DASHED = auto()
    WAVE = auto()


# By rule: the shape, and the name of its colour in the theme.
_LOOKS = {
    "split": (Shape.CUT, "split"),
    "long": (Shape.BRACKET, "split"),
    "passive": (Shape.SOLID, "passive"),
    "hard-word": (Shape.DOTTED, "word"),
    "wordy": (Shape.DASHED, "word"),
    "flow": (Shape.MARGIN_DOT, "muted"),
    "spelling": (Shape.WAVE, "wrong"),
}
_OTHER = (Shape.DASHED, "muted")


def shape_of(rule: str) -> Shape:
    return _LOOKS.get(rule, _OTHER)[0]


class Lines:
    """Where spans of the text lie on screen, for one paint."""

    def __init__(self, editor: Editor, painter: QPainter) -> None:
        clip = painter.clipBoundingRect()
        self._lines = []
        for block, rect in editor.visible_blocks():
            if rect.bottom() < clip.top():
                continue
            if rect.top() > clip.bottom():
                break
            layout, base = block.layout(), block.position()
            for index in range(layout.lineCount()):
                line = layout.lineAt(index)
                if clip.top() - 2 * line.height() < rect.top() + line.y() < clip.bottom():
                    first = base + line.textStart()
                    self._lines.append(
                        (first, first + line.textLength(), base, line, rect.topLeft())
                    )

    @property
    def range(self) -> tuple[int, int]:
        return (self._lines[0][0], self._lines[-1][1]) if self._lines else (0, 0)

    def boxes(self, start: int, end: int) -> Iterator[QRectF]:
        """One for each line that the span touches."""
        for first, last, base, line, corner in self._lines:
            if start < last and end > first:
                left, right = (
                    line.cursorToX(place - base)[0]  # type: ignore[index]
                    for place in (max(start, first), min(end, last))
                )
                right = min(right, line.x() + line.naturalTextWidth())
                yield QRectF(left, line.y(), right - left, line.height()).translated(corner)


def fill(painter: QPainter, box: QRectF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box.adjusted(-1.5, 0, 1.5, 0), 3, 3)


def draw_mark(painter: QPainter, box: QRectF, rule: str) -> None:
    """`box` is the text to underline, or the character that the mark stands beside."""
    shape, colour_name = _LOOKS.get(rule, _OTHER)
    colour, unit = QColor(getattr(theme(), colour_name)), box.height() / 14
    pen = QPen(colour, max(1.5, unit), c=Qt.PenCapStyle.RoundCap)
    # A word can be both passive and hard, so the solid line lies above the others.
    path, y = QPainterPath(), box.bottom() - (1.8 if shape == Shape.SOLID else 0.3) * unit
    if shape == Shape.CUT:
        x, top = box.left() - 1.4 * unit, box.top() - unit
        path.moveTo(x, box.bottom() - unit)
        path.lineTo(x, top + 2 * unit)
        path.addPolygon(
            [
                QPointF(x + dx * unit, top + dy * unit)
                for dx, dy in ((0, 2), (-1.6, 0), (1.6, 0), (0, 2))
            ]
        )
    elif shape == Shape.BRACKET:
        x, top = box.right() + unit, box.top() + 2 * unit
        path.addPolygon(
            [
                QPointF(x - 1.5 * unit, top),
                QPointF(x, top),
                QPointF(x, y),
                QPointF(x - 1.5 * unit, y),
            ]
        )
    elif shape == Shape.MARGIN_DOT:
        path.addEllipse(QPointF(4, box.center().y()), 2.2, 2.2)
    else:
        path.moveTo(box.left(), y)
        if shape == Shape.WAVE:
            pen.setWidthF(1.2)
            for step in range(1, int(box.width() / 3) + 1):
                path.lineTo(box.left() + 3 * step, y + 2 * (step % 2))
        else:
            path.lineTo(box.right(), y)
        if shape == Shape.DOTTED:
            pen.setWidthF(pen.widthF() * 1.35)
            pen.setDashPattern([0.01, 2.1])
        elif shape == Shape.DASHED:
            pen.setDashPattern([2.5, 2.5])
    painter.setPen(pen)
    painter.setBrush(colour if shape == Shape.CUT else Qt.BrushStyle.NoBrush)
    painter.drawPath(path)


def swatch(name: str) -> QPixmap:
    """A sample for a legend, of a rule's mark or of the `general`, `specific` or whole `tint`."""
    pixmap = QPixmap(40, 36)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    tints = {"general": [0.0], "specific": [1.0], "tint": [0.0, 1.0]}.get(name)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, score in enumerate(tints or ()):
            colour, width = tint(score), 20 / len(tints or ())
            assert colour
            colour.setAlphaF(0.5)
            fill(painter, QRectF(2 + index * width, 3, width - 4, 12), colour)
        if not tints:
            boxes = {
                Shape.CUT: QRectF(11, 3, 0, 15),
                Shape.BRACKET: QRectF(10, 0, 0, 17),
                Shape.MARGIN_DOT: QRectF(0, 0, 0, 18),
            }
            if shape_of(name) == Shape.MARGIN_DOT:
                painter.translate(6, 0)
            draw_mark(painter, boxes.get(shape_of(name), QRectF(2, -8, 16, 21)), name)
    return pixmap
