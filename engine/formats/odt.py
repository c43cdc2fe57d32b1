"""Reads OpenDocument text, with its tracked changes taken as accepted."""

from collections import Counter
from collections.abc import Iterator

from plainly.engine.formats.archive import Archive, Element, local_name, locked
from plainly.engine.formats.base import Imported, left_out
from plainly.engine.formats.collect import BODY, Collector
from plainly.engine.formats.errors import damaged
from plainly.engine.formats.raised import shifted
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import REGULAR, Face, StyledLine

_KIND = "OpenDocument file"
_MANIFEST = "META-INF/manifest.xml"
_UNSHOWN = {
    "note": "note",
    "annotation": "comment",
    "image": "picture",
    "object": "embedded object",
    "table-of-content": "contents page",
}
_NOT_TEXT = frozenset("tracked-changes title desc number forms ruby-text binary-data".split())
_LONGEST_CHAIN = 20
_MOST_SPACES = 40


def read(data: bytes) -> Imported:
    archive = Archive(data, _KIND)
    if _MANIFEST in archive and b"encryption-data" in archive.text(_MANIFEST):
        raise locked()
    content = archive.xml("content.xml")
    body = content.find("{*}body/{*}text")
    if body is None:
        raise damaged(_KIND)
    reader = _Reader([archive.xml("styles.xml"), content] if "styles.xml" in archive else [content])
    reader.blocks(body, BODY)
    notices = left_out(reader.skipped)
    if body.find("{*}tracked-changes/*") is not None:
        notices.append("The document has tracked changes. They are read as if all were accepted.")
    return Imported.of(reader.collector.lines, notices)


def _get(element: Element | None, name: str) -> str:
    items = () if element is None else element.items()
    return next((str(value) for key, value in items if str(key).endswith("}" + name)), "")


def _number(text: str, most: int) -> int:
    return min(int(text[:6]), most) if text.isdecimal() else 1


class _Reader:
    def __init__(self, roots: list[Element]) -> None:
        self.collector = Collector()
        self.skipped: Counter[str] = Counter()
        self._styles = {
            _get(style, "name"): style
            for root in roots
            for style in root.iter("{*}style", "{*}list-style")
        }
        for root in roots:
            for part in root.iterfind(".//{*}master-page/*"):
                self.skipped[local_name(part).partition("-")[0]] += any(part.itertext())

    def blocks(self, parent: Element, shape: StyledLine, list_style: str = "") -> None:
        for element in parent:
            name = local_name(element)
            if self._skips(name):
                continue
            if name in {"p", "h"}:
                self._paragraph(element, shape)
            elif name == "list":
                style = _get(element, "style-name") or list_style
                depth = shape.level + 1 if shape.role == Role.LIST_ITEM else 0
                levels = list(self._styles.get(style, ()))[depth : depth + 1]
                numbered = any(_get(level, "num-format") for level in levels)
                self.blocks(element, StyledLine("", Role.LIST_ITEM, depth, (), numbered), style)
            else:
                inner = StyledLine("", Role.TABLE_CELL) if name == "table-cell" else shape
                self.blocks(element, inner, list_style)

    def _skips(self, name: str) -> bool:
        if name in _UNSHOWN:
            self.skipped[_UNSHOWN[name]] += 1
        return name in _UNSHOWN or name in _NOT_TEXT

    def _paragraph(self, paragraph: Element, shape: StyledLine) -> None:
        names = [_get(paragraph, "style-name"), *(_get(s, "name") for s in self._chain(paragraph))]
        ranks = [name[11:] for name in names if name.startswith("Heading_20_")]
        if local_name(paragraph) == "h" or ranks or "Title" in names:
            rank = _get(paragraph, "outline-level") or "".join(ranks[:1])
            shape = StyledLine("", Role.HEADING, max(_number(rank, 9), 1))
        elif "Preformatted_20_Text" in names:
            shape = StyledLine("", Role.CODE)
        frames: list[Element] = []
        self._inline(paragraph, REGULAR, shape, frames)
        self.collector.end(shape)
        for frame in frames:
            self.blocks(frame, BODY)

    def _inline(
        self, parent: Element, face: Face, shape: StyledLine, frames: list[Element]
    ) -> None:
        face = self._face(parent, face)
        self.collector.add(shifted(parent.text or "", self._shift(parent)), face)
        for element in parent:
            name = local_name(element)
            if name in {"s", "tab"}:
                spaces = " " * _number(_get(element, "c"), _MOST_SPACES)
                self.collector.add("\t" if name == "tab" else spaces, face, collapse=False)
            elif name == "line-break":
                self.collector.soft_break(shape)
            elif ":drawing:" in element.tag:
                frames.append(element)
            elif name == "title" or not self._skips(name):
                self._inline(element, face, shape, frames)
            self.collector.add(element.tail or "", face)

    def _face(self, element: Element, outer: Face) -> Face:
        bold, italic = outer
        for style in reversed(list(self._chain(element))):
            settings = style.find("{*}text-properties")
            if weight := _get(settings, "font-weight"):
                bold = weight in {"bold", "600", "700", "800", "900"}
            if slant := _get(settings, "font-style"):
                italic = slant != "normal"
        return bold, italic

    def _shift(self, element: Element) -> str:
        settings = (style.find("{*}text-properties") for style in self._chain(element))
        height = next(filter(None, (_get(each, "text-position") for each in settings)), "0")
        return "sub" if height[0] == "-" else "super" if height[0] in "123456789" else height

    def _chain(self, element: Element) -> Iterator[Element]:
        name = _get(element, "style-name")
        for _ in range(_LONGEST_CHAIN):
            if not name or (style := self._styles.get(name)) is None:
                return
            yield style
            name = _get(style, "parent-style-name")
