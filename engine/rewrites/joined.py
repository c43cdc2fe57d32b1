"""Splits at "and", "but" and "so", and at semicolons, colons and dashes."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.cut import Cut, divide, is_dash
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.independence import (
    CONJUNCTIONS,
    ends_in_list,
    has_splice,
    leaves_report,
    stands_alone,
)
from plainly.engine.rewrites.phrases import View, has_any, trimmed
from plainly.engine.rewrites.reference import PRONOUNS
from plainly.engine.rewrites.scope import SAYING, Scope, clause_scope, host_clause, is_reporting
from plainly.engine.rewrites.shared_subject import with_subject
from plainly.engine.rewrites.verbs import (
    FINITE,
    auxiliaries,
    base_form,
    is_past,
)
from plainly.engine.syntax.tree import Token

_CLAUSE_LINKS = frozenset({"conj", "parataxis", "advcl"})
_NOUN_OPENINGS = frozenset({"DET", "PRON", "PROPN", "NOUN", "ADJ", "NUM"})
_SIGNALS = frozenset("however therefore thus instead consequently moreover this it they".split())
_SUBORDINATORS = frozenset("although though while whereas when because since".split())
_LEARNING = frozenset({"hear", "know", "learn", "discover", "realize", "realise"})


def joined_cuts(view: View) -> Iterator[Cut]:
    for verb in view.tokens:
        if verb.base_relation not in _CLAUSE_LINKS or not 0 <= verb.head < verb.index:
            continue
        host, start = view.tokens[verb.head], view.phrase(verb)[0]
        is_predicate = verb.pos in {"VERB", "AUX"} or auxiliaries(view, verb)
        start = _stray_conjunction(view, verb, start) or start
        if not is_predicate or start.index <= host.index or view.word(start.index - 1) == ";":
            continue
        if not _is_joined(view, verb, start):
            continue
        has_comma = view.word(start.index - 1) == ","
        # The parser often hangs such a clause too low, but the comma shows where it belongs.
        if view.is_clause(verb) and (has_comma or start.lower == "but"):
            host = _raised(view, verb, start) or host
        host = _still_reported(view, host, verb, start) or host
        trust = (0.9 if view.is_clause(verb) else 0.75) + 0.1 * has_comma
        yield Cut(start, trust, _rewrite(view, host, verb, start))


def _stray_conjunction(view: View, verb: Token, start: Token) -> Token | None:
    """The "and" of this clause, where the parser has joined its subject to an earlier noun."""
    if start.pos == "CCONJ" or not view.parse.is_finite(verb):
        return None
    for token in reversed(view.tokens[max(verb.head, start.index - 12) : start.index]):
        if token.tag in FINITE or token.pos == "PUNCT":
            break
        if token.lower in {"and", "but"} and view.word(token.index - 1) == ",":
            return token
    return None


def _raised(view: View, verb: Token, start: Token) -> Token | None:
    host = host_clause(view, verb, start.index)
    for above in view.ancestors(verb)[1:]:
        if above is host:
            break
        if above.relation == "ccomp" or view.has_child(above, "mark", {"that", "because", "if"}):
            if above.relation != "ccomp" and start.lower in {"but", "so"}:
                return host
            if not _has_ended(view, above, verb, start):
                return None
    while host and host.relation == "conj":
        host = view.tokens[host.head]
    return host


def _has_ended(view: View, inner: Token, verb: Token, start: Token) -> bool:
    """After "he was glad that A, and", a second thing that he was glad of would repeat "that"."""
    matrix = view.tokens[inner.head]
    is_claim = is_reporting(matrix) and base_form(matrix) not in _LEARNING
    is_marked = view.has_child(inner, "mark", {"that"}) and not view.children(verb, "mark")
    is_story = is_past(view, verb) and is_past(view, matrix)
    return is_marked and is_story and not is_claim and view.word(start.index - 1) == ","


def _still_reported(view: View, host: Token, verb: Token, start: Token) -> Token | None:
    """In the news, "she says A, but B" reports B too, unless B has a speaker of its own."""
    said = view.child(host, "ccomp")
    if said is None or base_form(host) not in SAYING or not view.is_clause(verb):
        return None
    # After "said", only a shifted tense shows that the report goes on.
    is_shifted = start.lower == "and" and has_any(auxiliaries(view, verb), {"would", "had"})
    if host.lower not in {"say", "says"} and not (is_shifted and view.word(start.index - 1) != ","):
        return None
    is_open = said.index > host.index and not view.depths[said.index]
    is_joined = start.pos == "CCONJ" or start.lower == "so"
    return said if is_open and is_joined and not is_reporting(verb) else None


def mark_cuts(view: View) -> Iterator[Cut]:
    """Each side must prove to be a sentence when it is parsed again, so the tree matters little."""
    marks = [
        t
        for t in view.tokens[1 : view.stop - 1]
        if (_is_stop(view, t) or is_dash(view, t.index)) and not view.depths[t.index]
    ]
    for mark in marks:
        first, rest = view.tokens[: mark.index], view.tokens[mark.index + 1 :]
        verb = _top(view, rest)
        is_signalled = mark.text == ";" and rest[0].lower in _SIGNALS
        if not (view.is_clause(verb) or is_signalled) or not any(
            token.tag in FINITE for token in first
        ):
            continue
        others = {other.text for other in marks if other.index < mark.index}
        is_paired = mark.text not in ";:" and sum(m.text == mark.text for m in marks) > 1
        in_list = ":" in others or (mark.text == ":" and has_any(rest, {";"}))
        scope = _mark_scope(view, mark, verb)
        if is_paired or in_list or scope is None or view.depths[mark.index + 2]:
            yield Cut(rest[0], 0.5)
            continue
        link, second = _link(view, view.tokens[mark.index + 1 : scope.end], verb)
        trust = 1.1 if mark.text == ";" else 0.9
        yield Cut(rest[0], trust, divide(view, scope, first, link, view.keep(second)))


def _is_stop(view: View, token: Token) -> bool:
    """A semicolon or a colon that is not part of some code."""
    return token.text in {";", ":"} and view.parse.text[token.end] == " "


def _top(view: View, tokens: Sequence[Token]) -> Token:
    """The head of a stretch: a verb whose own head lies outside it, if there is one."""
    heads = [t for t in tokens if not tokens[0].index <= t.head <= tokens[-1].index]
    return next((t for t in heads if view.is_clause(t)), heads[0])


def _mark_scope(view: View, mark: Token, verb: Token) -> Scope | None:
    before, after = view.tokens[mark.index - 1], view.tokens[mark.index + 1]
    # A lone "she said" is no sentence, and "the one she took" may be parsed as if it were.
    is_tag = is_reporting(verb) and not view.children(verb, "obj", "ccomp", "xcomp")
    has_tag = any(
        is_reporting(t) and view.word(t.index + 1) == "," == view.word(t.index - 2)
        for t in view.tokens[mark.index :]
    )
    if is_tag or has_tag or after.lower == "not" or view.word(after.index + 1) in {"one", "ones"}:
        return None
    gloss = view.tokens[after.index + 2 :]
    if (
        after.lower == "that"
        and has_any(gloss[:1], {","})
        and not any(t.tag in FINITE for t in gloss)
    ):
        return None
    is_relative = after.tag[0] == "W" or (after.lower == "that" and mark.text != ":")
    if mark.text == ":" and (is_reporting(before) or before.lower in {"follows", "following"}):
        return None
    if view.children(verb, "mark") or (is_relative and mark.text != ";"):
        return None
    reporters = [view.tokens[t.head] for t in view.ancestors(verb) if t.relation == "ccomp"]
    # What someone said may run on past the mark. What they thought or showed seldom does.
    if any(is_reporting(t) and (base_form(t) in SAYING or t.index > verb.index) for t in reporters):
        return clause_scope(view, verb)
    return Scope(view.stop)


def _is_joined(view: View, verb: Token, start: Token) -> bool:
    if start.lower in {"so", "for"}:
        is_purpose = view.word(start.index + 1) in {"that", "as", "long", "far", "much", "too"}
        follows_pause = view.word(start.index - 1) == "," and (
            start.head == verb.index or start.lower == "so"
        )
        return follows_pause and view.is_clause(verb) and not is_purpose
    if start.lower in CONJUNCTIONS:
        return verb.base_relation != "advcl"
    if view.word(start.index - 1) == "," and _is_spliced(view, verb, start):
        return True
    # The second of three or more: "A, B, and C".
    members = view.children(view.tokens[verb.head], "conj")
    is_second = members[:1] == [verb] and view.word(start.index - 1) == ","
    return is_second and len(members) > 1 and view.has_child(members[-1], "cc", {"and"})


def _is_spliced(view: View, verb: Token, start: Token) -> bool:
    """A next step with only a comma before it: "she read for a while, then she slept"."""
    is_next = start.lower == "then" and verb.base_relation != "advcl" and is_past(view, verb)
    is_own = verb.relation == "parataxis" and start.lower in PRONOUNS and start.head == verb.index
    is_next |= is_own and not is_reporting(verb) and bool(view.children(verb, "obj", "cop", "obl"))
    # In "they found while A, B", B is the main clause that "while A" waits for.
    host = view.tokens[verb.head]
    if is_reporting(host) and view.word(host.index + 1) in _SUBORDINATORS:
        return False
    return is_next and view.parse.is_finite(verb) and not view.has_condition(view.tokens)


def _rewrite(view: View, host: Token, verb: Token, start: Token) -> tuple[Pieces, ...]:
    scope = clause_scope(view, host)
    if scope is None or view.depths[start.index] or start.index >= scope.end:
        return ()
    earlier = [host, *(t for t in view.children(host, "conj") if t.index < start.index)]
    first = view.tokens[: start.index]
    rest: Sequence[Token] = view.tokens[start.index : scope.end]
    if not stands_alone(view, earlier, verb, first, rest):
        return ()
    if leaves_report(view, scope, first, rest) or ends_in_list(view, first, rest):
        return ()
    if start.lower == "and" and has_splice(view, first):
        return ()
    # "So she says it is" would give the reason for her saying it, and "So, she says," does not.
    if scope.before and start.lower == "so":
        inset = Scope(scope.end, before=(*scope.before[:2], new(",")))
        is_plain = [piece.text for piece in scope.before[1]] in (["says"], ["say"], ["said"])
        return divide(view, inset, first, new("so,"), view.keep(rest[1:])) if is_plain else ()
    # In "she notes that people believe A, and B", B may be what the people believe.
    is_nested = sum(map(is_reporting, first)) > 1 and not has_any(rest[:2], {"that"})
    if scope.before and (is_nested or has_any(rest[:2], {"yet"})):
        return ()
    # What follows "but" may be the writer's reply to the source.
    if start.lower == "but" and view.word(0) == "according":
        return ()
    link, rest = _link(view, rest, verb)
    # The parser may have given this clause's subject to the clause before.
    has_subject = first[-1].text == "," and start.pos == "CCONJ" and rest[0].pos in _NOUN_OPENINGS
    if view.is_clause(verb) or (has_subject and view.parse.is_finite(verb)):
        if view.has_child(verb, "mark", {"that"}):
            if not scope.before or rest[0].lower != "that":
                return ()
            rest = rest[1:]
        return divide(view, scope, first, link, view.keep(rest))
    # In "Labor says it has advice and has called", either subject may have done the calling.
    if scope.before:
        return ()
    return divide(view, scope, first, link, with_subject(view, earlier, verb, rest))


def _link(view: View, rest: Sequence[Token], verb: Token) -> tuple[Pieces, Sequence[Token]]:
    """The connective that opens the new sentence, and the words after it. "And" is dropped."""
    if rest[0].lower == "and":
        rest = trimmed(rest[1:])
    if rest[0].lower == "for" and rest[0].head == verb.index:
        return new(f"this {'was' if is_past(view, verb) else 'is'} because"), rest[1:]
    if rest[0].lower in {"but", "yet", "so"} and view.word(rest[0].index + 1) != ",":
        return view.keep(rest[:1]), rest[1:]
    return [], rest
