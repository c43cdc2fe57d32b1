"""The top of the panel: the whole text against the reader."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from plainly.engine import advice
from plainly.gui.live import LiveAnalysis
from plainly.gui.panel.gauges import LevelGauge, SpecificityChart
from plainly.gui.widgets import column, label, row, tooltip

# A smaller change is not worth a second mark on the gauge.
_NOTICEABLE = 0.05


class TextCard(QWidget):
    def __init__(self, live: LiveAnalysis) -> None:
        super().__init__()
        self._live = live
        self._original: float | None = None
        self.score, self.level = label("", "figure", wrap=False), label("", "muted", wrap=False)
        self.score.setToolTip(
            tooltip(
                "The Automated Readability Index: a US school grade, "
                "from the length of words and sentences."
            )
        )
        self.advice, self.others = label(), label(kind="muted")
        self._gauge, self.chart = LevelGauge(), SpecificityChart()
        self.level.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        chart_title = row(
            label("Detail through the text", "heading", wrap=False),
            None,
            label("↑ specific  ↓ general", "muted", wrap=False),
        )
        self.setLayout(
            column(
                row(self.score, None, self.level),
                self._gauge,
                self.advice,
                self.others,
                chart_title,
                self.chart,
                spacing=4,
                margins=(14, 8),
            )
        )
        self.chart.chosen.connect(self._go_to_sentence)
        live.settled.connect(self._refresh)
        self._refresh()

    def set_original(self, score: float | None) -> None:
        self._original = score
        self._refresh()

    def _go_to_sentence(self, index: int) -> None:
        for placed in self._live.snapshot.sentences[index : index + 1]:
            self._live.go_to(placed.start)

    def _refresh(self) -> None:
        snapshot = self._live.snapshot
        summary, reader = snapshot.summary, snapshot.job.options.reader
        score = summary.ari
        self.score.setText("ARI –" if score is None else f"ARI {score:.1f}")
        goal = (
            f"goal: {reader.grade} ({reader.label})"
            if not reader.key.isdigit()
            else f"goal: grade {reader.grade}"
        )
        self.level.setText(goal if score is None else f"{advice.grade_name(score)}\n{goal}")
        moved = (
            snapshot.complete
            and score is not None
            and abs((self._original or score) - score) > _NOTICEABLE
        )
        self._gauge.set_levels(
            score,
            reader.grade,
            self._original if moved else None,
            advice.above_level(summary, reader),
        )
        if snapshot.complete:
            self.advice.setText(advice.level_advice(summary, reader, len(snapshot.fix_first)))
        else:
            self.advice.setText("Reading the text…")
        self.others.setVisible(summary.difficulty is not None)
        if summary.difficulty is not None:
            cefr = advice.cefr_name(summary.difficulty)
            self.others.setText(
                f"Flesch-Kincaid {summary.flesch_kincaid:.1f}  ·  CEFR {cefr} (estimate)"
            )
        self.chart.set_scores([placed.sentence.specificity.value for placed in snapshot.sentences])
