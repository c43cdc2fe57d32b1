"""Proposes the terms that a class must learn, finds them in a text, and fills a word bank."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log, log10
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from plainly.engine.inflection import lemma
from plainly.engine.readers import Reader
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.text.blocks import HIDDEN, Role
from plainly.engine.vocabulary.dictionary import Entries, filed_senses
from plainly.engine.vocabulary.forms import bases, family, normal_form
from plainly.engine.vocabulary.levels import hardness, word_level
from plainly.engine.vocabulary.meaning import read
from plainly.engine.vocabulary.occurrences import hard_words, ordinary_words
from plainly.engine.vocabulary.sense import Sense
from plainly.engine.vocabulary.user_dictionary import stored

if TYPE_CHECKING:
    # The analyzer's filters use `term_spans`.
    from plainly.engine.analyzer import Reviewed

_FEWEST_TERMS, _MOST_TERMS = 5, 12
_WORDS_PER_TERM = 90
# A term may be a little under the reader's limit: knowing "energy" is not knowing the topic.
_EASIEST_TERM = -1.2
_POS_WEIGHTS = {"NOUN": 1.0, "ADJ": 0.55, "VERB": 0.5}
_USES_READ = 12
_PIECE = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u00ad])+")
_GAP = re.compile(rf"[ \t\u00a0{HIDDEN}*_]*(?:[-‐‑'’]|\r?\n)?[ \t\u00a0{HIDDEN}*_]*")


@dataclass(frozen=True, slots=True)
class KeyTerm:
    term: str
    definition: str
    """For the sense that the text uses. Empty if the dictionary lacks the term."""
    count: int


class _Use(NamedTuple):
    parse: Parse
    head: Token
    text: str


def term_spans(text: str, terms: Iterable[str]) -> list[tuple[int, int]]:
    """Where the terms stand in any inflection, case or spelling: in order, and never overlapping."""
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


def propose_key_terms(reviews: Sequence["Reviewed"], reader: Reader) -> list[KeyTerm]:
    """Topic words and two-word terms, best first. A short or very easy text has fewer than five."""
    own, parses = stored().by_form, _parses(reviews)
    size = sum(review.paragraph.counts.words for review in reviews)
    if not size:
        return []
    headings = " ".join(r.block.prose for r in reviews if r.block.role == Role.HEADING)
    titled = {family(piece) for piece in _PIECE.findall(headings)}
    topic = np.mean([parse.meaning for parse in parses], axis=0)
    found = _group(use for parse in parses for use in _possible_terms(parse))
    scores = {
        term: _term_score(term, uses, reader, size, own)
        * (1.5 if all(family(word) in titled for word in term.split()) else 1)
        * max(0.2, np.mean([use.parse.meaning @ topic for use in uses]) / (topic @ topic)) ** 0.7
        for term, uses in found.items()
        if max(hardness(word, reader) for word in term.split()) > _EASIEST_TERM
        or (" " in term and any(filed_senses(term, own)))
    }
    chosen: list[str] = []
    room = min(_MOST_TERMS, max(_FEWEST_TERMS, size // _WORDS_PER_TERM))
    for term in sorted(scores, key=lambda term: -scores[term]):
        if len(chosen) < room and scores[term] > 0 and not _is_covered(term, chosen, found):
            chosen.append(term)
    return [_key_term(term, found[term], own) for term in chosen]


def word_bank(reviews: Sequence["Reviewed"], reader: Reader, limit: int) -> list[KeyTerm]:
    """Up to `limit` hard words that have a definition, the most used and hardest first."""
    own = stored().by_form
    found = _group(
        _in_term(_Use(parse, word.last, word.text), own)
        for parse in _parses(reviews)
        for word, _ in hard_words(parse, reader, 0, own)
    )

    def worth(term: str) -> float:
        excess = max(hardness(word, reader) for word in term.split())
        return (1 + log(len(found[term]))) * (1.5 + min(excess, 3))

    bank: list[KeyTerm] = []
    for term in sorted(found, key=worth, reverse=True):
        if len(bank) >= limit:
            break
        if not any(_are_kin(term, kept.term) for kept in bank):
            key_term = _key_term(term, found[term], own)
            bank += [key_term] if key_term.definition else []
    return bank


def _parses(reviews: Sequence["Reviewed"]) -> list[Parse]:
    english = [review.paragraph for review in reviews if not review.paragraph.foreign]
    return [sentence.parse for paragraph in english for sentence in paragraph.sentences]


def _possible_terms(parse: Parse) -> Iterator[_Use]:
    previous = None
    for word in ordinary_words(parse):
        if word.last.pos in _POS_WEIGHTS and len(word.text) > 2:
            yield _Use(parse, word.last, word.text)
        if (
            previous
            and word.last.pos == "NOUN"
            and previous.last.head == word.last.index == previous.last.index + 1
            and previous.last.relation in {"amod", "compound"}
        ):
            yield _Use(parse, word.last, f"{previous.text} {word.text}")
        previous = word


def _in_term(use: _Use, own: Entries) -> _Use:
    """Widens a word to the two-word entry that it belongs to, if any."""
    for first in (use.head.index - 1, use.head.index):
        pair = use.parse.tokens[max(first, 0) : first + 2]
        text = " ".join(token.text for token in pair)
        if len(pair) == 2 and any(filed_senses(text, own)):
            return _Use(use.parse, pair[1], text)
    return use


def _group(uses: Iterable[_Use]) -> dict[str, list[_Use]]:
    """By dictionary form, in the text's own spelling."""
    found = defaultdict(list)
    for use in uses:
        start = use.text[: len(use.text) - len(use.head.text)].lower()
        inflected = use.head.tag in {"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS"}
        found[start + (_base(use.head) if inflected else use.head.text.lower())].append(use)
    return found


def _base(token: Token) -> str:
    """ "Bacteria" and "data" are better known than their singulars, and stay as they are."""
    base = lemma(token.text, token.pos)
    return token.lower if token.tag == "NNS" and token.lower.endswith(("a", "ae")) else base


def _term_score(term: str, uses: list[_Use], reader: Reader, size: int, own: Entries) -> float:
    words, count = term.split(), len(uses)
    senses = [sense for _, sense in filed_senses(term, own)]
    if len(words) > 1 and not senses and count < 3:
        return 0.0
    zipf = min(word_level(word).zipf for word in words) - (len(words) - 1)
    # How many times more often the text uses it than English does, in powers of ten.
    keyness = min(log10(count / size) + 9 - zipf, 3.2)
    excess = max(hardness(word, reader) for word in words)
    return (
        (log(count) + 0.25)
        * max(keyness - 0.8, 0)
        * (1 + 0.15 * max(-1, min(excess, 3)))
        * max(_POS_WEIGHTS[use.head.pos] for use in uses)
        # A word that a simpler one can replace is not one that the class must learn.
        * (0.6 if senses and senses[0].substitutes else 1)
        * (1 if not senses else 1.7 if len(words) > 1 else 1.25)
    )


def _is_covered(term: str, chosen: list[str], found: dict[str, list[_Use]]) -> bool:
    for other in chosen:
        if _are_kin(term, other):
            return True
        word, pair = sorted((term, other), key=len)
        if word in pair.split() and len(found[pair]) > 0.5 * len(found[word]):
            return True
    return False


def _are_kin(one: str, other: str) -> bool:
    """Such as "glacier" and "glacial", of which a list needs only one."""
    stem = max(5, min(len(one), len(other)) - 2)
    return " " not in one + other and one[:stem] == other[:stem]


def _key_term(term: str, uses: list[_Use], own: Entries) -> KeyTerm:
    votes: dict[Sense, float] = defaultdict(float)
    for use in uses[:_USES_READ]:
        if reading := read(use.parse, use.head, use.text, own):
            for sense, chance in zip(reading.senses, reading.chances, strict=True):
                votes[sense] += chance
    best = max(votes, key=lambda sense: votes[sense], default=None)
    return KeyTerm(term, best.definition if best else "", len(uses))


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
    joined = all(
        _GAP.fullmatch(text, a.end(), b.start()) for a, b in zip(pieces, pieces[1:], strict=False)
    )
    return joined and all(_forms(p[0]) & forms for p, forms in zip(pieces, term, strict=True))
