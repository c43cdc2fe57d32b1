"""Keeps an editor's analysis fresh, and usable in the moments when it is not."""

from PySide6.QtCore import QObject, Signal

from plainly.engine.options import Options
from plainly.engine.report import Suggestion
from plainly.engine.text.layout import Layout
from plainly.gui.editing.editor import Editor
from plainly.gui.editing.page import Page
from plainly.gui.offsets import Drift, Edit, Units
from plainly.gui.snapshot import Flag, Job, Placed, Snapshot, take_snapshot
from plainly.gui.widgets import delay
from plainly.gui.worker import Worker

_PAUSE_MS = 80
_LONG_PAUSE_MS = 600
_LONG_TEXT = 30_000
_REDRAW_SECONDS = 0.06


class LiveAnalysis(QObject):
    updated = Signal()
    settled = Signal()
    """Follows `updated`, but in a long text not until the typing stops. For costly redrawing."""
    edited = Signal()
    failed = Signal(str)

    def __init__(self, editor: Editor, options: Options) -> None:
        super().__init__(editor)
        self.editor = editor
        self._layout, self._options = Layout(), options
        self._revision = 0
        self.has_failed = False
        self._edits: list[Edit] = []
        self._page: Page | None = None
        self.snapshot = self._blank()
        self.drift = Drift(self.snapshot.units)
        """From `snapshot` to the text as it is now."""
        self._worker = Worker(self)
        self._worker.analysed.connect(self._receive)
        self._worker.failed.connect(self._fail)
        self._pause = delay(self, 0, self._submit)
        self._typing = delay(self, _LONG_PAUSE_MS, self.settled.emit)
        editor.page_changed.connect(self._follow_page)
        editor.key_pressed.connect(self._worker.hush)
        editor.cursorPositionChanged.connect(self._worker.hush)
        editor.verticalScrollBar().valueChanged.connect(lambda: self._worker.hush())
        editor.verticalScrollBar().valueChanged.connect(self._note_visible)
        self._follow_page()

    @property
    def is_fresh(self) -> bool:
        """Whether `snapshot` is the finished analysis of the text and options as they are now."""
        return self.snapshot.job.revision == self._revision and self.snapshot.complete

    @property
    def is_typing(self) -> bool:
        """Whether `settled` is being held back."""
        return self._typing.isActive()

    def configure(self, layout: Layout, options: Options) -> None:
        if layout is not self._layout or options != self._options:
            self._layout = layout
            # The worker knows what is done by the identity of the options.
            self._options = self._options if options == self._options else options
            self._restart(0)

    def start_afresh(self) -> None:
        """For when something that findings depend on has changed outside the options."""
        self._worker.forget_findings()
        self._restart(0)

    def catch_up(self) -> None:
        """Analyses the last edit now, without waiting for more typing."""
        self._typing.stop()
        self._pause.start(0)

    def wait(self) -> None:
        """Starts no work until the text or the options change."""
        self._pause.stop()

    def stop(self) -> None:
        self._pause.stop()
        self._typing.stop()
        self._revision += 1
        self._worker.stop()

    def cursor_offset(self) -> int:
        return self.drift.offset(self.editor.textCursor().position())

    def sentence_at_cursor(self) -> Placed | None:
        return self.snapshot.sentence_at(self.cursor_offset())

    def go_to(self, offset: int) -> None:
        self.editor.go_to(self.drift.position(offset))

    def go_to_flag(self, *, forwards: bool) -> bool:
        """Wraps round. False if there is no flag."""
        places = sorted({flag.place for flag in self.snapshot.flags}, reverse=not forwards)
        if places:
            here = self.cursor_offset()
            self.go_to(next((p for p in places if (p > here if forwards else p < here)), places[0]))
        return bool(places)

    def apply(self, flag: Flag, suggestion: Suggestion) -> bool:
        """False, and nothing changes, if the paragraph was edited after the suggestion was made."""
        block = flag.review.block
        current = any(r.block == block for r in self.snapshot.reviews_in(block.start, block.start))
        if not current or not self.drift.is_untouched(block.start, block.end):
            return False
        span = self.drift.span(block.start + suggestion.start, block.start + suggestion.end)
        self.editor.replace(*span, suggestion.replacement)
        self.catch_up()
        return True

    def _blank(self) -> Snapshot:
        return take_snapshot(Job(-1, "", self._layout, self._options), (), (), 0.0)

    def _follow_page(self) -> None:
        if self._page:
            self._page.contentsChange.disconnect(self._note_edit)
        self._page = self.editor.page
        self._page.contentsChange.connect(self._note_edit)
        self._restart(0)
        self._show(self._blank())

    def _note_edit(self, position: int, removed: int, added: int) -> None:
        self._edits.append(Edit(position, removed, added))
        self._restart(_PAUSE_MS)
        if len(self.snapshot.job.text) > _LONG_TEXT:
            self._typing.start()
        self.edited.emit()

    def _restart(self, delay: int) -> None:
        self._revision += 1
        self.has_failed = False
        self._worker.abandon()
        self._pause.start(delay)

    def _submit(self) -> None:
        text = self.editor.page.text()
        self._note_visible(units=Units(text))
        self._worker.submit(Job(self._revision, text, self._layout, self._options))

    def _note_visible(self, _: int = 0, units: Units | None = None) -> None:
        if units or not self.is_fresh:
            top, bottom = map((units or self.snapshot.units).offset, self.editor.visible_range())
            self._worker.visible = top, bottom

    def _receive(self, snapshot: Snapshot) -> None:
        if snapshot.job.revision == self._revision:
            # The panel and the outline are filled and painted next, cell by cell.
            self._worker.hush(_REDRAW_SECONDS)
            self._show(snapshot)

    def _fail(self, cause: str) -> None:
        self.has_failed = True
        self.failed.emit(cause)

    def _show(self, snapshot: Snapshot) -> None:
        self._edits = []
        self.snapshot, self.drift = snapshot, Drift(snapshot.units, self._edits)
        self.updated.emit()
        if not self.is_typing:
            self.settled.emit()
