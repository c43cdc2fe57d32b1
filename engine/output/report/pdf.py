"""Sets a report as a PDF."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.graphics.shapes import Drawing, Rect, String
from reportlab.lib.colors import HexColor
from reportlab.platypus import CondPageBreak, Flowable, Paragraph, Spacer, Table

from plainly.engine.output.content import MARGIN, PAPERS
from plainly.engine.output.report import charts
from plainly.engine.output.report.facts import LIMITS, SECTION_COLUMNS, Facts, MarkedBlock
from plainly.engine.output.report.marks import ACCENT, LINE, MUTED, Stretch, mark_for
from plainly.engine.output.typeset import (
    BOLD,
    REGULAR,
    build_pdf,
    markup,
    portions,
    text_style,
    unprintable,
)
from plainly.engine.text.blocks import Role

_SIZE = 10.5
_SMALL = 9.5


def report_pdf(facts: Facts, paper: str) -> bytes:
    return build_pdf(list(_story(facts, PAPERS[paper][0] - 2 * MARGIN)), facts.title, paper)


def _story(facts: Facts, width: float) -> Iterator[Flowable]:
    whole = facts.title + "".join(part.text for block in facts.blocks for part in block.stretches)
    yield _text(facts.title, 22, fontName=BOLD)
    yield from map(_note, (facts.subtitle, *facts.notices))
    if unprintable(whole):
        yield _note("Some characters are printed as boxes. The report as a web page shows them.")
    if facts.figures:
        yield from _heading("Figures")
        rows = [
            [_text(name), _text(value, fontName=BOLD), _text(meaning)]
            for name, value, meaning in facts.figures
        ]
        yield _table(rows, [80, 60, width - 140])
        yield _note(LIMITS)
    for chart in facts.charts:
        yield from _heading(chart.title, charts.HEIGHT + 65)
        yield _drawing(chart)
        yield _note(chart.caption)
    if facts.sections:
        yield from _heading("Sections")
        yield _sections(facts, width)
    yield from _heading("The marked text", 110 + 26 * len(facts.legend))
    keys = [
        [Paragraph(_stretch(key.sample), text_style(_SMALL)), _text(key.meaning)]
        for key in facts.legend
    ]
    yield _table(keys, [120, width - 120])
    yield Spacer(0, 14)
    for block in facts.blocks:
        yield from _block(block)


def _text(text: str, size: float = _SMALL, **settings: Any) -> Paragraph:
    return Paragraph(markup(text), text_style(size, **settings))


def _note(text: str) -> Paragraph:
    return _text(text, textColor=HexColor(MUTED), spaceBefore=5)


def _heading(title: str, room: float = 110) -> Iterator[Flowable]:
    yield CondPageBreak(room)
    yield _text(title, 13, fontName=BOLD, textColor=HexColor(ACCENT), spaceBefore=14, spaceAfter=5)


def _table(rows: Sequence[list[Paragraph]], widths: list[float], heads: int = 0) -> Table:
    commands: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, -1), 0.5, HexColor(LINE)),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 4),
    ]
    return Table(rows, widths, style=commands, repeatRows=heads)


def _sections(facts: Facts, width: float) -> Table:
    rows = [
        [
            _text(cell, fontName=REGULAR if number else BOLD, alignment=2 if column > 1 else 0)
            for column, cell in enumerate(cells)
        ]
        for number, cells in enumerate([SECTION_COLUMNS, *(row for _, row in facts.sections)])
    ]
    return _table(rows, [30, width - 295, 55, 45, 65, 55, 45], heads=1)


def _drawing(chart: charts.Chart) -> Drawing:
    drawing = Drawing(charts.WIDTH, charts.HEIGHT, initialFontName=REGULAR)
    for x, y, width, height, colour in chart.boxes:
        bottom = charts.HEIGHT - y - height
        paint: dict[str, Any] = {"fillColor": HexColor(colour), "strokeColor": None}
        drawing.add(Rect(x, bottom, width, height, **paint))
    for x, y, text, anchor in chart.labels:
        look: dict[str, Any] = {"fontName": REGULAR, "fontSize": charts.LABEL_SIZE}
        look |= {"textAnchor": anchor, "fillColor": HexColor(MUTED)}
        drawing.add(String(x, charts.HEIGHT - y, text, **look))
    return drawing


def _block(block: MarkedBlock) -> Iterator[Flowable]:
    for body in portions(map(_stretch, block.stretches)):
        yield from _portion(block, body)


def _portion(block: MarkedBlock, body: str) -> Iterator[Flowable]:
    if block.role == Role.HEADING:
        yield CondPageBreak(100)
        size = 15 if block.level == 1 else 12.5
        yield Paragraph(body, text_style(size, fontName=BOLD, spaceBefore=14, spaceAfter=5))
    elif block.role == Role.CODE:
        yield Paragraph(body, text_style(8.5, leftIndent=20, spaceAfter=7))
    elif block.role in {Role.LIST_ITEM, Role.TABLE_CELL}:
        style = text_style(_SIZE, 1.6, leftIndent=24, bulletIndent=6, spaceAfter=3)
        yield Paragraph(body, style, block.label or None)
    else:
        yield Paragraph(body, text_style(_SIZE, 1.6, spaceAfter=7))


def _stretch(stretch: Stretch) -> str:
    text = markup(stretch.text, bold=stretch.bold, italic=stretch.italic)
    if stretch.under and (mark := mark_for(stretch.under.rule)).underline:
        look = f'kind="{mark.underline}" color="{mark.colour}" width="0.7" offset="-2.2" gap="0.9"'
        text = f"<u {look}>{text}</u>"
    for finding in stretch.signs:
        if (mark := mark_for(finding.rule)).sign:
            sign = f'<font color="{mark.colour}"><b>{mark.sign}</b></font>'
            text += f'<super size="7" rise="4">{sign}</super>' if mark.sign.isalpha() else sign
    return f'<font backColor="{stretch.tint}">{text}</font>' if stretch.tint else text
