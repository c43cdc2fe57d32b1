"""What to do when another program changes or removes the open file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from plainly.gui import prompts
from plainly.gui.files.disk import DiskWatch, digest_of
from plainly.gui.notices import Notices
from plainly.gui.work import Work

TOPIC = "disk"


class OutsideChanges(QObject):
    def __init__(
        self, work: Work, disk: DiskWatch, notices: Notices, load: Callable[[Path], bool]
    ) -> None:
        super().__init__(work)
        self._work, self._disk, self._notices, self._load = work, disk, notices, load
        disk.stirred.connect(self._check)

    def _check(self) -> None:
        path = self._work.path
        if path is None:
            return
        on_disk = digest_of(path)
        if on_disk == self._disk.digest:
            if self._work.is_orphaned:
                self._work.set_orphaned(False)
                self._notices.post(TOPIC, "")
        elif QApplication.activeModalWidget():
            self._disk.look_soon()
        elif not on_disk:
            self._work.set_orphaned(True)
            self._notices.post(
                TOPIC, f"“{path.name}” was moved or deleted. Save to keep this text."
            )
        elif self._work.modified:
            choices = [("Load it", self._reload), ("Keep mine", self._keep_mine)]
            self._notices.post(
                TOPIC,
                f"Another program has changed “{path.name}”, and you have unsaved work.",
                choices,
            )
        else:
            self._reload()

    def _reload(self) -> None:
        """The change may be a mistake or a stale copy, so what was here can be brought back."""
        work, path = self._work, self._work.path
        if path is None:
            return
        earlier, adapting = work.as_adaptation(), work.adapting

        def bring_back() -> None:
            if work.modified and not self._confirm():
                return
            work.load(earlier, path, adapting=adapting, saved=False)
            self._notices.post(TOPIC, "")

        if not self._load(path):
            # The text here may now be the only sound copy.
            work.path = None
            self._keep_mine()
        elif work.page.isEmpty() and earlier.level_for(None).text:
            bring_back()
            self._notices.post(
                TOPIC, f"Another program emptied “{path.name}”. Save to keep this text."
            )
        else:
            message = f"Another program changed “{path.name}”, so it was loaded again."
            self._notices.post(TOPIC, message, [("Bring back my version", bring_back)])

    def _confirm(self) -> bool:
        question = "Bring back the earlier version?", "Your edits since then are lost."
        return prompts.ask(self._notices, *question, "Bring it back", "Cancel") != "Cancel"

    def _keep_mine(self) -> None:
        self._disk.follow(self._work.path)
        self._work.mark_unsaved()
        self._notices.post(TOPIC, "")
