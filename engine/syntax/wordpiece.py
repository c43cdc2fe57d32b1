"""Turns tokens into the encoder's input. Training and the app share it, so they cannot drift.

The `tokenizers` wheel does this job too, but does not load under Wine.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

CASE_KINDS = 5
# Pieces past these add nothing to a parse, and one long address could fill the whole input.
MAX_PIECES_PER_TOKEN = 8
_MAX_TOKEN_LENGTH = 40
_TYPOGRAPHY = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "—": "--", "–": "-", "\u00ad": None}
)
_PART = re.compile(r"[^\W_]+|\S")


@dataclass(frozen=True, slots=True)
class Encoding:
    pieces: list[int]
    cases: list[int]
    firsts: list[int]
    """Where each token starts in `pieces`, after a leading 0 that stands for the root."""


def _case(token: str) -> int:
    token = unicodedata.normalize("NFC", token)
    if token.islower():
        return 1
    if token.istitle():
        return 2
    if token.isupper():
        return 3
    return 4 if token != token.lower() else 0


class WordPiece:
    """BERT's uncased, longest-match-first word pieces, with letter case kept on the side."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.ids = {piece: index for index, piece in enumerate(vocabulary)}
        self.split = lru_cache(maxsize=50_000)(self._split)
        self._encoded = lru_cache(maxsize=50_000)(self._encode_token)

    def encode(self, tokens: Sequence[str]) -> Encoding:
        pieces, cases, firsts = [self.ids["[CLS]"]], [0], [0]
        for own_pieces, own_cases in map(self._encoded, tokens):
            firsts.append(len(pieces))
            pieces += own_pieces
            cases += own_cases
        return Encoding([*pieces, self.ids["[SEP]"]], [*cases, 0], firsts)

    def _encode_token(self, token: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
        pieces = self.split(token[:_MAX_TOKEN_LENGTH])
        return pieces, (_case(token),) * len(pieces)

    def _split(self, token: str) -> tuple[int, ...]:
        if token.isalpha() and token.isascii():
            return tuple(self._longest_first(token.lower())[:MAX_PIECES_PER_TOKEN])
        folded = unicodedata.normalize("NFKD", token.translate(_TYPOGRAPHY)).lower()
        bare = "".join(char for char in folded if not unicodedata.combining(char))
        pieces = [piece for part in _PART.findall(bare) for piece in self._longest_first(part)]
        return tuple(pieces[:MAX_PIECES_PER_TOKEN]) or (self.ids["[UNK]"],)

    def _longest_first(self, word: str) -> list[int]:
        pieces: list[int] = []
        while word:
            mark = "##" if pieces else ""
            end = next((n for n in range(len(word), 0, -1) if mark + word[:n] in self.ids), 0)
            if not end:
                return [self.ids["[UNK]"]]
            pieces.append(self.ids[mark + word[:end]])
            word = word[end:]
        return pieces
