"""The middle of the panel: the sentence at the cursor, in words."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QScrollArea, QWidget

from plainly.engine import advice
from plainly.engine.counting import counted
from plainly.engine.measures.readability import ari
from plainly.engine.measures.scores import Reason
from plainly.engine.readers import Reader
from plainly.gui.flag_actions import FlagActions
from plainly.gui.panel.flag_card import FlagCard
from plainly.gui.snapshot import Flag, Placed
from plainly.gui.widgets import (
    Button,
    Flow,
    column,
    delay,
    empty,
    label,
    named,
    row,
    shortened,
    tooltip,
)

_MOST_CARDS = 8
_MOST_REASONS = 3


class SentenceCard(QScrollArea):
    lit = Signal(list)
    """The spans of the words behind the reason that the user is pointing at."""

    def __init__(self, actions: FlagActions) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("This sentence")
        self._actions = actions
        self._figures = label(kind="muted", wrap=False)
        self._hint = label(
            "Click a sentence to see how it reads and what you could change.", "muted"
        )
        self.likelihood = label(kind="strong", wrap=False)
        self._meter = named(QProgressBar(textVisible=False), "Likelihood that it needs simplifying")
        self.specificity = label(kind="strong")
        self._simplify_advice, self._specificity_advice = label(kind="muted"), label(kind="muted")
        self._simplify_reasons, self._specificity_reasons = Flow(), Flow()
        self._cards = column()

        self._simplify, self._detail = QWidget(), QWidget()
        meter = row(label("Needs simplifying", "strong", wrap=False), self._meter, self.likelihood)
        self._simplify.setLayout(
            column(meter, self._simplify_advice, self._simplify_reasons, spacing=4)
        )
        self._detail.setLayout(
            column(self.specificity, self._specificity_advice, self._specificity_reasons, spacing=4)
        )
        heading = row(label("This sentence", "heading", wrap=False), None, self._figures)
        body = QWidget()
        body.setLayout(
            column(
                heading,
                self._hint,
                self._simplify,
                self._detail,
                self._cards,
                None,
                spacing=8,
                margins=(14, 8),
            )
        )
        self.setWidget(body)
        # New cards have no size until the layout has run.
        self._reveal = delay(self, 20, self._scroll_to_first_flag)
        self.describe(None, (), None)

    def describe(self, placed: Placed | None, flags: Sequence[Flag], reader: Reader | None) -> None:
        for layout in (self._cards, self._simplify_reasons, self._specificity_reasons):
            empty(layout)
        for flag in flags[:_MOST_CARDS]:
            self._cards.addWidget(FlagCard(flag, self._actions))
        self._hint.setVisible(placed is None and not flags)
        for part in (self._simplify, self._detail, self._figures):
            part.setVisible(placed is not None)
        if placed is None or reader is None:
            return

        sentence = placed.sentence
        score, level = ari(sentence.counts) or 0, advice.cefr_name(sentence.difficulty.value)
        # The formula goes below zero on a very short sentence, and there is no such grade.
        grade = "under 1" if score < 1 else f"{score:.1f}"
        self._figures.setText(
            f"{counted(sentence.counts.words, 'word')} · ARI {grade} · CEFR {level}"
        )
        because = ", ".join(reason.text for reason in sentence.difficulty.reasons)
        self._figures.setToolTip(
            tooltip(f"The CEFR level is an estimate{', from: ' if because else ''}{because}.")
        )
        percent = advice.percent(sentence.simplify.value)
        self._meter.setValue(percent)
        self.likelihood.setText(f"{percent}%")
        rules = {flag.finding.rule for flag in placed.flags}
        self._simplify_advice.setText(advice.simplify_advice(sentence, reader, rules))
        self.specificity.setText(advice.specificity_name(sentence.specificity.value))
        self._specificity_advice.setText(advice.specificity_advice(sentence.specificity.value))
        self._add_reasons(
            self._simplify_reasons, placed, sentence.simplify.reasons, ("harder", "easier")
        )
        self._add_reasons(
            self._specificity_reasons,
            placed,
            sentence.specificity.reasons,
            ("more specific", "more general"),
        )

    def reveal_first_flag(self) -> None:
        self._reveal.start()

    def _scroll_to_first_flag(self) -> None:
        if (item := self._cards.itemAt(0)) and (card := item.widget()):
            hidden = card.geometry().bottom() + 8 - self.viewport().height()
            self.verticalScrollBar().setValue(min(hidden, card.y() - 8))

    def _add_reasons(
        self, flow: Flow, placed: Placed, reasons: Sequence[Reason], effects: tuple[str, str]
    ) -> None:
        sentence, base = placed.sentence, placed.review.block.start
        for reason in reasons[:_MOST_REASONS]:
            spans = [sentence.span(sentence.parse.tokens[index]) for index in reason.tokens]
            lit = [(base + start, base + end) for start, end in spans] or [
                (placed.start, placed.end)
            ]
            chip = Button(
                f"{'↑' if reason.raises else '↓'} {shortened(reason.text, 44)}", kind="reason"
            )
            said = f"Makes it {effects[not reason.raises]}: {reason.text}"
            chip.setAccessibleName(said)
            chip.setToolTip(tooltip(said))
            chip.pointed.connect(partial(self._light, lit))
            flow.addWidget(chip)

    def _light(self, spans: list[tuple[int, int]], pointed: bool) -> None:
        self.lit.emit(spans if pointed else [])
