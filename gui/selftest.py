"""`plainly selftest`: the real window on the sample, apart from the user's own settings."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer

from plainly.engine import analyze
from plainly.engine.readers import find_reader
from plainly.gui.app import application
from plainly.gui.preferences import Preferences
from plainly.gui.prompts import run_until
from plainly.gui.window import Window

_READER = find_reader(5)
_PATIENCE_MS = 120_000


def selftest(screenshot: Path | None) -> int:
    application()
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAINLY_HOME"] = home
        window = Window(Preferences())
        window.resize(1280, 820)
        window.show()
        window.choose_reader(_READER)
        window.files.open_sample()
        faults = _faults(window)
        if screenshot and not window.grab().save(str(screenshot), "PNG"):
            faults.append(f"the screenshot could not be written to {screenshot}")
        summary = window.live.snapshot.summary
        window.close()
    for fault in faults:
        print(f"plainly: selftest failed: {fault}", file=sys.stderr)
    if not faults:
        print(f"Selftest passed: {summary.sentences} sentences, ARI {summary.ari}.")
    return 1 if faults else 0


def _faults(window: Window) -> list[str]:
    patience = QDeadlineTimer(_PATIENCE_MS)
    run_until(lambda: window.live.is_fresh or window.live.has_failed or patience.hasExpired())
    if not window.live.is_fresh:
        return [" ".join(window.notices.messages) or "the analysis did not finish"]
    snapshot = window.live.snapshot
    if snapshot.fix_first:
        window.live.go_to(snapshot.fix_first[0].start)
    run_until(QDeadlineTimer(200).hasExpired)
    expected = analyze(snapshot.job.text, _READER.key, markdown=True)
    scores = [placed.sentence.specificity.value for placed in snapshot.sentences]
    rules = {flag.finding.rule for flag in snapshot.flags}
    checks = {
        "the window and the engine disagree": snapshot.summary == expected.summary,
        "the panel does not show ARI": f"{expected.summary.ari:.1f}"
        in window.panel.text.score.text(),
        "the panel does not describe the sentence": window.panel.sentence.likelihood.isVisible(),
        "general and specific sentences are not told apart": min(scores) < 0.5 < max(scores),
        "a kind of flag is missing": rules >= {"split", "passive", "hard-word"},
        "the analysis changed the text": not window.work.modified,
    }
    return [fault for fault, passed in checks.items() if not passed]
