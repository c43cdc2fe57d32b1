"""The word lists that the word model learns from, each by lemma."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from statistics import fmean

from lemminflect import getAllLemmas

from plainly.engine.vocabulary.variants import american
from training.data import rows

Ratings = dict[str, float]

_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")


@cache
def lemmas(word: str) -> tuple[str, ...]:
    """Every lemma that the word can be a form of, in American spelling."""
    found = {american(lemma) for some in getAllLemmas(word).values() for lemma in some}
    return tuple(sorted(lemma for lemma in found if lemma.isalpha() and lemma.islower()))


def held_out(word: str) -> bool:
    """Whether training sees no rating of the word's difficulty: 15% of lemmas, in all forms."""
    family = min(lemmas(american(word)) or [american(word)], key=len)
    return zlib.crc32(family.encode()) % 100 < 15


def _grouped(pairs: Iterable[tuple[str, float | None]]) -> dict[str, list[float]]:
    groups = defaultdict(list)
    for word, value in pairs:
        if value is not None and word.isascii() and word.isalpha() and word.islower():
            groups[american(word)].append(value)
    return groups


def _mean(data: Path, name: str, field: str, key: str = "word") -> Ratings:
    groups = _grouped((row[key] or "", row[field]) for row in rows(data, name))
    return {word: fmean(values) for word, values in groups.items()}


def ages(data: Path) -> Ratings:
    return _mean(data, "lexicons/kuperman_aoa", "aoa", key="lemma")


def cefr_levels(data: Path) -> Ratings:
    """From 1 to 6. A word listed for several parts of speech has its lowest level."""
    listed = rows(data, "words/cefrj_vocabulary.all") + rows(data, "words/octanove_vocabulary.all")
    groups = _grouped(
        (word, _LEVELS.index(row["level"]) + 1.0)
        for row in listed
        for word in row["word"].split("/")
    )
    return {word: min(levels) for word, levels in groups.items()}


def concreteness(data: Path) -> Ratings:
    return _mean(data, "lexicons/brysbaert_concreteness", "concreteness")


def spoken_use(data: Path) -> Ratings:
    """Uses in a million words of film subtitles, from SUBTLEX-US."""
    return _mean(data, "lexicons/kuperman_aoa", "per_million")


def training_ratings(data: Path) -> dict[str, Ratings]:
    """The two targets, and ratings whose predictions help to predict them."""
    lists = {
        "age": ages(data),
        "cefr": cefr_levels(data),
        "known": _mean(data, "lexicons/kuperman_aoa", "known", key="lemma"),
        "complexity": _mean(data, "words/word_complexity_lexicon.all", "complexity"),
        "concreteness": concreteness(data),
    }
    return {
        name: {word: value for word, value in ratings.items() if not held_out(word)}
        for name, ratings in lists.items()
    }
