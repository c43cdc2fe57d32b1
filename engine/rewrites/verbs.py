"""The tense of a clause, and verbs that agree with a new subject."""

from enum import Enum

from plainly.engine.inflection import inflect, lemma
from plainly.engine.rewrites.phrases import View
from plainly.engine.syntax.tree import Token

FINITE = frozenset({"VBD", "VBP", "VBZ", "MD"})
BE = frozenset("be am is are was were been being 'm 're".split())
HAVE = frozenset("have has had having 've".split())
_PAST_MODALS = frozenset({"would", "could"})


class Number(Enum):
    SPEAKER = "I"
    ONE = "he, she or it"
    MANY = "we, you or they"


def auxiliaries(view: View, verb: Token) -> list[Token]:
    return view.children(verb, "aux", "cop")


def finite_verb(view: View, verb: Token) -> Token | None:
    """The word of the clause that carries its tense."""
    return next((t for t in [*auxiliaries(view, verb), verb] if t.tag in FINITE), None)


def is_past(view: View, token: Token) -> bool:
    """The tense of the nearest clause that has one, at or above the token."""
    for above in view.ancestors(token):
        if finite := finite_verb(view, above):
            if finite.lower in _PAST_MODALS and above.head >= 0:
                continue
            return finite.tag == "VBD"
    return False


def shown_number(view: View, verb: Token) -> Number | None:
    """The number of the clause's subject, where the verb shows it."""
    finite = finite_verb(view, verb)
    if finite is None or finite.lower in {"am", "'m"}:
        return None
    if finite.tag == "VBZ" or finite.lower == "was":
        return Number.ONE
    return Number.MANY if finite.tag == "VBP" or finite.lower == "were" else None


def base_form(verb: Token) -> str:
    return lemma(verb.text, "VERB")


def conjugate(base: str, past: bool, number: Number) -> str:
    if base == "be":
        if number is Number.MANY:
            return "were" if past else "are"
        return "was" if past else "is" if number is Number.ONE else "am"
    return form(base, "VBD" if past else "VBZ" if number is Number.ONE else "VB")


def form(base: str, tag: str) -> str:
    return inflect(base, tag) or base


def reform(participle: Token, tag: str) -> str:
    """A past participle in another form. "Travelled" and "burnt" keep the writer's spelling."""
    word, base = participle.lower, base_form(participle)
    if tag == "VBN" or (tag == "VBD" and word.endswith(("ed", "nt", "lt", "pt"))):
        return word
    if tag == "VBG" and word.endswith("lled"):
        return word.removesuffix("ed") + "ing"
    return form(base, tag)


def finite_form(participle: Token, past: bool, number: Number) -> str:
    return reform(participle, "VBD" if past else "VBZ" if number is Number.ONE else "VB")
