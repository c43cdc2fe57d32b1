"""The subject of a passive: which words it takes in, and whether it can become the object."""

from collections.abc import Sequence

from plainly.engine.inflection import is_common_word
from plainly.engine.rewrites.doer import Doer
from plainly.engine.rewrites.phrases import View, has_any, word_count
from plainly.engine.rewrites.reference import PRONOUNS, is_person, number_of
from plainly.engine.rewrites.scope import is_reporting
from plainly.engine.rewrites.verbs import auxiliaries
from plainly.engine.syntax.tree import Token

_NO_SUBJECT_NEEDED = frozenset(
    "using including according following resulting causing leading making based depending"
    " leaving allowing creating giving meaning prompting forcing producing suggesting compared"
    " involving beginning starting".split()
)
_FREE_OPENINGS = frozenset("to for by as in into of from on about thus thereby (".split())
_INSIDE_SUBJECTS = frozenset("what far about almost nearly only even just over around than".split())
_IN_NOUN_PHRASES = frozenset("ADP DET ADJ NUM NOUN PROPN".split())
_OPENS_NAMES = frozenset("native new great northern southern eastern western middle".split())
_HEAVIEST_OBJECT = 22
_HEAVIEST_RECEIVER = 5


def nearest_subject(view: View, clause: Token) -> Token | None:
    """In "that is because prices are set", the parser gives the verb both subjects."""
    subjects = view.children(clause, "nsubj", "csubj")
    whole = [t for t in subjects if t.index < clause.index and view.phrase(t)[0].pos != "CCONJ"]
    if len(whole) > 1 and view.word(view.phrase(whole[-1])[0].index - 1) in {"because", "why"}:
        return whole[-1]
    return view.child(clause, "nsubj:pass") or view.subject(clause)


def subject_phrase(view: View, subject: Token, clause: Token) -> Sequence[Token]:
    """The parser sometimes makes two subjects of "these and other issues"."""
    phrase = view.phrase(subject)
    for other in view.children(clause, "nsubj"):
        more = view.phrase(other)
        if more[0].index == phrase[-1].index + 1 and more[0].pos == "CCONJ":
            phrase = view.tokens[phrase[0].index : more[-1].index + 1]
    start, end = phrase[0].index, phrase[-1].index + 1
    start -= view.word(start - 1) == "even" and view.word(start - 2) in {"", ",", "and", "but"}
    # It may also hang "in the park" on the verb, in "a fire in the park was put out".
    helper = next((t for t in auxiliaries(view, clause) if t.index > end), None)
    gap = view.tokens[end : helper.index] if helper else ()
    if gap and gap[-1].pos in {"NOUN", "PROPN"} and all(t.pos in _IN_NOUN_PHRASES for t in gap):
        end += len(gap)
    return view.tokens[start:end]


def can_move(view: View, subject: Sequence[Token], verb: Token, doer: Doer) -> bool:
    """No word may cross a quotation mark or a bracket."""
    places = [subject[0].index, verb.index, *doer.taken[:1]]
    # In "far north Queensland", the parser may leave the first word out of the subject.
    before = view.tokens[subject[0].index - 1]
    if subject[0].index and (before.pos in {"ADJ", "DET"} or before.lower in _INSIDE_SUBJECTS):
        return False
    # "That question" may be read as a conjunction and a noun, and "lacking X, Y" as one phrase.
    if before.lower == "that" and len(subject) == 1 and subject[0].tag == "NN":
        return view.word(before.index - 1) in {"fact", "possible", "likely", "clear", "is"}
    if _has_doubtful_capital(subject) or (
        subject[0].lower == "as" and not has_any(subject[1:], {"as"})
    ):
        return False
    if before.lower == "that" and subject[0].index == 1:
        return False
    if has_any([before, subject[0]], {"so", "how"}) and has_any(subject[:2], {"many", "much"}):
        return False
    # In "most believed the issue was not covered", the parser may take in the first clause.
    is_relative = any(t.tag[0] == "W" or t.lower == "that" for t in subject)
    if not is_relative and any(t.pos == "VERB" and is_reporting(t) for t in subject):
        return False
    if subject[0].lower in {"and", "but", "or"}:
        return False
    if subject[0].pos == "VERB" and has_any(subject, {","}):
        return False
    if view.children(verb, "obj") and word_count(subject) > _HEAVIEST_RECEIVER:
        return False
    is_level = len({view.depths[place] for place in places}) == 1
    return is_level and view.is_balanced(subject) and word_count(subject) <= _HEAVIEST_OBJECT


def _has_doubtful_capital(subject: Sequence[Token]) -> bool:
    """ "Spindle cells" loses its capital inside a sentence, but "Apple shares" does not."""
    first = subject[0]
    if first.index == 0 and first.lower in _OPENS_NAMES and subject[1:]:
        return first.pos != "PROPN" and subject[1].text.istitle()
    is_modifier = first.relation == "compound" and subject[1:] and subject[1].text.islower()
    is_name = first.index == 0 and first.pos == "PROPN" and first.text.istitle()
    return bool(is_name and is_modifier) and is_common_word(first.text)


def leans_on_subject(view: View, clause: Token, verb: Token) -> bool:
    """In "after stealing it, he was caught", the thief is whoever the subject is."""
    for part in [*view.children(clause, "advcl", "obl"), *view.children(verb, "advcl")]:
        opening, is_early = view.phrase(part)[0].lower, part.index < clause.index
        if part.base_relation == "obl":
            is_role = opening in {"as", "like", "unlike"} or "age" in {part.lower, opening}
            if is_early and is_role and part.lower not in {"result", "such", "part"}:
                return True
            continue
        is_bare = (
            not view.subject(part) and opening != "with" and part.lower not in _NO_SUBJECT_NEEDED
        )
        is_outcome = part.tag == "VBG" and opening == part.lower and _is_thing(view, clause)
        if is_bare and (is_early or not (is_outcome or opening in _FREE_OPENINGS)):
            return True
    return False


def _is_thing(view: View, clause: Token) -> bool:
    """After a thing was done, "delaying the flight" tells the outcome, whatever the subject."""
    subject = view.subject(clause)
    return subject is not None and subject.pos == "NOUN" and not is_person(view, subject)


def loses_pronoun(view: View, subject: Token, clause: Token, doer: Doer) -> bool:
    """In "when cats are chased by dogs, they hide", "they" would come to mean the dogs."""
    hosts = view.children(clause, "conj", "advcl", "parataxis")
    if clause.relation == "advcl":
        hosts.append(view.tokens[clause.head])
    later = [t for host in hosts for t in view.children(host, "nsubj") if t.index > clause.index]
    return subject.relation != "expl" and any(
        t.lower in {"they", "it"} and PRONOUNS[t.lower] is doer.number is number_of(view, subject)
        for t in later
    )
