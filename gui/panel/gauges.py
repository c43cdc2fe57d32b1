"""The painted figures of the panel."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from plainly.gui.theme import theme

_TOP_GRADE = 16
_WIDEST_BAR = 28
_NARROWEST_BAR = 3


def _bar(painter: QPainter, box: QRectF, colour: str | QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    radius = min(3, box.width() / 3, box.height() / 2)
    painter.drawRoundedRect(box, radius, radius)


class LevelGauge(QWidget):
    """The text's level on a scale of grades, with the goal and where the text began."""

    def __init__(self) -> None:
        super().__init__(accessibleName="Reading level against the goal")
        self._score: float | None = None
        self._start: float | None = None
        self._goal, self._above = 0, False
        self.setFixedHeight(self.fontMetrics().height() + 17)

    def set_levels(self, score: float | None, goal: int, start: float | None, above: bool) -> None:
        self._score, self._goal, self._start, self._above = score, goal, start, above
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with QPainter(self) as painter:
            _bar(painter, QRectF(0, 4, self.width(), 8), colours.line)
            if self._score is not None:
                colour = colours.specific if self._above else colours.good
                _bar(painter, QRectF(0, 4, self._x(self._score), 8), colour)
            goal = self._tick(painter, self._goal, "goal", colours.ink, None)
            if self._start is not None:
                self._tick(painter, self._start, f"original {self._start:.1f}", colours.muted, goal)

    def _x(self, grade: float) -> float:
        top = max(_TOP_GRADE, (self._start or 0) + 1)
        return max(6, min(1, grade / top) * (self.width() - 2))

    def _tick(
        self, painter: QPainter, grade: float, text: str, colour: str, avoid: QRectF | None
    ) -> QRectF:
        x, width = self._x(grade), self.fontMetrics().horizontalAdvance(text) + 8
        box = QRectF(
            min(max(0, x - width / 2), self.width() - width), 17, width, self.height() - 17
        )
        if avoid and box.intersects(avoid):
            box.moveLeft(
                avoid.right()
                if avoid.right() + width < self.width() and grade >= self._goal
                else avoid.left() - width
            )
        painter.setPen(QPen(QColor(colour), 2))
        painter.drawLine(QPointF(x, 1), QPointF(x, 15))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return box


class SpecificityChart(QWidget):
    """A bar for each sentence in order, or for each run of them in a long text."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(accessibleName="Specificity through the text")
        self.setAccessibleDescription("The left and right keys move from sentence to sentence.")
        self._scores: Sequence[float] = ()
        self._current = -1
        self.setFixedHeight(44)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_scores(self, scores: Sequence[float]) -> None:
        self._scores = scores
        self.update()

    def set_current(self, index: int) -> None:
        if index != self._current:
            self._current = index
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = theme(), self.height() / 2
        with QPainter(self) as painter:
            _bar(
                painter,
                QRectF(0, middle - 0.5, self.width(), 1),
                colours.accent if self.hasFocus() else colours.line,
            )
            for index, run in enumerate(runs := self._runs()):
                step = self._step(len(runs))
                if self._current in run:
                    _bar(
                        painter,
                        QRectF(index * step - 1, 0, step + 1, self.height()),
                        colours.selection,
                    )
                lean = sum(self._scores[run.start : run.stop]) / len(run) - 0.5
                height = max(1.5, abs(lean) * self.height())
                box = QRectF(
                    index * step, middle - height * (lean > 0), step - min(3, step / 4), height
                )
                _bar(painter, box, colours.specific if lean > 0 else colours.general)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if runs := self._runs():
            index = int(event.position().x() / self._step(len(runs)))
            self.chosen.emit(runs[min(index, len(runs) - 1)].start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and self._scores:
            self.chosen.emit(min(max(0, self._current + step), len(self._scores) - 1))
        else:
            super().keyPressEvent(event)

    def _runs(self) -> list[range]:
        total = len(self._scores)
        bars = min(total, self.width() // _NARROWEST_BAR)
        return [range(n * total // bars, (n + 1) * total // bars) for n in range(bars)]

    def _step(self, bars: int) -> float:
        return min(_WIDEST_BAR, self.width() / bars)
