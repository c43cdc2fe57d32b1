"""Sets a handout as a Word document, with real styles so that a teacher can go on editing it."""

from collections.abc import Sequence
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.section import WD_HEADER_FOOTER
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_LINE_SPACING, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsmap
from docx.parts.hdrftr import FooterPart
from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph

from plainly.engine.formats.docx.create import UNSTORABLE
from plainly.engine.output.content import (
    LINE_SPACING,
    MARGIN,
    PAPERS,
    Grid,
    Handout,
    HandoutStyle,
    Illustration,
    Kind,
    Passage,
    Run,
    Runs,
)

# A Word file is opened on other computers, so its font must be one that they all have.
_FONT = "Arial"
_FOOTER = f"""<w:ftr xmlns:w="{nsmap["w"]}"><w:p>
<w:pPr><w:pStyle w:val="Footer"/><w:jc w:val="center"/></w:pPr>
<w:r><w:t xml:space="preserve">Page </w:t></w:r>
<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p></w:ftr>"""


def handout_docx(handout: Handout) -> bytes:
    document, style = docx.Document(), handout.style
    _set_up(document, handout)
    _number_pages(document)
    if style.name_line:
        _name_line(document, style)
    for piece in handout.pieces:
        if isinstance(piece, Illustration):
            paragraph = document.add_paragraph()
            paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
            paragraph.paragraph_format.line_spacing = 1
            paragraph.add_run().add_picture(BytesIO(piece.data), Pt(piece.width), Pt(piece.height))
        elif isinstance(piece, Grid):
            _table(document, piece.rows, piece.shares(), piece.type_size(style), style)
        else:
            _passage(document, piece, style)
    if handout.credit:
        _write(document.add_paragraph(), (Run(handout.credit, italic=True),), style.small_size)
    if handout.word_bank:
        document.add_heading("Word bank", 1)
        rows = [((Run(word, bold=True),), (Run(meaning),)) for word, meaning in handout.word_bank]
        _table(document, rows, [0.28, 0.72], max(10, style.type_size - 1), style, has_head=False)
    output = BytesIO()
    document.save(output)
    return output.getvalue()


def _set_up(document: Document, handout: Handout) -> None:
    style, section = handout.style, document.sections[0]
    section.page_width, section.page_height = map(Pt, PAPERS[style.paper])
    section.left_margin = section.right_margin = Pt(MARGIN)
    section.top_margin = section.bottom_margin = Pt(MARGIN)
    section.footer_distance = Pt(MARGIN / 2)
    properties = document.core_properties
    properties.title = UNSTORABLE.sub("", handout.title)[:255]
    properties.author = properties.comments = ""

    size = style.type_size
    _define(document, "Normal", size, LINE_SPACING, 0, 0.9 * size)
    _define(document, "List Paragraph", size, LINE_SPACING, 0, 0.5 * size)
    _define(document, "Footer", 10, 1.2, 0, 0)
    for level, name in enumerate(("Title", "Heading 1", "Heading 2", "Heading 3")):
        before, after = (1.3 * size, 0.5 * size) if level else (0, size)
        _define(document, name, style.heading_size(level), 1.25, before, after)
        document.styles[name].font.bold = True
        document.styles[name].paragraph_format.keep_with_next = True


def _number_pages(document: Document) -> None:
    # python-docx finds its own empty footer by a path that does not exist in a frozen program.
    name, package = PackURI("/word/footer1.xml"), document.part.package
    part = FooterPart(name, CONTENT_TYPE.WML_FOOTER, parse_xml(_FOOTER), package)
    link = document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTER)
    document.sections[0]._sectPr.add_footerReference(WD_HEADER_FOOTER.PRIMARY, link)


def _define(
    document: Document, name: str, size: float, spacing: float, before: float, after: float
) -> None:
    """Replaces all of the template's look, whose theme fonts would win over any named here."""
    style = document.styles[name]
    for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
        inherited.getparent().remove(inherited)
    style.font.name, style.font.size, style.font.color.rgb = _FONT, Pt(size), RGBColor(0, 0, 0)
    layout = style.paragraph_format
    layout.space_before, layout.space_after = Pt(before), Pt(after)
    layout.line_spacing, layout.line_spacing_rule = Pt(spacing * size), WD_LINE_SPACING.AT_LEAST
    layout.widow_control = True


def _name_line(document: Document, style: HandoutStyle) -> None:
    layout = document.add_paragraph("Name \t  Date \t").paragraph_format
    layout.space_after = Pt(1.5 * style.type_size)
    for share in (0.62, 1):
        stop = Pt(share * style.text_area[0])
        layout.tab_stops.add_tab_stop(stop, WD_TAB_ALIGNMENT.LEFT, WD_TAB_LEADER.LINES)


def _passage(document: Document, passage: Passage, style: HandoutStyle) -> None:
    size, indent, hang = style.type_size, style.gutter, 0.0
    if passage.kind == Kind.HEADING:
        paragraph = document.add_heading("", min(passage.level, 3))
        indent = indent if passage.level else 0
    elif passage.kind == Kind.ITEM:
        paragraph = document.add_paragraph(style="List Paragraph")
        indent, hang = indent + size * (2.3 + 1.5 * min(passage.level, 3)), 1.8 * size
        paragraph.add_run(f"{passage.label}\t")
    else:
        paragraph = document.add_paragraph()
        if passage.label:
            hang = indent
            _write(paragraph, (Run(f"{passage.label}\t"),), style.small_size)
    layout = paragraph.paragraph_format
    layout.left_indent, layout.first_line_indent = Pt(indent), Pt(-hang)
    if passage.kind == Kind.CODE:
        layout.line_spacing, layout.left_indent = 1, Pt(indent + size)
    _write(paragraph, passage.runs, style.small_size if passage.kind == Kind.CODE else None)


def _table(
    document: Document,
    rows: Sequence[Sequence[Runs]],
    shares: Sequence[float],
    size: float,
    style: HandoutStyle,
    has_head: bool = True,
) -> None:
    table = document.add_table(0, len(shares), "Table Grid")
    table.autofit = False
    for column, share in zip(table.columns, shares, strict=True):
        column.width = Pt(share * style.text_area[0])
    for number, cells in enumerate(rows):
        row, is_last = table.add_row(), number == len(rows) - 1
        properties = row._tr.get_or_add_trPr()
        if all(len(run.text) < 500 for runs in cells for run in runs):
            properties.append(OxmlElement("w:cantSplit"))
            if has_head and not number:
                properties.append(OxmlElement("w:tblHeader"))
        for cell, runs in zip(row.cells, cells, strict=True):
            layout = cell.paragraphs[0].paragraph_format
            layout.line_spacing, layout.space_before, layout.space_after = 1, Pt(4), Pt(4)
            # Neither end of a table stands alone on a page.
            layout.keep_with_next = not is_last and (number < 2 or number >= len(rows) - 3)
            _write(cell.paragraphs[0], runs, size)
    # Word joins tables that touch, and leaves no room under one.
    gap = document.add_paragraph().paragraph_format
    gap.line_spacing, gap.space_after = Pt(size), Pt(0)


def _write(paragraph: Paragraph, runs: Runs, size: float | None) -> None:
    for run in runs:
        written = paragraph.add_run(UNSTORABLE.sub("", run.text.replace("\u2028", "\n")))
        written.bold, written.italic = run.bold or None, run.italic or None
        if size:
            written.font.size = Pt(size)
