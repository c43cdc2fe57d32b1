"""Rebuilds paragraphs, headings and lists from the lines of a PDF, which stores none of them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from plainly.engine.counting import counted
from plainly.engine.formats.base import Imported, left_out
from plainly.engine.formats.errors import DocumentError
from plainly.engine.formats.mend import Mender
from plainly.engine.formats.pdf.order import columns, without_furniture
from plainly.engine.formats.pdf.pages import Stretch, read_pages
from plainly.engine.text.blocks import Role
from plainly.engine.text.sentences import DANGLING_WORDS, ends_sentence
from plainly.engine.text.styled import StyledLine

_BULLET = re.compile(r"[•◦▪‣●○■\ue000-\uf8ff]\s*|[-–*·]\s+")
_NUMBER = re.compile(r"\(?(?:\d{1,3}|[a-h])[.)]\s")
_UNREADABLE = re.compile("[\0-\x08\x0e-\x1f\ufffd\ufffe\uffff\ue000-\uf8ff]")
_OCR = "Run it through text recognition (OCR) first, or get the original document."
_LONGEST_HEADING = 20


@dataclass(frozen=True, slots=True)
class _Line:
    stretch: Stretch
    indent: float
    room: float
    """The unused width at its right end."""
    gap: float | None
    """The distance from the line above, in font sizes; None at the top of a column."""


def read(data: bytes) -> Imported:
    pages = read_pages(data)
    sizes: Counter[float] = Counter()
    for stretch in (stretch for page in pages for stretch in page.stretches):
        sizes[stretch.size] += len(stretch.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    kept, had_furniture = without_furniture(pages, body_size)
    lines = [line for page in kept for column in columns(page) for line in _measured(column)]
    text = " ".join(line.stretch.text for line in lines)
    if not text:
        raise DocumentError(f"This PDF has no text: it is blank, scanned or only pictures. {_OCR}")
    if len(_UNREADABLE.findall(text)) > 0.3 * len(text):
        raise DocumentError(f"This PDF's fonts do not say which letters they show. {_OCR}")

    notices = ["A PDF stores no paragraphs, so they and the headings were guessed from its layout."]
    notices += ["Page numbers and running heads were left out."] * had_furniture
    if blank := sum(not page.stretches and page.pictures > 0 for page in pages):
        notices.append(f"No text was found on {counted(blank, 'scanned or picture page')}.")
    notices += left_out(Counter(picture=sum(page.pictures for page in pages)))
    return Imported.of(_styled(_paragraphs(lines), Mender(text), body_size), notices)


def _measured(column: list[Stretch]) -> Iterator[_Line]:
    left, right = min(line.left for line in column), max(line.right for line in column)
    for above, line in zip([None, *column], column, strict=False):
        gap = None if above is None else (line.baseline - above.baseline) / line.size
        yield _Line(line, line.left - left, right - line.right, gap)


def _paragraphs(lines: list[_Line]) -> list[list[Stretch]]:
    wraps = [line for line in lines if line.stretch.text[0].islower() and line.gap]
    gaps = Counter(round(line.gap or 0, 1) for line in wraps)
    leading = gaps.most_common(1)[0][0] if gaps else 1.25
    paragraphs = [[lines[0].stretch]]
    for above, below in pairwise(lines):
        if _breaks(above, below, leading, paragraphs[-1][0]):
            paragraphs.append([])
        paragraphs[-1].append(below.stretch)
    return paragraphs


def _breaks(above: _Line, below: _Line, leading: float, first: Stretch) -> bool:
    before, after, size = above.stretch, below.stretch, below.stretch.size
    closed = ends_sentence(before.text) or before.text.endswith(":")
    runs_on = not closed and (after.text[0].islower() or before.text.split()[-1] in DANGLING_WORDS)
    first_word = (after.right - after.left) * (len(after.text.split()[0]) + 1) / len(after.text)
    had_room = above.room > 1.3 * first_word + size
    in_list = bool(_BULLET.match(first.text) or _NUMBER.match(first.text))
    if abs(before.size - size) > 0.08 * size or ("\t" in before.text + after.text and not runs_on):
        return True
    if _BULLET.match(after.text) or _NUMBER.match(after.text):
        return closed or had_room or in_list or after.text[0] in "•●"
    if below.gap is not None and below.gap > leading * (1.8 if runs_on else 1.2):
        return True
    if runs_on:
        return False
    if before.bold != after.bold and (had_room or closed):
        return True
    shift = below.indent - above.indent
    if closed and (shift < -0.6 * size if in_list and before is not first else shift > 0.6 * size):
        return not (in_list and before is first) or had_room
    return had_room and (closed or (before is first and not (before.bold and shift)))


def _styled(paragraphs: list[list[Stretch]], mender: Mender, body: float) -> Iterator[StyledLine]:
    ranks = sorted({round(p[0].size) for p in paragraphs if p[0].size > 1.12 * body}, reverse=True)
    for lines in paragraphs:
        text = mender.unwrap(line.text for line in lines)
        bullet = _BULLET.match(text)
        text = text[bullet.end() if bullet else 0 :]
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = _UNREADABLE.sub("", text).strip()
        is_short = len(text.split()) <= _LONGEST_HEADING
        if not text:
            continue
        if bullet:
            yield StyledLine(text, Role.LIST_ITEM)
        elif "\t" in text and len(lines) == 1:
            yield from (StyledLine(cell, Role.TABLE_CELL) for cell in text.split("\t"))
        elif is_short and lines[0].size > 1.12 * body and not text.endswith("."):
            yield StyledLine(text, Role.HEADING, min(ranks.index(round(lines[0].size)) + 1, 6))
        elif is_short and all(line.bold for line in lines) and not ends_sentence(text):
            yield StyledLine(text, Role.HEADING, min(len(ranks) + 1, 6))
        else:
            yield StyledLine(text.replace("\t", " "))
