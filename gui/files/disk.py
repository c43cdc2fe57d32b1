"""Notices when another program changes the open file."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from plainly.gui.widgets import delay

# Programs often save in several steps, and the file is not whole until the last.
_SETTLE_MS = 300


def digest_of(path: Path) -> str:
    """Empty if the file cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


class DiskWatch(QObject):
    stirred = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.digest = ""
        """Of the content that Plainly last read or wrote, so its own saves are never news."""
        self._path: Path | None = None
        self._watcher = QFileSystemWatcher(self)
        self._settle = delay(self, _SETTLE_MS, self._look)
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self._folder_changed)

    def follow(self, path: Path | None, digest: str | None = None) -> None:
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        self._path = path
        self.digest = (digest_of(path) if path else "") if digest is None else digest
        if path:
            self._watcher.addPaths([str(each) for each in (path, path.parent) if each.exists()])

    def look_soon(self) -> None:
        self._settle.start()

    def _folder_changed(self) -> None:
        # A file that was replaced or deleted is no longer watched, and only its folder tells.
        if not self._watcher.files():
            self.look_soon()

    def _look(self) -> None:
        self.follow(self._path, self.digest)
        if self._path:
            self.stirred.emit()
