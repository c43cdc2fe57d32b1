"""Questions and messages that wait for an answer, and work that the user waits for."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QWidget

from plainly.engine.document import READABLE, Document, would_replace
from plainly.gui.live import LiveAnalysis
from plainly.gui.widgets import label

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.25


def ask(parent: QWidget | None, question: str, detail: str, *answers: str) -> str:
    """The answer chosen. The first is the default, and Escape gives the last."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Plainly", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}".strip())
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    buttons[0].setProperty("kind", "primary")
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next(
        (a for a, button in zip(answers, buttons, strict=True) if button is clicked), answers[-1]
    )


def tell(parent: QWidget | None, message: str, detail: str = "") -> None:
    ask(parent, message, detail, "OK")


def choose_to_open(parent: QWidget, folder: Path, kinds: Mapping[str, str]) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in kinds)
    filters = f"Documents ({patterns});;All files (*)"
    name, _ = QFileDialog.getOpenFileName(parent, "Open", str(folder), filters)
    return Path(name) if name else None


def choose_to_save(
    parent: QWidget, proposal: Path, kinds: Mapping[str, str], hint: str = ""
) -> Path | None:
    """The result has one of the extensions in `kinds`. `hint` is for those who want another."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    first = next((text for text, suffix in filters.items() if suffix == proposal.suffix), "")
    name, chosen = QFileDialog.getSaveFileName(
        parent, "Save", str(proposal), ";;".join(filters), first
    )
    if not name:
        return None
    typed = path = Path(name)
    wanted = filters.get(chosen, proposal.suffix)
    if path.suffix.lower() in READABLE.keys() - kinds.keys():
        tell(parent, f"This can be saved as {', '.join(kinds)}, but not {path.suffix}.", hint)
        return None
    if path.suffix.lower() not in kinds:
        path = path.with_name(path.name + wanted)
    elif path.suffix == proposal.suffix and first:
        # Some dialogs keep the proposed extension when the user picks another type.
        path = path.with_suffix(wanted)
    if path != typed and path.exists():
        answer = ask(parent, f"“{path.name}” already exists.", "", "Replace it", "Cancel")
        return path if answer == "Replace it" else None
    return path


def is_original(parent: QWidget, path: Path, original: Document) -> bool:
    """Refuses a copy or a handout that would take the place of the text that it was made from."""
    if found := would_replace(path, original):
        tell(parent, f"“{path.name}” is the original.", "Choose another name, so that it is kept.")
    return found


def run_until(
    done: Callable[[], bool],
    events: QEventLoop.ProcessEventsFlag = QEventLoop.ProcessEventsFlag.AllEvents,
) -> None:
    """Keeps the windows alive while waiting."""
    loop = QEventLoop()
    poll = QTimer(loop, interval=10)
    poll.timeout.connect(lambda: loop.quit() if done() else None)
    poll.start()
    loop.exec(events)
    poll.stop()
    # The connection holds the loop, which owns the timer, and Python cannot see that cycle.
    poll.timeout.disconnect()


def wait_for(parent: QWidget, doing: str, task: Callable[[], T]) -> T:
    """Runs a task in a thread, so that the window still paints. Its error is raised here."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(task())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(_UNNOTICED_SECONDS)
    if not outcome.done():
        dialog = QProgressDialog(parent, minimum=0, maximum=0, minimumDuration=0)
        dialog.setWindowTitle("Plainly")
        dialog.setLabel(label(doing))
        dialog.setCancelButtonText("")
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.show()
        run_until(outcome.done, QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        dialog.close()
        dialog.deleteLater()
    return outcome.result()


def wait_for_analysis(parent: QWidget, live: LiveAnalysis) -> bool:
    """False if the user cancelled or the engine failed."""
    if live.is_fresh or live.has_failed:
        return live.is_fresh
    dialog = QProgressDialog("Reading the text…", "Cancel", 0, 0, parent)
    dialog.setWindowTitle("Plainly")
    dialog.open()
    run_until(lambda: live.is_fresh or live.has_failed or dialog.wasCanceled())
    dialog.close()
    dialog.deleteLater()
    return live.is_fresh
