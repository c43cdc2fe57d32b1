"""Marks a sentence that is long for the reader but has no good place to split."""

from collections.abc import Iterator

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile, Rule

_GRADES_PER_STRICTNESS = 1.5
_LIST_ITEMS = 3


def longest_for(profile: Profile) -> int:
    """In words: 24 at grade 5, 31 at grade 8 and 43 for adults. A convention, not a measurement."""
    grade = profile.reader.grade - _GRADES_PER_STRICTNESS * profile.strictness
    return round(12 + 2.4 * grade)


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    limit = longest_for(profile)
    for sentence in paragraph.sentences:
        # The split rule marks only splittable sentences, so the two never coincide.
        if sentence.counts.words > limit and not sentence.splitting.splittable:
            message = (
                f"This sentence is long for this reader: {sentence.counts.words} words, with no"
                f" good place to split. {_advice(sentence)}"
            )
            yield Finding("long", sentence.start, sentence.end, message)


def _advice(sentence: MeasuredSentence) -> str:
    parse = sentence.parse
    if any(len(parse.children(token, "conj")) >= _LIST_ITEMS for token in parse.tokens):
        return "Keep only the items that matter most, or set them out as a list."
    if "(" in parse.text:
        return "Drop what is in brackets, or give it a sentence of its own."
    return "Drop a detail, or say the main point first and add the rest in a new sentence."


RULE = Rule(
    "long",
    "Long",
    "A long sentence with no good place to split. Readers can lose its start before its end.",
    check,
    adjustable=True,
)
