"""What the sentence models know about a word: its rarity, and norms learned from its vector.

A norm is linear in the mean of a word's piece vectors, so the table holds each piece's share of
the answer and not the vectors. That gives a value for any word, listed or not.
"""

import math
import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from plainly.engine.measures.predictor import load
from plainly.engine.syntax.parser import shared_parser

NUMBER = "0"
_DIGIT = re.compile(r"\d")


class Norms(NamedTuple):
    idf: float
    familiarity: float
    """From 1 to 7, as is imageability."""
    imageability: float
    concreteness: float
    """From 1 to 5."""
    polarity: float
    """The likelihood that the word praises or blames."""
    subjectivity: float
    """The likelihood that it is strongly subjective."""
    swapped: float
    """The likelihood that a teacher drops it when rewriting its sentence."""
    capitalised: float
    """The likelihood that it has a capital in the middle of a sentence."""


def word_key(token: str) -> str:
    """The form under which the tables list a token. All numbers are one word."""
    if _DIGIT.match(token):
        return NUMBER
    return unicodedata.normalize("NFC", token).lower().replace("’", "'")


@cache
def word_ids() -> dict[str, int]:
    """Commonest first."""
    return {word: index for index, word in enumerate(load("lexicon")["words"].split("\n"))}


@lru_cache(maxsize=50_000)
def norms(key: str) -> Norms:
    table, index = load("lexicon"), word_ids().get(key)
    idf = table["unknown_idf"] if index is None else float(table["idf"][index])
    pieces = shared_parser().wordpiece.split(key[:40])
    # In plain Python, which on seven numbers is several times as quick as NumPy.
    sums = map(sum, zip(*[table["pieces"][piece].tolist() for piece in pieces], strict=True))
    values, log_length = [], math.log(len(pieces))
    for total, (by_idf, by_length, is_yes_no) in zip(sums, _weights(), strict=True):
        value = total / len(pieces) + by_idf * idf + by_length * log_length
        values.append(0.5 + 0.5 * math.tanh(value / 2) if is_yes_no else value)
    if index is not None:
        values[-1] = float(table["capitalised"][index])
    return Norms(idf, *values)


@cache
def _weights() -> list[tuple[float, float, bool]]:
    names = ("idf_weights", "length_weights", "yes_no")
    return list(zip(*(load("lexicon")[name].tolist() for name in names), strict=True))
