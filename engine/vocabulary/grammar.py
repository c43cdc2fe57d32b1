"""Gives a substitute the form that its place needs, or refuses it where none would be English."""

from collections.abc import Callable
from dataclasses import dataclass

from plainly.engine.inflection import inflect
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary import word_classes as classes
from plainly.engine.vocabulary.forms import bases, normal_form

_REPEAT_REACH = 6
_LONG_ENDINGS = ("ly", "ed", "ing", "ful", "ous", "ive", "al", "on", "en", "act", "ote")


@dataclass(frozen=True, slots=True)
class Swap:
    first: Token
    """The word itself, or the "more" or "most" that goes with it."""
    text: str


def fitted(parse: Parse, token: Token, head: str, substitute: str) -> Swap | None:
    """`head` is the headword under which the substitute is listed."""
    words, is_inflected = substitute.split(), normal_form(token.text) != head
    if _repeats(parse, token, words):
        return None
    if token.pos in {"ADJ", "ADV"} and is_inflected:
        ending = "S" if token.lower.endswith("st") else "R"
        compared = inflect(substitute, token.tag[:2] + ending) if len(words) == 1 else None
        return Swap(token, compared) if compared else None
    fit = _FITTERS.get(token.pos)
    return fit(parse, token, is_inflected, words) if fit else Swap(token, substitute)


def _beside(parse: Parse, token: Token, step: int) -> str:
    index = token.index + step
    return parse.tokens[index].lower if 0 <= index < len(parse.tokens) else ""


def _beside_pos(parse: Parse, token: Token) -> str:
    return next((t.pos for t in parse.tokens[token.index + 1 : token.index + 2]), "")


def _repeats(parse: Parse, token: Token, words: list[str]) -> bool:
    """No "big and big", "build buildings" or "take part in in"."""
    near = parse.tokens[max(0, token.index - _REPEAT_REACH) : token.index + _REPEAT_REACH + 1]
    others = [other.lower for other in near if other is not token and other.pos != "AUX"]
    stems = {*others, *(base for other in others for base, _ in bases(other))}
    main = max(words, key=len)
    doubled = words[-1] == _beside(parse, token, 1) or words[0] == _beside(parse, token, -1)
    return doubled or (main in stems and (len(words) == 1 or len(main) > 4))


def _noun(parse: Parse, token: Token, is_inflected: bool, words: list[str]) -> Swap | None:
    if len(words) > 1 and parse.children(token, "amod", "compound", "nmod"):
        return None
    if len(words) > 1 and token.relation == "nmod:poss":
        return None
    place = next((n - 1 for n, word in enumerate(words) if n and word in classes.PREPOSITIONS), -1)
    noun, words = words[place], [*words]
    is_plural = noun == "people" or (noun.endswith("s") and (noun, "NOUN") not in bases(noun))
    if is_inflected and not is_plural:
        form = inflect(noun, "NNS")
        if form is None or form == noun or noun in classes.UNCOUNTED:
            return None
        words[place] = form
    elif not is_inflected and (
        is_plural != (token.tag == "NNS") or not (is_plural or _suits_singular(parse, token, noun))
    ):
        return None
    return Swap(token, " ".join(words))


def _suits_singular(parse: Parse, token: Token, noun: str) -> bool:
    """Not "an advice", and not "money for test"."""
    determiners = [t.lower for t in parse.children(token, "det", "nmod:poss", "nummod")]
    if noun in classes.UNCOUNTED:
        return not classes.COUNTING.intersection(determiners)
    before = _beside(parse, token, -1)
    is_set = (before, noun) == ("for", "example")
    # With no article these make an idiom: "on occasion" is not "on time".
    if before in {"on", "in", "at", "by", "under"} and noun in {"time", "order", "place", "work"}:
        return False
    # A title needs no article: "reporter Ann Lee".
    is_title = _beside_pos(parse, token) == "PROPN" and token.relation != "obj"
    return bool(determiners) or noun in classes.ALSO_UNCOUNTED or is_set or is_title


def _verb(parse: Parse, token: Token, is_inflected: bool, words: list[str]) -> Swap | None:
    verb = " ".join(words)
    if words[0] == "be" and words[1:]:
        return _state(parse, token, _verb_tag(parse, token, is_inflected), words[1:])
    if parse.children(token, "compound:prt") or not _takes_complements(parse, token, verb):
        return None
    if not _suits_voice(parse, token, verb) or (
        words[1:] and not _suits_phrase(parse, token, words)
    ):
        return None
    tag = _verb_tag(parse, token, is_inflected)
    if words[0] == "be" or (tag == "VBG" and verb in classes.NOT_ONGOING):
        return None
    form = inflect(words[0], tag)
    return Swap(token, " ".join([form, *words[1:]])) if form else None


def _state(parse: Parse, token: Token, tag: str, rest: list[str]) -> Swap | None:
    """For "be made up" and its like: "be" agrees with the subject, and goes after a noun."""
    has_object = bool(parse.children(token, "obj"))
    needs_object = rest[-1] in classes.PREPOSITIONS
    if token.voice or has_object != needs_object or parse.children(token, "ccomp", "xcomp"):
        return None
    # An adverb or "do" would have to move: "is often made up", "is not made up".
    helpers = [t.lower for t in parse.children(token, "aux")]
    if {"do", "does", "did"}.intersection(helpers) or (
        not helpers and any(t.index < token.index for t in parse.children(token, "advmod"))
    ):
        return None
    if tag == "VBG":
        is_after_noun = token.relation == "acl" and not parse.children(token, "mark")
        return Swap(token, " ".join(rest)) if is_after_noun else None
    form = {"VBZ": "is", "VBN": "been", "VB": "be"}.get(tag)
    if tag == "VBD" or (tag == "VB" and not helpers and not parse.children(token, "mark")):
        subject = next(iter(parse.children(token, "nsubj")), None)
        if subject is None or subject.pos not in {"NOUN", "PROPN"}:
            return None
        is_plural = subject.tag.endswith("S") or bool(parse.children(subject, "conj"))
        form = ("were" if is_plural else "was") if tag == "VBD" else "are"
    return Swap(token, f"{form} {' '.join(rest)}")


def _verb_tag(parse: Parse, token: Token, is_inflected: bool) -> str:
    """The spelling is surer than the tagger, except between a past tense and a participle."""
    if not is_inflected:
        is_past = token.lower[-1] in "td" or bool(token.voice or parse.children(token, "aux"))
        return token.tag if token.tag in {"VBD", "VBN"} and is_past else "VB"
    if token.lower.endswith(("ing", "s")):
        return "VBG" if token.lower.endswith("ing") else "VBZ"
    is_participle = token.tag == "VBN" or token.voice or token.relation == "amod"
    return "VBN" if is_participle or parse.children(token, "aux") else "VBD"


def _suits_voice(parse: Parse, token: Token, verb: str) -> bool:
    if token.voice or (token.tag == "VBN" and token.base_relation in {"amod", "acl"}):
        # With a clause, as in "she is determined that it will work", it is an adjective.
        subjects = [t for t in parse.children(token, "nsubj") if t.lower != "it"]
        if subjects and parse.children(token, "ccomp"):
            return False
        return verb not in classes.NO_PASSIVE | classes.NO_OBJECT
    if parse.children(token, "obj"):
        return verb not in classes.NO_OBJECT
    # In "the land that they acquired", the object stands before the clause.
    is_complete = token.relation == "acl:relcl" or bool(parse.children(token, "ccomp", "xcomp"))
    if verb == "do":
        return is_complete or any(t.index > token.index for t in parse.children(token, "advmod"))
    return is_complete or verb in classes.NO_OBJECT | classes.OBJECT_OPTIONAL


def _suits_phrase(parse: Parse, token: Token, words: list[str]) -> bool:
    objects = parse.children(token, "obj")
    if token.relation in {"amod", "compound"} or _beside(parse, token, 1) in classes.PARTICLES:
        return False
    if parse.children(token, "conj") and not objects and not token.voice:
        return False
    if words[-1] not in classes.PARTICLES | classes.PREPOSITIONS:
        return not objects and not token.voice
    is_parted = words[-1] in classes.PARTICLES | {"on", "in"}
    if is_parted and any(thing.lower in classes.SHORT_PRONOUNS for thing in objects):
        return False
    return words[-1] in classes.PARTICLES or bool(objects or token.voice)


def _takes_complements(parse: Parse, token: Token, verb: str) -> bool:
    if parse.children(token, "iobj"):
        return verb in classes.TWO_OBJECTS
    if parse.children(token, "ccomp", "csubj:pass"):
        return verb in classes.TAKES_CLAUSE
    for complement in parse.children(token, "xcomp"):
        if parse.children(complement, "mark"):
            return verb in classes.TAKES_INFINITIVE
        is_gerund = complement.tag == "VBG"
        return verb in (classes.TAKES_GERUND if is_gerund else classes.TAKES_DESCRIPTION)
    return True


def _adjective(parse: Parse, token: Token, is_inflected: bool, words: list[str]) -> Swap | None:
    text, before = " ".join(words), _beside(parse, token, -1)
    kinds = {pos for _, pos in bases(words[-1])}
    is_noun = "NOUN" in kinds and "ADJ" not in kinds and not text.endswith(("ing", "ed"))
    if token.relation == "amod" and token.head > token.index:
        if text in classes.AFTER_VERB_ONLY or (len(words) > 1 and words[0] != "very"):
            return None
    elif text in classes.BEFORE_NOUN_ONLY or is_noun:
        return None
    # "It is necessary to go" cannot be "it is needed to go".
    if text.endswith("ed") and parse.children(token, "expl", "csubj"):
        return None
    if text in classes.QUANTITIES and not _can_quantify(parse, token, text):
        return None
    # "Comparable with" cannot be "similar with".
    if text in classes.NEEDS_TO and _beside(parse, token, 1) == "with":
        return None
    if text in classes.SUPERLATIVES and before != "the":
        return None
    is_listed = before == "as" and _beside(parse, token, -2) == "well"
    is_graded = (before in classes.DEGREES and not is_listed) or bool(
        parse.children(token, "advmod") or _beside(parse, token, 1) == "enough"
    )
    if is_graded and (text in classes.UNGRADED or words[0] in classes.DEGREES or is_noun):
        return None
    return _compared(parse, token, words, "JJ")


def _can_quantify(parse: Parse, token: Token, quantity: str) -> bool:
    """Allows "many birds", but not "a many flock", "large many birds" or "the birds are many"."""
    noun = parse.head(token)
    if noun is None or token.relation != "amod":
        return False
    earlier = parse.children(noun, "det", "amod", "nummod")
    allowed = {"many": {"the"}, "more": {"no", "any"}}.get(quantity, set())
    if any(other.index < token.index and other.lower not in allowed for other in earlier):
        return False
    return noun.tag == "NNS" or quantity not in {"many", "few", "several"}


def _adverb(parse: Parse, token: Token, is_inflected: bool, words: list[str]) -> Swap | None:
    text, modified = " ".join(words), parse.head(token)
    before, after = _beside(parse, token, -1), _beside(parse, token, 1)
    precedes = modified is not None and modified.index > token.index
    grades = modified is not None and modified.tag in {"JJ", "RB"} and precedes
    is_opening = before in {"", ";", "“", '"'}
    if text == "so":
        fits = is_opening or before == "and"
    elif text in classes.BEFORE_ADJECTIVE_ONLY:
        fits = grades and after not in classes.UNGRADED | classes.DEGREES
        # Neither "a too rapid change" nor "a quite rapid change".
        fits = fits and not (text in {"too", "quite"} and before in {"a", "an", "the"})
    elif text in {"about", "around"}:
        following = parse.tokens[token.index + 1 : token.index + 3]
        fits = any(t.pos in {"NUM", "SYM"} or t.lower in {"half", "same"} for t in following)
    elif text in {"but", "also", "still"} and before == after == ",":
        fits = False
    elif text in classes.BEFORE_THE_WORD:
        fits = precedes
    elif text in {"earlier", "later"}:
        fits = not grades and not (modified and modified.relation == "amod")
    elif text in classes.AFTER_THE_VERB or (len(words) > 1 and words[0] not in {"very", "not"}):
        is_softener = words[0] == "a" and modified is not None and modified.pos in {"ADJ", "ADV"}
        is_softener = is_softener and not (modified and modified.relation == "amod")
        fits = not precedes or (after == "," and len(words) > 1) or is_softener
    else:
        fits = True
    is_after_degree = before in {"most", "more"} and text in classes.ADVERBS_WITHOUT_DEGREE
    if not fits or is_after_degree or (len(words) > 1 and parse.children(token, "advmod")):
        return None
    return _compared(parse, token, words, "RB")


def _compared(parse: Parse, token: Token, words: list[str], tag: str) -> Swap | None:
    """Makes "bigger" of "more enormous", and "more difficult" of "more arduous"."""
    text, before = " ".join(words), _beside(parse, token, -1)
    if before not in {"more", "most"} or parse.tokens[token.index - 1].pos != "ADV":
        return Swap(token, text)
    if len(words) > 1:
        return None
    is_long = text.endswith(_LONG_ENDINGS) and text != "early"
    form = None if is_long else inflect(text, tag + ("R" if before == "more" else "S"))
    if form is None:
        return Swap(token, text)
    # In "more ancient and famous", the "more" may serve both.
    return None if parse.children(token, "conj") else Swap(parse.tokens[token.index - 1], form)


_FITTERS: dict[str, Callable[[Parse, Token, bool, list[str]], Swap | None]] = {
    "NOUN": _noun,
    "VERB": _verb,
    "ADJ": _adjective,
    "ADV": _adverb,
}
