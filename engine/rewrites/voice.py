"""Puts a passive verb group into the active, keeping its tense, aspect, modal and negation."""

from collections.abc import Sequence

from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import View, has_any
from plainly.engine.rewrites.verbs import (
    BE,
    FINITE,
    Number,
    base_form,
    conjugate,
    finite_form,
    reform,
)
from plainly.engine.syntax.tree import Token

_PASSIVE_HELPERS = BE | {"'s", "get", "gets", "got", "gotten", "getting"}
_NON_FINITE = {
    **dict.fromkeys(("be", "get"), "VB"),
    **dict.fromkeys(("been", "got", "gotten"), "VBN"),
    **dict.fromkeys(("being", "getting"), "VBG"),
}
# These describe the subject or a state, and cannot stand before an active verb.
_STRANDED = frozenset(
    "all both each well very much so too as more most less either neither only".split()
)
# "Most often" and "very quickly" can.
_GRADED = frozenset("often commonly recently frequently quickly easily rapidly widely".split())
_ASIDES = frozenset({"however", "therefore", "though", "moreover", ",", "at", "in", "turn", "fact"})


def active_group(
    view: View, helpers: Sequence[Token], verbs: Sequence[Token], number: Number | None
) -> Pieces:
    """`helpers` are all the words between the subject and `verbs`, such as "has not yet been".

    `verbs` is the participle, or "designed and built". Empty if there is no safe active form.
    """
    passive = next((t for t in reversed(helpers) if t.lower in _PASSIVE_HELPERS), None)
    finite = next((t for t in helpers if t.tag in FINITE), None)
    unpaired = [t for t in helpers if view.word(t.index + 1) not in _GRADED]
    if passive is None or finite is None or has_any(unpaired, _STRANDED):
        return []
    if any(
        t.pos not in {"AUX", "VERB", "ADV", "PART", "ADJ", "CCONJ"} and t.lower not in _ASIDES
        for t in helpers
    ):
        return []
    past = finite.tag == "VBD"
    # "Is already tagged" tells a result, which "already tags" does not.
    if finite is passive and not past and has_any(helpers, {"already", "yet"}):
        return []
    if number is None and (
        finite.tag in {"VBP", "VBZ"} or (finite is not passive and finite.lower in BE)
    ):
        return []
    number = number or Number.ONE
    is_negated = view.word(finite.index + 1) in {"not", "n't"}
    if finite is not passive:
        opening, tag = _agreeing(view, finite, helpers, number), _NON_FINITE.get(passive.lower, "")
    elif is_negated:
        opening, tag = new(conjugate("do", past, number), finite), "VB"
    else:
        opening, tag = [], "finite"
    if not tag:
        return []
    before = [t for t in helpers if t.index < finite.index]
    after = [t for t in helpers if t.index > finite.index and t is not passive]
    if after and after[0].lower == "n't":
        opening = new("".join(piece.text for piece in opening) + after.pop(0).text, finite)
        if opening[0].text.startswith("amn"):
            return []
    pieces = [*view.keep(before), *opening, *view.keep(after)]
    for word in verbs:
        if word.tag not in {"VBN", "VBD", "JJ"}:
            pieces += view.keep([word])
        else:
            pieces += new(
                finite_form(word, past, number) if tag == "finite" else reform(word, tag), word
            )
    return pieces


def _agreeing(view: View, finite: Token, helpers: Sequence[Token], number: Number) -> Pieces:
    word, is_perfect = finite.lower, has_any(helpers, {"been", "got", "gotten"})
    if word == "'ll":
        return new("will", finite)
    if word == "'d":
        return new("would" if has_any(helpers, {"be", "have", "get"}) else "had", finite)
    base = "be" if word in BE else "have" if word == "'ve" else base_form(finite)
    if word == "'s":
        base = "have" if is_perfect else "be"
    if finite.tag == "MD" or (finite.tag == "VBD" and base != "be"):
        return view.keep([finite])
    return new(conjugate(base, finite.tag == "VBD", number), finite)
