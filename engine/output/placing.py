"""Finds where each line of an edited text stands: in which table cell, and from which line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from plainly.engine.document import Document
from plainly.engine.formats.convert import styled_lines
from plainly.engine.text.alignment import align
from plainly.engine.text.blocks import Block, Emphasis, Role
from plainly.engine.text.layout import Markup
from plainly.engine.text.styled import StyledLine

_PIPE = re.compile(r"(?<!\\)\|")


class Cell(NamedTuple):
    """Only the order of rows and of columns means anything."""

    table: int
    row: int
    column: int


class Placed(NamedTuple):
    line: StyledLine
    cell: Cell | None = None
    origin: int = -1
    """The line of the opened document that it came from."""


def placed_lines(document: Document, text: str, blocks: Sequence[Block]) -> list[Placed]:
    """`blocks` are those of `text`."""
    lines = styled_lines(text, document.layout, blanks=True)
    if document.layout.markup == Markup.STYLED:
        return list(_styled(document, _with_guessed_headings(lines, blocks)))
    return list(_from_source(lines, _markdown_cells(text, blocks)))


def _from_source(lines: list[StyledLine], cells: Iterator[Cell]) -> Iterator[Placed]:
    """A Markdown table's first row is always its head, and is made bold."""
    heads: dict[int, int] = {}
    for line in lines:
        cell = next(cells, None) if line.role == Role.TABLE_CELL else None
        if cell and heads.setdefault(cell.table, cell.row) == cell.row:
            line = replace(line, emphasis=(*line.emphasis, Emphasis(0, len(line.text), bold=True)))
        yield Placed(line, cell)


def _with_guessed_headings(lines: list[StyledLine], blocks: Sequence[Block]) -> list[StyledLine]:
    if any(line.role == Role.HEADING for line in lines):
        return lines
    guessed = {block.source for block in blocks if block.role == Role.HEADING}
    return [
        replace(line, role=Role.HEADING, level=1)
        if line.role == Role.PARAGRAPH and line.text.strip() in guessed
        else line
        for line in lines
    ]


def _styled(document: Document, lines: list[StyledLine]) -> Iterator[Placed]:
    cells = _word_cells(document)
    origins = align([line.text for line in document.layout.lines], [line.text for line in lines])
    cell = None
    for line, origin in zip(lines, origins, strict=True):
        if origin.line >= 0:
            cell = cells.get(origin.line)
        elif line.role != Role.TABLE_CELL and line.text.strip():
            cell = None
        if line.text.strip():
            yield Placed(line, cell, -1 if origin.moved else origin.line)


def _markdown_cells(text: str, blocks: Sequence[Block]) -> Iterator[Cell]:
    table = end = 0
    for block in blocks:
        if block.role == Role.TABLE_CELL and block.prose:
            table += bool(re.search(r"\n[>\s]*\n", text[end : block.start]))
            row, end = text.rfind("\n", 0, block.start) + 1, block.end
            before = text[row : block.start].lstrip("> \t").removeprefix("|")
            yield Cell(table, row, len(_PIPE.findall(before)))


def _word_cells(document: Document) -> dict[int, Cell]:
    """By line. A table inside another is set as part of the outer cell."""
    has_table = any(line.role == Role.TABLE_CELL for line in document.layout.lines)
    if document._format != ".docx" or not document.original or not has_table:
        return {}
    from plainly.engine.formats.docx.content import read_lines
    from plainly.engine.formats.docx.package import Package, attribute, child

    body = Package(document.original).body
    places = {}
    tables = {table: number for number, table in enumerate(body.iter("{*}tbl"))}
    for number, row in enumerate(body.iter("{*}tr")):
        table = tables.get(next(row.iterancestors("{*}tbl"), row), 0)
        column = _whole(attribute(child(row, "trPr", "gridBefore")), 0)
        for cell in row.iterchildren("{*}tc"):
            places[cell] = Cell(table, number, column)
            column += _whole(attribute(child(cell, "tcPr", "gridSpan")), 1)
    cells = {}
    for number, line in enumerate(read_lines(body)):
        around = list(line.main.iterancestors("{*}tc"))
        if around and around[-1] in places:
            cells[number] = places[around[-1]]
    return cells


def _whole(value: str | None, default: int) -> int:
    return int(value[:3]) if value and value.isdecimal() else default
