"""Marks words that the dictionary lacks. Suggestions are slow, so they are made on demand."""

import re
from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile
from plainly.engine.spelling import (
    DIALECTS,
    is_common_word,
    is_slip_of_common_word,
    is_spelled_right,
)
from plainly.engine.text.prose import Prose
from plainly.engine.text.words import WORD

_PART = re.compile(r"[^-‐‑]+")
_LATIN = re.compile(r"[A-Za-z\u00c0-\u024f\u0300-\u036f\ufb00-\ufb06'’]+")
# A word that touches one of these is part of a path, a tag, a name in code or a broken-off word.
_CODE_BEFORE = re.compile(r"(?:[_\\@#$=<&{]|(?<!\w)[./]|\w[\[(])\Z")
_CODE_AFTER = re.compile(r"[_\\@=>\[]|\(\)|::|\*+\w|[-‐‑](?!-)|[—–]\u200a?[”\"’]")
_SENTENCE_START = re.compile(r"""(?:\A|[.!?…]\W*\s|[“‘]|(?<!\S)["'])\W*\Z""")
_TITLE = re.compile(r"\b[A-Z][a-z]{0,3}\. \Z")
_NEXT_NAME = re.compile(r"[ -][A-Z][a-z]|:")
_APOSTROPHES = ("'", "’")
_CONTRACTION = re.compile(r"(?i)[^'’]+['’](?:s|t|d|m|ll|ve|re|nt)|[^'’]+")
_REACH = 8
# The lists in this file are model-written.
_FREE_PREFIXES = frozenset(
    "agro bio cyber eco geo hyper macro micro multi nano neuro non proto pseudo socio".split()
)
_PREFIXES = _FREE_PREFIXES | frozenset(
    "anti cardio co de electro ethno infra inter intra meta mis neo pre re semi tri uber un".split()
)
_SUFFIXES = frozenset({"er", "ers", "esque", "ing", "ish", "ism", "ness", "y"})
# Words of Latin and French phrases, and particles of names.
_BORROWED = frozenset(
    """ad al bona capita da de del della der des di du el en et facie facto fide hoc ibn jure la las
    le los moi nauseam operandi posteriori prima priori quo se situ und vitro vivo von""".split()
)


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    # Headings and labels have no sentences, but their spelling matters as much.
    prose = Prose.of(paragraph.masked)
    text, dialect = prose.text, profile.dialect
    for match in WORD.finditer(text):
        if is_spelled_right(match[0], dialect) or not _is_plain_word(text, match):
            continue
        for part in _PART.finditer(text, *match.span()):
            if _is_misspelled(text, part, match, dialect):
                start, end = prose.span(*part.span())
                yield Finding("spelling", start, end, _message(part[0], dialect))


def _is_plain_word(text: str, word: re.Match[str]) -> bool:
    """Whether it is not code, an address, a figure, an abbreviation or a stammer."""
    parts = _PART.findall(word[0])
    return not (
        "." in word[0]
        or _CODE_BEFORE.search(text, max(0, word.start() - _REACH), word.start())
        or _CODE_AFTER.match(text, word.end())
        or (len(parts) > 1 and min(map(len, parts)) == 1)
    )


def _is_misspelled(text: str, part: re.Match[str], whole: re.Match[str], dialect: str) -> bool:
    word, (start, end) = part[0], part.span()
    if not _LATIN.fullmatch(word) or word[1:] != word[1:].lower() or len(word) < 2:
        return False
    if is_spelled_right(word, dialect) or word.lower() in _BORROWED:
        return False
    if (end < whole.end() and word.lower() in _PREFIXES) or (
        start > whole.start() and word in _SUFFIXES
    ):
        return False
    if (
        _is_coinage(word)
        or _drops_letters(text, word, start, end, dialect)
        or _is_abbreviation(text, word, start)
    ):
        return False
    # Any word with a capital may be a name, so only a clear slip is marked, where a sentence opens.
    return word[0].islower() or (_opens_sentence(text, start, end) and is_slip_of_common_word(word))


def _opens_sentence(text: str, start: int, end: int) -> bool:
    """Not after "Dr.", nor before another capital."""
    before = text[max(0, start - _REACH) : start]
    return bool(
        _SENTENCE_START.search(before)
        and not _TITLE.search(before)
        and not _NEXT_NAME.match(text, end)
    )


def _is_coinage(word: str) -> bool:
    """A prefix that joins freely, and a common word: "biosecurity"."""
    return any(
        word.startswith(prefix)
        and len(word) > len(prefix) + 3
        and is_common_word(word[len(prefix) :])
        for prefix in _FREE_PREFIXES
    )


def _drops_letters(text: str, word: str, start: int, end: int, dialect: str) -> bool:
    """As in "goin’", "’appen" and "more’n". The same marks also stand around quoted words."""
    if not _CONTRACTION.fullmatch(word):
        return True
    before, after = text[start - 1 : start], text[end : end + 1]
    if after in _APOSTROPHES and (
        len(word) <= 4 or any(is_spelled_right(word + letter, dialect) for letter in "gdtfhe")
    ):
        return True
    return before == "’" or (
        before in {"'", "‘"}
        and any(
            is_spelled_right(lost + word, dialect)
            for lost in ("h", "a", "be", "th", "i", "e", "un")
        )
    )


def _is_abbreviation(text: str, word: str, start: int) -> bool:
    after_figure = text[max(0, start - 2) : start].rstrip(" -").isdigit()
    has_vowel = not set(word.lower()).isdisjoint("aeiouy")
    shortened = re.match(r"\.(?:,| [a-z0-9])", text[start + len(word) : start + len(word) + 3])
    return (len(word) <= 4 and (after_figure or not has_vowel)) or bool(shortened)


def _message(word: str, dialect: str) -> str:
    name = DIALECTS[dialect]
    if is_spelled_right(word.capitalize(), dialect):
        return f"“{word}” is in the dictionary only with a capital letter."
    if is_common_word(word):
        other = next(label for key, label in DIALECTS.items() if key != dialect)
        return f"“{word}” is how {other} spells it. This text is checked as {name}."
    return f"“{word}” is not in the {name} dictionary. Correct it, or add it to your own."
