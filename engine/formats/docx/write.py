"""Writes edits back into the Word document that they were made to.

Only the paragraphs that changed are built again. Each is first divided where it was split; then
deleted ones go, added ones are placed, and last of all paragraphs are joined.
"""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from itertools import pairwise

from plainly.engine.formats.archive import Element, local_name
from plainly.engine.formats.docx import paragraphs
from plainly.engine.formats.docx.build import Builder, is_visible, new_mark, typed
from plainly.engine.formats.docx.content import Piece, read_lines
from plainly.engine.formats.docx.create import UNSTORABLE
from plainly.engine.formats.docx.letters import Letters
from plainly.engine.formats.docx.package import Package, child, neighbour, new, remove, text_boxes
from plainly.engine.formats.docx.read import styled
from plainly.engine.formats.docx.styles import Styles
from plainly.engine.text.alignment import Part, align
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import SOFT_BREAK, models

_NOTE_MARKS = ("{*}footnoteReference", "{*}endnoteReference", "{*}commentReference")


def edit_docx(original: bytes, text: str, track: bool) -> tuple[bytes, list[str]]:
    """The edited file, and notices."""
    storable = re.sub("[\v\f]", SOFT_BREAK, text.replace("\u2029", "\n"))
    storable, dropped = UNSTORABLE.subn("", storable)
    package = Package(original)
    edit = _Edit(package, storable.split("\n"), track)
    notices = ["Control characters, which Word cannot store, were left out."] * bool(dropped)
    if edit.is_nothing():
        return original, notices
    edit.apply()
    return package.saved(), notices + list(edit.notices)


class _Edit:
    def __init__(self, package: Package, edited: list[str], track: bool) -> None:
        self._body, self._edited, self._track = package.body, edited, track
        self._styles = Styles(package)
        self._lines = list(read_lines(package.body))
        self._styled = [styled(line, self._styles) for line in self._lines]
        self._origins = align([line.text for line in self._styled], edited)
        self._builder = Builder(package.body)
        self._letters = lru_cache(maxsize=16)(self._new_letters)
        # For each old line, its parts by the new line that they go to.
        self._portions: dict[int, dict[int, list[Part]]] = {}
        # For each new line, the paragraphs of each of its portions, by old line.
        self._made: list[dict[int, list[Element]]] = [{} for _ in edited]
        self._whole: set[int] = set()
        self._inserted: list[Element] = []
        self.notices: dict[str, None] = {}

    def is_nothing(self) -> bool:
        return self._edited == [line.text for line in self._styled]

    def apply(self) -> None:
        self._plan()
        emptied: list[Element] = []
        changed = [n for n in range(len(self._lines)) if n not in self._whole]
        boxes = {self._lines[n].box for n in changed}
        for index in changed:
            emptied += self._rebuild(index)
        boxes |= self._place_new_lines()
        for made, origin in zip(self._made, self._origins, strict=True):
            if len(made) > 1:
                self._join(made, origin.line)
        self._clear(emptied)
        for paragraph in self._inserted:
            self._builder.mark(paragraph, "ins")
        paragraphs.settle_last_marks(self._inserted, self._builder)
        _copy_to_fallbacks(self._body, boxes)
        self._builder.number_revisions()

    def _new_letters(self, index: int) -> Letters:
        return Letters(self._lines[index], self._styles, self._track)

    def _plan(self) -> None:
        after_box = False
        for number, origin in enumerate(self._origins):
            if origin.line < 0:
                continue
            if not origin.moved:
                last = origin.parts[-1].line if origin.parts else origin.line
                after_box = any(self._lines[n].box is not None for n in (origin.line, last))
            if not origin.parts:
                # A text box cannot hold notes, so a line that moves into one is typed again.
                if not origin.moved or (not after_box and self._can_move(origin.line)):
                    self._whole.add(origin.line)
                    self._made[number][origin.line] = self._lines[origin.line].paragraphs
                continue
            joined = self._joinable(sorted({part.line for part in origin.parts}), origin.line)
            for part in origin.parts:
                # Text from another cell or box is typed again, in the nearest joined line.
                host = min(max(part.line, joined[0]), joined[1])
                self._portions.setdefault(host, {}).setdefault(number, []).append(part)

    def _can_move(self, index: int) -> bool:
        first = self._lines[index].paragraphs[0]
        fields = Counter(v for mark in first.iter("{*}fldChar") for v in mark.values())
        return (
            not self._track
            and len(self._lines[index].paragraphs) == 1
            and first.getparent() is self._body
            and fields["begin"] == fields["end"]
            and next(first.iter("{*}sectPr", "{*}txbxContent", "{*}del"), None) is None
        )

    def _joinable(self, indexes: list[int], main: int) -> tuple[int, int]:
        """The first and last of the lines around `main` that can become one paragraph."""
        first, last = indexes[0], indexes[-1]
        for above, below in pairwise(indexes):
            ends = self._lines[above].paragraphs[-1], self._lines[below].paragraphs[0]
            if not paragraphs.can_join(*ends):
                if below <= main:
                    first = below
                else:
                    return first, above
        return first, last

    def _rebuild(self, index: int) -> list[Element]:
        """Replaces a line's paragraphs. Returns them if nothing of the line is left."""
        portions = self._portions.get(index, {})
        own = [[part for part in parts if part.line == index] for parts in portions.values()]
        results = self._new_letters(index).edited(own)
        old = self._lines[index].paragraphs
        made: list[Element] = []
        for position, (number, parts) in enumerate(portions.items() or [(-1, [])]):
            pieces = results[position]
            pieces[:0] = self._copied([part for part in parts if part.line < index])
            pieces[-1:-1] = self._copied([part for part in parts if part.line > index])
            made = self._builder.paragraphs(pieces)
            for paragraph in made:
                old[0].addprevious(paragraph)
            if position:
                remove(child(made[0], "pPr", "pageBreakBefore"))
            if self._track and position < len(portions) - 1:
                self._inserted.append(made[-1])
            if portions:
                self._made[number][index] = made
        for paragraph in old:
            remove(paragraph)
        return [] if portions else made

    def _copied(self, parts: list[Part]) -> list[Piece]:
        return [piece for part in parts for piece in self._letters(part.line).copied(part)]

    def _place_new_lines(self) -> set[Element | None]:
        """Places the added and the moved lines. Returns the text boxes that got some."""
        boxes: set[Element | None] = set()
        following: list[Element | None] = [None]
        for made, origin in zip(reversed(self._made), reversed(self._origins), strict=True):
            stays = made and not origin.moved
            following.append(next(iter(made.values()))[0] if stays else following[-1])
        following.pop()
        above = None
        like = models(self._styled, self._origins)
        for number, (made, origin) in enumerate(zip(self._made, self._origins, strict=True)):
            below = following[-1 - number]
            if made and not origin.moved:
                above = next(reversed(made.values()))[-1]
                continue
            in_cell = origin.line < 0 <= like[number] and self._lines[like[number]].in_table
            paragraph = new(self._body, "p")
            paragraphs.place(
                paragraph, above, below, self._body, stay=in_cell and below is not None
            )
            box = next(paragraph.iterancestors("{*}txbxContent"), None)
            above = made[origin.line][0] if made else self._new_line(number, like[number], box)
            paragraph.addnext(above)
            remove(paragraph)
            boxes.add(box)
            self._inserted += [above] * self._track
        return boxes

    def _new_line(self, number: int, model: int, box: Element | None) -> Element:
        text = self._edited[number]
        if self._origins[number].moved:
            pieces = self._copied([Part(text, model, 0, len(text), True)])
            return self._builder.paragraphs([*pieces, new_mark(self._lines[model].main)])[0]
        if model < 0 or self._lines[model].box is not box or not text.strip():
            model = self._body_text_near(number)
        mark, run = new(self._body, "p"), new(self._body, "r")
        if model >= 0:
            line = self._lines[model]
            mark = line.main
            plain = [
                piece
                for piece in line.pieces
                if piece.text and piece.field is None and not any(self._styles.face(piece.run))
                if not any(local_name(wrapper) == "hyperlink" for wrapper in piece.wrappers)
            ]
            longest = max(plain, key=lambda piece: len(piece.text or ""), default=None)
            run = run if longest is None or longest.run is None else longest.run
        paragraph = self._builder.paragraphs([typed(text, run, (), self._track), new_mark(mark)])[0]
        remove(child(paragraph, "pPr", "pageBreakBefore"))
        return paragraph

    def _body_text_near(self, number: int, reach: int = 30) -> int:
        near = (
            self._origins[number : number + reach]
            + self._origins[max(number - reach, 0) : number][::-1]
        )
        for index in (origin.line for origin in near if origin.line >= 0):
            if self._styled[index].role == Role.PARAGRAPH and self._lines[index].box is None:
                return index
        return -1

    def _join(self, made: dict[int, list[Element]], main: int) -> None:
        groups = list(made.values())
        span = list(paragraphs.between(groups[0][0], groups[-1][-1]))
        if self._track:
            for paragraph in span[:-1]:
                self._builder.mark(paragraph, "del")
        else:
            paragraphs.merge(span, like=made[main][-1])

    def _clear(self, emptied: list[Element]) -> None:
        """Takes away the paragraphs of deleted lines, but nothing that the editor did not show."""
        for paragraph in emptied:
            if paragraph.getparent() is None:
                continue
            notes = next(paragraph.iter(*_NOTE_MARKS), None) is not None
            if notes or paragraph.find(".//{*}drawing") is not None:
                self._note("The pictures, notes and comments of deleted paragraphs were kept.")
            if self._track:
                kept = notes or paragraphs.holds_objects(paragraph)
                if not kept and neighbour(paragraph) is not None:
                    self._builder.mark(paragraph, "del")
            elif is_visible(paragraph) or not paragraphs.dissolve(paragraph):
                paragraphs.make_plain(paragraph)
                if next(paragraph.iterancestors("{*}tc"), None) is not None:
                    self._note("Table cells whose text was deleted remain, as empty cells.")

    def _note(self, notice: str) -> None:
        self.notices[notice] = None


def _copy_to_fallbacks(body: Element, changed: set[Element | None]) -> None:
    for choice, fallback in reversed(list(_alternatives(body))):
        boxes = zip(text_boxes(choice), text_boxes(fallback), strict=False)
        for box, copy in boxes:
            if not changed.isdisjoint(box.iter("{*}txbxContent")):
                copy[:] = [deepcopy(block) for block in box]


def _alternatives(body: Element) -> Iterator[tuple[Element, Element]]:
    for fallback in body.iter("{*}Fallback"):
        if (choice := fallback.getprevious()) is not None:
            yield choice, fallback
