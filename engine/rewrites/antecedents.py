"""Which noun an aside describes, and how a sentence of its own can name that noun."""

from plainly.engine.rewrites.cut import Aside, lift_after, lift_before, opens_with
from plainly.engine.rewrites.draft import Pieces
from plainly.engine.rewrites.phrases import View, has_any
from plainly.engine.rewrites.reference import (
    Reference,
    is_person,
    noun_again,
    number_of,
    subject_again,
)
from plainly.engine.rewrites.scope import closing_speaker
from plainly.engine.rewrites.verbs import (
    FINITE,
    Number,
)
from plainly.engine.syntax.tree import Token

_INSIDE_A_PHRASE = frozenset({"nmod", "appos", "conj", "flat"})


def anchor_of(view: View, head: Token) -> Token:
    """The word that an aside hangs from, or the head of the name that this is a part of."""
    noun = view.tokens[head.head]
    is_part = noun.relation in {"compound", "flat"} and noun.head < head.index
    return view.tokens[noun.head] if is_part else noun


def describe(view: View, noun: Token, aside: Aside, predicate: Pieces) -> tuple[Pieces, ...]:
    """Says `predicate` of the noun in a sentence of its own."""
    if not _is_sure(view, noun, aside):
        return ()
    if noun.base_relation == "nsubj" and noun.head > noun.index:
        again = subject_again(view, noun)
        is_afterthought = has_any(aside.tokens[:3], {"also", "later", "then"})
        if again and opens_with(view, noun, aside) and not is_afterthought:
            return lift_before(view, aside, predicate, again.pieces)
    named = antecedent(view, noun, aside)
    return lift_after(view, aside, noun, [*named.pieces, *predicate]) if named else ()


def _is_sure(view: View, noun: Token, aside: Aside) -> bool:
    """From mid-sentence, only a name or the main subject can be picked up again later."""
    if aside.is_last:
        return True
    if view.word(aside.tokens[-1].index + 2) == "and" and noun.base_relation == "nsubj":
        return False
    if noun.pos == "PROPN":
        return True
    is_main = noun.base_relation == "nsubj" and view.tokens[noun.head].relation in {"root", "ccomp"}
    has_rival = any(other.pos == "PROPN" for other in rivals(view, noun, aside))
    return is_main and not has_rival


def antecedent(view: View, noun: Token, aside: Aside) -> Reference | None:
    """Words for the noun, where the aside can describe no other."""
    is_subject = noun.base_relation == "nsubj" and noun.head > noun.index
    # Once its verb has come, a subject is too far off to be what an aside describes.
    if is_subject and noun.head < aside.tokens[0].index:
        return None
    if not is_subject and (rivals(view, noun, aside) or noun.relation == "conj"):
        return None
    if noun.pos == "PRON":
        return subject_again(view, noun)
    is_plural = number_of(view, noun) is Number.MANY
    is_known = view.has_child(noun, "det", {"the"}) and not view.children(noun, "nmod", "acl")[1:]
    determiner = "the" if is_known or not aside.is_last else "these" if is_plural else "this"
    return noun_again(view, noun, determiner)


def named_person(view: View, aside: Aside) -> Reference | None:
    """For a closing aside on a person: in "Ann Lee from Leeds University" there is only one."""
    if speaker := closing_speaker(view):
        between = view.tokens[speaker.index : aside.tokens[0].index]
        has_rival = any(t.pos == "NOUN" and is_person(view, t) for t in between)
        is_alone = between and not has_rival and not has_any(between, {"and", "with", "by"})
        if is_alone and aside.is_last and not any(t.tag in FINITE for t in between):
            return noun_again(view, speaker)
    chain = []
    for token in view.ancestors(view.tokens[aside.tokens[0].index - 2]):
        if token.index >= aside.tokens[0].index:
            break
        chain.append(token)
        if token.base_relation not in _INSIDE_A_PHRASE | {"compound"}:
            break
    if not chain or not aside.is_last or chain[-1].base_relation not in {"nsubj", "obj"}:
        return None
    name, others = chain[-1], [t for t in chain[:-1] if t.relation not in {"appos", "flat"}]
    if name.pos != "PROPN" or not view.children(name, "flat") or view.children(name, "det"):
        return None
    if any(t.pos == "NOUN" and is_person(view, t) for t in others):
        return None
    links = [word for token in others for word in view.children(token, "case")]
    is_placed = all(word.lower in {"from", "of", "at", "in", "for"} for word in links)
    return noun_again(view, name) if is_placed else None


def rivals(view: View, noun: Token, aside: Aside) -> list[Token]:
    """The other nouns whose phrases end where the aside starts."""
    found = []
    for token in view.ancestors(view.tokens[aside.tokens[0].index - 2]):
        if token.index >= aside.tokens[0].index:
            break
        if token.pos in {"NOUN", "PROPN"} and not _is_same(view, token, noun):
            found.append(token)
        # In "the centre located in the brain, which", the centre is still in reach.
        is_placing = token.relation == "acl" and token.tag == "VBN"
        above = view.tokens[token.head]
        is_placing |= token.relation == "obl" and above.relation == "acl" and above.tag == "VBN"
        is_inside = is_placing or token.base_relation in _INSIDE_A_PHRASE
        if token.index <= noun.index and not is_inside:
            break
    return found


def _is_same(view: View, token: Token, noun: Token) -> bool:
    """Whether the token is the noun, a part of its name, or another name for it."""
    if token is noun or token.relation in {"flat", "compound", "appos"}:
        return True
    if noun.relation == "appos" and token.index == noun.head:
        return True
    is_in_name = token.pos == "PROPN" == noun.pos and token.head == noun.index
    return is_in_name and view.has_child(token, "case", {"of"})
