"""Turns a rewrite of a sentence's prose into the smallest edit of its source."""

import re
from collections import Counter
from collections.abc import Sequence
from os.path import commonprefix
from typing import NamedTuple

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Suggestion
from plainly.engine.rewrites.draft import Letter, Pieces, letters
from plainly.engine.rewrites.markup import Cell, Wrapper, read_cells

_PROPER_MARKUP = re.compile(r"\]\([^)]*\)|\]\[[^\]]*\]|\[\^[^\]]*\]|!\[|<[^/>][^>]*=[^>]*>")


class _Written(NamedTuple):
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
    if not _keeps_cues(cells, range(first, last + 1), written):
        return None
    outside = Cell(0, 0, False)
    before = cells[first - 1] if first else outside
    after = cells[last + 1] if last + 1 < len(cells) else outside
    start, end = before.end, len(source) if after is outside else after.start
    text = _with_marks(written, before, after)
    if _lasting_markup(text) != _lasting_markup(source[start:end]):
        return None
    return _smallest(source, start, end, text, label)


def _write(
    source: str, cells: list[Cell], own: Sequence[int], found: list[Letter]
) -> list[_Written]:
    kept = [
        own[f.origin] if f.piece and not (f.piece.is_new or f.piece.is_copy) else -1 for f in found
    ]
    spare = {i for i in range(own[0], own[-1]) if cells[i].is_space} - set(kept)
    written = []
    for position, letter in enumerate(found):
        if letter.piece is None:
            index = _spare_space(source, cells, spare, kept, position)
            space = source[cells[index].start : cells[index].end] if index >= 0 else " "
            is_cue = index >= 0 and cells[index].is_cue
            written.append(_Written(space, cells[index].wrappers if is_cue else None, index))
        elif letter.piece.is_new:
            wrappers = cells[own[letter.origin]].wrappers if letter.origin >= 0 else None
            written.append(_Written(letter.char, wrappers))
        else:
            cell = cells[own[letter.origin]]
            text = source[cell.start : cell.end]
            if text.lower() == letter.char.lower():
                text = letter.char
            if letter.piece.is_copy:
                emphasis = tuple(w for w in cell.wrappers if not w[0].startswith(("[", "<a")))
                text = " " if cell.is_space and len(text.strip("\n")) != 1 else text
                written.append(_Written(text if cell.lead != "\\" else "\\" + text, emphasis))
            else:
                written.append(
                    _Written(cell.lead + text + cell.note, cell.wrappers, kept[position])
                )
    return written


def _spare_space(
    source: str, cells: list[Cell], spare: set[int], kept: list[int], position: int
) -> int:
    """The old white space to use for a join, so that line breaks stay where they were."""
    left = next((index for index in reversed(kept[:position]) if index >= 0), -1)
    right = next((index for index in kept[position:] if index >= 0), -1)
    between = range(left, right) if 0 <= left < right and right - left < 16 else ()
    touching = [kept[position - 1] + 1, kept[position + 1] - 1]
    for index in [*touching, *between]:
        if index in spare and "\n" in source[cells[index].start : cells[index].end]:
            spare.remove(index)
            return index
    return -1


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


def _with_marks(written: list[_Written], before: Cell, after: Cell) -> str:
    """Writes the marks wherever the style changes."""
    upcoming = [after.wrappers]
    for item in reversed(written):
        styled = item.wrappers is not None and not (item.text.isspace() and item.cell < 0)
        upcoming.append(item.wrappers or () if styled else upcoming[-1])
    parts, current = [before.note], before.wrappers
    for item, ahead in zip(written, reversed(upcoming[:-1]), strict=True):
        wanted = _shared(current, ahead) if item.wrappers is None else item.wrappers
        parts += [_change(current, wanted), item.text]
        current = wanted
    return "".join([*parts, _change(current, after.wrappers), after.lead])


def _shared(one: tuple[Wrapper, ...], other: tuple[Wrapper, ...]) -> tuple[Wrapper, ...]:
    depth = 0
    while depth < min(len(one), len(other)) and one[depth] == other[depth]:
        depth += 1
    return one[:depth]


def _change(current: tuple[Wrapper, ...], wanted: tuple[Wrapper, ...]) -> str:
    depth = len(_shared(current, wanted))
    closing = [closer for _, closer in reversed(current[depth:])]
    return "".join([*closing, *(opener for opener, _ in wanted[depth:])])


def _lasting_markup(source: str) -> Counter[str]:
    """Links, notes and pictures, none of which may be lost or doubled."""
    return Counter(_PROPER_MARKUP.findall(source))


def _smallest(source: str, start: int, end: int, text: str, label: str) -> Suggestion:
    """Trims what is unchanged at both ends, but only by whole words."""
    old = source[start:end]
    head = len(commonprefix([old, text]))
    while head and old[head - 1].isalnum():
        head -= 1
    tail = len(commonprefix([old[head:][::-1], text[head:][::-1]]))
    while tail and old[-tail].isalnum():
        tail -= 1
    return Suggestion(start + head, end - tail, text[head : len(text) - tail], label)
