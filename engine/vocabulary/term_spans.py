"""Finds given terms in a text by their spelling alone, fast enough to run after each edit."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from plainly.engine.text.blocks import HIDDEN
from plainly.engine.vocabulary.forms import bases, normal_form

_PIECE = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u00ad])+")
_GAP = re.compile(rf"[ \t\u00a0{HIDDEN}*_]*(?:[-‐‑'’]|\r?\n)?[ \t\u00a0{HIDDEN}*_]*")


def term_spans(text: str, terms: Iterable[str]) -> list[tuple[int, int]]:
    """Where the terms stand in any inflection, case or spelling, in order and not overlapping."""
    index = _index(frozenset(terms))
    if not index:
        return []
    pieces, spans, done = list(_PIECE.finditer(text)), [], 0
    for place, piece in enumerate(pieces):
        if place < done:
            continue
        options = [term for form in _forms(piece[0]) for term in index.get(form, ())]
        for term in sorted(options, key=len, reverse=True):
            found = pieces[place : place + len(term)]
            if _matches(text, found, term):
                spans.append((piece.start(), found[-1].end()))
                done = place + len(term)
                break
    return spans


@lru_cache(maxsize=100_000)
def _forms(word: str) -> frozenset[str]:
    form = normal_form(word)
    return frozenset({form, *(base for base, _ in bases(form))})


@lru_cache(maxsize=8)
def _index(terms: frozenset[str]) -> dict[str, list[tuple[frozenset[str], ...]]]:
    """Each term's words as sets of forms, under each form of its first word."""
    index = defaultdict(list)
    for term in terms:
        words = tuple(map(_term_forms, _PIECE.findall(term)))
        for form in words[0] if words else ():
            index[form].append(words)
    return dict(index)


def _term_forms(word: str) -> frozenset[str]:
    """ "Cells" finds "cell", but "building" and "ground" must not find "build" and "grind"."""
    form = normal_form(word)
    found = bases(form)
    is_own_lemma = any(base == form and pos != "NOUN" for base, pos in found)
    if (form, "NOUN") in found or is_own_lemma:
        return frozenset({form, *(base for base, pos in found if pos == "NOUN")})
    return _forms(word)


def _matches(text: str, pieces: list[re.Match[str]], term: tuple[frozenset[str], ...]) -> bool:
    if len(pieces) < len(term):
        return False
    joined = all(_GAP.fullmatch(text, a.end(), b.start()) for a, b in pairwise(pieces))
    return joined and all(_forms(p[0]) & forms for p, forms in zip(pieces, term, strict=True))
