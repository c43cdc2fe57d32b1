"""Splits off a clause of reason, contrast or time, and keeps its logic as a connective."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainly.engine.rewrites.cut import Cut, closed, divide
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import TIMES, View, has_any, trimmed, word_count
from plainly.engine.rewrites.scope import Scope, clause_scope, host_clause, is_reporting
from plainly.engine.rewrites.verbs import FINITE, HAVE, auxiliaries, base_form, finite_verb, is_past
from plainly.engine.syntax.tree import Token

_CONTRAST = frozenset({"although", "though", "even though", "whereas"})
_WHILE = frozenset({"while", "whilst"})
_TIME = frozenset({"as", "after", "when", "until"})
_CONJUNCTIONS = _CONTRAST | _WHILE | _TIME | {"because", "since", "so that"}
_LINKS = frozenset({"but", "and", "yet"})
_BACK_POINTING = frozenset("he she it they his her its their him them".split())
_FOCUSING = frozenset("only just simply merely partly mainly largely not perhaps probably".split())
_STATES = frozenset("be have do seem live work want know need feel think become".split())
_SHORTEST_TIME_CLAUSE = 8


class _Clause(NamedTuple):
    verb: Token
    conjunction: str
    start: int
    body: Sequence[Token]
    """Without the conjunction."""


def adverbial_cuts(view: View) -> Iterator[Cut]:
    for verb in view.tokens:
        clause = _clause(view, verb) if verb.head >= 0 and view.is_clause(verb) else None
        if clause is None:
            continue
        # A contrast after a comma is plain to see, whatever the parser calls it.
        is_plain = view.word(clause.start - 1) == "," and clause.conjunction in _CONTRAST | _WHILE
        if verb.base_relation not in {"advcl", "acl", "parataxis"} and not is_plain:
            continue
        host, end = view.tokens[verb.head], clause.body[-1].index + 1
        trust = 0.6 if clause.conjunction in _TIME else 0.8
        if clause.start > host.index:
            yield Cut(view.tokens[clause.start], trust, _trailing(view, host, clause))
        elif view.word(end) == "," and end < host.index < view.stop:
            yield Cut(view.tokens[end + 1], trust, _leading(view, host, clause))


def _clause(view: View, verb: Token) -> _Clause | None:
    tokens = view.phrase(verb)
    for length in (2, 1):
        conjunction, body = " ".join(t.lower for t in tokens[:length]), trimmed(tokens[length:])
        if conjunction in _CONJUNCTIONS and body and body[0].lower not in {"if", "though", "of"}:
            return _Clause(verb, conjunction, tokens[0].index, body)
    return None


def _trailing(view: View, host: Token, clause: _Clause) -> tuple[Pieces, ...]:
    start, body = clause.start, clause.body
    has_comma = view.word(start - 1) in {",", "–", "—", "-"}
    # After a comma the clause speaks of the whole statement, wherever the parser hung it.
    if has_comma or clause.conjunction in _CONTRAST:
        host = host_clause(view, clause.verb, start) or host
    scope = clause_scope(view, host)
    if scope is None or view.depths[start] or not body[0].index < scope.end <= body[-1].index + 1:
        return ()
    first = view.tokens[:start]
    if view.has_condition(first) or first[-1].lower in _FOCUSING or not view.parse.is_finite(host):
        return ()
    # Examples at the end, like a clause after a colon, may belong to an earlier noun.
    has_examples = any(t.lower in {"such", "like"} and view.word(t.index - 1) == "," for t in body)
    is_unsure = has_examples or (has_any(first, {":"}) and not has_comma)
    if _awaits_main_clause(view, first) or (is_unsure and clause.conjunction in _CONTRAST):
        return ()
    # "However, they showed that" would make a finding of what was only background.
    is_finding = scope.before and base_form(view.tokens[host.head]) in {"show", "find"}
    if is_finding and clause.conjunction in _CONTRAST:
        return ()
    link = _trailing_link(view, host, clause, has_comma)
    second = view.keep(view.tokens[body[0].index : scope.end])
    if link.startswith("this"):
        if is_reporting(trimmed(first)[-1]) or clause.verb.lower in {"say", "says", "said"}:
            return ()
        return divide(view, scope, first, [], [*new(link), *second])
    return divide(view, scope, first, new(link), second) if link else ()


def _awaits_main_clause(view: View, first: Sequence[Token]) -> bool:
    """ "..., and as they obeyed her" cannot end a sentence."""
    opened = [t for t in first if t.lower in _CONJUNCTIONS and view.word(t.index - 1) in _LINKS]
    return bool(opened) and not has_any(first[opened[-1].index : -1], {","})


def _trailing_link(view: View, host: Token, clause: _Clause, has_comma: bool) -> str:
    verb, word = clause.verb, clause.conjunction
    be = "was" if is_past(view, host) else "is"
    if word in _CONTRAST:
        return "in contrast," if word == "whereas" else "however,"
    if word in _WHILE:
        subject = view.subject(verb)
        is_other = subject is not None and subject.pos != "PRON"
        is_story = verb.tag != "VBG" and is_past(view, verb) and is_past(view, host)
        # With no comma, it tells the time of the nearest verb.
        is_story &= not any(t.tag in FINITE for t in view.tokens[host.index + 1 : clause.start])
        is_parallel = base_form(verb) == base_form(host) and verb.pos == "VERB"
        is_apart = is_other and (has_comma or is_story or is_parallel) and not view.is_negated(host)
        return "meanwhile," if is_apart else ""
    if word == "so that":
        is_purpose = any(helper.tag == "MD" for helper in auxiliaries(view, verb))
        if is_purpose:
            return f"this {be} so that" if _is_action(view, host) else ""
        return "as a result," if has_comma else ""
    if word == "because" or (has_comma and _gives_reason(view, host, clause)):
        is_only_reason = view.parse.text.count("because") <= 1
        # "He did not leave because he was ill" may deny the reason and not the leaving.
        is_clear = has_comma or not (view.is_negated(host) or view.children(host, "expl"))
        is_idiom = host.lower in {"is", "was", "be"}
        return f"this {be} because" if is_only_reason and is_clear and not is_idiom else ""
    return _time_link(view, host, clause, has_comma)


def _time_link(view: View, host: Token, clause: _Clause, has_comma: bool) -> str:
    verb, word, finite = clause.verb, clause.conjunction, finite_verb(view, host)
    subject = view.subject(verb)
    is_report = word == "as" and has_comma and subject is not None and subject.pos != "PRON"
    if is_report and finite and subject and subject.index < verb.index and _is_action(view, verb):
        is_news = finite is not host and host.tag in {"VBG", "VBN"} and not host.voice
        if is_news and not (is_past(view, host) or is_reporting(verb) or view.is_negated(host)):
            return "this comes as" if finite.tag != "MD" else ""
    if finite is None or not is_past(view, verb) or view.is_negated(host):
        return ""
    is_over = finite.tag == "VBD"
    if word == "after" and view.word(clause.start - 1) not in TIMES | {"shortly", "soon", "long"}:
        is_news = finite.lower in HAVE and finite is not host
        # A purpose at the end may belong to the main clause.
        is_closed = has_comma or not any(token.tag == "TO" for token in clause.body)
        if (is_over or is_news) and is_closed and not view.children(host, "xcomp", "ccomp"):
            return "this was after" if is_over else "this comes after"
    if has_comma and is_over and word == "until":
        return "this lasted until"
    # "As was expected" and "as he said" are comments, and tell no time.
    is_comment = is_reporting(verb) or clause.body[0].pos == "AUX"
    is_story = is_over and _is_action(view, host) and _is_action(view, verb) and not is_comment
    return "this happened as" if has_comma and word == "as" and is_story else ""


def _is_action(view: View, verb: Token) -> bool:
    is_simple = all(helper.relation == "aux:pass" for helper in auxiliaries(view, verb))
    is_verb = verb.pos == "VERB" and base_form(verb) not in _STATES
    return is_verb and is_simple and not view.is_negated(verb)


def _gives_reason(view: View, host: Token, clause: _Clause) -> bool:
    """ "Since" and "as" also tell the time, but not of a state or a possibility."""
    verb = clause.verb
    finite, subject = finite_verb(view, verb), view.subject(verb)
    if clause.conjunction not in {"since", "as"} or finite is None:
        return False
    if clause.conjunction == "since":
        return not has_any(auxiliaries(view, host), HAVE) or finite.tag != "VBD"
    if subject is None or subject.index > finite.index:
        return False
    is_possibility = finite.tag == "MD" and view.children(verb, "obj")
    return view.is_negated(verb) or bool(view.children(verb, "cop") or is_possibility)


def _leading(view: View, host: Token, clause: _Clause) -> tuple[Pieces, ...]:
    scope, link, body = clause_scope(view, host), _leading_link(view, host, clause), clause.body
    if scope is None or not link or not view.is_clause(host) or _points_forward(view, host, clause):
        return ()
    before, rest = view.tokens[: clause.start], view.tokens[body[-1].index + 2 : scope.end]
    if not rest or view.depths[clause.start] or view.depths[rest[0].index]:
        return ()
    if not _can_precede(before, scope) or (rest[0].pos == "CCONJ" and rest[0].lower != "yet"):
        return ()
    # The comma may be the first of a list that still belongs to the opening clause.
    lead = view.tokens[rest[0].index : host.index]
    if any(t.pos == "CCONJ" and view.word(t.index - 1) == "," for t in lead):
        return ()
    if scope.before and has_any(rest[:4], {"says", "say", "said"}):
        return ()
    if rest[0].lower in {"yet", "still", "nevertheless", "however", "then"}:
        link = ""
    elif link == "but" and has_any(before[:1], _LINKS):
        link = "even so,"
    _, second = divide(view, scope, body, new(link), view.keep(rest))
    source = view.tokens[scope.end : view.stop]
    return closed([*view.keep(trimmed(before)), *view.keep(body), *view.keep(source)]), second


def _leading_link(view: View, host: Token, clause: _Clause) -> str:
    verb, word = clause.verb, clause.conjunction
    if word in _CONTRAST:
        return "but"
    if word in _WHILE:
        is_time = is_past(view, verb) and verb.tag == "VBG"
        concedes = view.is_negated(host) or view.is_negated(verb) or not is_past(view, verb)
        concedes |= not is_past(view, host) or has_any(auxiliaries(view, verb), HAVE)
        return "meanwhile," if is_time else "but" if concedes else "at the same time,"
    if word == "because" or _gives_reason(view, host, clause):
        return "" if view.has_child(verb, "advmod", _FOCUSING - {"not"}) else "so"
    is_story = is_past(view, verb) and is_past(view, host) and _is_action(view, host)
    if not is_story or word_count(clause.body) < _SHORTEST_TIME_CLAUSE:
        return ""
    # What is felt or reported goes on at the same time, and does not follow.
    is_sequence = _is_action(view, verb) and not is_reporting(host)
    links = {"when": "then", "as": "as this happened,"} if is_sequence else {}
    return "after that," if word == "after" else links.get(word, "")


def _points_forward(view: View, host: Token, clause: _Clause) -> bool:
    """ "Although he was ill, Tom came" cannot open with "he"."""
    subject = view.subject(host)
    return has_any(clause.body[:3], _BACK_POINTING) and (subject is None or subject.pos != "PRON")


def _can_precede(before: Sequence[Token], scope: Scope) -> bool:
    """Only "but" or "she says that": most other words would speak of the wrong half."""
    if scope.before:
        return bool(before) and before[-1].pos in {"VERB", "SCONJ"}
    return not before or (len(trimmed(before)) == 1 and before[0].lower in _LINKS)
