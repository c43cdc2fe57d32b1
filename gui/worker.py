"""The thread that loads and runs the engine."""

import threading
import time
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Signal

from plainly.engine.analyzer import Analyzer, with_text_findings
from plainly.engine.crash_log import log_error
from plainly.engine.text.blocks import Block
from plainly.engine.text.layout import find_blocks
from plainly.gui.snapshot import Job, Snapshot, take_snapshot

_CHUNK_CHARACTERS = 14_000
_FIRST_REPORT_SECONDS = 0.05
_REPORT_SECONDS = 0.6


class _SupersededError(Exception):
    """The text changed, or the window is closing."""


class Worker(QObject):
    """Works on the newest job only, starting with the blocks that the user can see."""

    analysed = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.visible = (0, 0)
        """The offsets on screen. The window may change them at any time."""
        self._wanted: Job | None = None
        self._running: Job | None = None
        self._stopping = self._outdated = False
        self._wake = threading.Event()
        self._analyzer = Analyzer(self._checkpoint)
        self._thread = threading.Thread(target=self._serve, name="analysis", daemon=True)

    def submit(self, job: Job) -> None:
        self._wanted = job
        self._wake.set()
        if self._thread.ident is None:
            self._thread.start()

    def abandon(self) -> None:
        """Stops work on a text that has changed, which leaves the processor to the typist."""
        self._wanted = None

    def forget_findings(self) -> None:
        self._outdated = True

    def stop(self) -> None:
        self._stopping, self._wanted = True, None
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def _checkpoint(self) -> None:
        if self._wanted is not self._running:
            raise _SupersededError

    def _serve(self) -> None:
        while self._wake.wait() and not self._stopping:
            self._wake.clear()
            job = self._running = self._wanted
            try:
                for snapshot in self._analyse(job) if job else ():
                    self._checkpoint()
                    self.analysed.emit(snapshot)
            except _SupersededError:
                pass
            except (
                Exception
            ) as error:  # Whatever went wrong, the user must be able to edit and save.
                log_error(error)
                if not self._stopping:
                    self.failed.emit(type(error).__name__)

    def _analyse(self, job: Job) -> Iterator[Snapshot]:
        analyzer = self._analyzer
        if self._outdated:
            self._outdated = False
            analyzer.forget_findings()
        blocks = find_blocks(job.text, job.layout)
        pending = [block for block in blocks if not analyzer.is_current(block, job.options)]
        analyzer.forget_all_but(blocks)
        report_at = time.monotonic() + _FIRST_REPORT_SECONDS
        while pending:
            analyzer.review(self._next_chunk(pending), job.options)
            if pending and time.monotonic() > report_at:
                started = time.monotonic()
                yield self._snapshot(job, blocks, pending)
                # On a huge text a snapshot is itself slow, and must not crowd out the analysis.
                finished = time.monotonic()
                report_at = finished + max(_REPORT_SECONDS, 20 * (finished - started))
        yield self._snapshot(job, blocks, pending)

    def _next_chunk(self, pending: list[Block]) -> list[Block]:
        """Takes the blocks on screen, else the next ones after them, else the ones before."""
        top, bottom = self.visible
        first = min(bisect_left(pending, top, key=lambda block: block.end), len(pending) - 1)
        if pending[first].end < top:
            limit = pending[first].end - _CHUNK_CHARACTERS
            first = bisect_left(pending, limit, key=lambda block: block.end)
        reach = bottom if top <= pending[first].end and pending[first].start <= bottom else 0
        reach = reach or pending[first].start + _CHUNK_CHARACTERS
        end = max(first + 1, bisect_left(pending, reach + 1, key=lambda block: block.start))
        chunk = pending[first:end]
        del pending[first:end]
        return chunk

    def _snapshot(self, job: Job, blocks: Sequence[Block], pending: Sequence[Block]) -> Snapshot:
        self._checkpoint()
        reviews = [review for block in blocks if (review := self._analyzer.last_review(block))]
        if not pending:
            return take_snapshot(job, blocks, with_text_findings(reviews, job.options), 1.0)
        left = sum(len(block.source) + 1 for block in pending)
        return take_snapshot(job, blocks, reviews, 1 - left / (len(job.text) + 1))
