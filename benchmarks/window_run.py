"""Drives the real window on a book, and prints what a user would feel, as JSON. Linux only."""

import json
import random
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from plainly.engine.readers import find_reader
from plainly.gui.app import Windows, application, tune_for_typing
from plainly.gui.prompts import run_until
from plainly.gui.window import Window

KEYS = "the quick brown fox jumps over a lazy dog " * 3


def rest(milliseconds: int) -> None:
    run_until(QDeadlineTimer(milliseconds).hasExpired)


def keystroke_p95(editor: QPlainTextEdit) -> float:
    """From the moment that a key is due, so the wait for Python's lock counts."""
    cursor = editor.textCursor()
    cursor.setPosition(editor.document().characterCount() // 2)
    editor.setTextCursor(cursor)
    pace, delays = random.Random(1), []
    for key in KEYS:
        # Some gaps are long enough for the analysis to start again.
        pause = pace.randrange(40, 260)
        due = time.perf_counter() + pause / 1000

        def press(key: str = key, due: float = due) -> None:
            QTest.keyClicks(editor, key)
            QApplication.processEvents()
            delays.append(time.perf_counter() - due)

        count = len(delays)
        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(press)
        timer.start(pause)
        run_until(lambda count=count: len(delays) > count)  # type: ignore[misc]
    return 1000 * float(np.percentile(delays, 95))


def longest_stall(action: Callable[[], object]) -> float:
    beats = [time.perf_counter()]
    heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    action()
    rest(50)
    heart.stop()
    return 1000 * float(np.diff(beats).max())


def settle(window: Window) -> None:
    run_until(lambda: window.live.is_fresh)


def pause_to_marks(window: Window) -> float:
    delays = []
    for share in range(1, 21):
        window.live.go_to(window.live.snapshot.sentences[share * 200].start)
        rest(100)
        QTest.keyClicks(window.editor, "So ")
        started = time.perf_counter()
        settle(window)
        QApplication.processEvents()
        delays.append(time.perf_counter() - started)
    return 1000 * float(np.percentile(delays, 95))


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def edit(window: Window, count: int, rng: random.Random) -> None:
    """Bursts of 20 keys at random places, each analysed. Half of each is rubbed out again."""
    for _ in range(count // 20):
        window.live.go_to(rng.choice(window.live.snapshot.sentences).start)
        QTest.keyClicks(window.editor, "And so it was")
        for _ in range(7):
            QTest.keyClick(window.editor, Qt.Key.Key_Backspace)
        window.live.catch_up()
        settle(window)


def scroll(window: Window) -> None:
    bar = window.editor.verticalScrollBar()
    for step in range(120):
        bar.setValue(bar.maximum() * step // 120)
        rest(15)


def measure(path: Path) -> dict[str, float]:
    tune_for_typing()
    application()
    window = Windows().blank()
    figures: dict[str, float] = {}

    def then_settle(action: Callable[[], object]) -> Callable[[], None]:
        def both() -> None:
            action()
            settle(window)

        return both

    window.files.open(path)
    QApplication.processEvents()
    figures["stall: opening"] = longest_stall(lambda: rest(2000))
    figures["keystroke"] = keystroke_p95(window.editor)
    figures["analysed while typing"] = window.live.snapshot.progress
    figures["stall: scrolling"] = longest_stall(then_settle(lambda: scroll(window)))
    figures["stall: reader"] = longest_stall(
        then_settle(lambda: window.choose_reader(find_reader(5)))
    )
    figures["stall: layer"] = longest_stall(then_settle(window.menus.layers["Passive"].click))
    figures["fresh marks"] = pause_to_marks(window)
    rng = random.Random(1)
    edit(window, 2000, rng)
    figures["memory before"] = megabytes()
    edit(window, 10_000, rng)
    figures["memory after"] = megabytes()
    figures["peak memory"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6

    rest(3000)
    used = time.process_time()
    QTimer.singleShot(5000, lambda: QApplication.exit())
    QApplication.exec()
    figures["idle"] = 100 * (time.process_time() - used) / 5

    bare = QPlainTextEdit(path.read_text("utf-8"))
    bare.setFont(window.editor.font())
    bare.resize(window.editor.viewport().size())
    window.hide()
    bare.show()
    figures["bare keystroke"] = keystroke_p95(bare)
    return figures


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]))))
