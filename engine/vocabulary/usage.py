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
        if neighbour.pos in _LINKING:
            if follows and not _takes_link(was / max(uses(word), 1), now, uses(parts[-1])):
                return None
        elif neighbour.pos in _CONTENT and _are_related(token, neighbour):
            is_set = was >= _SET_USES and attraction(*old) > _SET_ATTRACTION
            if is_set and now < was / 10:
                return None
            if _is_compound(token, neighbour) and not now:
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


def _takes_link(share: float, now: float, total: float) -> bool:
    """ "Composed of" can be "made of", but "emphasis on" cannot be "importance on"."""
    return share < _GOVERNED_SHARE or (now > 0 and now / total > share / 12)


def _are_related(token: Token, other: Token) -> bool:
    return token.head == other.index or other.head == token.index or token.head == other.head


def _is_compound(token: Token, other: Token) -> bool:
    """Two nouns together are mostly a term, as in "blood vessel"."""
    modifier, head = sorted((token, other), key=lambda t: t.index)
    return modifier.relation == "compound" and modifier.head == head.index
