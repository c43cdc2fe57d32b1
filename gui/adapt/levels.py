"""The tabs of an adaptation's levels."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QTabBar, QWidget

from plainly.engine.readers import READERS
from plainly.gui import prompts
from plainly.gui.dialogs.base import Dialog
from plainly.gui.widgets import Button, label, named, row
from plainly.gui.work import Work


class NewLevelDialog(Dialog):
    def __init__(self, parent: QWidget, work: Work) -> None:
        super().__init__(parent, "Add a level")
        self._work = work
        taken = [level.reader for level in work.levels]
        self._free = [reader for reader in READERS if reader not in taken]
        self.reader, self.start = QComboBox(), QComboBox()
        self.reader.addItems([reader.label for reader in self._free])
        easier = [
            n
            for n, r in enumerate(self._free)
            if r.grade <= work.reader.grade - 2 and bool(r.cefr) == bool(work.reader.cefr)
        ]
        self.reader.setCurrentIndex(easier[-1] if easier else 0)
        self.start.addItems([f"A copy of {work.reader.label}", "The original"])
        form = QFormLayout()
        form.addRow("For:", self.reader)
        form.addRow("Start from:", self.start)
        about = label(
            "All levels share the original and the key terms, and are saved in one file.", "muted"
        )
        self.arrange(form, about, confirm="Add level")

    def accept(self) -> None:
        work = self._work
        work.start_adapting()
        text = work.original.text if self.start.currentIndex() else work.page.text()
        work.add_level(self._free[self.reader.currentIndex()], text)
        super().accept()


class LevelTabs(QWidget):
    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work = work
        self.tabs = named(
            QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), "Levels"
        )
        self.setLayout(
            row(self.tabs, Button("Add a level…", self.add, "quiet"), None, margins=(8, 0))
        )
        self.tabs.currentChanged.connect(work.turn_to)
        work.changed.connect(self._refresh)
        self._refresh()

    def add(self) -> None:
        if len(self._work.levels) < len(READERS):
            NewLevelDialog(self.window(), self._work).open()
        else:
            prompts.tell(self.window(), "Every reader already has a level.")

    def remove(self) -> None:
        question = f"Remove the level for {self._work.reader.label}?"
        if (
            prompts.ask(self.window(), question, "Its text is lost.", "Remove it", "Cancel")
            != "Cancel"
        ):
            self._work.remove_level()

    def _refresh(self) -> None:
        work, tabs = self._work, self.tabs
        self.setVisible(work.adapting)
        names = [level.reader.label for level in work.levels]
        tabs.blockSignals(True)
        if names != [tabs.tabText(index) for index in range(tabs.count())]:
            while tabs.count():
                tabs.removeTab(0)
            for name in names:
                tabs.addTab(name)
        tabs.setCurrentIndex(work.current)
        tabs.blockSignals(False)
