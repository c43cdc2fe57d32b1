"""Turns a rewrite of a sentence's prose into the smallest edit of its source."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Suggestion
from plainly.engine.rewrites.draft import Letter, Pieces, letters
from plainly.engine.rewrites.markup import Cell, Wrapper, read_cells

_LINK = re.compile(r"\]\([^)]*\)|\]\[[^\]]*\]|<a\b[^>]*>")
# Escapes, soft hyphens and joiners mean nothing without their letter.
_DISPOSABLE = "\\\u00ad\u2060"


@dataclass(slots=True)
class _Written:
    text: str
    wrappers: tuple[Wrapper, ...] | None
    """None where it has no style of its own, and takes what its neighbours share."""
    cell: int = -1
    """The cell that it is, if it is no copy."""


def suggest(
    paragraph: Paragraph, sentence: MeasuredSentence, pieces: Pieces, label: str
) -> Suggestion | None:
    """None if the rewrite would harm a link, a note or a subtitle's times."""
    source = paragraph.source
    cells, owners = read_cells(source, paragraph.masked)
    own = [owners.get(place, -1) for place in sentence.prose.places]
    if -1 in own:
        return None
    written = _write(source, cells, own, list(letters(sentence.parse.text, pieces)))
    first, last = own[0], own[-1]
    old = range(first, last + 1)
    if not _keeps_cues(cells, old, written) or _drops_notes(cells, old, written):
        return None
    outside = Cell(0, 0, False)
    before = cells[first - 1] if first else outside
    after = cells[last + 1] if last + 1 < len(cells) else outside
    start, end = before.end, len(source) if after is outside else after.start
    text = _with_marks(written, before, after)
    if Counter(_LINK.findall(text)) != Counter(_LINK.findall(source[start:end])):
        return None
    return _smallest(source, start, end, text, label)


def _write(
    source: str, cells: list[Cell], own: Sequence[int], found: list[Letter]
) -> list[_Written]:
    written = []
    for letter in found:
        if letter.piece is None or letter.origin < 0:
            written.append(_Written(letter.char, None))
            continue
        index = own[letter.origin]
        cell = cells[index]
        text = source[cell.start : cell.end]
        if letter.piece.is_new or text.lower() == letter.char.lower():
            text = letter.char
        if letter.piece.is_new:
            written.append(_Written(text, cell.wrappers))
        elif letter.piece.is_copy:
            written.append(_copied(cell, text))
        else:
            written.append(_Written(cell.lead + text + cell.note, cell.wrappers, index))
    joins = [place for place, letter in enumerate(found) if letter.piece is None]
    _restore_line_breaks(source, cells, range(own[0], own[-1]), written, joins)
    return written


def _copied(cell: Cell, text: str) -> _Written:
    """A repeat has the emphasis of its original, but not its link, note or line break."""
    styles = (w for w in cell.wrappers if not w.opener.startswith(("[", "<a")))
    emphasis = tuple(style._replace(number=-style.number) for style in styles)
    if cell.is_space and len(text.strip("\n")) != 1:
        return _Written(" ", emphasis)
    return _Written("\\" * (cell.lead == "\\") + text, emphasis)


def _restore_line_breaks(
    source: str, cells: list[Cell], old: range, written: list[_Written], joins: list[int]
) -> None:
    """A line break beside a dropped word goes to the join that is nearest to its old place."""
    order = [item.cell for item in written]
    for index in sorted(set(old).difference(order)):
        cell = cells[index]
        text = source[cell.start : cell.end]
        if not cell.is_space or "\n" not in text or not joins:
            continue
        earlier = sum(0 <= other < index for other in order)
        place = min(joins, key=lambda join: abs(sum(n >= 0 for n in order[:join]) - earlier))
        joins.remove(place)
        written[place] = _Written(text, cell.wrappers if cell.is_cue else None, index)


def _keeps_cues(cells: list[Cell], old: range, written: list[_Written]) -> bool:
    """Whether every subtitle time is still there, with the same words on each side of it."""
    order = [item.cell for item in written if item.cell >= 0]
    for cue in (index for index in old if cells[index].is_cue):
        if cue not in order:
            return False
        place = order.index(cue)
        if max(order[:place], default=0) > cue or min(order[place:]) < cue:
            return False
    return True


def _drops_notes(cells: list[Cell], old: range, written: list[_Written]) -> bool:
    dropped = set(old).difference(item.cell for item in written)
    return any((cells[index].lead + cells[index].note).strip(_DISPOSABLE) for index in dropped)


def _with_marks(written: list[_Written], before: Cell, after: Cell) -> str:
    """Writes the marks wherever the style changes."""
    upcoming = [after.wrappers]
    for item in reversed(written):
        upcoming.append(upcoming[-1] if item.wrappers is None else item.wrappers)
    parts, current = [before.note], before.wrappers
    for item, ahead in zip(written, reversed(upcoming[:-1]), strict=True):
        wanted = _shared(current, ahead) if item.wrappers is None else item.wrappers
        if wanted != current:
            parts.append(_change(current, wanted))
            current = wanted
        parts.append(item.text)
    return "".join([*parts, _change(current, after.wrappers), after.lead])


def _shared(one: tuple[Wrapper, ...], other: tuple[Wrapper, ...]) -> tuple[Wrapper, ...]:
    depth = 0
    while depth < min(len(one), len(other)) and one[depth] == other[depth]:
        depth += 1
    return one[:depth]


def _change(current: tuple[Wrapper, ...], wanted: tuple[Wrapper, ...]) -> str:
    depth = len(_shared(current, wanted))
    closing = [wrapper.closer for wrapper in reversed(current[depth:])]
    return "".join([*closing, *(wrapper.opener for wrapper in wanted[depth:])])


def _agreement(one: str, other: str) -> int:
    """How many characters the two share at the start, counting whole words only."""
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    count = next(differences, min(len(one), len(other)))
    if one[count : count + 1].isalnum() or other[count : count + 1].isalnum():
        while count and one[count - 1].isalnum():
            count -= 1
    return count


def _smallest(source: str, start: int, end: int, text: str, label: str) -> Suggestion:
    old = source[start:end]
    head = _agreement(old, text)
    tail = _agreement(old[head:][::-1], text[head:][::-1])
    return Suggestion(start + head, end - tail, text[head : len(text) - tail], label)
