"""Sets a handout as a PDF, in black alone, as it is to be photocopied."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import CondPageBreak, Flowable, Image, Paragraph, Spacer, Table

from plainly.engine.output.content import (
    LINE_SPACING,
    Grid,
    Handout,
    HandoutStyle,
    Illustration,
    Kind,
    Passage,
    Piece,
    Runs,
)
from plainly.engine.output.typeset import BOLD, build_pdf, markup, portions, text_style

_AFTER_STOP = re.compile(r"(?<=[.!?])(?= )")


def handout_pdf(handout: Handout) -> bytes:
    style = handout.style
    story: list[Flowable] = [_name_line(style)] if style.name_line else []
    for index, piece in enumerate(handout.pieces):
        story += _flowables(piece, handout.pieces[index + 1 : index + 5], style)
    if handout.credit:
        small = text_style(style.small_size, leftIndent=style.gutter, spaceBefore=4)
        story.append(Paragraph(markup(handout.credit, italic=True), small))
    if handout.word_bank:
        story += _word_bank(handout.word_bank, style)
    return build_pdf(story or [Spacer(0, 0)], handout.title, style.paper)


def _marked_up(runs: Runs) -> str:
    return "".join(markup(run.text, bold=run.bold, italic=run.italic) for run in runs)


def _flowables(piece: Piece, following: Sequence[Piece], style: HandoutStyle) -> Iterator[Flowable]:
    if isinstance(piece, Illustration):
        yield Image(BytesIO(piece.data), piece.width, piece.height)
        yield Spacer(0, style.type_size)
    elif isinstance(piece, Grid):
        yield _grid(piece, style)
    else:
        if piece.kind == Kind.HEADING:
            yield CondPageBreak(_room_for_heading([piece, *following], style))
        ends_list = not (following and getattr(following[0], "kind", None) == piece.kind)
        yield from _paragraphs(piece, style, ends_list)


def _paragraphs(
    passage: Passage, style: HandoutStyle, ends_list: bool = True
) -> Iterator[Paragraph]:
    sentences = (
        markup(sentence, bold=run.bold, italic=run.italic)
        for run in passage.runs
        for sentence in _AFTER_STOP.split(run.text)
    )
    for number, text in enumerate(portions(sentences)):
        if passage.kind == Kind.CODE:
            text = text.replace("\t", "    ").replace("  ", "&nbsp;&nbsp;") or "&nbsp;"
        label = "" if number else passage.label
        yield Paragraph(text, _style_of(passage, style, ends_list), label or None)


def _style_of(passage: Passage, style: HandoutStyle, ends_list: bool) -> ParagraphStyle:
    size, gutter = style.type_size, style.gutter
    match passage.kind:
        case Kind.HEADING:
            return text_style(
                style.heading_size(passage.level),
                1.25,
                fontName=BOLD,
                leftIndent=gutter if passage.level else 0,
                spaceBefore=1.3 * size,
                spaceAfter=(0.5 if passage.level else 1) * size,
            )
        case Kind.ITEM:
            indent = gutter + size * (0.5 + 1.5 * min(passage.level, 3))
            return text_style(
                size,
                LINE_SPACING,
                bulletIndent=indent,
                bulletFontSize=size,
                leftIndent=indent + 1.8 * size,
                spaceAfter=(0.9 if ends_list else 0.3) * size,
            )
        case Kind.CODE:
            after = size if ends_list else 0
            return text_style(style.small_size, leftIndent=gutter + size, spaceAfter=after)
    return text_style(
        size,
        LINE_SPACING,
        leftIndent=gutter,
        bulletFontSize=style.small_size,
        spaceAfter=0.9 * size,
    )


def _room_for_heading(pieces: Sequence[Piece], style: HandoutStyle) -> float:
    """A heading needs room for the headings under it, and for the start of what they head."""
    width, height = style.text_area
    room = 0.0
    for piece in pieces:
        if isinstance(piece, Illustration):
            room += piece.height
        elif isinstance(piece, Grid):
            room += 8 * style.type_size
        elif piece.kind == Kind.HEADING:
            room += next(_paragraphs(piece, style)).wrap(width, height)[1] + 2 * style.type_size
            continue
        else:
            # A paragraph of three lines cannot be divided without stranding one.
            room += 3 * LINE_SPACING * style.type_size
        break
    return min(room, 0.75 * height)


def _name_line(style: HandoutStyle) -> Table:
    size, width = min(style.type_size, 18), style.text_area[0]
    name, date = (Paragraph(label, text_style(size)) for label in ("Name", "Date"))
    free = width - 7.4 * size
    return Table(
        [[name, "", "", date, ""]],
        colWidths=[3.3 * size, 0.66 * free, 1.2 * size, 2.9 * size, 0.34 * free],
        style=[
            *((side, (0, 0), (-1, -1), 0) for side in ("LEFTPADDING", "RIGHTPADDING")),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 0),
            *(("LINEBELOW", (n, 0), (n, 0), 0.75, colors.black) for n in (1, 4)),
        ],
        spaceAfter=1.8 * size,
    )


def _grid(grid: Grid, style: HandoutStyle) -> Table:
    cell_style = text_style(grid.type_size(style), 1.3)
    rows = [[Paragraph(_marked_up(cell), cell_style) for cell in row] for row in grid.rows]
    width = style.text_area[0] - style.gutter
    widths = [share * width for share in grid.shares()]
    table = _table(rows, widths, ("GRID", (0, 0), (-1, -1), 0.75, colors.black), style)
    table.hAlign = "RIGHT"
    return table


def _word_bank(entries: Sequence[tuple[str, str]], style: HandoutStyle) -> Iterator[Flowable]:
    size, (width, height) = style.type_size, style.text_area
    cell_style = text_style(max(10, size - 1), 1.3)
    rows = [[Paragraph("Word bank", text_style(style.heading_size(1), 1.3, fontName=BOLD)), ""]]
    rows += [
        [Paragraph(markup(word, bold=True), cell_style), Paragraph(markup(meaning), cell_style)]
        for word, meaning in entries
    ]
    longest = max(len(word) for word, _ in entries)
    first = min(0.45 * width, 0.6 * size * longest + 20)
    table = _table(
        rows, [first, width - first], ("LINEBELOW", (0, 0), (-1, -1), 0.5, colors.black), style
    )
    table.setStyle([("SPAN", (0, 0), (1, 0)), ("BOX", (0, 0), (-1, -1), 1.25, colors.black)])
    yield Spacer(0, size)
    # A short word bank stays in one piece. A long one starts where a few entries fit.
    whole = table.wrap(width, height)[1]
    yield CondPageBreak(whole + size if whole < 0.4 * height else 0.25 * height)
    yield table


def _table(
    rows: Sequence[list[Any]], widths: list[float], lines: Any, style: HandoutStyle
) -> Table:
    everywhere = (0, 0), (-1, -1)
    commands = [
        lines,
        ("VALIGN", *everywhere, "TOP"),
        ("TOPPADDING", *everywhere, 4),
        ("BOTTOMPADDING", *everywhere, 7),
    ]
    Table(rows, widths, style=commands).wrap(*style.text_area)
    cells = [cell for row in rows for cell in row if isinstance(cell, Paragraph)]
    tallest = max(cell.height for cell in cells) / style.text_area[1]
    # Where they are low enough, rows stay whole under a repeated first row, and none at either
    # end stands alone on a page.
    return Table(
        rows,
        widths,
        style=commands,
        spaceAfter=style.type_size,
        repeatRows=int(tallest < 0.4),
        splitInRow=int(tallest >= 0.4),
        rowSplitRange=(2, -2) if len(rows) > 5 and tallest < 0.15 else None,
    )
