"""Splits off a "with" clause that has its own subject: "prices fell, with wheat dropping most"."""

from collections.abc import Iterator

from plainly.engine.rewrites.cut import Cut, find_aside, lift_after
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.participles import tensed_predicate
from plainly.engine.rewrites.phrases import View, has_any
from plainly.engine.rewrites.reference import number_of
from plainly.engine.rewrites.scope import clause_scope, host_clause
from plainly.engine.rewrites.verbs import auxiliaries, conjugate, is_past
from plainly.engine.syntax.tree import Token

_FORECASTS = frozenset({"expected", "set", "predicted", "forecast", "tipped"})


def absolute_cuts(view: View) -> Iterator[Cut]:
    for verb in view.tokens:
        if verb.tag not in {"VBG", "VBN"} or verb.head < 0 or view.parse.is_finite(verb):
            continue
        head, subject = verb, view.subject(verb)
        # The parser may take the subject for the head, and the verb for its description.
        if subject is None and verb.relation == "acl" and verb.tag == "VBG":
            head = subject = view.tokens[verb.head]
        elif verb.base_relation not in {"advcl", "acl", "parataxis", "conj"}:
            continue
        opening = view.phrase(head)[0]
        if subject and opening.lower == "with" and view.word(opening.index - 1) == ",":
            yield Cut(opening, 0.7, _rewrite(view, head, subject, verb))


def _rewrite(view: View, head: Token, subject: Token, verb: Token) -> tuple[Pieces, ...]:
    host = host_clause(view, head, head.index) or view.tokens[head.head]
    aside, number = find_aside(view, head, clause_scope(view, host)), number_of(view, subject)
    if aside is None or not aside.is_last or number is None or subject.pos == "PRON":
        return ()
    if head is verb:
        named = view.phrase(subject)
    else:
        named = view.tokens[aside.tokens[1].index : view.phrase(verb)[0].index]
    if not named or named[0] is not aside.tokens[1] or named[-1].text == ",":
        return ()
    rest = view.tokens[named[-1].index + 1 : aside.tokens[-1].index + 1]
    if not rest or any(view.subject(other) for other in view.children(verb, "conj")):
        return ()
    if has_any(auxiliaries(view, host), {"can", "could", "may", "might"}):
        return ()
    if head is not verb and (view.children(head, "conj") or verb.lower == "including"):
        return ()
    be = conjugate("be", is_past(view, host), number)
    if rest[0].lower == "being":
        predicate = [*new(be, rest[0]), *view.keep(rest[1:])]
    elif auxiliaries(view, verb):
        return ()
    elif verb.tag == "VBG":
        predicate = tensed_predicate(view, host, verb, rest, number)
    else:
        is_state = is_past(view, host) or verb.lower in _FORECASTS
        predicate = [*new(be), *view.keep(rest)] if is_state else []
    return lift_after(view, aside, host, [*view.keep(named), *predicate]) if predicate else ()
