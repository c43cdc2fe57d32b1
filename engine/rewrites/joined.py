"""Splits at "and", "but" and "so", and at semicolons, colons and dashes."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.cut import Cut, divide, is_dash
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import View, has_any, trimmed
from plainly.engine.rewrites.scope import SAYING, Scope, clause_scope, host_clause, is_reporting
from plainly.engine.rewrites.shared_subject import with_subject
from plainly.engine.rewrites.verbs import (
    FINITE,
    auxiliaries,
    base_form,
    is_past,
)
from plainly.engine.syntax.tree import Token

_CONJUNCTIONS = frozenset({"and", "but", "yet", "so", "for"})
_CLAUSE_LINKS = frozenset({"conj", "parataxis", "advcl"})
_HEDGES = frozenset(
    "perhaps maybe probably possibly sometimes allegedly reportedly apparently supposedly".split()
)
_NOUN_OPENINGS = frozenset({"DET", "PRON", "PROPN", "NOUN", "ADJ", "NUM"})
_IDIOMS = frozenset({("now", "then"), ("now", "again"), ("here", "there")})
_FINDING = frozenset({"believe", "think", "find", "show"})
_PAIRED = frozenset({"either", "neither", "whether"})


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
            return host if start.lower in {"but", "so"} and above.relation != "ccomp" else None
    while host and host.relation == "conj":
        host = view.tokens[host.head]
    return host


def _still_reported(view: View, host: Token, verb: Token, start: Token) -> Token | None:
    """In the news, "she says A, but B" reports B too, unless B has a speaker of its own."""
    said = view.child(host, "ccomp")
    if said is None or host.lower not in {"say", "says"} or not view.is_clause(verb):
        return None
    is_open = said.index > host.index and not view.depths[said.index]
    return said if is_open and start.pos == "CCONJ" and not is_reporting(verb) else None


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
        if not view.is_clause(verb) or not any(token.tag in FINITE for token in first):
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
    if is_tag or view.word(after.index + 1) in {"one", "ones"}:
        return None
    is_relative = after.tag[0] == "W" or (after.lower == "that" and mark.text != ":")
    if mark.text == ":" and (is_reporting(before) or before.lower in {"follows", "following"}):
        return None
    if view.children(verb, "mark") or (is_relative and mark.text != ";"):
        return None
    if any(
        t.relation == "ccomp" and is_reporting(view.tokens[t.head]) for t in view.ancestors(verb)
    ):
        return clause_scope(view, verb)
    return Scope(view.stop)


def _is_joined(view: View, verb: Token, start: Token) -> bool:
    if start.lower in {"so", "for"}:
        is_purpose = view.word(start.index + 1) in {"that", "as", "long", "far", "much", "too"}
        follows_pause = view.word(start.index - 1) == "," and (
            start.head == verb.index or start.lower == "so"
        )
        return follows_pause and view.is_clause(verb) and not is_purpose
    if start.lower in _CONJUNCTIONS:
        return verb.base_relation != "advcl"
    # The second of three or more: "A, B, and C".
    members = view.children(view.tokens[verb.head], "conj")
    is_second = members[:1] == [verb] and view.word(start.index - 1) == ","
    return is_second and len(members) > 1 and view.has_child(members[-1], "cc", {"and"})


def _rewrite(view: View, host: Token, verb: Token, start: Token) -> tuple[Pieces, ...]:
    scope = clause_scope(view, host)
    if scope is None or view.depths[start.index] or start.index >= scope.end:
        return ()
    earlier = [host, *(t for t in view.children(host, "conj") if t.index < start.index)]
    first = view.tokens[: start.index]
    rest: Sequence[Token] = view.tokens[start.index : scope.end]
    if not _stands_alone(view, earlier, verb, first, rest):
        return ()
    # "So she says it is" would give the reason for her saying it.
    if scope.before and start.lower == "so":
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
    clause = with_subject(view, earlier, verb, rest)
    # In "she says she", the second "she" would seem to be the speaker.
    if scope.before and scope.before[0] == clause[:1] and clause[0].is_new:
        return ()
    return divide(view, scope, first, link, clause)


def _link(view: View, rest: Sequence[Token], verb: Token) -> tuple[Pieces, Sequence[Token]]:
    """The connective that opens the new sentence, and the words after it. "And" is dropped."""
    if rest[0].lower == "and":
        rest = trimmed(rest[1:])
    if rest[0].lower == "for" and rest[0].head == verb.index:
        return new(f"this {'was' if is_past(view, verb) else 'is'} because"), rest[1:]
    if rest[0].lower in {"but", "yet", "so"} and view.word(rest[0].index + 1) != ",":
        return view.keep(rest[:1]), rest[1:]
    return [], rest


def _stands_alone(
    view: View, earlier: list[Token], verb: Token, first: Sequence[Token], rest: Sequence[Token]
) -> bool:
    """Whether nothing in the first part governs the second, and nothing in the second the first."""
    host, last = earlier[0], earlier[-1]
    has_comma = first[-1].text == ","
    if last is not host and not view.children(last, "cc"):
        return False
    if view.children(host, "cc:preconj") or (has_any(first, _PAIRED) and not has_comma):
        return False
    if _has_degree(view, first) and not has_any(first, {"that"}) and has_any(rest, {"that"}):
        return False
    if any(t.lower in {"not", "n't"} and view.word(t.index + 1) in {"only", "just"} for t in first):
        return False
    if has_any(view.children(host, "advmod"), _HEDGES) and rest[0].lower != "but":
        return False
    is_contrast = rest[0].lower in {"but", "yet"} and view.is_clause(verb)
    if view.has_condition(first) and not (has_comma and view.is_clause(verb)):
        return False
    if view.has_condition(rest) and not (has_comma or is_contrast):
        return False
    for clause in view.children(host, "advcl"):
        is_general = not is_past(view, host) and view.phrase(clause)[0].lower in {"when", "once"}
        if is_general and clause.index < host.index and rest[0].lower == "and":
            return False
    if not trimmed(first) or _is_unfinished(view, trimmed(first), rest):
        return False
    ending = trimmed(first)[-1]
    if ending.tag in {"IN", "TO", "DT", "MD"} and not (has_comma and view.is_clause(verb)):
        return False
    if view.is_clause(verb):
        opening = rest[rest[0].lower in _CONJUNCTIONS]
        is_stray = opening.tag in {"VBD", "VBN", "WP"} or (opening.tag == "VBG" and not has_comma)
        is_stray |= opening.lower in {"that", "those"} and view.word(opening.index + 1) == "of"
        # With no comma, a present tense in a story is more likely a plural noun.
        is_stray |= not has_comma and is_past(view, host) and verb.tag == "VBZ"
        is_stray |= has_any(rest[:3], {"whether"}) or (ending.lower, opening.lower) in _IDIOMS
        if is_stray and opening.relation != "amod":
            return False
    elif not has_comma:
        is_own_tense = auxiliaries(view, verb) or is_past(view, host) == is_past(view, verb)
        if ending.pos == "VERB" or not is_own_tense:
            return False
    return not _could_be_embedded(view, last, verb, ending, has_comma)


def _is_unfinished(view: View, first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """ "Just as" waits for its "so", and "..., and shops, cafés" for the end of its list."""
    if rest[0].lower == "so" and has_any(first[:2], {"as"}):
        return True
    links = [t.index for t in first if t.pos == "CCONJ" and view.word(t.index - 1) == ","]
    tail = first[links[-1] + 2 :] if links else ()
    return has_any(tail, {","}) and not any(token.tag in FINITE for token in tail)


def _has_degree(view: View, tokens: Sequence[Token]) -> bool:
    """ "So big" and "such a way" wait for their "that"."""
    return any(
        (t.lower == "such" and view.word(t.index + 1) != "as")
        or (t.lower == "so" and t.head == t.index + 1)
        for t in tokens
    )


def _could_be_embedded(
    view: View, last: Token, verb: Token, ending: Token, has_comma: bool
) -> bool:
    """Whether the first part ends in an inner clause, which the second part might continue."""
    for inner in view.ancestors(ending):
        if inner is last or inner.index < last.index:
            break
        if not view.parse.is_finite(inner) or view.depths[inner.index]:
            continue
        if inner.relation == "ccomp":
            speaks_again = is_reporting(verb) or base_form(verb) in SAYING
            if not speaks_again and (view.is_clause(verb) or not has_comma):
                is_said = base_form(view.tokens[inner.head]) in SAYING | _FINDING
                is_turn = view.has_child(verb, "cc", {"but"}) and is_past(view, inner) != is_past(
                    view, verb
                )
                return (is_said or not has_comma) and not is_turn
        elif not has_comma and is_past(view, inner) == is_past(view, verb):
            is_turn = view.has_child(verb, "cc", {"but"}) and view.is_clause(verb)
            return not is_turn and not view.has_child(verb, "advmod", {"then", "later"})
    return False
