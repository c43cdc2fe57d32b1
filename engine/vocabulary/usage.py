"""Asks the corpus whether a substitute keeps the same company as the word that it replaces."""

from collections.abc import Iterator
from math import log

from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.forms import family
from plainly.engine.vocabulary.pairs import attraction, uses
from plainly.engine.vocabulary.word_classes import DEGREES

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_LINKING = frozenset({"ADP", "SCONJ", "PART"})
# A pair is set if it is met this often, and this many times more often than by chance.
_SET_USES, _SET_ATTRACTION = 3, 15
_LEAST_ATTRACTION = 2.5
# A word governs a preposition if that follows this share of its uses.
_GOVERNED_SHARE = 0.07
# How many times rarer it may be after the substitute: for other words, and for a verb.
_RARER_LINK = (14, 5)
# These can add a place or a time to anything.
_LOOSE = frozenset({"in", "at", "during", "after", "by"})


def usage_score(parse: Parse, token: Token, substitute: str) -> float | None:
    """Above 0 if the substitute is met beside the same words. None if it would break a phrase."""
    word, parts = family(token.text), [family(part) for part in substitute.split()]
    if _loses_link(parse, token, word, parts[-1]):
        return None
    score = 0.0
    for partner, follows in _partners(parse, token):
        name, part = family(partner.text), parts[-1 if follows else 0]
        old, new = ((word, name), (part, name)) if follows else ((name, word), (name, part))
        was, now = uses(*old), uses(*new)
        is_set = was >= _SET_USES and attraction(*old) > _SET_ATTRACTION
        # A rare substitute may be absent from the corpus by chance.
        expected = was * uses(part) / max(uses(word), 1)
        is_missed = was >= _SET_USES and not now and expected > 2 * _SET_USES
        is_term = partner.relation == "compound" and partner.head == token.index
        if (is_set and now < was / 8) or is_missed or (is_term and now < max(was, _SET_USES)):
            return None
        # Any word is met now and then beside "out" or "up", or beside a very common word.
        if len(parts) == 1 and now >= _SET_USES and attraction(*new) > _LEAST_ATTRACTION:
            score += log(1 + min(now, 20)) / 3
    return score


def _loses_link(parse: Parse, token: Token, word: str, new: str) -> bool:
    """Allows "made of" for "composed of", but not "importance on" for "emphasis on"."""
    link = next(iter(parse.tokens[token.index + 1 : token.index + 2]), None)
    if link is None or link.pos not in _LINKING or link.lower == "than":
        return False
    if token.voice and link.lower == "by":
        return False
    share = uses(word, link.lower) / max(uses(word), 1)
    is_governed = share > _GOVERNED_SHARE * (3 if link.lower in _LOOSE else 1)
    return (
        is_governed
        and uses(new, link.lower) <= uses(new) * share / _RARER_LINK[token.pos == "VERB"]
    )


def _partners(parse: Parse, token: Token) -> Iterator[tuple[Token, bool]]:
    """The words that it is bound to, and whether each would follow it in the simplest phrase."""
    head = parse.head(token)
    bonds = [(child, child) for child in parse.children(token)] + ([(head, token)] if head else [])
    for other, dependent in bonds:
        if other.pos not in _CONTENT or other.lower in DEGREES:
            continue
        verb = other if dependent is token else token
        is_object = dependent.relation in {"obj", "nsubj:pass"}
        is_described = dependent.relation == "nsubj" and verb.pos == "ADJ"
        if is_object or is_described:
            yield other, dependent is other
        elif dependent.relation == "amod" or (dependent.relation == "acl" and dependent.voice):
            yield other, dependent is token
        elif abs(other.index - token.index) == 1 and dependent.relation != "conj":
            yield other, other.index > token.index
