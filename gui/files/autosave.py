"""Keeps a copy of unsaved work in the user's data folder, never over their own file."""

import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from plainly.engine.document import DocumentError
from plainly.engine.storage.recovery import Unsaved, recovery_folder, write_recovery
from plainly.gui.widgets import delay
from plainly.gui.work import Work

# The timer is not restarted by typing, so no edit waits longer than this.
_DELAY_MS = 2000


def _lock(file: Path) -> QLockFile:
    """Held while a window owns the copy. It goes stale when its process dies, never by age."""
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)
    return lock


def abandoned_copies() -> Iterator[Path]:
    """Copies that no running window owns. Each stays locked until the next is asked for."""
    for file in sorted(recovery_folder().glob("*.json")):
        lock = _lock(file)
        if lock.tryLock(0):
            try:
                if file.exists():
                    yield file
            finally:
                lock.unlock()


class Autosave(QObject):
    reported = Signal(str)
    """Why the copy could not be written, or nothing once it could."""

    def __init__(self, work: Work, digest: Callable[[], str]) -> None:
        super().__init__(work)
        self._work, self._digest = work, digest
        self._file = recovery_folder() / f"{uuid.uuid4().hex}.json"
        self._lock = _lock(self._file)
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._timer = delay(self, _DELAY_MS, self._copy)
        work.edited.connect(self._schedule)
        work.changed.connect(self._drop_if_saved)

    def copy_now(self) -> bool:
        """Whether the work is safe on disk when this returns."""
        return not self._work.modified or self._writer.submit(self._write, self._unsaved()).result()

    def close(self) -> None:
        """The user has saved the work or chosen to lose it."""
        self._work.edited.disconnect(self._schedule)
        self._work.changed.disconnect(self._drop_if_saved)
        self._timer.stop()
        self._writer.shutdown()
        self._remove()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _copy(self) -> None:
        if self._work.modified:
            self._writer.submit(self._write, self._unsaved())

    def _drop_if_saved(self) -> None:
        if not self._work.modified:
            self._writer.submit(self._remove)

    def _unsaved(self) -> Unsaved:
        work = self._work
        return Unsaved(work.as_adaptation(), work.adapting, work.path, self._digest())

    def _write(self, unsaved: Unsaved) -> bool:
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            write_recovery(unsaved, self._file)
        except (OSError, DocumentError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self.reported.emit(f"Plainly cannot keep a safety copy, so save often. {cause}")
            return False
        self.reported.emit("")
        return True

    def _remove(self) -> None:
        with suppress(OSError):
            self._file.unlink()
        self._lock.unlock()
