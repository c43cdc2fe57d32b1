"""A place to split, and the two ways to make the sentences: divide there, or lift an aside out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from plainly.engine.rewrites.draft import Piece, Pieces, new, with_capital
from plainly.engine.rewrites.phrases import DASHES, PAUSES, View, trimmed
from plainly.engine.rewrites.scope import Scope
from plainly.engine.rewrites.verbs import FINITE
from plainly.engine.syntax.tree import Token

_CLOSING_QUOTES = "”\"’'"


@dataclass(frozen=True, slots=True)
class Cut:
    point: Token
    """The first word of the second part, or its conjunction."""
    trust: float
    """How well this kind of cut tends to read, from 0 to 1."""
    sentences: tuple[Pieces, ...] = ()
    """Empty where the place is likely but no rewrite is safe."""


@dataclass(frozen=True, slots=True)
class Aside:
    """A phrase set off by commas or dashes, which the sentence can do without."""

    tokens: Sequence[Token]
    is_last: bool
    scope: Scope


def closed(pieces: Pieces) -> Pieces:
    """With a capital and a full stop. A pause inside closing quotation marks becomes the stop."""
    last = pieces[-1]
    bare = last.text.rstrip(_CLOSING_QUOTES)
    if bare.endswith((",", ";")) and bare != last.text:
        marks = replace(last, text=last.text[len(bare) :], start=last.start + len(bare))
        stop = Piece(".", last.start + len(bare) - 1)
        return with_capital([*pieces[:-1], replace(last, text=bare[:-1]), stop, marks])
    return with_capital(pieces if bare.endswith((".", "!", "?")) else [*pieces, *new(".")])


def divide(
    view: View, scope: Scope, first: Sequence[Token], link: Pieces, second: Pieces
) -> tuple[Pieces, ...]:
    """Two sentences: `first`, then the clause `second`, which ran to the end of the statement."""
    if not trimmed(first) or not second:
        return ()
    source = view.keep(view.tokens[scope.end : view.stop])
    return _pair(view, [*view.keep(trimmed(first)), *source], [*link, *scope.around(second)])


def find_aside(view: View, head: Token, scope: Scope | None) -> Aside | None:
    tokens = view.phrase(head)
    if scope is None or tokens[0].index >= scope.end or not view.is_balanced(tokens):
        return None
    if _runs_on(view, tokens, scope):
        tokens = view.tokens[tokens[0].index : scope.end]
    if tokens[-1].index + 1 < scope.end and not view.is_unbroken(head):
        return None
    tokens = trimmed(view.tokens[tokens[0].index : min(tokens[-1].index + 1, scope.end)])
    if not tokens:
        return None
    start, end = tokens[0].index, tokens[-1].index + 1
    opener, closer = view.word(start - 1), view.word(end)
    if view.depths[start] or start < 2 or (opener != "," and not is_dash(view, start - 1)):
        return None
    if end < scope.end and closer != opener and closer != ";":
        return None
    if any((t.text == ";" or is_dash(view, t.index)) and not view.depths[t.index] for t in tokens):
        return None
    if _ends_early(view, tokens):
        return None
    return Aside(tokens, end >= scope.end, scope)


def _runs_on(view: View, tokens: Sequence[Token], scope: Scope) -> bool:
    """An aside that no pause closes lasts to the end, though the parser may stop it sooner."""
    start, tail = tokens[0].index, view.tokens[tokens[-1].index + 1 : scope.end]
    if not tail or any(
        t.text in PAUSES and t.text != "-" and not view.depths[t.index] for t in tail
    ):
        return False
    if tail[0].pos in {"VERB", "AUX", "CCONJ"}:
        return False
    return not any(start <= t.head < scope.end and t.pos != "PUNCT" for t in view.tokens[:start])


def _ends_early(view: View, tokens: Sequence[Token]) -> bool:
    """In "at Daisy, who stared, and at Tom" the aside is shorter than the parser may think."""
    commas = [token.index for token in tokens if token.text == ","]
    if commas and view.word(commas[0] + 1) == "and":
        tail = view.tokens[commas[0] + 2 : tokens[-1].index + 1]
        if tail and tail[0].tag in {"DT", "PRP$"} and not any(t.tag in FINITE for t in tail):
            return True
    for comma, word, following in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_joined = word.pos == "CCONJ" and following.pos in {"ADP", "AUX"}
        resumes = word.tag == "TO" or is_joined or (word.lower, following.lower) == ("as", "well")
        if comma.text == "," and resumes:
            return True
    return False


def is_set_off(view: View, index: int) -> bool:
    """Whether a comma or a dash comes just before the token."""
    return view.word(index - 1) == "," or is_dash(view, index - 1)


def is_dash(view: View, index: int) -> bool:
    """A hyphen, or a dash in a range of numbers, has no space beside it."""
    if view.word(index) not in DASHES:
        return False
    token = view.tokens[index]
    return token.text in {"—", "--"} or view.parse.text[token.start - 1] == " "


def lift_after(view: View, aside: Aside, anchor: Token, clause: Pieces) -> tuple[Pieces, ...]:
    """The sentence without the aside, then `clause`. `anchor` is what the aside describes."""
    start, end = aside.tokens[0].index - 1, aside.tokens[-1].index + 1
    if aside.is_last:
        return divide(view, aside.scope, view.tokens[:start], [], clause)
    if view.word(end + 1) in {"which", "who", "whose", "where"}:
        return ()
    if view.word(view.stop) not in {"", "."}:
        return ()
    keeps_pause = view.word(end) == ";" or _needs_comma(view, anchor, end + 1)
    rest = view.tokens[end + 1 : view.stop]
    pause = (new(",") if is_dash(view, end) else view.keep([view.tokens[end]])) * keeps_pause
    main = [*view.keep(view.tokens[:start]), *pause, *view.keep(rest)]
    return _pair(view, main, aside.scope.around(clause))


def lift_before(view: View, aside: Aside, clause: Pieces, again: Pieces) -> tuple[Pieces, ...]:
    """For an aside on the opening subject: the subject with `clause`, then `again` and the rest."""
    start, end = aside.tokens[0].index - 1, aside.tokens[-1].index + 1
    rest = view.tokens[end + 1 : view.stop]
    return _pair(view, [*view.keep(view.tokens[:start]), *clause], [*again, *view.keep(rest)])


def opens_with(view: View, subject: Token, aside: Aside) -> bool:
    """Whether the sentence is this subject, the aside, and then straight away the main verb."""
    if subject.base_relation != "nsubj" or view.tokens[subject.head].head >= 0 or aside.is_last:
        return False
    phrase = view.phrase(subject)
    is_plain = not (aside.scope.before or aside.scope.after)
    return (
        is_plain
        and phrase[0].index == 0
        and phrase[0].tag != "WRB"
        and phrase[-1] == aside.tokens[-1]
    )


def _needs_comma(view: View, anchor: Token, following: int) -> bool:
    if following >= view.stop:
        return False
    after = view.tokens[following]
    for above in view.ancestors(anchor):
        if above.base_relation == "nsubj" and above.head >= following:
            opens_predicate = after.pos in {"ADV", "AUX"} or after.index == above.head
            goes_on = view.phrase(above)[-1].index >= following and after.pos != "CCONJ"
            return goes_on and not opens_predicate
    if view.parse.root.index >= following:
        return True
    return after.pos not in {"ADP", "PART"} or after.lower in {"with", "despite"}


def _pair(view: View, first: Pieces, second: Pieces) -> tuple[Pieces, ...]:
    ending = view.keep(view.tokens[view.stop :])
    if not ending and not view.parse.text.rstrip(_CLOSING_QUOTES + ")").endswith((".", "!")):
        return closed(first), with_capital(second)
    ends_itself = second[-1].text.rstrip(_CLOSING_QUOTES + ")").endswith((".", "!", "?"))
    if ending and not (ends_itself and second[-1].text[-1] == "."):
        return closed(first), with_capital([*second, *ending])
    return closed(first), with_capital(second) if ends_itself else closed(second)
