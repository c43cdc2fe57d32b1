"""Edits one line of a Word document letter by letter, keeping its anchors in place."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from lxml import etree

from plainly.engine.formats.archive import Element, local_name
from plainly.engine.formats.docx.build import new_mark, typed
from plainly.engine.formats.docx.content import Line, Piece
from plainly.engine.formats.docx.package import attribute, child, new, text_boxes
from plainly.engine.formats.docx.styles import Styles
from plainly.engine.text.alignment import Part
from plainly.engine.text.styled import typed_face


class Letters:
    def __init__(self, line: Line, styles: Styles, track: bool) -> None:
        self._track = track
        self._mark = line.paragraphs[-1]
        self._letters: list[Piece] = []
        # The anchors before each letter and, last, those that end the line.
        self._anchors: list[list[Piece]] = [[]]
        for piece in line.pieces[:-1]:
            if piece.text is None:
                self._anchors[-1].append(piece)
            for letter in piece.text or "":
                self._letters.append(piece._replace(text=letter))
                self._anchors.append([])
        face = lru_cache(maxsize=None)(styles.face)
        self._faces = [face(letter.run) for letter in self._letters]

    def copied(self, part: Part) -> list[Piece]:
        """The part as new text, for another place in the document."""
        if not part.kept:
            return [self._typed(part)._replace(wrappers=())]
        return [
            typed(p.text or "", self._run(p), () if self._track else _links(p), self._track)
            for p in self._letters[part.start : part.end]
        ]

    def edited(self, portions: list[list[Part]]) -> list[list[Piece]]:
        """The pieces of each portion, with a paragraph mark. What no part keeps is deleted."""
        results: list[list[Piece]] = []
        at = 0
        for parts in portions or [[]]:
            if results:
                at = self._delete(results[-1], at, parts[0].start)
                results[-1] += [*self._closers(at), new_mark(self._mark)]
            pieces: list[Piece] = []
            for part in parts:
                at = self._apply(pieces, at, part)
            results.append(pieces)
        self._delete(results[-1], at, len(self._letters))
        results[-1] += [*self._anchors[-1], Piece(self._mark, None)]
        return self._without_emptied_fields(_with_boxes_first(results))

    def _apply(self, pieces: list[Piece], at: int, part: Part) -> int:
        at = self._delete(pieces, at, part.start)
        if part.kept and part.text:
            for index in range(part.start, part.end):
                pieces += [*self._take(index), self._letters[index]]
            return part.end
        addition = self._typed(part)
        if part.start == part.end:
            pieces += self._closers(at)
        elif at == part.start:
            # The new words follow the letters that they replace, before any note mark.
            like = self._like(part)
            stop = like + 1
            while stop < part.end and not self._anchors[stop] and self._together(like, stop):
                stop += 1
            at = self._delete(pieces, at, stop)
            addition = addition._replace(field=self._letters[like].field)
        pieces.append(addition)
        return at

    def _together(self, one: int, other: int) -> bool:
        return self._letters[one].wrappers == self._letters[other].wrappers

    def _delete(self, pieces: list[Piece], start: int, end: int) -> int:
        for index in range(start, end):
            pieces += self._take(index)
            if self._track:
                pieces.append(self._letters[index]._replace(revision="del"))
        return max(start, end)

    def _take(self, index: int) -> list[Piece]:
        taken, self._anchors[index] = self._anchors[index], []
        return taken

    def _closers(self, index: int) -> list[Piece]:
        """Takes the anchors before a letter that belong with the text before it."""
        anchors = self._anchors[index]
        cut = max((n for n, anchor in enumerate(anchors, 1) if not anchor.opens), default=0)
        self._anchors[index] = anchors[cut:]
        return anchors[:cut]

    def _typed(self, part: Part) -> Piece:
        if not self._letters:
            return typed(part.text, new(self._mark, "r"), (), self._track)
        like = self._letters[self._like(part)]
        if part.start < part.end:
            return typed(part.text, self._run(like), like.wrappers, self._track)
        # Typing at the edge of a link or a field does not lengthen it.
        sides = self._letters[max(part.start - 1, 0) : part.start + 1]
        inside = len(sides) == 2 and sides[0].field is sides[1].field
        wrappers = tuple(w for w in like.wrappers if _holds(w, sides, inside))
        run = self._run(like)
        if set(_links(like)) - set(wrappers) or (like.field is not None and not inside):
            face = self._faces[self._like(part)]
            plain = (
                letter
                for letter, its_face in zip(self._letters, self._faces, strict=True)
                if its_face == face and letter.field is None and not _links(letter)
            )
            run = self._run(next(plain, like if any(face) else None))
        return typed(part.text, run, wrappers, self._track)

    def _like(self, part: Part) -> int:
        """The letter whose formatting new text takes."""
        if part.start == part.end:
            return max(part.start - 1, 0)
        face = typed_face(self._faces, part.start, part.end)
        alike = [n for n in range(part.start, part.end) if self._faces[n] == face]
        look = lru_cache(maxsize=None)(_look)
        looks = [look(self._letters[n].run) for n in alike]
        return alike[looks.index(Counter(looks).most_common(1)[0][0])]

    def _run(self, letter: Piece | None) -> Element:
        return new(self._mark, "r") if letter is None or letter.run is None else letter.run

    def _without_emptied_fields(self, results: list[list[Piece]]) -> list[list[Piece]]:
        """Word would fill a field again whose text was deleted, so the field goes with it."""
        pieces = [piece for result in results for piece in result]
        emptied = {letter.field for letter in self._letters if letter.field is not None}
        emptied -= {p.field for p in pieces if p.text and p.revision != "del"}
        emptied -= _unfinished(pieces)

        def goes(piece: Piece) -> bool:
            return piece.field in emptied and local_name(piece.node) in {"fldChar", "instrText"}

        if self._track:
            return [[p._replace(revision="del") if goes(p) else p for p in r] for r in results]
        return [[piece for piece in result if not goes(piece)] for result in results]


def _with_boxes_first(results: list[list[Piece]]) -> list[list[Piece]]:
    """A text box is placed from its paragraph's top, so after a split it stays with the first."""
    for later in results[1:]:
        boxes = [p for p in later if p.text is None and p.run is not None and text_boxes(p.node)]
        results[0][-1:-1] = boxes
        later[:] = [piece for piece in later if piece not in boxes]
    return results


def _unfinished(pieces: Iterable[Piece]) -> set[Element | None]:
    """The fields that go on in a later paragraph, as a table of contents does."""
    depth: Counter[Element | None] = Counter()
    for piece in pieces:
        if piece.text is None and local_name(piece.node) == "fldChar":
            step = attribute(piece.node, "fldCharType")
            depth[piece.field] += (step == "begin") - (step == "end")
    return {field for field, left in depth.items() if left}


def _holds(wrapper: Element, sides: list[Piece], inside: bool) -> bool:
    return inside and all(wrapper in side.wrappers for side in sides)


def _links(piece: Piece) -> tuple[Element, ...]:
    return tuple(w for w in piece.wrappers if local_name(w) == "hyperlink")


def _look(run: Element | None) -> bytes:
    settings = child(run, "rPr")
    return b"" if settings is None else etree.tostring(settings)
