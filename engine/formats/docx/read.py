"""Reads a Word document's text, with its tracked changes taken as accepted."""

from collections import Counter
from dataclasses import replace

from plainly.engine.counting import counted
from plainly.engine.formats.archive import Element, local_name
from plainly.engine.formats.base import Imported, left_out
from plainly.engine.formats.docx.content import Line, read_lines
from plainly.engine.formats.docx.package import Package
from plainly.engine.formats.docx.styles import Styles
from plainly.engine.text.styled import StyledLine, emphasis_of

_UNSHOWN = {
    "drawing": "picture",
    "pict": "picture",
    "object": "embedded object",
    "altChunk": "embedded document",
    "footnoteReference": "footnote",
    "endnoteReference": "endnote",
    "commentReference": "comment",
    "oMath": "equation",
    "sym": "symbol",
    "ruby": "annotated word",
}


def read(data: bytes) -> Imported:
    package = Package(data)
    styles = Styles(package)
    lines = list(read_lines(package.body))
    return Imported.of((styled(line, styles) for line in lines), _notices(package, lines))


def styled(line: Line, styles: Styles) -> StyledLine:
    runs = ((len(piece.text), styles.face(piece.run)) for piece in line.pieces if piece.text)
    shape = styles.shape(line.main, line.in_table)
    return replace(shape, text=line.text, emphasis=emphasis_of(runs))


def is_copy(element: Element) -> bool:
    """Whether it is deleted, or only repeats something for older programs."""
    return next(element.iterancestors("{*}Fallback", "{*}del", "{*}moveFrom"), None) is not None


def _notices(package: Package, lines: list[Line]) -> list[str]:
    notices = []
    if next(package.body.iter("{*}ins", "{*}del", "{*}moveTo", "{*}moveFrom"), None) is not None:
        notices.append("The document has tracked changes. They are read as if all were accepted.")
    if boxes := {line.box for line in lines if line.box is not None}:
        notices.append(
            f"The text includes {counted(len(boxes), 'text box')}, placed before the paragraph "
            "that each is attached to."
        )
    unshown = Counter(
        _UNSHOWN[local_name(element)]
        for element in package.body.iter(*(f"{{*}}{name}" for name in _UNSHOWN))
        if not is_copy(element) and element.find(".//{*}txbxContent") is None
    )
    unshown["hidden passage"] = sum(
        any(p.text is None and not p.opens and p.node.tag.endswith("}t") for p in line.pieces)
        for line in lines
    )
    for kind in ("header", "footer"):
        unshown[kind] = sum(part.find(".//{*}t") is not None for part in package.related(kind))
    return notices + left_out(unshown, " Saving as .docx keeps everything that is left out.")
