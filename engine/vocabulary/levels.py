"""How hard a word is: the word model's predictions, and each reader's limit."""

import re
import unicodedata
import zlib
from bisect import bisect_left
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from plainly.engine.measures.predictor import load
from plainly.engine.measures.syllables import syllables
from plainly.engine.readers import Reader
from plainly.engine.vocabulary.variants import american

# The table holds each value as one byte.
STEPS_PER_UNIT = (10, 40, 25)
SPELLING_SLOTS = 4096

_LONGEST_WORD = 40
_CLITIC = re.compile(r"'(?:s|re|ve|ll|d|m)?$|n't$")
_SHORTENED = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}
_PART = re.compile(r"(?<![a-z0-9])[a-z]{2,}")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ed", ""), ("ed", "e"))
_DERIVING = (("ing", ""), ("ing", "e"), ("ily", "y"), ("ly", ""), ("iness", "y"), ("ness", ""))
_JOINED = ("less", "ful", "like", "ish", "er", "est")
_PLAIN_SUFFIX = re.compile(r"(i?)(?:ly|ness)$")
_RARE_ZIPF = 3.3
_PREFIXES = ("un", "re", "non", "over", "under", "mis", "pre", "super")

# A learner's limit lies most of the way to the next level, as predictions shrink to the middle.
_LEARNER_LIMITS = {2: 2.9, 3: 3.8, 4: 4.55, 5: 5.15}
# By grade, from 2 to adult. Half of all children learn a word later than its age, so the limits
# lie under the pupils' own age; and ratings seldom pass 14, so the steps shrink.
_AGE_LIMITS = (7.2, 7.6, 8.0, 8.9, 9.6, 10.2, 10.8, 11.3, 11.8, 12.2, 12.6, 13.0)
# Model-written. The adults who rated ages met these words late only because the things were new.
_MODERN = frozenset(
    """app blog cellphone download email emoji internet laptop login offline online password
    podcast selfie smartphone texting upload username webpage website wifi""".split()
)


@dataclass(frozen=True, slots=True)
class WordLevel:
    age: float
    """The age in years at which a native speaker learns it."""
    cefr: float
    """From 1 (A1) to 6 (C2)."""
    zipf: float
    """The log of its family's uses in a billion words: 7 for "the", 3 for "estuary"."""


_NO_LETTERS = WordLevel(4.0, 1.0, 6.0)


def plain_form(word: str) -> str:
    """In lower case, without accents, ligatures, soft hyphens or curly apostrophes."""
    if word.isascii():
        return word.lower()
    folded = unicodedata.normalize("NFKD", word.lower().replace("’", "'").replace("\u00ad", ""))
    return "".join(char for char in folded if not unicodedata.combining(char)).replace("‐", "-")


@lru_cache(maxsize=100_000)
def word_level(word: str) -> WordLevel:
    """For any word form. A hyphenated word is as hard as its hardest part; a number is easy."""
    bare = plain_form(word[:_LONGEST_WORD])
    if (listed := _listed(bare)) is not None:
        return listed
    parts = _PART.findall(_SHORTENED.get(bare) or _CLITIC.sub("", bare))
    levels = [_listed(part) or _derived(part) or _by_spelling(part) for part in parts]
    return max(levels, key=lambda level: level.age, default=_NO_LETTERS)


def is_listed(word: str) -> bool:
    """Whether the model met the word in English text. Others may be slips or foreign words."""
    return _listed(plain_form(word)) is not None


@cache
def listed_words() -> Container[str]:
    """In plain form and American spelling. Quicker than `is_listed` for trying many guesses."""
    return frozenset(_sorted_words())


def hardness(word: str, reader: Reader, strictness: int = 0) -> float:
    """How far the word lies above the reader's limit, in about years. Easy words are below 0."""
    level = word_level(word)
    if word.lower().removesuffix("s") in _MODERN:
        return -1.0
    if reader.cefr is not None:
        return 2 * (level.cefr - _LEARNER_LIMITS[reader.cefr]) + 0.6 * strictness
    # The CEFR level adds what a rating of age misses: whether the word is bookish.
    age = 0.75 * level.age + 0.25 * (4.2 + 1.6 * level.cefr)
    # Older readers have met common words often, however late they were first learned.
    exposure = max(0.0, level.zipf - (5.5 - 0.22 * (reader.grade - 2)))
    excess = age - 2.5 * exposure - _AGE_LIMITS[reader.grade - 2] + 0.6 * strictness
    # A common derived word may have drifted, as "hardly" has. A rare one, "helplessly", has not.
    stem = _PLAIN_SUFFIX.sub(lambda match: "y" if match[1] else "", word)
    if level.zipf < _RARE_ZIPF and stem != word and len(stem) > 4 and is_listed(stem):
        return min(excess, hardness(stem, reader, strictness) + 1)
    return excess


def is_hard(word: str, reader: Reader, strictness: int = 0) -> bool:
    return hardness(word, reader, strictness) > 0


def spelling_slots(word: str) -> list[int]:
    """What the model of unseen words knows: runs of letters, length and syllables, hashed."""
    marked = f"<{word}>"
    clues = [marked[i : i + n] for n in (3, 4) for i in range(len(marked) - n + 1)]
    clues += [f"letters {min(len(word), 16)}", f"syllables {min(syllables(word), 6)}"]
    return [zlib.crc32(clue.encode()) % SPELLING_SLOTS for clue in clues]


@cache
def _sorted_words() -> list[str]:
    words: list[str] = load("words")["words"].split("\n")
    return words


def _row(word: str) -> int | None:
    """By halving, since a dictionary of the words would hold up the first marks."""
    words = _sorted_words()
    row = bisect_left(words, word)
    return row if row < len(words) and words[row] == word else None


def _listed(word: str) -> WordLevel | None:
    row = _row(word)
    if row is None and (row := _row(american(word))) is None:
        return None
    stored = load("words")["levels"][:, row].tolist()
    return WordLevel(*(value / steps for value, steps in zip(stored, STEPS_PER_UNIT, strict=True)))


def _derived(word: str) -> WordLevel | None:
    """A word built on a known one is a little harder than it: "unsqueezed", "froglike"."""
    for stem, step in _stems(word):
        if len(stem) > 3 and (level := _listed(stem)) is not None:
            cefr = min(6.0, level.cefr + step)
            return WordLevel(level.age + 1.5 * step, cefr, min(level.zipf, 2.5 - step))
    return None


def _stems(word: str) -> Iterator[tuple[str, int]]:
    for step, endings in enumerate((_ENDINGS, _DERIVING + tuple((e, "") for e in _JOINED))):
        for ending, restored in endings:
            if word.endswith(ending):
                yield word.removesuffix(ending) + restored, step
    for prefix in _PREFIXES:
        if word.startswith(prefix):
            yield word.removeprefix(prefix), 1


def _by_spelling(word: str) -> WordLevel:
    model = load("words")
    age, cefr = (model["spelling"][spelling_slots(word)].sum(axis=0) + model["bias"]).tolist()
    return WordLevel(min(max(age, 6.0), 18.0), min(max(cefr, 3.0), 6.0), 1.0)
