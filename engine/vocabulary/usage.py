"""Asks the corpus whether a substitute keeps the same company as the word that it replaces."""

from collections.abc import Iterator
from math import log, log1p

from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.forms import family
from plainly.engine.vocabulary.pairs import SKIPPED, attraction, uses
from plainly.engine.vocabulary.word_classes import DEGREES

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_LINKING = frozenset({"ADP", "SCONJ", "PART"})
# A pair is set if it is met this often, and this many times more often than by chance.
_SET_USES, _SET_ATTRACTION = 3, 15
_LEAST_ATTRACTION = 2.5


def usage_signals(parse: Parse, token: Token, substitute: str) -> dict[str, float]:
    word, parts = family(token.text), [family(part) for part in substitute.split()]
    signals = _company(parse, token, word, parts)
    for side, follows in (("before", False), ("after", True)):
        other = _neighbour(parse, token, follows)
        if other is None:
            continue
        was, now, expected = _counts(word, parts[-1 if follows else 0], family(other.text), follows)
        kind = "link" if other.pos in _LINKING else "word" if other.pos in _CONTENT else "other"
        change = log((now + 1) / (expected + 1))
        signals[f"{kind} {side}"] = 1
        signals[f"{kind} {side}: lost"] = min(change, 0)
        signals[f"{kind} {side}: gained"] = max(change, 0)
        signals[f"{kind} {side}: share"] = (was / max(uses(word), was, 1)) ** 0.5
        signals[f"{kind} {side}: unmet"] = not now
        if kind == "link" and follows:
            signals[f"link after {token.pos}: lost"] = min(change, 0)
    return signals


def _neighbour(parse: Parse, token: Token, follows: bool) -> Token | None:
    """As the counts were made: past articles, but not past punctuation."""
    index = token.index
    near = (
        parse.tokens[index + 1 : index + 3] if follows else parse.tokens[max(0, index - 2) : index]
    )
    other = next((t for t in near[:: 1 if follows else -1] if t.lower not in SKIPPED), None)
    return other if other and other.text.isalpha() else None


def _counts(word: str, new: str, name: str, follows: bool) -> tuple[float, float, float]:
    """Uses beside `name`: the word's, the substitute's, and the latter's if they behaved alike."""
    was, now = (uses(w, name) if follows else uses(name, w) for w in (word, new))
    return was, now, was * uses(new) / max(uses(word), 1)


def _company(parse: Parse, token: Token, word: str, parts: list[str]) -> dict[str, float]:
    attested = lost = tightest = broken = unmet = 0.0
    for partner, follows in _partners(parse, token):
        name, part = family(partner.text), parts[-1 if follows else 0]
        old, new = ((word, name), (part, name)) if follows else ((name, word), (name, part))
        was, now, expected = _counts(word, part, name, follows)
        lost = min(lost, log((now + 1) / (expected + 1)))
        unmet = max(unmet, not now)
        if was >= _SET_USES and now < was:
            tightest = max(tightest, log1p(attraction(*old)))
            broken = max(broken, attraction(*old) > _SET_ATTRACTION and now < was / 8)
        # Any word is met now and then beside "out" or "up", or beside a very common word.
        if len(parts) == 1 and now >= _SET_USES and attraction(*new) > _LEAST_ATTRACTION:
            attested += log1p(min(now, 20)) / 3
    return {
        "partners: attested": attested,
        "partners: lost": lost,
        "partners: tightest": tightest,
        "partners: set phrase broken": broken,
        "partners: unmet": unmet,
    }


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
