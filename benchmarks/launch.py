"""Starts a window, and prints a line when it takes typing and another when it has marks."""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication, QPlainTextEdit


def bare() -> None:
    app, editor = QApplication([]), QPlainTextEdit()
    editor.show()
    app.processEvents()
    print("typing", flush=True)


def plainly(path: Path) -> None:
    from plainly.cli.commands import run
    from plainly.gui.app import Windows

    start = Windows.start

    def watched_start(windows: Windows, paths: list[Path]) -> None:
        def look() -> None:
            if live.snapshot.sentences:
                live.editor.viewport().repaint()
                print("marks", flush=True)
                os._exit(0)

        live = windows.open[0].live
        live.editor.viewport().repaint()
        print("typing", flush=True)
        live.updated.connect(look)
        start(windows, paths)

    Windows.start = watched_start  # type: ignore[method-assign, assignment]
    run([str(path)])


if __name__ == "__main__":
    if sys.argv[1:]:
        plainly(Path(sys.argv[1]))
    else:
        bare()
