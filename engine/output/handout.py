"""Composes a handout from a text as it stands. Nothing is rewritten and nothing is highlighted."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from plainly.engine.counting import counted
from plainly.engine.document import Document
from plainly.engine.formats.pictures import pictures
from plainly.engine.output.content import (
    Grid,
    Handout,
    HandoutStyle,
    Illustration,
    Kind,
    Passage,
    Piece,
    Run,
    Runs,
    plain,
)
from plainly.engine.output.illustrations import anchors, illustration
from plainly.engine.output.placing import Placed, placed_lines
from plainly.engine.output.preview import PageImage, page_count, page_images
from plainly.engine.paragraph import Reviewed
from plainly.engine.readers import Reader
from plainly.engine.text.blocks import Emphasis, Role
from plainly.engine.text.layout import Markup
from plainly.engine.text.styled import SOFT_BREAK, StyledLine
from plainly.engine.vocabulary.key_terms import word_bank
from plainly.engine.vocabulary.term_spans import term_spans

__all__ = [
    "Handout",
    "HandoutStyle",
    "PageImage",
    "compose_handout",
    "handout_bytes",
    "handout_notices",
    "page_count",
    "page_images",
]

_BANK_SIZE = 10
_MOST_COLUMNS = 6
# A date or a name may stand above the title. A heading further down is a section's.
_TITLE_REACH = 3
_TYPED_LABEL = re.compile(r"\s*([-*•◦▪]|\d{1,3}[.)]|\(?[a-z\d]\)|[a-h]\.)\s+(?=[^\s*])")


def compose_handout(
    document: Document,
    text: str,
    reviews: Sequence[Reviewed],
    reader: Reader,
    glossary: Sequence[tuple[str, str]],
    style: HandoutStyle,
) -> Handout:
    """`text` is the edited text of `document`, and `reviews` are those of `text`."""
    glossary = [(term.strip(), meaning.strip()) for term, meaning in glossary if term.strip()]
    terms = [term for term, _ in glossary]
    lines = placed_lines(document, text, [review.block for review in reviews])
    lines = [placed._replace(line=_with_bold_terms(placed.line, terms)) for placed in lines]
    shown, notices = _illustrations(document, lines, style)
    if any(p.line.role == Role.TABLE_CELL and p.cell is None for p in lines):
        notices.append("This format's tables are set one cell under another. Check their order.")
    if style.pictures and document.layout.markup == Markup.MARKDOWN and "![" in text:
        notices.append("Pictures that a Markdown file links to are not printed.")
    title, pieces = _ranked(list(_pieces(lines, shown, style)))
    bank = _bank(glossary, reviews, reader) if style.word_bank else ()
    if blank := [term for term, meaning in bank if not meaning]:
        notices.append(f"The word bank has no meaning yet for: {', '.join(blank)}.")
    return Handout(title, pieces, bank, style, tuple(notices))


def handout_bytes(handout: Handout, suffix: str) -> bytes:
    """`suffix` is ".pdf" or ".docx". Show the user `handout_notices` too."""
    if suffix.lower() == ".pdf":
        from plainly.engine.output.handout_pdf import handout_pdf

        return handout_pdf(handout)
    if suffix.lower() == ".docx":
        from plainly.engine.output.handout_docx import handout_docx

        return handout_docx(handout)
    raise ValueError(f"A handout is saved as .pdf or .docx, not as {suffix or 'a bare name'}.")


def handout_notices(handout: Handout, suffix: str) -> tuple[str, ...]:
    """What the handout leaves out or changes in this format."""
    if suffix.lower() != ".pdf":
        return handout.notices
    from plainly.engine.output.typeset import unprintable

    if not (lacking := unprintable(handout.all_text())):
        return handout.notices
    shown = " ".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in lacking[:8])
    return (
        *handout.notices,
        f"The PDF's fonts lack some characters, which are printed as boxes: {shown}"
        f"{' and others' * (len(lacking) > 8)}. Save as .docx to keep them.",
    )


def _with_bold_terms(line: StyledLine, terms: Sequence[str]) -> StyledLine:
    if not terms or line.role == Role.CODE:
        return line
    bold = (Emphasis(start, end, bold=True) for start, end in term_spans(line.text, terms))
    return replace(line, emphasis=(*line.emphasis, *bold))


def _bank(
    glossary: Sequence[tuple[str, str]], reviews: Sequence[Reviewed], reader: Reader
) -> tuple[tuple[str, str], ...]:
    """All the key terms, and then hard words while there is room."""
    terms = [term for term, _ in glossary]
    hard = [
        (word.term, word.definition)
        for word in word_bank(reviews, reader, _BANK_SIZE + len(terms))
        if word.definition and not list(term_spans(word.term, terms))
    ]
    return (*glossary, *sorted(hard[: max(0, _BANK_SIZE - len(glossary))]))


def _illustrations(
    document: Document, lines: Sequence[Placed], style: HandoutStyle
) -> tuple[dict[int, list[Illustration]], list[str]]:
    """By the number of lines that come before them."""
    found = pictures(document) if style.pictures else []
    shown = defaultdict(list)
    for picture, place in zip(found, anchors(found, lines), strict=True):
        if fitted := illustration(picture, style):
            shown[place].append(fitted)
    lost = len(found) - sum(map(len, shown.values()))
    return shown, [f"Left out, as unreadable: {counted(lost, 'picture')}."] * bool(lost)


def _pieces(
    lines: Sequence[Placed], shown: dict[int, list[Illustration]], style: HandoutStyle
) -> Iterator[Piece]:
    numbering = _Numbering(style.paragraph_numbers)
    yield from shown.get(0, ())
    for table, found in groupby(enumerate(lines, 1), lambda pair: _table_of(pair[1])):
        group = list(found)
        if table is not None:
            yield from _grids([placed for _, placed in group])
        for count, placed in group:
            if table is None:
                yield numbering.passage(placed.line)
            yield from shown.get(count, ())


def _table_of(placed: Placed) -> int | None:
    if placed.cell:
        return placed.cell.table
    return -1 if placed.line.role == Role.TABLE_CELL else None


def _runs(line: StyledLine, skipped: int = 0) -> Runs:
    runs = []
    for text, face in line.runs():
        if kept := text[skipped:]:
            runs.append(Run(kept, *face))
        skipped = max(0, skipped - len(text))
    return tuple(runs)


class _Numbering:
    """Counts paragraphs, and list items at each depth."""

    def __init__(self, number_paragraphs: bool) -> None:
        self._number_paragraphs = number_paragraphs
        self._paragraphs = 0
        self._items: list[int] = []

    def passage(self, line: StyledLine) -> Passage:
        if line.role == Role.LIST_ITEM:
            depth = min(line.level, len(self._items))
            self._items = [*self._items, 0][: depth + 1]
            self._items[depth] = self._items[depth] + 1 if line.numbered else 0
            label = f"{self._items[depth]}." if line.numbered else "•–"[depth % 2]
            return Passage(Kind.ITEM, _runs(line), depth, label)
        self._items = []
        if line.role == Role.HEADING:
            return Passage(Kind.HEADING, _runs(line), max(line.level, 1))
        if line.role == Role.CODE:
            return Passage(Kind.CODE, _runs(line))
        if typed := _TYPED_LABEL.match(line.text):
            label = typed[1] if len(typed[1]) > 1 else "•"
            return Passage(Kind.ITEM, _runs(line, typed.end()), 0, label)
        counts = self._number_paragraphs and any(map(str.isalnum, line.text))
        self._paragraphs += counts
        return Passage(Kind.PARAGRAPH, _runs(line), 0, str(self._paragraphs) * counts)


def _grids(lines: Sequence[Placed]) -> Iterator[Grid]:
    """A table too wide to read is set in parts, each of which repeats the first column."""
    cells: dict[tuple[int, int], Runs] = {}
    for index, (line, cell, _) in enumerate(lines):
        place = (cell.row, cell.column) if cell else (index, 0)
        above = (*cells[place], Run(SOFT_BREAK)) if place in cells else ()
        bullet = (Run("• "),) if line.role == Role.LIST_ITEM else ()
        cells[place] = (*above, *bullet, *_runs(line))
    rows = sorted({row for row, _ in cells})
    first, *others = sorted({column for _, column in cells})
    for start in range(0, max(len(others), 1), _MOST_COLUMNS - 1):
        columns = [first, *others[start : start + _MOST_COLUMNS - 1]]
        yield Grid(tuple(tuple(cells.get((row, n), ()) for n in columns) for row in rows))


def _ranked(pieces: list[Piece]) -> tuple[str, tuple[Piece, ...]]:
    """Makes the first heading the title, and ranks the others from 1."""
    headings = {
        index: piece
        for index, piece in enumerate(pieces)
        if isinstance(piece, Passage) and piece.kind == Kind.HEADING
    }
    title = ""
    if headings and (first := min(headings)) < _TITLE_REACH:
        heading = headings.pop(first)
        title, pieces[first] = " ".join(plain(heading.runs).split()), replace(heading, level=0)
    levels = sorted({heading.level for heading in headings.values()})
    for index, heading in headings.items():
        pieces[index] = replace(heading, level=levels.index(heading.level) + 1)
    return title, tuple(pieces)
