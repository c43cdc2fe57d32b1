"""The original beside the adaptation, with the changes marked."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from plainly.engine.compare import Change, Missing, changes, matching_place, missing_facts
from plainly.engine.counting import counted
from plainly.engine.document import Document
from plainly.engine.options import Options
from plainly.engine.rules import ALL_OFF
from plainly.gui.editing.editor import Editor
from plainly.gui.editing.page import Page
from plainly.gui.editing.shapes import Lines, fill
from plainly.gui.editing.styling import Styling
from plainly.gui.live import LiveAnalysis
from plainly.gui.snapshot import Snapshot
from plainly.gui.table import Cell, Row, Table
from plainly.gui.theme import theme
from plainly.gui.widgets import column, frame, label
from plainly.gui.work import Work

_NO_RULES = Options(rules=ALL_OFF)


class ComparePane(QWidget):
    """Also keeps the original's level, which the panel shows whether or not this is open."""

    original_scored = Signal(object)

    def __init__(self, live: LiveAnalysis, work: Work) -> None:
        super().__init__(accessibleName="Comparison with the original", minimumWidth=260)
        self._live, self._work = live, work
        self._loaded: Document | None = None
        self._scored: str | None = None
        self._changes: list[Change] = []
        self._scrolling = False
        self.editor = Editor("The original")
        self.editor.setReadOnly(True)
        self.editor.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.original = LiveAnalysis(self.editor, _NO_RULES)
        self.original.wait()
        self.styling = Styling(self.original)
        self.before, self.after = _heading(), _heading()
        """`after` stands over the main editor."""
        self._missing_title = label(kind="heading")
        self.missing = Table("Names and numbers that are missing", ("Missing",), wide=0)
        self.missing.setFixedHeight(84)
        self.missing.choose_on_click()
        self.missing.chosen.connect(self._show_missing)
        footer = frame("bar", column(self._missing_title, self.missing, spacing=2, margins=(12, 6)))
        stack = column(self.before, self.editor, footer, spacing=0)
        stack.setStretchFactor(self.editor, 1)
        self.setLayout(stack)
        self.set_open(False)

        for side, other in ((live, self.original), (self.original, live)):
            side.updated.connect(self._refresh)
            side.editor.underlays.append(partial(self._paint, side))
            side.editor.verticalScrollBar().valueChanged.connect(partial(self._follow, side, other))
        work.loaded.connect(lambda: self.original_scored.emit(None))
        work.loaded.connect(self._forget_score)

    def set_open(self, is_open: bool) -> None:
        self.setVisible(is_open)
        self.after.setVisible(is_open)
        if is_open:
            self._work.keep_as_original()
            self._refresh()
            self._follow(self._live, self.original)
        self._live.editor.viewport().update()

    def _forget_score(self) -> None:
        self._scored = None

    def _refresh(self) -> None:
        document, snapshot = self._work.original, self._live.snapshot
        unscored = self._scored != document.text and bool(document.text)
        for known in (snapshot, self.original.snapshot):
            if unscored and known.complete and known.job.text == document.text:
                self._scored, unscored = document.text, False
                self.original_scored.emit(known.summary.ari)
        needed = not self.isHidden() or (unscored and snapshot.complete and self._work.adapting)
        if needed and self._loaded is not document:
            self._load(document)
        if not self.isHidden():
            self._compare()

    def _load(self, document: Document) -> None:
        old, self._loaded = self.editor.page, document
        self.editor.show_page(Page(self.editor, document.text), document.layout.markup)
        self.original.configure(document.layout, _NO_RULES)
        old.deleteLater()

    def _compare(self) -> None:
        before, after = self.original.snapshot, self._live.snapshot
        self._changes = changes(before.job.text, after.job.text) if before.blocks else []
        self.before.setText(_scores("Original", before))
        self.after.setText(_scores("Yours", after))
        is_read = before.complete and after.complete
        missing = missing_facts(before.reviews, after.job.text) if is_read else []
        self.missing.fill([Row((Cell(fact.text),), fact) for fact in missing])
        self.missing.setVisible(bool(missing))
        kept = "Every name and number is still there." if is_read else "Reading the texts…"
        self._missing_title.setText(
            f"Names and numbers missing from yours ({len(missing)})" if missing else kept
        )
        for side in (self._live, self.original):
            side.editor.viewport().update()

    def _show_missing(self, fact: Missing) -> None:
        start, end = self.original.drift.span(fact.start, fact.start + len(fact.text))
        self.editor.go_to(end, anchor=start)

    def _paint(self, side: LiveAnalysis, painter: QPainter) -> None:
        if self.isHidden():
            return
        is_original = side is self.original
        lines, colour = (
            Lines(side.editor, painter),
            QColor(theme().removed if is_original else theme().added),
        )
        top, bottom = map(side.drift.offset, lines.range)
        spans = [change.before if is_original else change.after for change in self._changes]
        for start, end in spans[bisect_left(spans, top, key=lambda span: span[1]) :]:
            if start > bottom:
                break
            for box in lines.boxes(*side.drift.span(start, end)) if start < end else ():
                fill(painter, box, colour)

    def _follow(self, moved: LiveAnalysis, other: LiveAnalysis, _: int = 0) -> None:
        """Lines up the top lines by their text, since the two differ in length."""
        if self.isHidden() or self._scrolling:
            return
        top = moved.drift.offset(moved.editor.position_at(QPoint(0, 12)))
        place = matching_place(self._changes, top, to_original=other is self.original)
        self._scrolling = True
        other.editor.scroll_to_top(other.drift.position(place))
        self._scrolling = False


def _heading() -> QLabel:
    heading = label(kind="heading", wrap=False)
    heading.setContentsMargins(14, 6, 8, 6)
    heading.setMinimumWidth(1)
    return heading


def _scores(name: str, snapshot: Snapshot) -> str:
    summary = snapshot.summary
    # The score of a text that is half read would pass for the whole one's.
    if summary.ari is None or not snapshot.complete:
        return name
    size = f"{counted(summary.words, 'word')}  ·  {counted(summary.sentences, 'sentence')}"
    return f"{name}:  ARI {summary.ari:.1f}  ·  {size}"
