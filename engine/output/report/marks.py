"""Cuts a reviewed block into stretches that each have one look."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from plainly.engine.advice import tint_strength
from plainly.engine.paragraph import Reviewed
from plainly.engine.report import Finding
from plainly.engine.text.blocks import HIDDEN, OPAQUE, Block, Role

# Blue against amber stays distinct in every common kind of colour blindness.
GENERAL, SPECIFIC = "#4a94e0", "#eba431"
INK, MUTED, LINE, ACCENT = "#22262b", "#626a73", "#dedcd5", "#1f6f6b"
_OPAQUE_RUN = re.compile(f"{OPAQUE}{HIDDEN}*")
_EDGE_MARKUP = re.compile(r"\A(?:`+|<)|(?:[`*_~>]|\]\(.*\))+\Z")

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Mark:
    """Marks differ in shape or sign, so that none depends on its colour."""

    colour: str
    underline: str = ""
    """Single, double or none."""
    sign: str = ""
    """Stands after the words, or at the finding's point."""


_MARKS = {
    "split": Mark("#7a45c9", sign="¦"),
    "long": Mark("#7a45c9", sign="»"),
    "flow": Mark(MUTED, sign="¶"),
    "passive": Mark("#16837a", "single"),
    "hard-word": Mark("#c2377c", "double"),
    "spelling": Mark("#c93a2e", "single", "sp"),
}


@dataclass(frozen=True, slots=True)
class Stretch:
    text: str
    tint: str = ""
    bold: bool = False
    italic: bool = False
    under: Finding | None = None
    signs: tuple[Finding, ...] = ()
    """The findings whose sign follows the text."""


def mark_for(rule: str) -> Mark:
    return _MARKS.get(rule) or Mark(MUTED, "single", rule[0])


def tint(specificity: float) -> str:
    """A colour on white, or none in the middle of the scale."""
    if not (strength := tint_strength(specificity)):
        return ""
    hue = bytes.fromhex((GENERAL if specificity < 0.5 else SPECIFIC)[1:])
    return "#" + bytes(round(255 - strength * (255 - channel)) for channel in hue).hex()


def stretches(review: Reviewed) -> Iterator[Stretch]:
    block = review.block
    length = len(block.source)
    tints, bold, italic = [""] * length, [False] * length, [False] * length
    under: list[Finding | None] = [None] * length
    signs: dict[int, list[Finding]] = {}
    cuts = {0, length}

    def fill(values: list[T], start: int, end: int, value: T) -> None:
        end = min(end, length)
        values[start:end] = [value] * (end - start)
        cuts.update((start, end))

    for sentence in review.paragraph.sentences:
        fill(tints, sentence.start, sentence.end, tint(sentence.specificity.value))
    for span in block.emphasis:
        for values in [bold] * span.bold + [italic] * span.italic:
            fill(values, span.start, span.end, True)
    for finding in review.findings:
        mark = mark_for(finding.rule)
        if mark.underline:
            fill(under, finding.start, finding.end, finding)
        if mark.sign:
            place = min(finding.point or finding.end, length)
            signs.setdefault(place, []).append(finding)
    shown = _shown(block)
    for start, end in pairwise(sorted({*cuts, *signs})):
        text = shown[start:end].replace(HIDDEN, "")
        after = tuple(signs.get(end, ()))
        if text or after:
            yield Stretch(text, tints[start], bold[start], italic[start], under[start], after)


def _shown(block: Block) -> str:
    """The masked text, with code and addresses put back."""
    if block.role == Role.CODE:
        return block.source
    return _OPAQUE_RUN.sub(
        lambda run: _unmarked(block.source[run.start() : run.end()]), block.masked
    )


def _unmarked(source: str) -> str:
    return _EDGE_MARKUP.sub(lambda edge: HIDDEN * len(edge[0]), source)
