"""Works out roles and emphasis from a Word document's styles and numbering."""

import re
from collections.abc import Iterator

from plainly.engine.formats.archive import Element
from plainly.engine.formats.docx.package import Package, attribute, child
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import Face, StyledLine

_HEADING = re.compile(r"heading ?([1-9])|(title)|(subtitle)")
_CODE = re.compile(r"html ?preformatted|source ?code|code|preformatted text|macro")
_LIST = re.compile(r"list ?(?:bullet|(number))(?: ?\d)?|toc ?\d")
_LONGEST_CHAIN = 20


class Styles:
    def __init__(self, package: Package) -> None:
        self._styles = {
            attribute(style, "styleId"): style
            for root in package.related("styles")
            for style in root.iterchildren("{*}style")
        }
        self._numbered: set[tuple[str | None, str | None]] = set()
        for root in package.related("numbering"):
            kinds = {attribute(k, "abstractNumId"): k for k in root.iterchildren("{*}abstractNum")}
            for numbering in root.iterchildren("{*}num"):
                kind = kinds.get(attribute(child(numbering, "abstractNumId")))
                for level in () if kind is None else kind.iterchildren("{*}lvl"):
                    if attribute(child(level, "numFmt")) not in {"bullet", "none"}:
                        key = attribute(numbering, "numId"), attribute(level, "ilvl")
                        self._numbered.add(key)

    def shape(self, paragraph: Element, in_table: bool) -> StyledLine:
        """The paragraph's role, as a line without text."""
        own = child(paragraph, "pPr")
        style = attribute(child(own, "pStyle"))
        chain = list(self._chain(style))
        layers = [own, *(child(based, "pPr") for based in chain)]
        name = ((attribute(child(chain[0], "name")) if chain else style) or "").lower()
        if heading := _HEADING.fullmatch(name):
            return StyledLine("", Role.HEADING, int(heading[1] or (1 if heading[2] else 2)))
        if (outline := _first(layers, "outlineLvl")) in set("012345678"):
            return StyledLine("", Role.HEADING, int(outline or 0) + 1)
        if _CODE.fullmatch(name):
            return StyledLine("", Role.CODE)
        numbering = _first(layers, "numPr", "numId")
        depth = _first(layers, "numPr", "ilvl") or "0"
        if numbering not in {None, "0"}:
            level = int(depth) if depth in set("012345678") else 0
            return StyledLine("", Role.LIST_ITEM, level, (), (numbering, depth) in self._numbered)
        if numbering is None and (listed := _LIST.fullmatch(name)):
            return StyledLine("", Role.LIST_ITEM, numbered=bool(listed[1]))
        is_cell = in_table or name == "table text"
        return StyledLine("", Role.TABLE_CELL if is_cell else Role.PARAGRAPH)

    def face(self, run: Element | None) -> Face:
        own = child(run, "rPr")
        if own is None:
            return False, False
        layers = [own, *(child(s, "rPr") for s in self._chain(attribute(child(own, "rStyle"))))]
        return is_on(layers, "b"), is_on(layers, "i")

    def _chain(self, style: str | None) -> Iterator[Element]:
        # The bound also ends a chain that loops.
        for _ in range(_LONGEST_CHAIN):
            if style is None or (found := self._styles.get(style)) is None:
                return
            yield found
            style = attribute(child(found, "basedOn"))


def is_on(layers: list[Element | None], name: str) -> bool:
    for layer in layers:
        if (switch := child(layer, name)) is not None:
            return attribute(switch) not in {"0", "false", "off"}
    return False


def _first(layers: list[Element | None], *names: str) -> str | None:
    return next(filter(None, (attribute(child(layer, *names)) for layer in layers)), None)
