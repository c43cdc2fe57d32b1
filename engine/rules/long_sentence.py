"""Marks a sentence that is long for the reader but has no good place to split."""

from collections.abc import Iterator

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding
from plainly.engine.rewrites.phrases import view_of
from plainly.engine.rewrites.split import has_split_point
from plainly.engine.rules.base import Profile

_LIST_ITEMS = 3


def longest_for(profile: Profile) -> int:
    """In words: 24 at grade 5, 31 at grade 8 and 43 for adults. A convention, not a measurement."""
    return round(12 + 2.4 * profile.adjusted_grade)


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    limit = longest_for(profile)
    for sentence in paragraph.sentences:
        if sentence.counts.words > limit and not _can_be_split(paragraph, sentence):
            message = (
                f"This sentence is long for this reader: {sentence.counts.words} words, with no"
                f" good place to split. {_advice(paragraph, sentence)}"
            )
            yield Finding("long", sentence.start, sentence.end, message)


def _can_be_split(paragraph: Paragraph, sentence: MeasuredSentence) -> bool:
    """The split rule marks only such sentences, so the two rules never coincide."""
    return sentence.splitting.splittable and has_split_point(paragraph, sentence)


def _advice(paragraph: Paragraph, sentence: MeasuredSentence) -> str:
    parse = sentence.parse
    enclosed = sum(depth > 0 for depth in view_of(paragraph, sentence).depths)
    if 2 * enclosed > len(parse.tokens) and "(" not in parse.text:
        return "Most of it is a quotation: quote less, or retell it in shorter sentences."
    if any(len(parse.children(token, "conj")) >= _LIST_ITEMS for token in parse.tokens):
        return "Keep only the items that matter most, or set them out as a list."
    if "(" in parse.text:
        return "Drop what is in brackets, or give it a sentence of its own."
    return "Drop a detail, or say the main point first and add the rest in a new sentence."
