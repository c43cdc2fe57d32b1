"""Starts the editor: its windows, and what they open first."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from plainly.engine.crash_log import log_error, log_path
from plainly.engine.document import DocumentError
from plainly.engine.storage.recovery import read_recovery
from plainly.gui import prompts
from plainly.gui.files.autosave import abandoned_copies
from plainly.gui.preferences import Preferences
from plainly.gui.widgets import shortened
from plainly.gui.window import Window
from plainly.resources import RESOURCES


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("Plainly")
    app.setDesktopFileName("plainly")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    return app


def tune_for_typing() -> None:
    # The worker otherwise holds Python's lock for 5 ms at a time, which typing feels.
    sys.setswitchinterval(0.00005)
    # A full collection walks every token of a book, and freezes the window for a third of a
    # second. The analysis makes no cycles, so they can be very rare.
    gc.set_threshold(1000, 5, 100_000)


class Windows(QObject):
    """The open windows of this process."""

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.open: list[Window] = []

    def blank(self) -> Window:
        """An untouched window if there is one, else a new one."""
        for window in self.open:
            if window.work.page.isEmpty() and not window.work.modified and not window.work.path:
                return window
        window = Window(self.preferences)
        window.closed.connect(lambda: self._forget(window))
        self.open.append(window)
        window.show()
        return window

    def start(self, paths: Sequence[Path]) -> None:
        restored = self._offer_recovery()
        last = Path(self.preferences.current.last_file)
        for path in paths or [last] * (not restored and last.is_file()):
            if path.absolute() not in [window.work.path for window in self.open]:
                self.blank().files.open(path)

    def report_error(
        self, _: type[BaseException], error: BaseException, __: TracebackType | None
    ) -> None:
        log_error(error)
        for window in self.open:
            kept = (
                "Your text is safe." if window.files.autosave.copy_now() else "Save your work now."
            )
            window.notices.post(
                "error", f"Something went wrong. {kept} Details are in {log_path()}."
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.blank().files.open(Path(event.file()))
        return False

    def _forget(self, window: Window) -> None:
        self.open.remove(window)
        window.deleteLater()

    def _offer_recovery(self) -> bool:
        restored = False
        for file in abandoned_copies():
            try:
                unsaved = read_recovery(file)
            except DocumentError as error:
                self.open[0].notices.post(
                    "recovery", f"Unsaved work in {file} could not be read. {error}"
                )
                continue
            name = unsaved.path or unsaved.work.original.path or Path("Untitled")
            when = datetime.fromtimestamp(file.stat().st_mtime).strftime("%d %B, %H:%M")
            opening = shortened(" ".join(unsaved.work.level_for(None).text[:400].split()), 120)
            question = f"Plainly closed before “{name.name}” was saved."
            answer = prompts.ask(
                self.open[-1],
                question,
                f"{when}\n{opening}",
                "Restore it",
                "Discard it",
                "Decide later",
            )
            if answer == "Restore it":
                window, restored = self.blank(), True
                window.files.restore(unsaved)
                if window.files.autosave.copy_now():
                    file.unlink(missing_ok=True)
            elif answer == "Discard it":
                file.unlink(missing_ok=True)
        return restored


def run_editor(paths: Sequence[Path]) -> int:
    tune_for_typing()
    app, windows = application(), Windows()
    # Qt's loop would swallow Ctrl+C. Unsaved work is offered back at the next start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app.styleHints().colorSchemeChanged.connect(windows.preferences.changed)
    if sys.platform == "darwin":
        app.installEventFilter(windows)  # The Finder sends files as events, not as arguments.
    windows.blank()
    sys.excepthook = windows.report_error
    QTimer.singleShot(0, lambda: windows.start(paths))
    status = app.exec()
    # A thread that is inside the encoder would abort Python's own exit. All is saved by now.
    for process in multiprocessing.active_children():
        process.terminate()
    if any(thread.daemon for thread in threading.enumerate()):
        os._exit(status)
    return status
