"""Divides a text at its headings, and scores each part."""

from collections.abc import Sequence
from dataclasses import dataclass

from plainly.engine.pacing import MANY, paced
from plainly.engine.paragraph import Reviewed
from plainly.engine.report import Summary
from plainly.engine.summary import summarize
from plainly.engine.text.blocks import OPAQUE, Role


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    level: int
    start: int
    summary: Summary
    """Of the text up to the next heading of any level."""
    flags: int


def sections(reviews: Sequence[Reviewed]) -> list[Section]:
    """Empty for a text without headings. Guessed headings count only where there are no others."""
    headings = [
        n for n, review in enumerate(paced(reviews, MANY)) if review.block.role == Role.HEADING
    ]
    firsts = [n for n in headings if reviews[n].block.level] or headings
    if not firsts:
        return []
    if any(review.paragraph.sentences for review in reviews[: firsts[0]]):
        firsts = [0, *firsts]
    ends = [*firsts[1:], len(reviews)]
    return [_section(reviews[first:end]) for first, end in zip(paced(firsts), ends, strict=True)]


def _section(reviews: Sequence[Reviewed]) -> Section:
    block = reviews[0].block
    return Section(
        block.prose.replace(OPAQUE, "…") if block.role == Role.HEADING else "Opening",
        max(block.level, 1),
        block.start,
        summarize([sentence for review in reviews for sentence in review.paragraph.sentences]),
        sum(len(review.findings) for review in reviews),
    )
