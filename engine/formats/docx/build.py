"""Puts pieces together into paragraphs again, and marks revisions."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count, groupby

from plainly.engine.formats.archive import Element, local_name
from plainly.engine.formats.docx.content import CHARACTERS, Piece, shift_of
from plainly.engine.formats.docx.package import (
    attribute,
    child,
    named,
    new,
    properties,
    remove,
    shell,
)
from plainly.engine.formats.raised import levelled

_ELEMENT_FOR = {character: name for name, character in CHARACTERS.items()}
_SPECIAL = re.compile(f"([{''.join(_ELEMENT_FOR)}])")
_REVISIONS = ("ins", "del", "moveTo", "moveFrom", "rPrChange", "pPrChange")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class Builder:
    def __init__(self, body: Element) -> None:
        self._body = body
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._used: set[Element] = set()

    def paragraphs(self, pieces: Iterable[Piece]) -> list[Element]:
        """Each paragraph mark among the pieces ends a paragraph. Anchors are moved, not copied."""
        made = []
        content: list[Piece] = []
        for piece in pieces:
            if piece.text is None and local_name(piece.node) == "p":
                made.append(self._paragraph(piece, content))
                content = []
            else:
                content.append(piece)
        return made

    def mark(self, paragraph: Element, revision: str) -> None:
        """Tracks the insertion or deletion of the paragraph's mark."""
        settings = properties(paragraph, "pPr")
        mark = child(settings, "rPr")
        if mark is None:
            mark = new(paragraph, "rPr")
            later = sum(local_name(part) in {"sectPr", "pPrChange"} for part in settings)
            settings.insert(len(settings) - later, mark)
        if child(mark, revision) is None:
            mark.insert(child(mark, "ins") is not None, self._revision(revision))

    def number_revisions(self) -> None:
        """Splitting copies revisions, and Word needs each to have a number of its own."""
        key = named(self._body, "id")
        taken = (element.get(key, "") for element in self._body.iter())
        numbers = count(
            max((int(n) for n in taken if n.isdecimal() and len(n) < 10), default=0) + 1
        )
        seen = {""}
        for revision in self._body.iter(*(named(self._body, name) for name in _REVISIONS)):
            if revision.get(key, "") in seen:
                revision.set(key, str(next(numbers)))
            seen.add(revision.get(key, ""))

    def _revision(self, name: str) -> Element:
        return new(self._body, name, author="Plainly", date=self._date)

    def _paragraph(self, mark: Piece, content: list[Piece]) -> Element:
        paragraph = shell(mark.node)
        if mark.revision:
            # A new mark copies the look of an old one, but not its identity or its section.
            paragraph.attrib.clear()
            remove(child(paragraph, "pPr", "sectPr"))
            for name in _REVISIONS:
                remove(child(paragraph, "pPr", "rPr", name))
        self._fill(paragraph, content, 0)
        return paragraph

    def _fill(self, parent: Element, pieces: list[Piece], depth: int) -> None:
        for around, group in groupby(pieces, key=lambda piece: piece.wrappers[depth : depth + 1]):
            if around:
                wrapper = shell(around[0])
                if around[0] in self._used:
                    remove(child(wrapper, "sdtPr", "id"))
                self._used.add(around[0])
                parent.append(wrapper)
                self._fill(wrapper, list(group), depth + 1)
                continue
            for revision, changed in groupby(group, key=lambda piece: piece.revision):
                holder = parent
                if revision in {"ins", "del"}:
                    holder = self._revision(revision)
                    parent.append(holder)
                holder.extend(list(self._runs(changed, revision)))

    def _runs(self, pieces: Iterable[Piece], revision: str) -> Iterator[Element]:
        for old, group in groupby(pieces, key=lambda piece: piece.run):
            if old is None:
                yield from (piece.node for piece in group)
                continue
            run = shell(old)
            if revision == "ins":
                remove(child(run, "rPr", "rPrChange"))
            for is_text, same in groupby(group, key=_is_text):
                if is_text:
                    text = "".join(piece.text or "" for piece in same)
                    text = levelled(text) if shift_of(old) else text
                    run.extend(list(self._texts(text, "delText" if revision == "del" else "t")))
                else:
                    run.extend([_unchanged(piece, revision) for piece in same])
            yield run

    def _texts(self, text: str, name: str) -> Iterator[Element]:
        for part in [part for part in _SPECIAL.split(text) if part] or [""]:
            element = new(self._body, _ELEMENT_FOR.get(part, name))
            if part not in _ELEMENT_FOR:
                element.text = part
                element.set(_SPACE, "preserve")
            yield element


def typed(text: str, run: Element, wrappers: tuple[Element, ...], track: bool) -> Piece:
    """New text that looks like `run`. It is never part of someone else's tracked insertion."""
    own = tuple(w for w in wrappers if local_name(w) not in {"ins", "moveTo"})
    if shift_of(run):
        # New text is level, as the editor shows it. Raised digits are characters of their own.
        run = shell(run)
        remove(child(run, "rPr", "vertAlign"))
    return Piece(run, text, run, own, revision="ins" if track else "")


def new_mark(like: Element) -> Piece:
    return Piece(like, None, revision="new")


def is_visible(element: Element) -> bool:
    """Whether a paragraph without text would still hold something worth its place."""
    names = ("drawing", "pict", "object", "oMath", "sectPr", "sym", "ruby", "del")
    if next(element.iter(*(f"{{*}}{name}" for name in names)), None) is not None:
        return True
    return any(attribute(br, "type") in {"page", "column"} for br in element.iter("{*}br"))


def _is_text(piece: Piece) -> bool:
    return piece.text is not None and local_name(piece.node) in {"t", "r"}


def _unchanged(piece: Piece, revision: str) -> Element:
    if revision == "del" and local_name(piece.node) == "instrText":
        piece.node.tag = named(piece.node, "delInstrText")
    return piece.node if piece.text is None else deepcopy(piece.node)
