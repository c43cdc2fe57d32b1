"""The one definition of a word that every count uses."""

import re

from plainly.engine.text.prose import normal_spelling

_LETTERS = r"[^\W_]++(?:[\u0300-\u036f]++[^\W_]*+)*+"
WORD = re.compile(rf"{_LETTERS}(?:(?:['’\-‐‑]|(?<=\d)[.,:/](?=\d)|\.(?=[^\W\d_])){_LETTERS})*")


def words(text: str) -> list[str]:
    """Runs of letters or digits, with inner apostrophes, hyphens, dots and number punctuation."""
    found: list[str] = WORD.findall(text)
    return found if text.isascii() else list(map(normal_spelling, found))
