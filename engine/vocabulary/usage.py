"""Asks the corpus whether a substitute keeps the same company as the word that it replaces."""

from collections.abc import Iterator
from math import log

from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.forms import family
from plainly.engine.vocabulary.pairs import SKIPPED, attraction, uses

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_LINKING = frozenset({"ADP", "SCONJ", "PART"})
# A pair is set if it is met this often, and this many times more often than by chance.
_SET_USES, _SET_ATTRACTION = 3, 15
# A word governs a preposition if that follows this share of its uses.
_GOVERNED_SHARE = 0.07
# These can add a place or a time to anything.
_LOOSE = frozenset({"in", "at", "during", "after", "by"})


def usage_score(parse: Parse, token: Token, substitute: str) -> float | None:
    """Above 0 if the substitute is met beside the same words. None if it would break a phrase."""
    word, parts = family(token.text), [family(part) for part in substitute.split()]
    score = 0.0
    for neighbour in _neighbours(parse, token):
        name, follows = family(neighbour.text), neighbour.index > token.index
        old, new = (
            ((word, name), (parts[-1], name)) if follows else ((name, word), (name, parts[0]))
        )
        was, now = uses(*old), uses(*new)
        if neighbour.pos in _LINKING and name != "than":
            share, least = was / max(uses(word), 1), _GOVERNED_SHARE * (3 if name in _LOOSE else 1)
            is_governed = follows and share > least and not (token.voice and name == "by")
            # "Composed of" can be "made of", but "emphasis on" cannot be "importance on".
            if is_governed and now <= uses(parts[-1]) * share / 14:
                return None
        elif neighbour.pos in _CONTENT and _are_related(token, neighbour):
            is_set = was >= _SET_USES and attraction(*old) > _SET_ATTRACTION
            # A rare substitute may be absent from the corpus by chance.
            expected = was * uses(parts[-1] if follows else parts[0]) / max(uses(word), 1)
            is_missed = was >= _SET_USES and not now and expected > 2 * _SET_USES
            if (is_set and now < was / 8) or is_missed:
                return None
            if _is_compound(token, neighbour) and now < max(was, _SET_USES):
                return None
            score += log(1 + min(now, 20)) / 3
    return score


def _neighbours(parse: Parse, token: Token) -> Iterator[Token]:
    for step in (-1, 1):
        index = token.index + step
        if 0 <= index < len(parse.tokens) and parse.tokens[index].lower in SKIPPED:
            index += step
        if 0 <= index < len(parse.tokens):
            yield parse.tokens[index]


def _are_related(token: Token, other: Token) -> bool:
    return token.head == other.index or other.head == token.index or token.head == other.head


def _is_compound(token: Token, other: Token) -> bool:
    """Two nouns together are mostly a term, as in "blood vessel"."""
    modifier, head = sorted((token, other), key=lambda t: t.index)
    return modifier.relation == "compound" and modifier.head == head.index
