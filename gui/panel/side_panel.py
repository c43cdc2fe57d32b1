"""The panel beside the editor."""

from bisect import bisect_left

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from plainly.engine.advice import percent
from plainly.engine.text.blocks import OPAQUE
from plainly.gui.flag_actions import FlagActions
from plainly.gui.live import LiveAnalysis
from plainly.gui.panel.sentence_card import SentenceCard
from plainly.gui.panel.text_card import TextCard
from plainly.gui.snapshot import MOST_LISTED
from plainly.gui.table import Cell, Row, Table
from plainly.gui.widgets import column, delay, frame, shortened

_SETTLE_MS = 40


class SidePanel(QWidget):
    def __init__(self, live: LiveAnalysis, actions: FlagActions) -> None:
        super().__init__(accessibleName="Analysis", minimumWidth=330)
        self._live = live
        self._described: object = None
        self.shows_flags = True
        self.text, self.sentence = TextCard(live), SentenceCard(actions)
        self.fix_first = Table("Fix first", ("100%", "Sentence"), wide=1)
        self.hard_words = Table("Hard words", ("99×", "An average word", "Meaning"), wide=2)
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.setMinimumHeight(90)
        self._tabs.tabBar().setDrawBase(False)
        for table in (self.fix_first, self.hard_words):
            self._tabs.addTab(table, table.accessibleName())
            table.choose_on_click()
            table.chosen.connect(live.go_to)
        lower = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        lower.addWidget(self.sentence)
        lower.addWidget(self._tabs)
        lower.setSizes([720, 280])
        layout = column(self.text, frame("rule"), spacing=0)
        layout.addWidget(lower, 1)
        self.setLayout(layout)

        # Holding an arrow key down should not build a card for every sentence passed.
        self._settle = delay(self, _SETTLE_MS, self.describe_sentence)
        live.editor.cursorPositionChanged.connect(self._follow_cursor)
        live.settled.connect(self._refresh)

    def describe_sentence(self, *, again: bool = False) -> None:
        snapshot, offset = self._live.snapshot, self._live.cursor_offset()
        placed = snapshot.sentence_at(offset)
        here = snapshot.flags_at(offset)
        flags = here + [flag for flag in (placed.flags if placed else ()) if flag not in here]
        flags = flags if self.shows_flags else []
        state = placed and (placed.start, placed.sentence), flags, snapshot.job.options.reader
        if again or state != self._described:
            self._described = state
            self.sentence.describe(placed, flags, snapshot.job.options.reader)
            self.sentence.verticalScrollBar().setValue(0)
        if here and (here[0].finding.point is None or abs(here[0].place - offset) < 2):
            self.sentence.reveal_first_flag()
        index = (
            bisect_left(snapshot.sentences, placed.start, key=lambda p: p.start) if placed else -1
        )
        self.text.chart.set_current(index)

    def _follow_cursor(self) -> None:
        if not self._live.is_typing:
            self._settle.start()

    def _refresh(self) -> None:
        snapshot = self._live.snapshot
        self.fix_first.fill(
            [
                Row(
                    (
                        Cell(f"{percent(p.sentence.simplify.value)}%"),
                        Cell(shortened(p.sentence.prose.text, 300).replace(OPAQUE, "…")),
                    ),
                    p.start,
                )
                for p in snapshot.fix_first[:MOST_LISTED]
            ]
        )
        self.hard_words.fill(
            [
                Row((Cell(f"{times}×"), Cell(word), Cell(meaning)), first.start)
                for word, times, first, meaning in snapshot.hard_words[:MOST_LISTED]
            ]
        )
        for index, count in enumerate((len(snapshot.fix_first), len(snapshot.hard_words))):
            title = (self.fix_first, self.hard_words)[index].accessibleName()
            self._tabs.setTabText(index, f"{title} ({count:,})" if count else title)
        self.describe_sentence()
