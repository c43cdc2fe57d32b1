"""A read-only table whose rows lead somewhere."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeView

from plainly.gui.widgets import tooltip

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class Cell(NamedTuple):
    text: str
    order: float | str | None = None
    """What it sorts by. Cells without come last."""


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    target: Any


def number(value: float | None, pattern: str) -> Cell:
    return Cell("–" if value is None else pattern.format(value), value)


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTreeView, titles: Sequence[str], wide: int) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self._titles, self._wide = titles, wide
        self._column, self._order = -1, Qt.SortOrder.AscendingOrder

    def fill(self, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        if (column := self._column) >= 0:
            known = [row for row in rows if row.cells[column].order is not None]
            known.sort(
                key=lambda row: cast(float, row.cells[column].order),
                reverse=self._order == Qt.SortOrder.DescendingOrder,
            )
            self.rows = known + [row for row in rows if row.cells[column].order is None]
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._order = column, order
        self.fill(self.rows)

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        return self._titles[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> Any:
        text = self.rows[index.row()].cells[index.column()].text
        if role == Qt.ItemDataRole.ToolTipRole and index.column() == self._wide:
            return tooltip(text.strip())
        return text if role == Qt.ItemDataRole.DisplayRole else None


class Table(QTreeView):
    chosen = Signal(object)
    """The target of the row that was clicked, or activated by keyboard."""

    def __init__(
        self, name: str, titles: Sequence[str], *, wide: int, sortable: bool = False
    ) -> None:
        """The `wide` column takes the room that the others leave."""
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self.setAccessibleName(name)
        self._given: Sequence[Row] = []
        self._rows = _Rows(self, titles, wide)
        self.setModel(self._rows)
        self.setProperty("kind", "list")
        self.setAllColumnsShowFocus(True)
        self.setHeaderHidden(not sortable)
        header = self.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(30)
        # Measuring the rows would ask Python for every cell, after every edit.
        for column, title in enumerate(titles):
            header.resizeSection(
                column, self.fontMetrics().horizontalAdvance(title) + (22 if sortable else 12)
            )
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        if sortable:
            header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            self.setSortingEnabled(True)
        self.activated.connect(self._choose)

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows.rows

    def choose_on_click(self) -> None:
        self.clicked.connect(self._choose)

    def fill(self, rows: Sequence[Row]) -> None:
        if rows == self._given:
            return
        self._given = rows
        scrolled, current = self.verticalScrollBar().value(), self.currentIndex().row()
        self._rows.fill(rows)
        if self.hasFocus():
            self.setCurrentIndex(self._rows.index(min(current, len(rows) - 1), 0))
        self.verticalScrollBar().setValue(scrolled)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.rows[index.row()].target)
