"""What changed between an original and its adaptation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from plainly.engine.paragraph import Reviewed
from plainly.engine.syntax.tree import Token
from plainly.engine.text.diff import matches
from plainly.engine.text.words import WORD

Span = tuple[int, int]

_PIECE = re.compile(r"[\w'’]+|\S")
_LINE = re.compile(r"[^\n]+")


@dataclass(frozen=True, slots=True)
class Change:
    before: Span
    after: Span
    """Either may be empty."""


@dataclass(frozen=True, slots=True)
class Missing:
    text: str
    start: int
    """Where it first stands in the original."""


def changes(before: str, after: str) -> list[Change]:
    """Word by word, in order. Unchanged lines are matched first, which keeps a book quick."""
    whole = Change((0, len(before)), (0, len(after)))
    return [
        change
        for lines in _differences(before, after, whole, _LINE)
        for change in _differences(before, after, lines, _PIECE)
    ]


def _differences(
    before: str, after: str, within: Change, unit: re.Pattern[str]
) -> Iterator[Change]:
    old = list(unit.finditer(before, *within.before))
    new = list(unit.finditer(after, *within.after))
    i = j = 0
    for a, b, size in [*matches([m[0] for m in old], [m[0] for m in new]), (len(old), len(new), 0)]:
        if a > i or b > j:
            yield Change(_span(old, i, a, within.before), _span(new, j, b, within.after))
        i, j = a + size, b + size


def _span(units: list[re.Match[str]], first: int, end: int, within: Span) -> Span:
    if first < end:
        return units[first].start(), units[end - 1].end()
    place = units[first - 1].end() if first else within[0]
    return place, place


def matching_place(found: Sequence[Change], place: int, *, to_original: bool) -> int:
    """The offset in the other text that corresponds to `place`."""
    shift = 0
    for change in found:
        here, there = (
            (change.after, change.before) if to_original else (change.before, change.after)
        )
        if place <= here[0]:
            break
        if place < here[1]:
            return there[0] + (place - here[0]) * (there[1] - there[0]) // (here[1] - here[0])
        shift = there[1] - here[1]
    return max(0, place + shift)


def missing_facts(original: Sequence[Reviewed], adapted: str) -> list[Missing]:
    """The original's names and numbers that appear nowhere in the adapted text."""
    present = {piece.lower() for piece in re.findall(r"\d+(?:[.,:/]\d+)*|[^\W\d_]+", adapted)}
    present |= {word.lower() for word in WORD.findall(adapted)}
    missing: dict[str, Missing] = {}
    for review in original:
        for sentence in review.paragraph.sentences:
            for name in _names_and_numbers(sentence.parse.tokens):
                if any(token.text.lower().rstrip(".") not in present for token in name):
                    text = sentence.parse.text[name[0].start : name[-1].end]
                    start = review.block.start + sentence.span(name[0])[0]
                    missing.setdefault(text, Missing(text, start))
    return list(missing.values())


def _names_and_numbers(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    for pos, run in groupby(tokens, lambda token: token.pos if WORD.match(token.text) else ""):
        found = list(run)
        if pos == "PROPN" or (pos == "NUM" and found[0].lower != "one"):
            yield found
