"""Puts scores into a teacher's words, each with a next step."""

from collections.abc import Set

from plainly.engine.counting import counted
from plainly.engine.measures.readability import ari
from plainly.engine.paragraph import MeasuredSentence
from plainly.engine.readers import Reader
from plainly.engine.report import Summary
from plainly.engine.summary import FEWEST_WORDS

GENERAL_BELOW, SPECIFIC_ABOVE = 0.35, 0.65
"""Between these a sentence is mixed, and has no tint."""
_STRONGEST_TINT = 0.26
_CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")
# The model leans on vocabulary, so it can pass a run-on sentence of easy words.
_LONGEST_BEARABLE = 40
_WORDS_A_MINUTE = 230


def tint_strength(specificity: float) -> float:
    """The opacity of a sentence's tint: none in the middle of the scale, more towards each end."""
    beyond = max(GENERAL_BELOW - specificity, specificity - SPECIFIC_ABOVE) / GENERAL_BELOW
    return _STRONGEST_TINT * (0.2 + 0.8 * beyond) if beyond > 0 else 0.0


def percent(likelihood: float) -> int:
    """A model is never certain, so this is never 0 or 100."""
    return min(99, max(1, round(100 * likelihood)))


def cefr_name(difficulty: float) -> str:
    return _CEFR[min(5, max(0, round(difficulty) - 1))]


def grade_name(score: float) -> str:
    if score >= 13.5:
        return "university level"
    return f"about grade {max(1, round(score))}" if score < 12.5 else "adult level"


def reading_time(words: int) -> str:
    minutes = max(1, round(words / _WORDS_A_MINUTE))
    return f"{minutes} min" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def above_level(summary: Summary, reader: Reader) -> bool:
    """A text meets grade 5 while its ARI would round to 5."""
    return summary.ari is not None and summary.ari >= reader.grade + 0.5


def level_advice(summary: Summary, reader: Reader, to_fix: int) -> str:
    if summary.ari is None:
        return "There is no prose to score yet."
    if summary.words < FEWEST_WORDS:
        return f"Too short to score reliably. The level settles from about {FEWEST_WORDS} words."
    if not above_level(summary, reader):
        step = "Some sentences are still hard: see Fix first." if to_fix else "Read it once aloud."
        return f"Within reach of your reader. {step}"
    gap = counted(max(1, round(summary.ari - reader.grade)), "grade")
    step = "Start with Fix first." if to_fix else "Try shorter words and sentences."
    return f"About {gap} above your reader. {step}"


def too_hard(sentence: MeasuredSentence, reader: Reader) -> bool:
    """The model says whether a teacher would simplify it, and ARI whether this reader needs it.

    ARI swings widely on one sentence, so it has to be well over the goal. Younger readers need
    help with sentences that the teachers behind the model, who wrote for adults, left alone.
    """
    likely = sentence.simplify.value >= min(0.6, 0.1 + 0.05 * reader.grade)
    likely = likely or sentence.counts.words > _LONGEST_BEARABLE
    return likely and (ari(sentence.counts) or 0) >= reader.grade + 2


def simplify_advice(sentence: MeasuredSentence, reader: Reader, rules: Set[str]) -> str:
    """`rules` are those that flag the sentence, which the advice must not contradict."""
    if too_hard(sentence, reader):
        return "Hard for your reader. Shorten it, or use easier words."
    if rules & {"split", "long"}:
        return "Near your reader’s level, but it would be easier if it were shorter."
    if sentence.simplify.value >= 0.5:
        return "Teachers often simplify such sentences, but your reader should manage it."
    return "Your reader should manage this one."


def specificity_name(score: float) -> str:
    if score < GENERAL_BELOW:
        return "Very general" if score < 0.15 else "General"
    if score > SPECIFIC_ABOVE:
        return "Very specific" if score > 0.85 else "Specific"
    return "Some detail"


def specificity_advice(score: float) -> str:
    if score < GENERAL_BELOW:
        return "Good for opening or summing up. If it makes a claim, follow it with an example."
    if score > SPECIFIC_ABOVE:
        return (
            "Good as evidence. If it is a lot at once, lead in with the main idea or drop a detail."
        )
    return "Neither broad nor packed with facts."
