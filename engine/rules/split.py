"""Marks a sentence that holds several ideas and would be easier for this reader as two."""

from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rewrites.split import Splits, find_splits
from plainly.engine.rules.base import Profile, Rule
from plainly.engine.rules.split_threshold import worth_splitting


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        if worth_splitting(sentence.splitting, profile):
            splits = find_splits(paragraph, sentence)
            message = f"This sentence holds more than one idea in {sentence.counts.words} words. "
            yield Finding(
                "split",
                sentence.start,
                sentence.end,
                message + _advice(splits),
                suggestions=splits.suggestions,
                point=splits.point,
            )


def _advice(splits: Splits) -> str:
    if splits.suggestions:
        return "Two shorter sentences would be easier for this reader."
    if splits.point is None:
        return "Say the main point first, and give the rest a sentence of its own."
    if splits.is_enclosed:
        return "The break would fall in a quotation or in brackets: quote less, or retell it."
    return "Try ending it at the mark, and check that both halves still say what you mean."


RULE = Rule(
    "split",
    "Split",
    "A sentence that holds more than one idea, and would be easier for this reader as two.",
    check,
    adjustable=True,
)
