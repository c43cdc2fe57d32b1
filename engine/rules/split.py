"""Marks a sentence that holds several ideas and would be easier for this reader as two."""

from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rewrites.split import Splits, find_splits
from plainly.engine.rules.base import Profile
from plainly.engine.rules.split_threshold import worth_splitting


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        if worth_splitting(sentence.splitting, profile):
            splits = find_splits(paragraph, sentence)
            # With nowhere to divide it, the sentence is left to the rule for long ones.
            if splits.point is None:
                continue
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
    return "Try ending it at the mark, and check that both halves still say what you mean."
