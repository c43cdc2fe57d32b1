"""A rewrite as a list of pieces: stretches of the old sentence, and new words.

Keeping the pieces apart is what lets markup follow its words into the new sentence.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from plainly.engine.inflection import is_common_word
from plainly.engine.syntax.tree import Parse, Token

_NO_SPACE_BEFORE = ".,;:!?)]”"
_OPEN_CLASSES = frozenset({"NOUN", "ADJ", "X", "SYM"})
# Words for peoples and faiths keep their capital, though the parser calls them common.
_PEOPLES = re.compile(
    r"(.*(an|ese|ish|[^st]i)|french|dutch|czech|greek|swiss|arab(ic)?|celtic|nordic|slavic|germanic"
    r"|hispanic|islam(ic|ist)|muslim|hindu|sikh|jew|buddhist|marxist|soviet|filipino|latino?)s?"
)


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    start: int = -1
    """Where it stands in the old sentence, or where the word that it replaces stood."""
    is_new: bool = True
    is_copy: bool = False
    """A repeat of words that are also kept elsewhere."""


Pieces = list[Piece]


@dataclass(slots=True)
class Letter:
    """A character of the rewrite, and the offset in the old sentence that it comes from."""

    char: str
    origin: int
    piece: Piece | None
    """None for a space that joins two pieces."""


def new(text: str, instead_of: Token | None = None) -> Pieces:
    """New words, which take the emphasis of the token that they replace."""
    return [Piece(text, -1 if instead_of is None else instead_of.start)] if text else []


def keep(parse: Parse, tokens: Sequence[Token]) -> Pieces:
    """The tokens as they would read inside a sentence, a piece for each unbroken run."""
    runs: list[list[Token]] = []
    for token in tokens:
        if runs and runs[-1][-1].index + 1 == token.index:
            runs[-1].append(token)
        else:
            runs.append([token])
    pieces = []
    for run in runs:
        text = parse.text[run[0].start : run[-1].end]
        if run[0].index == 0 and has_sentence_capital(parse, run[0]):
            text = text[0].lower() + text[1:]
        pieces.append(Piece(text, run[0].start, is_new=False))
    return pieces


def copy(parse: Parse, tokens: Sequence[Token]) -> Pieces:
    return [replace(piece, is_copy=True) for piece in keep(parse, tokens)]


def has_sentence_capital(parse: Parse, token: Token) -> bool:
    """Whether an opening word has its capital only because it opens the sentence."""
    text = token.text
    # The parser takes a bare term of science for a name.
    if text.istitle() and text.endswith(("thesis", "lysis", "osis")):
        return True
    if token.pos == "PROPN" or text == "I" or not text.isascii() or text[1:] != text[1:].lower():
        return False
    if token.pos not in _OPEN_CLASSES:
        return text[0].isupper() and (len(text) > 1 or text == "A")
    following = parse.tokens[token.index + 1 : token.index + 2]
    in_name = any(t.pos == "PROPN" and token.relation == "compound" for t in following)
    if in_name or len(text) == 1:
        return False
    return is_common_word(text) or not _PEOPLES.fullmatch(token.lower)


def with_capital(pieces: Pieces) -> Pieces:
    """Names such as "iPhone" and "mRNA" keep their small letter."""
    if not pieces:
        return []
    text = pieces[0].text
    opening = re.split("[ —]", text, maxsplit=1)[0]
    if not opening.islower() or len(text[0].upper()) > 1:
        return pieces
    return [replace(pieces[0], text=text[0].upper() + text[1:]), *pieces[1:]]


def without_capital(pieces: Pieces) -> Pieces:
    text = pieces[0].text
    return [replace(pieces[0], text=text[0].lower() + text[1:]), *pieces[1:]]


def letters(old: str, pieces: Pieces) -> Iterator[Letter]:
    """`old` is the old sentence's text, which says whether a piece had a space beside it."""
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and _spaced(old, before, piece):
            yield Letter(" ", -1, None)
        for offset, char in enumerate(piece.text):
            yield Letter(char, piece.start if piece.is_new else piece.start + offset, piece)


def plain_text(old: str, pieces: Pieces) -> str:
    rest = (" " * _spaced(old, before, piece) + piece.text for before, piece in pairwise(pieces))
    return "".join([pieces[0].text, *rest]) if pieces else ""


def _spaced(old: str, before: Piece, piece: Piece) -> bool:
    end = before.start + len(before.text)
    if not before.is_new and not piece.is_new and end == piece.start:
        return False
    if piece.text[0] in _NO_SPACE_BEFORE and not piece.text[1:2].isdigit():
        return False
    if piece.is_new and piece.text[0] in "'’":
        return False
    closes = not piece.is_new and piece.text[0] in "\"'’" and old[piece.start - 1] != " "
    opens = not before.is_new and before.text[-1] in "\"'“‘([—" and old[end : end + 1].isalnum()
    if not piece.is_new and piece.text[0] == "—":
        return old[piece.start - 1] == " "
    return not (opens or (closes and piece.start > 0))
