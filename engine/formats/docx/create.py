"""Makes a new Word document from styled lines and pictures."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from plainly.engine.formats.pictures import EMU_PER_POINT, Picture
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import SOFT_BREAK, StyledLine

UNSTORABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_SCHEMAS = "http://schemas.openxmlformats.org"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_DRAWING = f"{_SCHEMAS}/drawingml/2006"
_W = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_TEXT = '<w:t xml:space="preserve">'
_HEADING_SCALES = (1.6, 1.35, 1.15, 1, 1, 1, 1, 1, 1)
_WIDEST_PICTURE = 450
_BULLETS = 1


def new_docx(
    lines: Iterable[StyledLine],
    pictures: Sequence[Picture] = (),
    *,
    font: str = "Calibri",
    points: float = 12,
    spacing: float = 1.15,
) -> bytes:
    """Each picture follows the line that it names. Table cells become paragraphs."""
    drawings: dict[int, str] = {}
    for number, picture in enumerate(pictures):
        drawings[picture.line] = drawings.get(picture.line, "") + _drawing(number, picture)
    body = [drawings.pop(-1, "")]
    lists = _BULLETS
    counting = False
    for index, line in enumerate(lines):
        # Each numbered list starts again from one.
        lists += line.numbered and not counting
        counting = line.role == Role.LIST_ITEM and (line.numbered or (counting and line.level > 0))
        body += [_paragraph(line, lists if line.numbered else _BULLETS), drawings.pop(index, "")]
    content = "".join([*body, *drawings.values()]) or "<w:p/>"

    media = {f"media/{n}.{p.media_type.rpartition('/')[2]}": p for n, p in enumerate(pictures)}
    parts = {
        "document": f"<w:document {_W}><w:body>{content}<w:sectPr/></w:body></w:document>",
        "styles": f"<w:styles {_W}>{''.join(_styles(font, points, spacing))}</w:styles>",
        "numbering": f"<w:numbering {_W}>{''.join(_numbering(lists))}</w:numbering>",
        "settings": f'<w:settings {_W}><w:compat><w:compatSetting w:name="compatibilityMode" '
        'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>',
    }
    types = {f"{name}.xml": f"{_WORD_TYPE}.{name}+xml" for name in parts}
    types["document.xml"] = f"{_WORD_TYPE}.document.main+xml"
    types |= {name: picture.media_type for name, picture in media.items()}
    links = [("image", name) for name in media] + [(n, f"{n}.xml") for n in list(parts)[1:]]
    files = {
        "[Content_Types].xml": _content_types(types),
        "_rels/.rels": _relationships([("officeDocument", "word/document.xml")]),
        "word/_rels/document.xml.rels": _relationships(links),
        **{f"word/{name}.xml": xml for name, xml in parts.items()},
    }
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in files.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
        for name, picture in media.items():
            archive.writestr(f"word/{name}", picture.data)
    return output.getvalue()


def _paragraph(line: StyledLine, numbering: int) -> str:
    settings = ""
    if line.role == Role.HEADING:
        settings = f'<w:pStyle w:val="Heading{min(line.level or 1, 9)}"/>'
    elif line.role == Role.CODE:
        settings = '<w:pStyle w:val="Code"/>'
    elif line.role == Role.TABLE_CELL:
        settings = '<w:pStyle w:val="TableText"/>'
    elif line.role == Role.LIST_ITEM:
        settings = (
            f'<w:pStyle w:val="List{"Number" if line.numbered else "Bullet"}"/><w:numPr>'
            f'<w:ilvl w:val="{min(line.level, 8)}"/><w:numId w:val="{numbering}"/></w:numPr>'
        )
    runs = []
    for text, (bold, italic) in list(line.runs()) or [("", (False, False))]:
        xml = re.sub(f"[\n\v\f{SOFT_BREAK}]", f"</w:t><w:br/>{_TEXT}", escape(text))
        xml = UNSTORABLE.sub("", xml).replace("\t", f"</w:t><w:tab/>{_TEXT}")
        face = f"<w:rPr>{'<w:b/>' * bold}{'<w:i/>' * italic}</w:rPr>" if bold or italic else ""
        runs.append(f"<w:r>{face}{_TEXT}{xml}</w:t></w:r>")
    return f"<w:p><w:pPr>{settings}</w:pPr>{''.join(runs)}</w:p>"


def _drawing(number: int, picture: Picture) -> str:
    scale = EMU_PER_POINT * min(1, _WIDEST_PICTURE / max(picture.width, 1))
    size = f'cx="{round(picture.width * scale)}" cy="{round(picture.height * scale)}"'
    label = f'id="{number + 1}" name="Picture {number + 1}"'
    description = escape(UNSTORABLE.sub("", picture.description))
    return (
        f'<w:p><w:r><w:drawing><wp:inline xmlns:wp="{_DRAWING}/wordprocessingDrawing" '
        f'xmlns:a="{_DRAWING}/main" xmlns:pic="{_DRAWING}/picture" xmlns:r="{_LINKS}">'
        f'<wp:extent {size}/><wp:docPr {label} descr="{description}"/>'
        f'<a:graphic><a:graphicData uri="{_DRAWING}/picture"><pic:pic>'
        f"<pic:nvPicPr><pic:cNvPr {label}/><pic:cNvPicPr/></pic:nvPicPr>"
        f'<pic:blipFill><a:blip r:embed="rId{number}"/><a:stretch><a:fillRect/></a:stretch>'
        f'</pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
        '<a:prstGeom prst="rect"/></pic:spPr></pic:pic></a:graphicData></a:graphic>'
        "</wp:inline></w:drawing></w:r></w:p>"
    )


def _styles(font: str, points: float, spacing: float) -> Iterator[str]:
    yield (
        f"<w:docDefaults><w:rPrDefault><w:rPr>{_font(font)}"
        f'<w:sz w:val="{round(2 * points)}"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>'
        f'<w:spacing w:after="160" w:line="{round(240 * spacing)}" w:lineRule="auto"/>'
        "</w:pPr></w:pPrDefault></w:docDefaults>"
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
        '<w:name w:val="Normal"/><w:qFormat/></w:style>'
    )
    for level, scale in enumerate(_HEADING_SCALES):
        yield _style(
            f"heading {level + 1}",
            f'<w:keepNext/><w:spacing w:before="280" w:after="100"/>'
            f'<w:outlineLvl w:val="{level}"/>',
            f'<w:b/><w:sz w:val="{round(2 * points * scale)}"/>',
        )
    yield _style("List Bullet", "<w:contextualSpacing/>")
    yield _style("List Number", "<w:contextualSpacing/>")
    yield _style("Table Text", "<w:contextualSpacing/>")
    yield _style("Code", "<w:contextualSpacing/>", _font("Courier New"))


def _font(name: str) -> str:
    return f'<w:rFonts w:ascii="{escape(name)}" w:hAnsi="{escape(name)}"/>'


def _style(name: str, paragraph: str, run: str = "") -> str:
    return (
        f'<w:style w:type="paragraph" w:styleId="{name.title().replace(" ", "")}">'
        f'<w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/>'
        f"<w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr></w:style>"
    )


def _numbering(lists: int) -> Iterator[str]:
    for kind in ("bullet", "decimal"):
        yield f'<w:abstractNum w:abstractNumId="{int(kind == "decimal")}">'
        for level in range(9):
            label = "•" if kind == "bullet" else f"%{level + 1}."
            yield (
                f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
                f'<w:lvlText w:val="{label}"/>'
                f'<w:pPr><w:ind w:left="{720 + 360 * level}" w:hanging="360"/></w:pPr></w:lvl>'
            )
        yield "</w:abstractNum>"
    yield f'<w:num w:numId="{_BULLETS}"><w:abstractNumId w:val="0"/></w:num>'
    for number in range(_BULLETS + 1, lists + 1):
        yield (
            f'<w:num w:numId="{number}"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0">'
            '<w:startOverride w:val="1"/></w:lvlOverride></w:num>'
        )


def _content_types(types: dict[str, str]) -> str:
    parts = "".join(f'<Override PartName="/word/{n}" ContentType="{t}"/>' for n, t in types.items())
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{parts}</Types>'
    )


def _relationships(links: list[tuple[str, str]]) -> str:
    entries = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(links)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{entries}</Relationships>'
