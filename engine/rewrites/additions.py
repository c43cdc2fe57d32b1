"""Splits off a closing phrase that adds examples, a reason, a method or a next step."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.cut import Cut, divide
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.participles import tensed_predicate
from plainly.engine.rewrites.phrases import CONDITIONS, NEGATIONS, TIMES, View, has_any, word_count
from plainly.engine.rewrites.reference import number_of, subject_again
from plainly.engine.rewrites.scope import Scope, clause_scope, host_clause
from plainly.engine.rewrites.verbs import Number, auxiliaries, conjugate, finite_verb, is_past
from plainly.engine.syntax.tree import Token

_REASONS = frozenset({"despite", "because of", "due to", "thanks to", "in spite"})
_OPENERS = frozenset("including such despite because due thanks in by before after :".split())
_PURPOSES = ("order to", "an attempt to", "an effort to", "a bid to")
_SHORTEST = 5


def addition_cuts(view: View) -> Iterator[Cut]:
    for opener in view.tokens[4 : view.stop - _SHORTEST]:
        if opener.lower not in _OPENERS or view.depths[opener.index]:
            continue
        start = opener.index + (opener.text == ":")
        head = _head(view, start)
        host = host_clause(view, head, start)
        scope = clause_scope(view, host) if host else None
        if host is None or scope is None or view.phrase(head)[-1].index + 1 < scope.end:
            continue
        tokens = view.tokens[start : scope.end]
        if word_count(tokens) < _SHORTEST or has_any(view.tokens[:start], NEGATIONS | CONDITIONS):
            continue
        if has_any(tokens, {";", ":", "—", "–"}):
            continue
        if second := _second(view, opener, head, host, tokens):
            yield Cut(tokens[0], 0.55, _divided(view, scope, tokens, second))


def _divided(
    view: View, scope: Scope, tokens: Sequence[Token], second: Pieces
) -> tuple[Pieces, ...]:
    return divide(view, scope, view.tokens[: tokens[0].index], [], second)


def _head(view: View, start: int) -> Token:
    """The highest word of the phrase that begins here."""
    token = view.tokens[start]
    while token.head >= start:
        token = view.tokens[token.head]
    return token


def _second(view: View, opener: Token, head: Token, host: Token, tokens: Sequence[Token]) -> Pieces:
    word, pair = opener.lower, f"{opener.lower} {view.word(opener.index + 1)}"
    has_comma, past = view.word(opener.index - 1) == ",", is_past(view, host)
    above = view.tokens[head.head]
    is_plural = above.pos in {"NOUN", "PROPN"} and number_of(view, above) is Number.MANY
    is_thing = head.pos in {"NOUN", "PROPN"}
    if word == "including" and has_comma and is_thing:
        number = Number.MANY if is_plural else Number.ONE
        link = f"{'these' if is_plural else 'this'} {conjugate('include', past, number)}"
        return [*new(link), *view.keep(tokens[1:])]
    if pair == "such as" and has_comma and is_thing and view.children(head, "conj"):
        return [*new("examples include"), *view.keep(tokens[2:])]
    if word == ":" and is_thing and head.relation == "appos" and is_plural:
        is_list = number_of(view, head) is Number.MANY and view.children(head, "conj")
        link = f"these {conjugate('be', past, Number.MANY)}"
        return [*new(link), *view.keep(tokens)] if is_list and not view.is_clause(head) else []
    if above is not host or has_any(auxiliaries(view, host), {"can", "could", "may", "might"}):
        return []
    if word in _REASONS or pair in _REASONS:
        is_complement = opener.index - host.index < 2 or host.lower in {"is", "was", "be"}
        link = f"this {conjugate('be', past, Number.ONE)}"
        is_complement |= (
            view.word(opener.index - 1).endswith("ly") or view.word(opener.index - 1) == "part"
        )
        return [] if is_complement or head.tag == "VBG" else [*new(link), *view.keep(tokens)]
    if word == "in" and " ".join(t.lower for t in tokens[1:4]).startswith(_PURPOSES):
        return _action(view, "by", head, host, tokens)
    if head.tag == "VBG" and head.relation == "advcl" and head.index == opener.index + 1:
        return _action(view, word, head, host, tokens)
    return []


def _action(view: View, word: str, verb: Token, host: Token, tokens: Sequence[Token]) -> Pieces:
    """A method or a purpose, or "before" or "after" doing something."""
    subject, finite = view.subject(host), finite_verb(view, host)
    again = subject_again(view, subject) if subject else None
    if again is None or finite is None or host.voice or view.children(host, "cop", "ccomp", "expl"):
        return []
    past = finite.tag == "VBD"
    if word == "by" and finite is host and view.children(host, "obj"):
        does = conjugate("do", past, again.number)
        return [*again.pieces, *new(f"{does} this"), *view.keep(tokens)]
    if view.word(tokens[0].index - 1) in TIMES | {"just", "shortly", "soon", "long", "only"}:
        return []
    if word not in {"before", "after"} or not (past and finite is host):
        return []
    predicate = tensed_predicate(view, host, verb, tokens[1:], again.number)
    link = new("then" if word == "before" else "this was after")
    return [*link, *again.pieces, *predicate] if predicate else []
