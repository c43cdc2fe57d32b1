"""Flattens a Word document into lines, and each line into text and the anchors among it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from plainly.engine.formats.archive import Element, local_name
from plainly.engine.formats.docx.package import (
    attribute,
    child,
    is_property,
    mark_is_deleted,
    neighbour,
    text_boxes,
)
from plainly.engine.formats.docx.styles import is_on
from plainly.engine.formats.raised import shifted
from plainly.engine.text.styled import SOFT_BREAK

CHARACTERS = {"tab": "\t", "br": SOFT_BREAK, "noBreakHyphen": "\u2011"}
_READ_AS = {**CHARACTERS, "cr": SOFT_BREAK, "ptab": "\t"}
_WRAPPERS = frozenset(
    "hyperlink ins moveTo sdt sdtContent smartTag customXml fldSimple dir bdo".split()
)
_BLOCK_WRAPPERS = frozenset("tbl tr tc sdt sdtContent customXml ins moveTo".split())
_LINE_ENDS = str.maketrans("\r\n\u2029", "   ")


class Piece(NamedTuple):
    """Some text or, where `text` is None, an anchor: a picture, a note mark, a field code."""

    node: Element
    text: str | None
    run: Element | None = None
    wrappers: tuple[Element, ...] = ()
    """The links, content controls and insertions around it, outermost first."""
    field: Element | None = None
    """The start of the outermost field that it is part of."""
    opens: bool = False
    """Whether an anchor belongs with the text after it, and not the text before."""
    revision: str = ""
    """"ins" or "del", for a change that is to be tracked."""


@dataclass(frozen=True, slots=True)
class Line:
    paragraphs: list[Element]
    """Several only where a tracked change joins them."""
    pieces: list[Piece]
    """Each paragraph is itself an anchor after its content, standing for its mark."""
    in_table: bool
    box: Element | None

    @property
    def text(self) -> str:
        return "".join(piece.text or "" for piece in self.pieces)

    @property
    def main(self) -> Element:
        """The paragraph whose style the line has."""
        if len(self.paragraphs) == 1:
            return self.paragraphs[0]
        return max(self.paragraphs, key=lambda p: sum(len(x.text or "") for x in _pieces(p)))


def read_lines(
    container: Element, in_table: bool = False, box: Element | None = None
) -> Iterator[Line]:
    """Paragraphs with no text element, such as spacing and pictures, are not lines.

    A text box comes before the paragraph that it hangs from. That way no split or added
    paragraph can change their order.
    """
    paragraphs: list[Element] = []
    pieces: list[Piece] = []
    for block in container:
        name = local_name(block)
        if name == "p":
            for inner in text_boxes(block):
                yield from read_lines(inner, False, inner)
            found = _pieces(block)
            if paragraphs or any(piece.text is not None for piece in found):
                paragraphs.append(block)
                pieces += [*found, Piece(block, None)]
                if not mark_is_deleted(block) or neighbour(block) is None:
                    yield Line(paragraphs, _with_page_breaks(pieces), in_table, box)
                    paragraphs, pieces = [], []
        elif name == "AlternateContent" and len(block):
            yield from read_lines(block[0], in_table, box)
        elif name in _BLOCK_WRAPPERS and child(block, "trPr", "del") is None:
            yield from read_lines(block, in_table or name == "tbl", box)


def shift_of(run: Element | None) -> str:
    """Whether a run is "superscript" or "subscript", else nothing."""
    shift = attribute(child(run, "rPr", "vertAlign")) or ""
    return shift if shift.endswith("script") else ""


def _pieces(paragraph: Element) -> list[Piece]:
    pieces = []
    # For each open field, whether its code is still going on.
    in_code: list[bool] = []
    field = None
    for node, run, wrappers in _nodes(paragraph, ()):
        name = local_name(node)
        step = attribute(node, "fldCharType") if name == "fldChar" else None
        if step == "begin":
            field = field if in_code else node
            in_code.append(True)
        elif step == "separate" and in_code:
            in_code[-1] = False
        elif step == "end" and in_code:
            in_code.pop()
        coded = True in in_code
        shown = run is not None and not coded and not is_on([child(run, "rPr")], "vanish")
        opens = coded or step == "separate" or name.endswith("Start")
        text = _text(node, name) if shown else None
        pieces.append(
            Piece(node, text and shifted(text, shift_of(run)), run, wrappers, field, opens)
        )
        field = field if in_code else None
    return pieces


def _nodes(
    parent: Element, wrappers: tuple[Element, ...]
) -> Iterator[tuple[Element, Element | None, tuple[Element, ...]]]:
    for node in parent:
        name = local_name(node)
        if name == "r":
            yield from ((part, node, wrappers) for part in node if not is_property(part))
        elif name in _WRAPPERS and node.find(".//{*}r") is not None:
            yield from _nodes(node, (*wrappers, node))
        elif not is_property(node):
            yield node, None, wrappers


def _text(node: Element, name: str) -> str | None:
    if name == "t":
        return (node.text or "").translate(_LINE_ENDS)
    if name == "br" and attribute(node, "type") in {"page", "column"}:
        return None
    if name == "AlternateContent":
        # This is how Word stores emoji.
        return node.findtext("{*}Fallback/{*}t")
    return _READ_AS.get(name)


def _with_page_breaks(pieces: list[Piece]) -> list[Piece]:
    """A page break shows only where two words would run together without it."""
    last = " "
    waiting = None
    for index, piece in enumerate(pieces):
        if piece.text:
            if waiting is not None and not last.isspace() and not piece.text[0].isspace():
                pieces[waiting] = pieces[waiting]._replace(text=SOFT_BREAK)
            last, waiting = piece.text[-1], None
        elif piece.node.tag.endswith("}br") and attribute(piece.node, "type"):
            waiting = index
    return pieces
