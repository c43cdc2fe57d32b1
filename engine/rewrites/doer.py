"""The doer of a passive, as the subject of an active verb: from its "by" phrase, or as typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from plainly.engine.inflection import is_common_word, lemma
from plainly.engine.rewrites.doer_bounds import (
    goes_on,
    leaves_part,
    with_strays,
    without_circumstances,
)
from plainly.engine.rewrites.draft import Pieces, has_sentence_capital, new
from plainly.engine.rewrites.phrases import View, has_any, word_count
from plainly.engine.rewrites.reference import AS_SUBJECT, is_person, number_of
from plainly.engine.rewrites.verbs import Number, base_form
from plainly.engine.syntax.agents import is_work
from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Token

# "By our standards" names no doer.
_MEASURES = frozenset("standard standards definition measure measures criteria votes".split())
_OPENS_ASIDE = frozenset("who which whose including such as along together especially".split())
_LINKING = frozenset("connect link attach join tie bind separate".split())
_NOT_OF_A_NOUN = frozenset("although though because if concerning regarding".split())
# After these, a thing in a "by" phrase is how it was done.
_TAKING_MEANS = frozenset("measure judge gauge lose work calculate estimate infer deduce".split())
_ONE_WITH_S = frozenset(
    "pancreas diabetes measles rabies herpes news genetics economics physics mathematics".split()
)
_LONGEST = 24


@dataclass(frozen=True, slots=True)
class Doer:
    pieces: Pieces
    number: Number | None
    is_particular: bool
    """A name or a person in the conversation, and not a kind of thing."""
    taken: range = range(0)
    """The tokens of the "by" phrase."""


def named_doer(view: View, passive: Passive) -> Doer | None:
    agent = passive.agent
    if agent is None or agent.lower in _MEASURES:
        return None
    phrase = without_circumstances(view, with_strays(view, passive.verb, agent), agent)
    words = phrase[1:]
    if phrase[0].lower != "by" and has_any(phrase[1:2], {"by"}):
        phrase, words = words, words[1:]
    if phrase[0].lower != "by" or phrase[0].index < passive.verb.index or not words:
        return None
    if (
        word_count(words) > _LONGEST
        or not view.is_balanced(phrase)
        or has_any(words, {";", ":", "than", "...", "—", "where", "when"})
        or any(t.lower == "by" and view.tokens[t.index - 1].tag != "VBN" for t in words)
    ):
        return None
    if _is_doubtful(view, passive.verb, agent, words):
        return None
    if words[-1].pos == "PUNCT" and view.word(words[-1].index - 1) in ",.!?":
        return None
    end, pieces = phrase[-1].index + 1, in_case(view, words, agent, AS_SUBJECT)
    following = view.tokens[end : view.stop]
    if goes_on(view, following) or leaves_part(view, words, agent):
        return None
    if has_aside(view, words):
        pieces += new(",")
        end += view.word(end) == "," and view.word(end + 1) in {"in", "on", "at", "to", "for", "as"}
    is_particular = agent.pos == "PRON" or not agent.text[0].islower()
    start = phrase[0].index - (view.word(phrase[0].index - 1) == ",")
    return Doer(pieces, _number(view, agent, words), is_particular, range(start, end))


def _is_doubtful(view: View, verb: Token, agent: Token, words: Sequence[Token]) -> bool:
    """Whether the phrase may hold words of the verb's, or may name a yardstick."""
    if words[0].lower in {"such", "so"} and has_any(words, {"that"}):
        return True
    after = view.tokens[words[-1].index + 1 :][:1]
    is_plain_verb = any(t.pos == "VERB" and t.lower not in {"using", "based"} for t in after)
    is_clause_end = bool(view.children(verb, "nsubj")) and verb.base_relation != "acl"
    if is_plain_verb and (has_any(words, {","}) or (is_clause_end and after[0].tag == "VBG")):
        return True
    if any(t.pos in {"VERB", "ADJ"} and t in words for t in view.children(agent, "conj")):
        return True
    if any(t.lower == "which" and view.word(t.index - 1) not in {",", "of", "("} for t in words):
        return True
    if is_work(view.tokens[words[0].index - 2]):
        return True
    if base_form(verb) in _LINKING and has_any(words, {"to"}):
        return True
    if _has_unclear_comma(view, words) or has_any(words, _NOT_OF_A_NOUN):
        return True
    if words[-1].lower in {"there", "what", "of", "the"} or "each other" in " ".join(
        t.lower for t in words
    ):
        return True
    if agent.lower.endswith("ing") and base_form(verb) in {
        "find",
        "detect",
        "discover",
        "identify",
    }:
        return True
    if agent.lower == "computer" and len(words) == 1:
        return True
    if has_any(words, {"with"}) and any(t.tag == "VBN" for t in words):
        return True
    if has_any(words, {"their", "including"}) and has_any(words, {","}) and words[-1].text == ")":
        return True
    if base_form(verb) in {"lead", "head"} and has_any(after, {"in", "at"}):
        return True
    # "By animals serving | as subjects" stops short.
    if words[-1].tag == "VBG" and words[-1] is not agent and has_any(after, {"as", "in", "on"}):
        return True
    if words[-1].pos == "VERB" and any(t.pos == "ADV" for t in after):
        return True
    # In "by George Goyder marking the boundary", the marking is what the verb led to.
    if any(t.tag == "VBG" and view.tokens[t.index - 1].relation == "flat" for t in words):
        return True
    # "By dinosaurs at Red Gulch | in Wyoming" parts the name of a place.
    if words[-1].pos == "PROPN" and has_any(words, {"at"}) and has_any(after, {"in"}):
        return not is_person(view, agent) and agent.pos == "NOUN"
    # "By the mayor where we met" would seem to place the mayor, or else the new object.
    if has_any(after, {"where"}):
        return True
    if any(t.tag == "PRP" for t in words[:3]) and has_any(words, {"or", "both"}):
        return True
    if agent.pos == "PROPN":
        return any(t.tag == "VBG" and view.word(t.index - 1) != "," for t in view.children(agent))
    return base_form(verb) in _TAKING_MEANS and not is_person(view, agent)


def _has_unclear_comma(view: View, words: Sequence[Token]) -> bool:
    """A comma that is not in a plain list, and opens no aside that can be closed."""
    commas = [
        t for t in words if t.text == "," and view.depths[t.index] == view.depths[words[0].index]
    ]
    # A participle or a quotation after a comma seldom belongs to the doer.
    sides = [(view.tokens[t.index - 1], view.tokens[t.index + 1]) for t in commas]
    if any(
        (after.tag == "VBG" and after.lower != "including") or after.text in '“"'
        for _, after in sides
    ):
        return True
    if not commas or has_aside(view, words):
        return any(before.pos == "ADJ" for before, _ in sides)
    last = view.tokens[commas[-1].index + 1 : words[-1].index + 1]
    is_adjectives = len(commas) == 1 and view.tokens[commas[0].index - 1].pos == "ADJ"
    is_adjectives = is_adjectives and view.word(words[-1].index + 1) != ","
    return not has_any(last, {"and", "or"}) and not is_adjectives


def _number(view: View, agent: Token, words: Sequence[Token]) -> Number | None:
    """None where "and" may join two doers, or may be part of one name."""
    opening = list(takewhile(lambda token: token.pos != "ADP", words))
    if agent.lower == "what" or (agent.lower in _ONE_WITH_S and not view.children(agent, "conj")):
        return Number.ONE
    if (
        agent.text.islower()
        and agent.lower.endswith(("ia", "ae"))
        and lemma(agent.text, "NOUN") != agent.lower
    ):
        return Number.MANY
    # "Meat and Livestock Australia" is one body.
    if (
        agent.pos == "PROPN"
        and view.word(agent.index + 1) == "and"
        and is_common_word(agent.text)
        and agent is words[0]
    ):
        return None
    commas = [t.index for t in words if t.text == ","]
    is_list = bool(commas) and view.word(commas[0] + 1) not in _OPENS_ASIDE
    if commas and not is_list:
        opening = [token for token in opening if token.index < commas[0]]
    # In "a drop in gas from swamps, bogs and marshes", the list is of no doers.
    if commas and len(opening) < len(words) and words[0].lower in {"a", "an"}:
        is_list = is_list and view.tokens[commas[0] - 1].tag != "NNS"
    is_list = is_list and has_any(words, {"and"}) and agent.pos == "NOUN"
    number, is_joined = number_of(view, agent), is_list or has_any(opening, {"and"})
    # In "a disk of gas and dust", the parser may join the dust to the disk.
    partners = view.children(agent, "conj")
    if partners and partners[-1].index > words[0].index + len(opening) and agent.tag == "NN":
        return None
    is_one_name = (
        is_joined and words[-1].text == ")" and view.tokens[words[-1].index - 1].text.isupper()
    )
    return None if is_one_name or (is_joined and number is Number.ONE) else number


def typed_doer(answer: str) -> Doer | None:
    """The answer to "Who did it?", which may come as "By the pupils." or as "me"."""
    words = answer.strip().rstrip("!?,;").split()
    words = words[1:] if words and words[0].lower() == "by" else words
    if not any(char.isalnum() for word in words for char in word):
        return None
    if words[-1].count(".") == 1:
        words[-1] = words[-1].removesuffix(".")
    for place, word in enumerate(words):
        stands_alone = words[place + 1 : place + 2] in ([], ["and"], ["or"])
        if stands_alone and (place == 0 or words[place - 1] in {"and", "or"}):
            words[place] = "I" if word == "i" else AS_SUBJECT.get(word.lower(), word)
    text = " ".join(words)
    view = View(parse(f"{text} did it."))
    head = view.subject(view.parse.root) or view.tokens[max(0, len(view.tokens) - 4)]
    if has_sentence_capital(view.parse, view.tokens[0]):
        text = text[0].lower() + text[1:]
    number = number_of(view, head) or (Number.MANY if text.endswith("s") else Number.ONE)
    return Doer(new(text), number, head.pos in {"PROPN", "PRON"})


def in_case(view: View, tokens: Sequence[Token], head: Token, forms: Mapping[str, str]) -> Pieces:
    """The phrase, with its head and any pronouns joined to that in another case."""
    pieces: Pieces = []
    done = tokens[0].index
    for member in [head, *view.children(head, "conj")]:
        if member.lower in forms and member.pos == "PRON" and member in tokens:
            pieces += [
                *view.keep(view.tokens[done : member.index]),
                *new(forms[member.lower], member),
            ]
            done = member.index + 1
    return [*pieces, *view.keep(view.tokens[done : tokens[-1].index + 1])]


def has_aside(view: View, tokens: Sequence[Token]) -> bool:
    """Whether the phrase ends in an aside, which needs a second comma before more words."""
    depth = view.depths[tokens[0].index]
    commas = [t.index for t in tokens if t.text == "," and view.depths[t.index] == depth]
    if not commas:
        return False
    if any(view.word(comma + 1) in _OPENS_ASIDE for comma in commas):
        return True
    # In "two wolves, Skoll and Hati" the names are no second and third item.
    is_named = view.tokens[commas[0] - 1].tag == "NNS" and view.tokens[commas[0] + 1].pos == "PROPN"
    before, after = view.tokens[commas[0] - 1], view.tokens[commas[0] + 1]
    if len(commas) == 1 and before.pos == "NOUN" and after.pos == "PROPN":
        return True
    if is_named and any(token.pos == "NUM" for token in tokens[:2]):
        return True
    for token in tokens:
        other = view.phrase(token) if token.relation == "appos" else ()
        if other and other[0].index - 1 in commas and other[-1] is tokens[-1]:
            return True
    last = view.tokens[commas[-1] + 1 : tokens[-1].index + 1]
    heads = {t.base_relation for t in last if t.head < commas[-1] and t.pos != "PUNCT"}
    return bool(heads) and "conj" not in heads
