"""Splits off a clause of reason, contrast or time, and keeps its logic as a connective."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.cut import Cut, closed, divide
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import CONDITIONS, View, has_any, trimmed
from plainly.engine.rewrites.scope import Scope, clause_scope
from plainly.engine.rewrites.verbs import HAVE, auxiliaries, finite_verb, is_past
from plainly.engine.syntax.tree import Token

_CONTRAST = frozenset({"although", "though", "whereas"})
_WHILE = frozenset({"while", "whilst"})
_CONJUNCTIONS = _CONTRAST | _WHILE | {"because", "since", "as", "after", "when", "until"}
_BACK_POINTING = frozenset("he she it they his her its their him them".split())
_FOCUSING = frozenset("only just simply merely partly mainly largely not perhaps probably".split())


def adverbial_cuts(view: View) -> Iterator[Cut]:
    for verb in view.tokens:
        if verb.base_relation != "advcl" or not view.is_clause(verb):
            continue
        clause = view.phrase(verb)
        opener = clause[0].lower == "even" and clause[1].lower == "though"
        word, body = clause[opener].lower, clause[opener + 1 :]
        if word not in _CONJUNCTIONS or not body or body[0].lower in {"if", "though", "of"}:
            continue
        host = view.tokens[verb.head]
        if verb.index > host.index:
            yield Cut(clause[0], 0.8, _trailing(view, host, verb, word, body))
        elif view.word(clause[-1].index + 1) == "," and clause[-1].index + 2 < view.stop:
            point = view.tokens[clause[-1].index + 2]
            yield Cut(point, 0.8, _leading(view, host, verb, word, body))


def _trailing(
    view: View, host: Token, verb: Token, word: str, body: Sequence[Token]
) -> tuple[Pieces, ...]:
    start = view.phrase(verb)[0].index
    has_comma = view.word(start - 1) in {",", "–", "—", "-"}
    # After a comma the clause speaks of the whole statement, wherever the parser hung it.
    while host.head >= 0 and host.relation == "xcomp" and (has_comma or word in _CONTRAST):
        host = view.tokens[host.head]
    scope = clause_scope(view, host)
    if scope is None or view.depths[start] or not body[0].index < scope.end <= body[-1].index + 1:
        return ()
    first = view.tokens[:start]
    if has_any(first, CONDITIONS) or first[-1].lower in _FOCUSING or not view.parse.is_finite(host):
        return ()
    link = _trailing_link(view, host, verb, word, has_comma)
    clause = view.keep(view.tokens[body[0].index : scope.end])
    if not link:
        return ()
    if link.startswith("this"):
        return divide(view, scope, first, [], [*new(link), *clause])
    return divide(view, scope, first, new(link), clause)


def _trailing_link(view: View, host: Token, verb: Token, word: str, has_comma: bool) -> str:
    if word in _CONTRAST:
        return "in contrast," if word == "whereas" else "however,"
    if word in _WHILE:
        return "meanwhile," if has_comma and not view.is_negated(host) else ""
    be = "was" if is_past(view, host) else "is"
    if word == "because" or (has_comma and _gives_reason(view, host, verb, word)):
        is_only_reason = view.parse.text.count("because") <= 1
        # "He did not leave because he was ill" may deny the reason and not the leaving.
        is_clear = has_comma or not (view.is_negated(host) or view.children(host, "expl"))
        is_idiom = host.lower in {"is", "was", "be"}
        return f"this {be} because" if is_only_reason and is_clear and not is_idiom else ""
    is_event = _has_happened(view, host) and is_past(view, verb) and not view.is_negated(host)
    if word == "after" and is_event and not view.children(host, "xcomp", "ccomp"):
        return "this was after" if be == "was" else "this comes after"
    return ""


def _gives_reason(view: View, host: Token, verb: Token, word: str) -> bool:
    """ "Since" and "as" also tell the time, but not of a state or a possibility."""
    finite = finite_verb(view, verb)
    if word not in {"since", "as"} or finite is None:
        return False
    if word == "since":
        return not has_any(auxiliaries(view, host), HAVE) or finite.tag != "VBD"
    subject = view.subject(verb)
    if subject is None or subject.index > finite.index:
        return False
    return view.is_negated(verb) or bool(view.children(verb, "cop")) or finite.tag == "MD" and bool(view.children(verb, "obj"))


def _has_happened(view: View, verb: Token) -> bool:
    finite = finite_verb(view, verb)
    return finite is not None and (finite.tag == "VBD" or finite.lower in HAVE and finite != verb)


def _leading(
    view: View, host: Token, verb: Token, word: str, body: Sequence[Token]
) -> tuple[Pieces, ...]:
    scope, start = clause_scope(view, host), view.phrase(verb)[0].index
    link = _leading_link(view, host, verb, word)
    rest = view.tokens[body[-1].index + 2 : scope.end] if scope else ()
    if scope is None or not link or not rest or view.depths[start] or view.depths[rest[0].index]:
        return ()
    if not view.is_clause(host) or _points_forward(view, host, verb) or has_any(rest[:1], {"and"}):
        return ()
    before = view.tokens[:start]
    if before and not _can_precede(view, before, scope):
        return ()
    if rest[0].lower in {"yet", "still", "nevertheless", "however"}:
        link = ""
    first, second = divide(view, scope, body, new(link), view.keep(rest))
    if before:
        source = view.keep(view.tokens[scope.end : view.stop])
        first = closed([*view.keep(before), *view.keep(body), *source])
    return first, second


def _leading_link(view: View, host: Token, verb: Token, word: str) -> str:
    if word in _CONTRAST:
        return "but"
    if word in _WHILE:
        is_time = is_past(view, verb) and verb.tag == "VBG"
        concedes = view.is_negated(host) or view.is_negated(verb) or not is_past(view, verb)
        return "meanwhile," if is_time else "but" if concedes else "at the same time,"
    if word == "because" or _gives_reason(view, host, verb, word):
        return "" if view.has_child(verb, "advmod", _FOCUSING - {"not"}) else "so"
    is_story = is_past(view, verb) and is_past(view, host) and _has_happened(view, host)
    return "after that," if word == "after" and is_story else ""


def _points_forward(view: View, host: Token, verb: Token) -> bool:
    """ "Although he was ill, Tom came" cannot open with "he"."""
    subject = view.subject(host)
    opens_with_pronoun = has_any(view.phrase(verb)[:4], _BACK_POINTING)
    return opens_with_pronoun and (subject is None or subject.pos != "PRON")


def _can_precede(view: View, before: Sequence[Token], scope: Scope) -> bool:
    """Only "she says that" may stand before the clause: "however" would speak of the wrong half."""
    last = trimmed(before)[-1:]
    return bool(scope.before) and before[-1].text != "," and last[0].pos in {"VERB", "SCONJ"}
