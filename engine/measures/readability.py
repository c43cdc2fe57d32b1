"""Counts, and the classic readability formulas that follow from them."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from plainly.engine.measures.syllables import syllables
from plainly.engine.text.words import words
from plainly.resources import RESOURCES


class Counts(NamedTuple):
    """Counts add up, so a text's formulas come from the sum over its sentences."""

    sentences: int = 0
    words: int = 0
    characters: int = 0
    """Letters and digits."""
    syllables: int = 0
    polysyllables: int = 0
    """Words of three syllables or more."""
    long_words: int = 0
    """Words of seven characters or more."""
    unfamiliar_words: int = 0
    """Words outside the Dale-Chall list."""


def count_sentence(text: str) -> Counts:
    return Counts(1, *map(sum, zip(*map(_count_word, words(text)), strict=True)))


def total(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*counts, strict=True)))


def ari(counts: Counts) -> float | None:
    if not counts.words:
        return None
    return 4.71 * counts.characters / counts.words + 0.5 * counts.words / counts.sentences - 21.43


def formulas(counts: Counts) -> dict[str, float]:
    """Each formula by its name in the report. Empty when there are no words."""
    score = ari(counts)
    if score is None:
        return {}
    length = counts.words / counts.sentences
    beats = counts.syllables / counts.words
    unfamiliar = 100 * counts.unfamiliar_words / counts.words
    return {
        "ari": score,
        "flesch_kincaid": 0.39 * length + 11.8 * beats - 15.59,
        "flesch_reading_ease": 206.835 - 1.015 * length - 84.6 * beats,
        "coleman_liau": 5.88 * counts.characters / counts.words - 29.6 / length - 15.8,
        "gunning_fog": 0.4 * (length + 100 * counts.polysyllables / counts.words),
        "smog": 1.043 * math.sqrt(30 * counts.polysyllables / counts.sentences) + 3.1291,
        "lix": length + 100 * counts.long_words / counts.words,
        "rix": counts.long_words / counts.sentences,
        "dale_chall": 0.1579 * unfamiliar + 0.0496 * length + (3.6365 if unfamiliar > 5 else 0),
    }


@lru_cache(maxsize=50_000)
def _count_word(word: str) -> tuple[int, ...]:
    characters, beats = sum(map(str.isalnum, word)), syllables(word)
    return 1, characters, beats, int(beats >= 3), int(characters >= 7), int(not _is_familiar(word))


@cache
def _familiar_words() -> frozenset[str]:
    return frozenset((RESOURCES / "dale_chall.txt").read_text("utf-8").split())


def _is_familiar(word: str) -> bool:
    """Dale and Chall count numbers, and regular forms of a listed word, as familiar."""
    lower = word.lower().replace("’", "'")
    return word[0].isdigit() or not _familiar_words().isdisjoint(_base_forms(lower))


def _base_forms(word: str) -> Iterator[str]:
    yield word
    for ending in ("s", "'s", "es", "ed", "ing", "er", "est", "ly"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            yield from (stem, stem + "e")
            if stem[-1] == "i":
                yield stem[:-1] + "y"
            if stem[-1] == stem[-2]:
                yield stem[:-1]
