"""The pictures of a Word document, for handouts."""

import re
from dataclasses import dataclass, field

from plainly.engine.document import Document
from plainly.engine.formats.archive import Element
from plainly.engine.formats.docx.content import read_lines
from plainly.engine.formats.docx.package import Package
from plainly.engine.formats.docx.read import is_copy

EMU_PER_POINT = 12_700

_MEDIA_TYPES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"GIF8": "gif", b"BM": "bmp"}
_POINTS_PER = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835, "px": 0.75}
_USUAL_SIZE = 144.0


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes = field(repr=False)
    width: float
    height: float
    """In points, like the width."""
    line: int
    """The line of the document's text that it follows, from 0; -1 if it comes first."""
    media_type: str = "image/png"
    description: str = ""


def pictures(document: Document) -> list[Picture]:
    """The PNG, JPEG, GIF and BMP pictures stored in a .docx file, in order. Others have none."""
    if document._format != ".docx" or not document.original:
        return []
    package = Package(document.original)
    numbers = {p: n for n, line in enumerate(read_lines(package.body)) for p in line.paragraphs}
    stored: dict[str, bytes] = {}
    found = []
    line = -1
    for element in package.body.iter("{*}p", "{*}blip", "{*}imagedata"):
        line = max(line, numbers.get(element, -1))
        ids = (str(link) for key, link in element.items() if str(key).endswith(("}embed", "}id")))
        _, part = package.links.get(next(ids, ""), ("", ""))
        if part not in package.archive or is_copy(element):
            continue
        data = stored[part] = stored.get(part) or package.archive.read(part)
        if kind := next((k for start, k in _MEDIA_TYPES.items() if data.startswith(start)), None):
            width, height, description = _frame(element)
            found.append(Picture(data, width, height, line, f"image/{kind}", description))
    return found


def _frame(image: Element) -> tuple[float, float, str]:
    frame = next(image.iterancestors("{*}inline", "{*}anchor", "{*}shape"), image)
    extent, label = frame.find("{*}extent"), frame.find("{*}docPr")
    sizes = []
    for side, name in (("cx", "width"), ("cy", "height")):
        styled = re.search(rf"(?<![\w-]){name}:(\d*\.?\d+)(pt|in|cm|mm|px)", frame.get("style", ""))
        if extent is not None and extent.get(side, "").isdecimal():
            sizes.append(int(extent.get(side, "")[:12]) / EMU_PER_POINT)
        else:
            sizes.append(float(styled[1]) * _POINTS_PER[styled[2]] if styled else _USUAL_SIZE)
    return sizes[0], sizes[1], frame.get("alt", "") if label is None else label.get("descr", "")
