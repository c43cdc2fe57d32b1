"""Figures for a whole text, or any run of its sentences."""

from collections.abc import Sequence

from plainly.engine.measures.readability import formulas, total
from plainly.engine.pacing import MANY, paced
from plainly.engine.paragraph import MeasuredSentence, Reviewed
from plainly.engine.report import Summary
from plainly.engine.text.blocks import LONGEST_WORD, OPAQUE, OVERLONG

FEWEST_WORDS = 100
"""The formulas were fitted on passages of about this length, and swing widely below it."""


def summarize(sentences: Sequence[MeasuredSentence]) -> Summary:
    # `total` takes in all its items before it adds them, so pacing those would not pace the sum.
    runs = [sentences[start : start + MANY] for start in range(0, len(sentences), MANY)]
    counts = total(total(sentence.counts for sentence in run) for run in paced(runs))
    if not counts.words:
        return Summary(0, 0, len(sentences))
    # Equation 1 of Li and Nenkova: a sentence counts by its length.
    specificity = difficulty = passives = 0.0
    for sentence in paced(sentences, MANY):
        specificity += sentence.specificity.value * sentence.counts.words
        difficulty += sentence.difficulty.value * sentence.counts.words
        passives += bool(sentence.passives)
    return Summary(
        counts.words,
        counts.characters,
        counts.sentences,
        specificity=round(specificity / counts.words, 4),
        difficulty=round(difficulty / counts.words, 3),
        passive_percent=round(100 * passives / len(sentences), 2),
        **{name: round(value, 2) for name, value in formulas(counts).items()},
    )


def analysis_notices(reviews: Sequence[Reviewed]) -> tuple[str, ...]:
    """What the analysis passed over, or could not do well."""
    notices = []
    if foreign := sum(review.paragraph.foreign for review in reviews):
        subject = "One paragraph does" if foreign == 1 else f"{foreign:,} paragraphs do"
        notices.append(f"{subject} not look like English. Plainly can only judge English.")
    if any(OPAQUE in r.block.masked and OVERLONG.search(r.block.source) for r in reviews):
        notices.append(f"A run of over {LONGEST_WORD} characters is not counted as a word.")
    if not any(review.paragraph.counts.words for review in reviews):
        notices.append("There is no prose to score.")
    return tuple(notices)
