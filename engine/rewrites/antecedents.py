"""Which noun an aside describes, and how a sentence of its own can name that noun."""

from plainly.engine.rewrites.cut import Aside, lift_after, lift_before, opens_with
from plainly.engine.rewrites.draft import Pieces
from plainly.engine.rewrites.phrases import View, has_any
from plainly.engine.rewrites.reference import (
    Reference,
    noun_again,
    number_of,
    subject_again,
)
from plainly.engine.rewrites.verbs import (
    Number,
)
from plainly.engine.syntax.tree import Token

_INSIDE_A_PHRASE = frozenset({"nmod", "appos", "conj", "flat"})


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
    if not is_subject and (rivals(view, noun, aside) or noun.relation == "conj"):
        return None
    if noun.pos == "PRON":
        return subject_again(view, noun)
    is_plural = number_of(view, noun) is Number.MANY
    is_known = view.has_child(noun, "det", {"the"}) and not view.children(noun, "nmod", "acl")[1:]
    determiner = "the" if is_known or not aside.is_last else "these" if is_plural else "this"
    return noun_again(view, noun, determiner)


def rivals(view: View, noun: Token, aside: Aside) -> list[Token]:
    """The other nouns whose phrases end where the aside starts."""
    found = []
    for token in view.ancestors(view.tokens[aside.tokens[0].index - 2]):
        if token.index >= aside.tokens[0].index:
            break
        if token.pos in {"NOUN", "PROPN"} and not _is_same(view, token, noun):
            found.append(token)
        if token.index <= noun.index and token.base_relation not in _INSIDE_A_PHRASE:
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
