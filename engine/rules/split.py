"""Marks a sentence that holds several ideas and would be easier for this reader as two."""

from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile, Rule
from plainly.engine.rules.split_threshold import worth_splitting


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        if sentence.splitting.splittable and worth_splitting(sentence.splitting, profile):
            message = "This sentence holds more than one idea. Give each its own sentence."
            yield Finding("split", sentence.start, sentence.end, message)


RULE = Rule(
    "split",
    "Split",
    "A sentence that holds more than one idea, and would be easier for this reader as two.",
    check,
    adjustable=True,
)
