"""Checks words against the US or UK Hunspell dictionary, and suggests corrections."""

import re
import time
from functools import cache, lru_cache
from itertools import takewhile
from string import ascii_lowercase
from typing import Any

from plainly.engine.text.prose import normal_spelling
from plainly.resources import RESOURCES

DIALECTS = {"en_US": "US English", "en_GB": "UK English"}

_FOLDER = RESOURCES / "spelling"
_MOST_SUGGESTIONS = 6
_SECONDS_TO_SUGGEST = 1.0
_LONGEST_WORD = 30
_LONG_WORD = 7
_RARE = 3
# An ending that any noun or name can take in speech: "the dog'll", "Mother'd".
_CLITIC = re.compile(r"(?:'(?:s|d|ll|ve|re))+$", re.IGNORECASE)


def is_spelled_right(word: str, dialect: str) -> bool:
    """Capitals count: "london" is wrong. The dictionary loads on first use."""
    return _is_known(_plain(word), dialect)


def spelling_suggestions(word: str, dialect: str) -> list[str]:
    """Best first, with the word's capitals and apostrophes. It gives up after about a second."""
    plain = _plain(word)
    if not 0 < len(plain) <= _LONGEST_WORD:
        return []
    suggester = _dictionary(dialect).suggester
    deadline = time.monotonic() + _SECONDS_TO_SUGGEST
    found = takewhile(lambda _: time.monotonic() < deadline, suggester.suggestions(plain))
    ranked = sorted(
        (_cost(plain, guess.text, guess.kind), place, guess.text)
        for place, guess in enumerate(found)
        if _is_sensible(guess.text, guess.kind)
    )
    best = dict.fromkeys(_like(word, text) for *_, text in ranked)
    return [text for text in best if text != word][:_MOST_SUGGESTIONS]


def is_common_word(word: str) -> bool:
    """In either dialect."""
    return _plain(word).lower() in _rarities()


@lru_cache(maxsize=10_000)
def is_slip_of_common_word(word: str) -> bool:
    """Whether it is an everyday word but for a slip that names seldom resemble."""
    lower = _plain(word).lower()
    cuts = [(lower[:n], lower[n:]) for n in range(1, len(lower))]
    near = [left + right[1] + right[0] + right[2:] for left, right in cuts[:-1]]
    near += [left + "'" + right for left, right in cuts]
    if len(lower) >= _LONG_WORD:
        near += [left + right[1:] for left, right in cuts[:-1]]
        for letter in ascii_lowercase:
            near += [left + letter + right for left, right in cuts]
            near += [left + letter + right[1:] for left, right in cuts[:-1]]
    return any(_rarities().get(guess, _RARE) <= 1 for guess in near)


def _plain(word: str) -> str:
    return normal_spelling(word).replace("’", "'")


@lru_cache(maxsize=100_000)
def _is_known(word: str, dialect: str) -> bool:
    dictionary = _dictionary(dialect)
    forms = {word, _CLITIC.sub("", word) or word}
    return any(form.lower() in _additions() or dictionary.lookup(form) for form in forms)


@cache
def _dictionary(dialect: str) -> Any:
    if dialect not in DIALECTS:
        raise ValueError(f"unknown spelling {dialect!r}: use {' or '.join(DIALECTS)}")
    from spylls.hunspell import Dictionary

    dictionary = Dictionary.from_files(str(_FOLDER / dialect))
    # The search for far-off guesses reads every word and cannot be stopped. Among common words
    # it is quick, and its guesses are better.
    suggester, common = dictionary.suggester, _rarities()
    suggester.words_for_ngram = [word for word in suggester.words_for_ngram if word.stem in common]
    return dictionary


@cache
def _additions() -> frozenset[str]:
    return frozenset((_FOLDER / "additions.txt").read_text("utf-8").split())


@cache
def _rarities() -> dict[str, int]:
    lines = (_FOLDER / "common.txt").read_text("utf-8").splitlines()
    return {word: rank for rank, line in reversed(list(enumerate(lines))) for word in line.split()}


def _rarity(text: str) -> int:
    return max(_rarities().get(part, _RARE) for part in re.split("[ -]", text.lower()))


def _is_sensible(text: str, kind: str) -> bool:
    """Hunspell will cut a word anywhere, as in "fr end"."""
    if not kind.startswith("twowords"):
        return True
    return (
        "-" not in text
        and _rarity(text) <= 1
        and all(len(part) > 1 or part in "aAI" for part in text.split())
    )


def _cost(word: str, guess: str, kind: str) -> float:
    """Hunspell knows nothing of how common a word is, and offers "fremd" before "friend"."""
    if _skeleton(word) == _skeleton(guess) or kind == "replchars":
        slip = 0.0
    elif kind == "swapchar":
        slip = 0.5
    else:
        slip = 4.0 if kind == "ngram" else 2.0
    return slip + 0.7 * _rarity(guess) + 1.5 * (word[0].lower() != guess[0].lower())


def _skeleton(word: str) -> str:
    """Without what people most often get wrong: capitals, apostrophes and doubled letters."""
    return re.sub(r"(.)\1", r"\1", word.lower().replace("'", ""))


def _like(word: str, guess: str) -> str:
    if word.isupper() and len(word) > 1:
        guess = guess.upper()
    elif word[0].isupper():
        guess = guess[0].upper() + guess[1:]
    return guess.replace("'", "’") if "’" in word else guess
