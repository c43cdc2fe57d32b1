"""The thread that loads and runs the engine."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from plainly.engine.crash_log import log_error
from plainly.engine.pacing import CHECKPOINT
from plainly.gui.snapshot import Job, Snapshot

if TYPE_CHECKING:
    from plainly.gui.analysis import Analysis

_HUSH_SECONDS = 0.02
_LARGE_TABLES = ("lexicon", "words", "trigrams")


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
        self._hushed_until = 0.0
        self._wake = threading.Event()
        self._analysis: Analysis | None = None
        self._thread = threading.Thread(target=self._serve, name="analysis", daemon=True)

    def submit(self, job: Job) -> None:
        self._wanted = job
        self._wake.set()
        if self._thread.ident is None:
            self._thread.start()

    def abandon(self) -> None:
        """Stops work on a text that has changed, which leaves the processor to the typist."""
        self._wanted = None

    def hush(self, seconds: float = _HUSH_SECONDS) -> None:
        """Pauses for a moment. Painting calls into Python often, and would wait for its lock."""
        self._hushed_until = max(self._hushed_until, time.monotonic() + seconds)

    def forget_findings(self) -> None:
        self._outdated = True

    def stop(self) -> None:
        self._stopping, self._wanted = True, None
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def _checkpoint(self) -> None:
        # Dropping a half-made analysis takes milliseconds, so that too waits for the hush to end.
        while not self._stopping and time.monotonic() < self._hushed_until:
            time.sleep(_HUSH_SECONDS / 4)
        if self._wanted is not self._running:
            raise _SupersededError

    def _serve(self) -> None:
        CHECKPOINT.set(self._checkpoint)
        while self._wake.wait() and not self._stopping:
            self._wake.clear()
            job = self._running = self._wanted
            try:
                for snapshot in self._analyse(job) if job else ():
                    self._checkpoint()
                    self.analysed.emit(snapshot)
            except _SupersededError:
                pass
            except Exception as error:
                # Whatever went wrong, the user must be able to edit and save.
                log_error(error)
                if not self._stopping:
                    self.failed.emit(type(error).__name__)

    def _analyse(self, job: Job) -> Iterator[Snapshot]:
        if self._analysis is None:
            from plainly.engine.syntax.parser import shared_parser

            # The models load mostly without Python's lock, so other work can go on beside that.
            # If one fails, it fails again on first use, and that is reported.
            loader = ThreadPoolExecutor(1, "loading")
            loader.submit(shared_parser)
            from plainly.engine.measures.predictor import load
            from plainly.gui.analysis import Analysis

            loader.map(load, _LARGE_TABLES)
            loader.shutdown(wait=False)
            self._analysis = Analysis(lambda: self.visible)
        if self._outdated:
            self._outdated = False
            self._analysis.analyzer.forget_findings()
        return self._analysis.snapshots(job)
