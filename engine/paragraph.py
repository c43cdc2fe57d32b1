"""A block with its measures and its findings. Only data, so it loads no model."""

from dataclasses import dataclass

from plainly.engine.measures.readability import Counts
from plainly.engine.measures.scores import Score, Splitting
from plainly.engine.report import Finding
from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.text.blocks import Block
from plainly.engine.text.prose import Prose


@dataclass(frozen=True, slots=True, eq=False)
class MeasuredSentence:
    """`start`, `end` and every span are offsets in the block."""

    start: int
    end: int
    prose: Prose
    parse: Parse
    counts: Counts
    passives: tuple[Passive, ...]
    specificity: Score
    splitting: Splitting
    simplify: Score
    difficulty: Score

    def span(self, first: Token, last: Token | None = None) -> tuple[int, int]:
        return self.prose.span(first.start, (last or first).end)


@dataclass(frozen=True, slots=True, eq=False)
class Paragraph:
    """A measured block. It does not know where it stands, so it survives edits elsewhere."""

    source: str
    masked: str
    sentences: tuple[MeasuredSentence, ...]
    counts: Counts
    foreign: bool


@dataclass(frozen=True, slots=True)
class Reviewed:
    block: Block
    paragraph: Paragraph
    findings: tuple[Finding, ...]
    """In order, with offsets from the start of the block."""
