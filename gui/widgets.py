"""Small building blocks. Text given to any of them is shown as it is, never as HTML."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLayoutItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | None
"""None is a gap that stretches."""


def label(text: str = "", kind: str = "", *, wrap: bool = True) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("kind", kind)
    return widget


def named(widget: W, name: str) -> W:
    """Gives a widget the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    return widget


def delay(parent: QObject, milliseconds: int, action: Callable[[], object]) -> QTimer:
    """A timer that acts once, that long after it was last started."""
    timer = QTimer(parent, singleShot=True, interval=milliseconds)
    timer.timeout.connect(action)
    return timer


def literal(text: str) -> str:
    """For buttons and menus, where a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Rich text, because only that wraps."""
    return f"<p>{escape(text)}</p>"


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


class Button(QPushButton):
    pointed = Signal(bool)
    """The mouse or the keyboard focus came to it, or left."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, kind: str = ""
    ) -> None:
        super().__init__(literal(text))
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        if action:
            self.clicked.connect(lambda: action())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit(True)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(False)
        return super().event(event)


def frame(kind: str, layout: QLayout | None = None) -> QFrame:
    widget = QFrame()
    widget.setProperty("kind", kind)
    if layout:
        widget.setLayout(layout)
    return widget


def row(*parts: Part, spacing: int = 8, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 6, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def _filled(
    box: QBoxLayout, parts: tuple[Part, ...], gap: int, margins: tuple[int, int]
) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(*margins, *margins)
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def empty(layout: QLayout) -> None:
    """Deletes a layout's widgets later, since one of them may be handling the click."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class Flow(QLayout):
    """Lays widgets out like words, wrapping at the edge."""

    _GAP = 5

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places: list[QRect] = []
        height = self.sizeHint().height()
        x = y = 0
        for item in self._items:
            size = QSize(min(item.sizeHint().width(), width), height)
            if x and x + size.width() > width:
                x, y = 0, y + height + self._GAP
            places.append(QRect(QPoint(x, y), size))
            x += size.width() + self._GAP
        return places
