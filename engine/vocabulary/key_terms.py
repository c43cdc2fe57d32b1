"""Proposes the terms that a class must learn, and fills a handout's word bank."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import log, log10
from typing import NamedTuple

import numpy as np

from plainly.engine.inflection import lemma
from plainly.engine.paragraph import Reviewed
from plainly.engine.readers import Reader, find_reader
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.text.blocks import Role
from plainly.engine.text.words import WORD
from plainly.engine.vocabulary.dictionary import Entries, filed_senses
from plainly.engine.vocabulary.forms import bases, family
from plainly.engine.vocabulary.levels import hardness, is_listed, word_level
from plainly.engine.vocabulary.meaning import read
from plainly.engine.vocabulary.occurrences import hard_words, ordinary_words
from plainly.engine.vocabulary.sense import Sense
from plainly.engine.vocabulary.user_dictionary import stored

_FEWEST_TERMS, _MOST_TERMS = 5, 12
_WORDS_PER_TERM = 90
# In years. A term may lie under the reader's limit: to know "energy" is not to know the topic.
_SLACK = 1.2
_YOUNG_READER = find_reader(4)
_POS_WEIGHTS = {"NOUN": 1.0, "ADJ": 0.55, "VERB": 0.5}
_USES_READ = 12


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


def propose_key_terms(reviews: Sequence[Reviewed], reader: Reader) -> list[KeyTerm]:
    """Topic words and two-word terms, best first. A short or very easy text has fewer than five."""
    own, parses = stored().by_form, _parses(reviews)
    size = sum(review.paragraph.counts.words for review in reviews)
    if not size:
        return []
    headings = " ".join(r.block.prose for r in reviews if r.block.role == Role.HEADING)
    titled = {family(piece) for piece in WORD.findall(headings)}
    topic = np.mean([parse.meaning for parse in parses], axis=0)
    found = _group(use for parse in parses for use in _possible_terms(parse))
    scores = {
        term: _term_score(term, uses, reader, size, own)
        * (1.5 if all(family(word) in titled for word in term.split()) else 1)
        * max(0.2, np.mean([use.parse.meaning @ topic for use in uses]) / (topic @ topic)) ** 0.7
        for term, uses in found.items()
        if _is_teachable(term, len(uses), reader, own)
    }
    chosen: list[str] = []
    room = min(_MOST_TERMS, max(_FEWEST_TERMS, size // _WORDS_PER_TERM))
    # A word that is used once is seldom the topic, so it only fills out a short list.
    for term in sorted(scores, key=lambda term: (len(found[term]) == 1, -scores[term])):
        is_full = len(chosen) >= (room if len(found[term]) > 1 else _FEWEST_TERMS)
        if not is_full and scores[term] > 0 and not _is_covered(term, chosen, found):
            chosen.append(term)
    return [_key_term(term, found[term], own) for term in chosen]


def word_bank(reviews: Sequence[Reviewed], reader: Reader, limit: int) -> list[KeyTerm]:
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


def _parses(reviews: Sequence[Reviewed]) -> list[Parse]:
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
    """Keeps "bacteria" and "data", which are better known than their singulars."""
    if token.tag == "NNS" and token.lower.endswith(("a", "ae", "species")):
        return token.lower
    listed = [base for base, pos in bases(token.lower) if pos == token.pos and is_listed(base)]
    if token.tag == "NNS" and token.lower.endswith("ves"):
        return next((base for base in listed if base.endswith(("f", "fe"))), token.lower[:-1])
    base = lemma(token.text, token.pos)
    return base if is_listed(base) or not is_listed(token.lower) else token.lower


def _is_teachable(term: str, count: int, reader: Reader, own: Entries) -> bool:
    """The more a text uses a word, the easier it may be and still be a key term."""
    words, is_defined = term.split(), any(filed_senses(term, own))
    if len(words) > 1 and is_defined:
        return True
    if not is_defined and count < len(words) + 1:
        return False
    # "Experienced caddie" is only a caddie.
    if len(words) > 1 and words[0].endswith("ed"):
        return False
    is_bookish = any(hardness(word, _YOUNG_READER) > 0 for word in words)
    slack = _SLACK * (1 + log(count)) if is_bookish else _SLACK
    return max(hardness(word, reader) for word in words) > -slack


def _term_score(term: str, uses: list[_Use], reader: Reader, size: int, own: Entries) -> float:
    words, count = term.split(), len(uses)
    senses = [sense for _, sense in filed_senses(term, own)]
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
