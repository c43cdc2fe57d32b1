"""Text with one paragraph a line, whose roles and emphasis travel beside it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from plainly.engine.text.alignment import Origin, Part, align
from plainly.engine.text.blocks import Block, Emphasis, Role, mask_plain
from plainly.engine.text.plain import plain_blocks
from plainly.engine.text.sentences import DANGLING_WORDS, ends_sentence

SOFT_BREAK = "\u2028"
"""A line break inside a paragraph, as Shift+Enter makes."""

Face = tuple[bool, bool]
"""Whether a character is bold, and whether it is italic."""
REGULAR: Face = (False, False)

_MAY_BE_MARKED = re.compile(r"\W|\w{1,3}[.)]")
_WRAP_WIDTHS = range(45, 135)


@dataclass(frozen=True, slots=True)
class StyledLine:
    text: str
    role: Role = Role.PARAGRAPH
    level: int = 0
    """A heading's rank from 1, or a list item's depth from 0."""
    emphasis: tuple[Emphasis, ...] = ()
    numbered: bool = False

    def faces(self) -> list[Face]:
        """One for each character."""
        faces = [REGULAR] * len(self.text)
        for span in self.emphasis:
            faces[span.start : span.end] = [
                (bold or span.bold, italic or span.italic)
                for bold, italic in faces[span.start : span.end]
            ]
        return faces

    def runs(self) -> Iterator[tuple[str, Face]]:
        start = 0
        for face, group in groupby(self.faces()):
            end = start + len(list(group))
            yield self.text[start:end], face
            start = end


def emphasis_of(runs: Iterable[tuple[int, Face]]) -> tuple[Emphasis, ...]:
    """The spans of a line, given the length and face of each of its runs."""
    spans = []
    start = 0
    for face, group in groupby((run for run in runs if run[0]), key=lambda run: run[1]):
        end = start + sum(length for length, _ in group)
        if face != REGULAR:
            spans.append(Emphasis(start, end, *face))
        start = end
    return tuple(spans)


def typed_face(faces: Sequence[Face], start: int, end: int) -> Face:
    """The face of text typed over `start:end`: mostly what was there, or else what came before."""
    near = faces[start:end] or faces[max(start - 1, 0) : max(start, 1)] or [REGULAR]
    return Counter(near).most_common(1)[0][0]


def models(lines: Sequence[StyledLine], origins: Sequence[Origin]) -> list[int]:
    """For each edited line, the opened line whose style it takes, or -1 for plain body text."""
    found = [origin.line for origin in origins]
    following = -1
    after = []
    for line in reversed(found):
        following = line if line >= 0 else following
        after.append(following)
    previous = -1
    for index, following in enumerate(reversed(after)):
        if found[index] >= 0:
            previous = found[index]
        elif previous >= 0:
            role = lines[previous].role
            goes_on = following >= 0 and lines[following].role == role
            if role in {Role.PARAGRAPH, Role.LIST_ITEM} or (goes_on and role != Role.HEADING):
                found[index] = previous
    return found


def restyle(text: str, lines: Sequence[StyledLine]) -> list[StyledLine]:
    """The lines of the edited `text`, styled like the opened `lines` that they came from."""
    edited = text.split("\n")
    origins = align([line.text for line in lines], edited)
    faces = lru_cache(maxsize=8)(lambda index: lines[index].faces())
    styled = []
    for new, origin, model in zip(edited, origins, models(lines, origins), strict=True):
        if origin.line < 0:
            like = lines[model] if model >= 0 and new.strip() else StyledLine("")
            styled.append(replace(like, text=new, emphasis=()))
        elif origin.parts:
            plain = not any(lines[part.line].emphasis for part in origin.parts)
            runs = (run for part in origin.parts for run in _runs(part, faces(part.line)))
            emphasis = () if plain else emphasis_of(runs)
            styled.append(replace(lines[model], text=new, emphasis=emphasis))
        else:
            styled.append(lines[model])
    return styled


def _runs(part: Part, faces: list[Face]) -> list[tuple[int, Face]]:
    if part.kept:
        return [(1, face) for face in faces[part.start : part.end]]
    return [(len(part.text), typed_face(faces, part.start, part.end))]


def styled_blocks(text: str, lines: Sequence[StyledLine]) -> list[Block]:
    groups: list[list[Block]] = []
    start = 0
    for line in restyle(text, lines):
        if shape := _shape(line.text, line.role):
            role, skipped, source, masked = shape
            emphasis = line.emphasis and _clipped(line.emphasis, skipped, len(source))
            level = line.level if role == Role.HEADING else 0
            block = Block(role, start + skipped, source, masked, level, emphasis)
            if groups and _wraps(groups[-1][-1], block):
                groups[-1].append(block)
            else:
                groups.append([block])
        start += len(line.text) + 1
    return [group[0] if len(group) == 1 else _joined(text, group) for group in groups]


@lru_cache(maxsize=65_536)
def _shape(text: str, role: Role) -> tuple[Role, int, str, str] | None:
    """A line's role, and the offset, source and mask of what follows any typed bullet."""
    source = text.strip()
    skipped = text.find(source)
    if role == Role.PARAGRAPH and _MAY_BE_MARKED.match(source):
        block = next(plain_blocks(text), None)
        if block is None:
            return None
        if block.role == Role.LIST_ITEM:
            return block.role, block.start, block.source, block.masked
    masked = " " * len(source) if role == Role.CODE else mask_plain(source)
    return (role, skipped, source, masked) if source else None


def _clipped(spans: Iterable[Emphasis], skipped: int, length: int) -> tuple[Emphasis, ...]:
    ends = ((max(s.start - skipped, 0), min(s.end - skipped, length), s) for s in spans)
    return tuple(Emphasis(start, end, s.bold, s.italic) for start, end, s in ends if start < end)


def _wraps(above: Block, below: Block) -> bool:
    """Text that was pasted into Word often has a paragraph mark at the end of every line."""
    return (
        len(above.source) in _WRAP_WIDTHS
        and above.role == below.role == Role.PARAGRAPH
        and below.start - above.end <= 2
        and not above.source.endswith(":")
        and (below.source[0].islower() or above.source.split()[-1] in DANGLING_WORDS)
        and not ends_sentence(above.source)
    )


def _joined(text: str, group: list[Block]) -> Block:
    start = group[0].start
    source = text[start : group[-1].end]
    emphasis = tuple(
        replace(span, start=span.start + block.start - start, end=span.end + block.start - start)
        for block in group
        for span in block.emphasis
    )
    return Block(Role.PARAGRAPH, start, source, mask_plain(source), 0, emphasis)
