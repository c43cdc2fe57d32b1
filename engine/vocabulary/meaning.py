"""Judges which of a word's senses a sentence uses."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from plainly.engine.inflection import lemma
from plainly.engine.measures.predictor import load
from plainly.engine.syntax.parser import shared_parser
from plainly.engine.syntax.tree import Parse, Token, Vector
from plainly.engine.text.words import words
from plainly.engine.vocabulary.dictionary import POS_NAMES, Entries, filed_senses
from plainly.engine.vocabulary.forms import family, normal_form
from plainly.engine.vocabulary.sense import Sense

VECTOR_STEPS = 100

_CONTENT = frozenset({"NOUN", "VERB", "ADJ", "ADV"})
# Weights in log-odds, set by reading swaps in training text.
_LATER_SENSE = 1.1
_CLOSENESS = 16.0
_SHARED_NEIGHBOUR = 2.0
_SHARED_FRAME = 1.2


@dataclass(frozen=True, slots=True)
class Reading:
    """A word's senses in one sentence, likeliest first."""

    head: str
    senses: tuple[Sense, ...]
    chances: tuple[float, ...]
    same_pos: bool
    """False if the dictionary lacks the word's part of speech, so that no substitute can fit."""


def read(parse: Parse, token: Token, text: str, own: Entries) -> Reading | None:
    """`text` is the whole word or term, and `token` its head. None if it has no entry."""
    filed = list(filed_senses(text, own))
    if not filed:
        return None
    matching = [pair for pair in filed if pair[1].pos == POS_NAMES.get(token.pos, "other")]
    if token.tag in {"NNS", "VBD", "VBN"}:
        # A plural may have senses of its own, but "founded" is never "found" as "find".
        heads = {normal_form(text), normal_form(lemma(text, token.pos))}
        matching = [pair for pair in matching if pair[0] in heads] or matching
    pairs = matching or filed
    chances = _chances(parse, token, pairs)
    order = sorted(range(len(pairs)), key=lambda index: -chances[index])
    return Reading(
        pairs[order[0]][0],
        tuple(pairs[index][1] for index in order),
        tuple(chances[index] for index in order),
        bool(matching),
    )


def sense_text(head: str, sense: Sense) -> str:
    return f"{head}: {sense.definition or ', '.join(sense.substitutes)}. {sense.example}"


def text_key(text: str) -> int:
    return zlib.crc32(text.encode())


def _chances(parse: Parse, token: Token, pairs: Sequence[tuple[str, Sense]]) -> list[float]:
    if len(pairs) == 1:
        return [1.0]
    related = [parse.head(token), *parse.children(token)]
    neighbours = {family(t.text) for t in related if t and t.pos in _CONTENT}
    following = parse.tokens[token.index + 1 : token.index + 2]
    frame = next((t.lower for t in following if t.pos in {"ADP", "SCONJ", "PART"}), None)
    scores = []
    for rank, (head, sense) in enumerate(pairs):
        typical, typical_frame = _company(head, sense.example)
        scores.append(
            _CLOSENESS * float(_vector(sense_text(head, sense)) @ parse.meaning)
            - _LATER_SENSE * min(rank, 1 + rank / 4)
            + _SHARED_NEIGHBOUR * bool(neighbours & typical)
            + _SHARED_FRAME * (frame is not None and frame == typical_frame)
        )
    odds = np.exp(np.array(scores) - max(scores))
    return [float(chance) for chance in odds / odds.sum()]


@lru_cache(maxsize=10_000)
def _company(head: str, example: str) -> tuple[frozenset[str], str | None]:
    """The other words of an example, and the one that follows the headword in it."""
    names, own = [family(word) for word in words(example)], family(head)
    following = names[names.index(own) + 1 :] if own in names else []
    return frozenset(names) - {own, "be", "have"}, next(iter(following), None)


@cache
def _rows() -> dict[int, int]:
    return {key: row for row, key in enumerate(load("words.senses")["keys"].tolist())}


@lru_cache(maxsize=10_000)
def _vector(text: str) -> Vector:
    """Stored for the shipped senses. Any other costs a pass of the encoder."""
    row = _rows().get(text_key(text))
    if row is None:
        return shared_parser().parse(text).meaning
    return np.asarray(load("words.senses")["vectors"][row] / VECTOR_STEPS, np.float32)
