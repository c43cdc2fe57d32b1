"""Words that refer back to a noun from a new sentence: a safe pronoun, or the noun again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from plainly.engine.inflection import lemma
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import View, has_any, word_count
from plainly.engine.rewrites.verbs import Number, shown_number
from plainly.engine.syntax.tree import Token

PRONOUNS = {
    "i": Number.SPEAKER,
    **dict.fromkeys(("he", "she", "it"), Number.ONE),
    **dict.fromkeys(("we", "you", "they"), Number.MANY),
}
AS_SUBJECT = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
AS_OBJECT = {subject.lower(): word for word, subject in AS_SUBJECT.items()}

_GENDERS = {
    **dict.fromkeys(
        "mr mr. sir lord king prince uncle man boy father son brother husband grandfather"
        " spokesman gentleman".split(),
        "he",
    ),
    **dict.fromkeys(
        "mrs mrs. ms ms. miss lady queen princess aunt woman girl mother daughter sister wife"
        " grandmother spokeswoman".split(),
        "she",
    ),
}
_PEOPLE = frozenset(
    """adult agent analyst architect athlete baby boss candidate captain chair chef chief child
    citizen client coach colleague cook cousin critic deputy executive expert fellow friend general
    graduate guard guest guide head host human individual infant judge kid member monk native nurse
    official parent participant patient people person pilot poet police pope president priest
    principal pupil representative resident scholar secretary servant slave staff student suspect
    teen veteran victim witch witness wizard youth""".split()
)
_PERSON_ENDINGS = ("er", "or", "ist", "ian", "man", "person", "ee")
_THINGS = frozenset(
    """answer behavior border center chapter cluster color computer disaster disorder error factor
    fiber layer letter list matter number order paper power river sector transfer water weather
    winter summer committee tree""".split()
)
# With these the noun picks out nothing that a later sentence could refer to.
_NO_REFERENT = frozenset("no each every any neither either few little only whatever".split())
_AMOUNTS = frozenset(
    """number amount lot majority minority percent percentage cent proportion half quarter third
    couple dozen series range variety part portion rest kind sort type lack total pair set handful
    host bit piece""".split()
)
_PLURAL_WORDS = frozenset("these those both many several few others people police cattle".split())
_EITHER_NUMBER = frozenset("aircraft spacecraft sheep fish deer species series staff data".split())
_BODIES = frozenset(
    """agency association authority bank board bureau center centre commission committee company
    corporation council court department federation foundation fund government group institute
    ministry office organisation organization party service society union university""".split()
)
_ORDINALS = frozenset("first second third fourth fifth last next other".split())
_NAME_LINKS = frozenset({"-", "&", "of", "de", "van", "von", "al", "bin"})
_LONGEST_NAME = 6


class Reference(NamedTuple):
    pieces: Pieces
    number: Number


def is_person(view: View, noun: Token) -> bool:
    """A guess from the word alone, for a common noun or a pronoun."""
    if noun.pos == "PRON":
        return noun.lower in PRONOUNS and noun.lower != "it"
    word = lemma(noun.text, "NOUN")
    by_ending = word.endswith(_PERSON_ENDINGS) and word not in _THINGS and noun.pos == "NOUN"
    return word in _PEOPLE or word in _GENDERS or by_ending


def is_amount(noun: Token) -> bool:
    return noun.lower in _AMOUNTS or noun.pos not in {"NOUN", "PROPN"}


def number_of(view: View, noun: Token) -> Number | None:
    """None where the words leave it open, as in "sheep"."""
    if joined := view.children(noun, "conj"):
        if view.has_child(joined[-1], "cc", {"and", "&"}):
            return Number.MANY
        return number_of(view, joined[-1]) if view.has_child(joined[-1], "cc", {"or"}) else None
    if noun.lower in PRONOUNS:
        return PRONOUNS[noun.lower]
    if noun.lower in AS_SUBJECT:
        return PRONOUNS[AS_SUBJECT[noun.lower].lower()]
    is_counted = has_any(view.children(noun, "det", "amod"), _PLURAL_WORDS - {"police", "cattle"})
    is_inflected = noun.text.islower() and noun.tag in {"NN", "NNP"} and _looks_plural(noun.lower)
    if noun.lower in _PLURAL_WORDS or noun.tag == "NNS" or is_counted or is_inflected:
        return Number.MANY
    if noun.lower in {"one", "each", "this", "that"} or noun.lower.endswith(
        ("one", "body", "thing")
    ):
        return Number.ONE
    if noun.lower in _EITHER_NUMBER and not view.children(noun, "det"):
        return None
    if noun.tag == "NNPS":
        return Number.ONE if noun.lower in {"states", "nations", "times"} else Number.MANY
    whole = view.child(noun, "nmod")
    if whole and is_amount(noun) and view.has_child(whole, "case", {"of"}):
        collective = noun.lower in {"series", "set", "type", "kind", "sort", "lack", "amount"}
        counted = noun.lower == "number" and view.has_child(noun, "det", {"the"})
        return Number.ONE if collective or counted else number_of(view, whole)
    if noun.lower in {"some", "most", "all"} or noun.pos == "NUM":
        return Number.MANY
    return Number.ONE if noun.tag in {"NN", "NNP"} else None


def _looks_plural(word: str) -> bool:
    """The parser takes some rare plurals, such as "fungi", for singulars."""
    return lemma(word, "NOUN") != word and not word.endswith(("ss", "us", "is", "ics", "a"))


def subject_again(view: View, subject: Token) -> Reference | None:
    """For a sentence that follows one with this subject, where a pronoun is read as the same."""
    if subject.base_relation == "csubj":
        return Reference(new("this"), Number.ONE)
    if subject.lower in PRONOUNS and not view.children(subject, "conj"):
        return Reference(view.copy([subject]), PRONOUNS[subject.lower])
    if _has_rival(view, subject) or not _has_referent(view, subject):
        return None
    number = shown_number(view, view.tokens[subject.head]) or number_of(view, subject)
    if number is Number.MANY:
        members = [subject, *view.children(subject, "conj")]
        return Reference(new("we" if has_any(members, {"i", "we"}) else "they"), number)
    # In "Lee of Yale and colleagues", the parser may join the colleagues to Yale.
    partners = [t for t in view.phrase(subject) if t.relation == "conj" and t.tag == "NNS"]
    has_partners = subject.pos == "PROPN" and partners
    if number is None or view.children(subject, "conj") or has_partners:
        return None
    pronoun = _singular_pronoun(view, subject)
    return Reference(new(pronoun), number) if pronoun else noun_again(view, subject)


def _has_rival(view: View, subject: Token) -> bool:
    """Whether the parser gave the verb a second subject, other than the end of this one."""
    others = [t for t in view.children(view.tokens[subject.head], "nsubj") if t is not subject]
    for other in others:
        if subject.index < other.head < other.index:
            continue
        between = view.tokens[subject.index + 1 : other.index]
        if not between or between[0].pos != "ADP" or other.pos == "PRON":
            return True
        if any(token.pos in {"VERB", "AUX", "PUNCT", "CCONJ"} for token in between):
            return True
    return False


def noun_again(view: View, noun: Token, determiner: str = "the") -> Reference | None:
    """The name, or the noun with few of its modifiers."""
    number = number_of(view, noun)
    if number is None or is_amount(noun) or view.children(noun, "conj"):
        return None
    if not _has_referent(view, noun):
        return None
    # In "beef farmer Ann Lee", the name says more than the role.
    named = view.child(noun, "appos", "flat")
    if named and named.index == noun.index + 1 and named.pos == "PROPN" != noun.pos:
        noun = named
    if noun.pos == "PROPN":
        name = _name(view, noun)
        return Reference(view.copy(name), number) if name else None
    lead = [t for t in view.phrase(noun) if t.index <= noun.index]
    # A participle clause that opens the sentence may hang on its subject.
    while view.children(noun, "acl") and has_any(lead, {","}):
        lead.pop(0)
    while lead[0].base_relation in {"case", "cc", "mark"} and lead[0].head == noun.index:
        lead.pop(0)
    is_bare = not view.children(noun, "det", "nummod", "nmod", "acl")
    is_known = view.has_child(noun, "det", {"the", "this", "these"}) or view.child(
        noun, "nmod:poss"
    )
    is_short = word_count(lead) <= 3 and view.is_balanced(lead) and lead[0].pos != "AUX"
    if is_short and noun.relation != "root" and (is_bare or (is_known and determiner == "the")):
        return Reference(view.copy(lead), number)
    words = _with_compound(view, noun)
    is_cut = {view.word(words[0].index - 1), view.word(noun.index + 1)} & {"-", "–", "/"}
    is_half_name = words[0].pos == "PROPN" and view.tokens[words[0].index - 1].pos == "PROPN"
    if is_cut or (is_half_name and words[0].index) or words[0].lower in _AMOUNTS:
        return None
    # "The second change" is not just "the change".
    if has_any((t for t in view.children(noun, "amod") if t not in words), _ORDINALS):
        return None
    return Reference([*new(determiner), *view.copy(words)], number)


def _has_referent(view: View, noun: Token) -> bool:
    if noun.pos == "PRON" and noun.lower not in {"this", "that", "these", "those"}:
        return False
    if view.has_child(noun, "amod", {"few"}) and view.has_child(noun, "det", {"a"}):
        return not has_any(view.phrase(noun)[:1], {"only"})
    return not has_any([noun, *view.children(noun, "det", "amod", "advmod")], _NO_REFERENT)


def _singular_pronoun(view: View, noun: Token) -> str:
    if noun.lower in {"this", "that"}:
        return "it"
    titles = [noun, *(view.children(noun, "compound", "nmod:desc") if noun.pos == "PROPN" else ())]
    is_named = noun.pos != "PROPN" or len(titles) > 1 or view.children(noun, "flat")
    if is_named and (
        gender := next((_GENDERS[t.lower] for t in titles if t.lower in _GENDERS), "")
    ):
        return gender
    if noun.pos == "PROPN":
        name = _name(view, noun) or view.phrase(noun)
        return "it" if len(name) > 3 and has_any(name, _BODIES) and name[0].lower == "the" else ""
    is_long = view.children(noun, "nmod", "acl") and not view.children(noun, "nmod:poss")
    is_long = is_long or (view.word(noun.index + 1) in {"of", "from"} and noun.head > noun.index)
    if noun.lower in {"some", "most", "much"} and is_long:
        return "it"
    return "it" if noun.pos == "NOUN" and is_long and not is_person(view, noun) else ""


def _with_compound(view: View, noun: Token) -> Sequence[Token]:
    """ "Solar system" and "black hole" are not a system and a hole, so one modifier stays."""
    start = noun.index
    while start and (before := view.tokens[start - 1]).head >= start:
        is_part = before.relation == "compound" or before.text == "-" or view.word(start) == "-"
        is_kind = before.tag == "JJ" and before.head == noun.index
        is_kind &= start == noun.index or before.lower.endswith(("ic", "al", "ar", "ary"))
        if not is_part and not (
            is_kind and before.lower not in _PLURAL_WORDS | {"such", "other", "much"}
        ):
            break
        start -= 1
    modified = view.tokens[start : noun.index + 1]
    is_cut = "-" in {modified[0].text, view.word(start - 1)}
    return modified if len(modified) <= 3 and not is_cut else [noun]


def _name(view: View, noun: Token) -> Sequence[Token]:
    """The run of capitalised words around the noun, with its article."""
    inside = {token.index for token in view.parse.subtree(noun)}

    def belongs(index: int, step: int) -> bool:
        if index not in inside:
            return False
        token = view.tokens[index]
        if token.lower in _NAME_LINKS:
            return (step > 0 or token.lower != "of") and belongs(index + step, step)
        is_word = token.pos in {"PROPN", "ADJ", "NOUN", "NUM", "VERB"} and token.relation != "appos"
        return is_word and (not token.text[0].islower() or token.relation == "flat")

    start = end = noun.index
    while belongs(end + 1, 1):
        end += 1
    is_full = end > start and view.children(noun, "flat") and not view.children(noun, "det")
    while not is_full and belongs(start - 1, -1):
        start -= 1
    lead = view.children(noun, "det", "nmod:poss")
    if lead and not is_full and lead[0].index < start:
        start = min(start, view.phrase(lead[0])[0].index)
    elif view.word(start - 1) == "the":
        start -= 1
    # "The Republic of Trinidad and Tobago" does not end at "Trinidad".
    if (
        view.word(end + 1) == "and"
        and end + 2 in inside
        and has_any(view.tokens[start:end], {"of"})
    ):
        return ()
    name = view.tokens[start : end + 1]
    fits = word_count(name) <= _LONGEST_NAME and view.is_balanced(name)
    # A role such as "co-leader" is no name.
    fits &= not (name[-1].text.islower() and is_person(view, replace(name[-1], pos="NOUN")))
    return name if fits and not has_any(name, {"a", "an", ","}) else ()
