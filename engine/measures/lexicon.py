"""What the sentence models know about a word: its rarity, and norms learned from its vector.

A norm is linear in the mean of a word's piece vectors, so the table holds each piece's share of
the answer and not the vectors. That gives a value for any word, listed or not.
"""

import math
import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from plainly.engine.measures.predictor import load, sigmoid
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
    pieces = list(shared_parser().wordpiece.split(key[:40]))
    values = np.add.reduce(table["pieces"].take(pieces, axis=0), dtype=float) / len(pieces)
    values += table["idf_weights"] * idf + table["length_weights"] * math.log(len(pieces))
    yes_no = table["yes_no"]
    values[yes_no] = sigmoid(values[yes_no])
    if index is not None:
        values[-1] = table["capitalised"][index]
    return Norms(idf, *values.tolist())
