"""Redraws the pictures in docs/images from the real window. Needs a display, such as Xvfb's.

Usage: python scripts/screenshots.py NOVEL.md
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from plainly.engine.readers import find_reader
from plainly.gui.app import Windows, application
from plainly.gui.prompts import run_until
from plainly.gui.window import Window

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def settle(window: Window, milliseconds: int = 400) -> None:
    run_until(lambda: window.live.is_fresh)
    run_until(QDeadlineTimer(milliseconds).hasExpired)


def save(widget: QWidget, name: str) -> None:
    widget.grab().save(str(IMAGES / f"{name}.png"), "PNG", 0)


def dialog(window: Window, command: str) -> QDialog:
    window.menus.actions[command].trigger()
    settle(window, 2500)
    opened = QApplication.activeModalWidget()
    assert isinstance(opened, QDialog)
    return opened


def teacher(window: Window) -> None:
    window.choose_reader(find_reader(4))
    window.files.open_sample()
    settle(window)
    window.live.go_to(window.live.snapshot.job.text.index("each winter"))
    settle(window)
    save(window, "editor")

    window.resize(1200, 680)
    terms = dialog(window, "Key terms")
    terms.resize(720, 420)
    save(terms, "key-terms")
    terms.accept()
    window.activateWindow()
    window.review.start()
    settle(window)
    save(window, "review")
    while card := window.review.card:
        is_swap = card.suggestions and not card.suggestions[0].label.startswith("Explain")
        (window.review.apply if is_swap else window.review.skip)()
        settle(window, 20)
    window.review.finish()
    place = window.editor.page.text().index(" in the summer of 2012")
    window.editor.replace(place, place + len(" in the summer of 2012"), "")
    window.set_comparing(True)
    window.editor.go_to(0)
    settle(window, 1500)
    save(window, "compare")
    handout = dialog(window, "Handout")
    save(handout, "handout")
    handout.reject()


def writer(window: Window, novel: Path) -> None:
    window.preferences.set(theme="dark", skip_quotations=True, tint=False)
    window.preferences.switch(True, "adverb", "hedge", "repeat")
    window.choose_reader(find_reader("adult"))
    window.files.open(novel)
    settle(window)
    window.live.go_to_flag(forwards=True)
    settle(window)
    save(window, "manuscript")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAINLY_HOME"] = home
        application()
        windows = Windows()
        first = windows.blank()
        first.resize(1280, 860)
        teacher(first)
        second = windows.blank()
        second.resize(1366, 730)
        writer(second, Path(sys.argv[1]))


if __name__ == "__main__":
    main()
