"""Splits off a last phrase that comments on the whole statement: ", up from 40 last year".

These are found by their opening words, as the parser often hangs them in the wrong place.
"""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.appositives import names_one_thing
from plainly.engine.rewrites.cut import Cut, divide, is_dash, is_set_off
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import NEGATIONS, View, has_any, word_count
from plainly.engine.rewrites.scope import Scope, clause_scope
from plainly.engine.rewrites.verbs import FINITE, Number, conjugate, is_past
from plainly.engine.syntax.tree import Token

_AFTER_BE = ("up from ", "down from ", "similar to ", "equivalent to ", "in contrast to ")
_STRESSING = frozenset({"especially", "particularly"})
_SETTINGS = frozenset("in for among when during where".split())
_SUMMING_UP = frozenset(
    """move decision finding discovery process result change step practice phenomenon idea view
    claim position technique approach policy strategy fact feat trend effect pattern situation
    condition method concept theory development problem task goal event act increase figure
    rate term""".split()
)
_COUNTS = frozenset("two three four five six seven".split())
_SHORTEST = 5


def afterthought_cuts(view: View) -> Iterator[Cut]:
    yield from _comments(view)
    if clause_scope(view, view.parse.root) == Scope(view.stop) and view.parse.is_clause():
        yield from _after_colon(view)
        yield from _in_brackets(view)


def _after_colon(view: View) -> Iterator[Cut]:
    """ "It has two parts: a head and a tail"."""
    marks = [t for t in view.tokens[: view.stop] if t.text in ":;" and not view.depths[t.index]]
    if [mark.text for mark in marks] != [":"] or view.child(view.parse.root, "ccomp"):
        return
    first, rest = view.tokens[: marks[0].index], view.tokens[marks[0].index + 1 : view.stop]
    if (
        word_count(rest) < _SHORTEST
        or view.parse.root.index >= len(first)
        or view.depths[len(first) + 2]
    ):
        return
    opens_phrase = rest[0].tag in {"DT", "JJ", "NN", "NNS"} and first[-1].tag in {"NN", "NNS"}
    if not opens_phrase or any(t.tag in FINITE for t in rest) or has_any(first, NEGATIONS):
        return
    is_list = has_any(rest, {"and"}) and (has_any(rest, {","}) or not names_one_thing(rest))
    is_counted = any(t.lower in _COUNTS for t in first)
    past = is_past(view, view.parse.root)
    if is_list and is_counted and any(t.tag == "NNS" for t in first):
        link = f"these {conjugate('be', past, Number.MANY)}"
    elif (
        not is_list
        and not is_counted
        and first[-1].tag == "NN"
        and rest[0].lower in {"a", "an", "the"}
    ):
        link = f"this {conjugate('be', past, Number.ONE)}"
    else:
        return
    yield Cut(rest[0], 0.5, divide(view, Scope(view.stop), first, new(link), view.keep(rest)))


def _in_brackets(view: View) -> Iterator[Cut]:
    """A whole statement in closing brackets can stand without them."""
    openers = [t.index for t in view.tokens if t.text == "(" and not view.depths[t.index]]
    if not openers or view.word(view.stop - 1) != ")" or view.parse.root.index > openers[-1]:
        return
    inner = view.tokens[openers[-1] + 1 : view.stop - 1]
    if word_count(inner) <= _SHORTEST or inner[0].tag not in {"DT", "PRP", "NN", "NNS", "EX"}:
        return
    verbs = [token for token in inner if token.tag in FINITE]
    is_relative = any(t.tag[0] == "W" and verbs and t.index < verbs[0].index for t in inner)
    if verbs and not is_relative and inner[-1].pos != "PUNCT":
        sentences = divide(view, Scope(view.stop), view.tokens[: openers[-1]], [], view.keep(inner))
        yield Cut(view.tokens[openers[-1]], 0.5, sentences)


def _comments(view: View) -> Iterator[Cut]:
    for opener in view.tokens[_SHORTEST : view.stop - _SHORTEST + 1]:
        start = opener.index
        if view.depths[start] or not is_set_off(view, start):
            continue
        host = _statement(view, start)
        scope = clause_scope(view, host) if host else None
        if opener.lower == "according" and host is view.parse.root:
            scope = Scope(view.stop)
        if host is None or scope is None or not _is_last(view, start, scope):
            continue
        first, tokens = view.tokens[:start], view.tokens[start : scope.end]
        if not view.has_condition(first) and (second := _second(view, host, first, tokens)):
            yield Cut(opener, 0.5, divide(view, scope, first, [], second))


def _statement(view: View, start: int) -> Token | None:
    """The main clause, or the clause that it reports, if that is complete before `start`."""
    host = view.child(view.parse.root, "ccomp") or view.parse.root
    is_open = any(
        t.head >= start and t.pos != "PUNCT" and t is not host for t in view.tokens[:start]
    )
    return host if view.is_clause(host) and host.index < start and not is_open else None


def _is_last(view: View, start: int, scope: Scope) -> bool:
    tokens = view.tokens[start : scope.end]
    outer = [token for token in tokens if not view.depths[token.index]]
    has_pause = any(t.text in {",", ";", ":"} or is_dash(view, t.index) for t in outer)
    resumes = any(t.relation == "conj" and t.tag in FINITE and t.head < start for t in outer)
    return word_count(tokens) >= _SHORTEST and not has_pause and not resumes


def _second(view: View, host: Token, first: Sequence[Token], tokens: Sequence[Token]) -> Pieces:
    opening, past = " ".join(token.lower for token in tokens[:4]), is_past(view, host)
    this_is = f"this {conjugate('be', past, Number.ONE)}"
    if opening.startswith("according to "):
        return [*new("this is"), *view.keep(tokens)]
    if opening.startswith(_AFTER_BE) or _sums_up(tokens):
        return [*new(this_is), *view.keep(tokens)]
    if has_any(first, NEGATIONS):
        return []
    if opening.startswith("depending on "):
        return [*new("this depended" if past else "this depends"), *view.keep(tokens[1:])]
    if opening.startswith(("compared with ", "compared to ")) and any(
        t.pos == "NUM" for t in tokens
    ):
        has_figure = any(t.pos == "NUM" for t in first) and not any(t.tag == "JJR" for t in first)
        link = "this compared" if past else "this compares"
        return [*new(link), *view.keep(tokens[1:])] if has_figure else []
    if tokens[0].lower in _STRESSING and tokens[1].lower in _SETTINGS:
        return [*new(this_is), *view.keep(tokens[:1]), *new("true"), *view.keep(tokens[1:])]
    return []


def _sums_up(tokens: Sequence[Token]) -> bool:
    """ "A move that angered many", or "something that nobody had seen"."""
    if tokens[0].lower == "something":
        return tokens[1].pos in {"PRON", "SCONJ", "PROPN", "DET"}
    noun = next((token for token in tokens[1:4] if token.pos != "ADJ"), tokens[0])
    return tokens[0].lower in {"a", "an"} and noun.lower in _SUMMING_UP and names_one_thing(tokens)
