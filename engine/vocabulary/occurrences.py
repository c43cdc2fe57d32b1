"""Finds the ordinary words of a sentence: not names, numbers, abbreviations or scraps."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from plainly.engine.readers import Reader
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.dictionary import Entries, entry
from plainly.engine.vocabulary.forms import normal_form
from plainly.engine.vocabulary.levels import hardness, is_listed, plain_form
from plainly.engine.vocabulary.slips import is_slip

_NOT_WORDS = frozenset({"PUNCT", "NUM", "SYM", "X", "INTJ"})
_HYPHENS = frozenset("-‐‑")
_SPELLED = re.compile(r"(?=.*[aeiouy])[a-z]+(?:-[a-z]+)*")
# An apostrophe at either end of a word, other than that of "the girls' coats".
_DROPPED = re.compile(r"[a-rt-z]['’](?!\w)|(?<![\w.])’[a-z]")
_ORDINAL = re.compile(r"(?:teen|tie|dred|sand|llion|twelf|eleven|ten|nin|eigh|seven|six|fif)ths?$")
# Model-written: abbreviations and prefixes that are spelled like words.
_SHORT_FORMS = frozenset(
    """etc ibid approx dept govt misc kcal anti semi multi inter intra ultra mega macro micro
    pseudo quasi proto meta nano trans para mini post von van der des del ibn bin""".split()
)


@dataclass(frozen=True, slots=True)
class Occurrence:
    """One word, which is several tokens if it is hyphenated."""

    first: Token
    last: Token
    text: str


def ordinary_words(parse: Parse) -> Iterator[Occurrence]:
    tokens, index = parse.tokens, 0
    shouting = parse.text.isupper() and len(tokens) > 3
    has_hyphen = any(hyphen in parse.text for hyphen in _HYPHENS)
    while index < len(tokens):
        first = tokens[index]
        while has_hyphen and _is_joined(parse, index):
            index += 2
        last = tokens[index]
        index += 1
        text = first.text if first is last else parse.text[first.start : last.end]
        if (first is last and first.pos in _NOT_WORDS) or not _is_spelled_as_word(text):
            continue
        # A final apostrophe is speech, as in "goin'"; a backslash or "=" is code.
        if text.endswith("in") and parse.text[last.end : last.end + 1] in {"'", "’"}:
            continue
        if text.islower() or _has_ordinary_capital(parse, first, text, shouting):
            yield Occurrence(first, last, text)


def hard_words(
    parse: Parse, reader: Reader, strictness: int, own: Entries
) -> Iterator[tuple[Occurrence, float]]:
    """Each word above the reader's limit, and by how much."""
    for occurrence in ordinary_words(parse):
        excess = _excess(occurrence.text, reader, strictness)
        if excess <= 0:
            continue
        text = occurrence.text
        if entry(normal_form(text), own) or not (
            len(text) <= 3 or is_slip(text) or _is_dialect(parse)
        ):
            yield occurrence, excess


def _is_dialect(parse: Parse) -> bool:
    """Where letters are dropped, a strange word is most often a plain one, spelled as said."""
    return "‘" not in parse.text and " '" not in parse.text and bool(_DROPPED.search(parse.text))


@lru_cache(maxsize=100_000)
def _excess(text: str, reader: Reader, strictness: int) -> float:
    parts = plain_form(text).split("-")
    if len(parts) > 1:
        parts = [part for part in parts if len(part) > 3 and part not in _SHORT_FORMS]
    return max((hardness(part, reader, strictness) for part in parts), default=0.0)


def _is_joined(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    if index + 2 >= len(tokens) or tokens[index + 1].text not in _HYPHENS:
        return False
    left, hyphen, right = tokens[index : index + 3]
    touching = left.end == hyphen.start and hyphen.end == right.start
    return touching and left.text[-1].isalnum() and right.text[0].isalnum()


@lru_cache(maxsize=100_000)
def _is_spelled_as_word(text: str) -> bool:
    form = plain_form(text)
    is_word = len(form) > 2 and _SPELLED.fullmatch(form) and form not in _SHORT_FORMS
    return bool(is_word) and not _ORDINAL.search(form)


def _has_ordinary_capital(parse: Parse, token: Token, text: str, shouting: bool) -> bool:
    """Whether the capital only opens a sentence or a quotation."""
    if token.pos == "PROPN" or not is_listed(token.text):
        return False
    if shouting:
        return True
    before = parse.tokens[token.index - 1] if token.index else None
    opens = before is None or (before.pos == "PUNCT" and before.text in "\"“‘':")
    # Names have no entry, and "Venezuelan" is tagged as an adjective.
    is_word = token.pos != "ADJ" or bool(entry(normal_form(text), {}))
    head = parse.head(token)
    in_name = head is not None and head.pos == "PROPN" and head.index == token.index + 1
    # "Principles of Economics" is a title.
    following = [t.text for t in parse.tokens[token.index + 1 : token.index + 3]]
    in_name |= len(following) == 2 and following[0] == "of" and following[1].istitle()
    return opens and text[1:].islower() and is_word and not in_name
