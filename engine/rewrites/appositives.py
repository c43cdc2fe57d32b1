"""Gives an appositive a sentence of its own: "Ann, a nurse, came" says that Ann is a nurse."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.antecedents import anchor_of, describe, named_person, rivals
from plainly.engine.rewrites.cut import Aside, Cut, find_aside, lift_after
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import View, has_any, word_count
from plainly.engine.rewrites.reference import (
    is_person,
    number_of,
)
from plainly.engine.rewrites.scope import aside_scope
from plainly.engine.rewrites.verbs import (
    Number,
    auxiliaries,
    base_form,
    conjugate,
    is_past,
)
from plainly.engine.syntax.tree import Token

# A place is still what it was, though the sentence is in the past.
_PLACES = frozenset("capital city town village suburb island region province state river".split())


def appositive_cuts(view: View) -> Iterator[Cut]:
    for noun in view.tokens:
        if noun.relation != "appos" or noun.head > noun.index:
            continue
        aside = find_aside(view, noun, aside_scope(view, noun))
        if aside and word_count(aside.tokens) >= 4:
            yield Cut(aside.tokens[0], 0.65, _appositive(view, noun, aside))


def _appositive(view: View, other: Token, aside: Aside) -> tuple[Pieces, ...]:
    noun = anchor_of(view, other)
    number = number_of(view, noun)
    is_described = aside.tokens[0].lower in {"a", "an", "the", "one"} or view.child(
        other, "nmod:poss"
    )
    is_role = is_person(view, other) and other.pos == "NOUN" and noun.tag == "NNP"
    # "Is head of the school" needs no article, but "is retired nurse" does.
    is_role = is_role and not has_any(aside.tokens[:2], {"former", "retired", "veteran", "then"})
    if not (is_described or is_role):
        return ()
    # In "Sam, the son of Ann, who came", either may have come.
    is_shared = any(t.lower == "who" and view.word(t.index - 1) == "," for t in aside.tokens)
    if is_shared and any(t.pos == "PROPN" for t in view.children(other, "nmod")):
        return ()
    if number is None or noun.pos not in {"NOUN", "PROPN"}:
        if is_person(view, other) and (named := named_person(view, aside)):
            return lift_after(
                view, aside, noun, [*named.pieces, *new("is"), *view.keep(aside.tokens)]
            )
        return _as_this(view, noun, other, aside)
    names = [name for name in view.children(noun, "appos") if not view.depths[name.index]]
    if view.children(noun, "conj") or len(names) > 1:
        return ()
    is_list = view.children(other, "conj") and has_any(aside.tokens, {","})
    is_roles = view.children(noun, "flat") and is_person(view, other) and noun.head > other.index
    if noun.relation == "conj" or (is_list and not is_roles):
        return ()
    # A title may still be held, whatever the tense of the sentence.
    if other.pos == "PROPN" and _was_so(view, noun):
        return ()
    is_held = has_any(aside.tokens, {"currently", "now", "current"}) or has_any(
        view.children(noun, "nmod:desc", "compound"), {"dr", "dr.", "professor"}
    )
    is_past_fact = _was_so(view, noun) and other.lower not in _PLACES and not is_held
    predicate = [*new(conjugate("be", is_past_fact, number)), *view.keep(aside.tokens)]
    is_subject = noun.base_relation == "nsubj" and noun.head > noun.index
    # In "Lee of Acme, a small firm" it is Acme that is described.
    is_parted = has_any(view.tokens[noun.index : aside.tokens[0].index], {"of", "from", "at", "in"})
    if is_parted and view.children(noun, "flat") and not is_person(view, other):
        return ()
    if is_subject or (noun.pos == "PROPN" and not rivals(view, noun, aside)):
        return describe(view, noun, aside, predicate)
    if is_person(view, other) and other.tag == "NN" and (named := named_person(view, aside)):
        return lift_after(view, aside, noun, [*named.pieces, *predicate])
    return _as_this(view, noun, other, aside)


def _as_this(view: View, noun: Token, other: Token, aside: Aside) -> tuple[Pieces, ...]:
    """A closing phrase on a thing, where "this" can be as vague as the comma was."""
    is_single = aside.is_last and names_one_thing(aside.tokens)
    opening = aside.tokens[0].lower
    is_one = opening in {"a", "an", "one"} or (opening == "the" and other.tag == "NN")
    # After a relative clause, it may describe the noun before that.
    is_single &= not has_any(view.tokens[: aside.tokens[0].index], {"which", "who"})
    if is_single and is_one and not is_person(view, other):
        this = new("this " + conjugate("be", _was_so(view, noun), Number.ONE))
        return lift_after(view, aside, noun, [*this, *view.keep(aside.tokens)])
    return ()


def names_one_thing(tokens: Sequence[Token]) -> bool:
    """ "A hat and a bag" ends a list, and so may "a box of pens and the ink"."""
    for before, token, following in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.tag in {"WDT", "VBN"} and before.pos == "NOUN":
            return True
        is_inner = any(t.pos == "ADP" for t in tokens if t.index < token.index)
        if token.pos == "CCONJ" and (not is_inner or following.tag in {"DT", "PRP$", "CD"}):
            return False
    return True


def _was_so(view: View, noun: Token) -> bool:
    """A term keeps its meaning, and a speaker in the news the post, though the verb is past."""
    verb = next(
        (t for t in view.ancestors(noun)[1:] if t.pos == "VERB" or auxiliaries(view, t)), noun
    )
    is_term = noun.pos == "NOUN" and not view.children(noun, "det", "nmod:poss", "nummod")
    return is_past(view, noun) and not is_term and base_form(verb) not in {"say", "tell"}
