"""The status bar: counts, the figures for a selection, and progress."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from plainly.engine.advice import reading_time, specificity_name
from plainly.engine.counting import counted
from plainly.engine.summary import summarize
from plainly.engine.text.words import WORD
from plainly.gui.live import LiveAnalysis
from plainly.gui.widgets import delay, label, named

_MESSAGE_MS = 6000


class Status(QStatusBar):
    def __init__(self, live: LiveAnalysis) -> None:
        super().__init__(sizeGripEnabled=False)
        self._live = live
        self.counts = label(kind="muted", wrap=False)
        self.counts.setContentsMargins(8, 0, 10, 0)
        self.progress = named(QProgressBar(textVisible=False), "Analysis")
        self.progress.setMaximumWidth(140)
        self.addPermanentWidget(self.progress)
        self.addPermanentWidget(self.counts)
        self._soon = delay(self, 80, self._refresh)
        live.settled.connect(self._refresh)
        live.editor.selectionChanged.connect(self._soon.start)
        live.failed.connect(self.progress.hide)

    def say(self, message: str) -> None:
        self.showMessage(f"  {message}", _MESSAGE_MS)

    def _refresh(self) -> None:
        snapshot = self._live.snapshot
        self.progress.setVisible(not snapshot.complete)
        self.progress.setValue(round(100 * snapshot.progress))
        summary = snapshot.summary
        size = counted(summary.words, "word"), counted(summary.sentences, "sentence")
        whole = "  ·  ".join((*size, f"{reading_time(summary.words)} to read"))
        self.counts.setText(self._selection() or (whole if summary.words else ""))

    def _selection(self) -> str:
        cursor = self._live.editor.textCursor()
        start, end = map(self._live.drift.offset, (cursor.selectionStart(), cursor.selectionEnd()))
        touched = self._live.snapshot.sentences_in(start, end) if start < end else ()
        summary = summarize([placed.sentence for placed in touched])
        if summary.specificity is None:
            return ""
        # The scores are those of whole sentences, but the count is of what is selected.
        words = summary.words
        for placed in {touched[0].start: touched[0], touched[-1].start: touched[-1]}.values():
            prose, base = placed.sentence.prose, placed.review.block.start
            spans = (prose.span(*word.span()) for word in WORD.finditer(prose.text))
            words -= sum(base + last <= start or base + first >= end for first, last in spans)
        figures = (
            f"Selected: {counted(words, 'word')} in {counted(summary.sentences, 'sentence')}",
            f"ARI {summary.ari:.1f}",
            specificity_name(summary.specificity).lower(),
            f"{summary.passive_percent:.0f}% passive",
        )
        return "  ·  ".join(figures)
