"""Marks a word typed twice, and a word that echoes one close before it in the paragraph."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from plainly.engine.inflection import lemma
from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile
from plainly.engine.rules.mending import cut, is_negated
from plainly.engine.syntax.tree import Token

_REACH = 20
"""In words. Each step of strictness adds or takes a quarter."""
_CARRY = {"NOUN": 0.6, "ADV": 1.5}
"""An adverb is still heard from farther off, and a noun only from near by."""
_TOPIC_USES = 3
_OBJECTS = frozenset({"obj", "obl"})
_QUOTES = frozenset('“”"')
# The lists in this file are model-written. Readers pass over these words without hearing them.
_UNNOTICED = frozenset(
    """be have do say go get make take come see know think want tell ask give use let put like need
    mean try call find other same more most less least many much few several such own first second
    third last next new old good well only even just also very then there here now when where how
    why never ever always again back away down about around still once often else sometimes right
    already former thing time year month week day hour minute people percent cent""".split()
)
_POINTERS = frozenset("too also again as or than if from that this those these really — --".split())
_CLASSIFYING = ("al", "ic", "ary", "ar", "an", "ern", "ed")
_COLOURS = frozenset("white black blue green yellow brown grey gray pink silver golden".split())
# "Had had", "that that", "gave her her coat" and "came in in a hurry" are all English.
_NEVER_DOUBLED = frozenset(
    """the a an and or but of for from with at into to my your our their its we they he she i are
    was were has have been be would could should than as is it in on this""".split()
)
_SOMETIMES_DOUBLED = frozenset(
    "to for of from with at into is was it in on this be have are".split()
)


class _Use(NamedTuple):
    place: int
    """How many words stand before it in the paragraph."""
    quotes: int
    """How many quotation marks do."""
    sentence: MeasuredSentence
    token: Token


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        yield from _doubled(paragraph, sentence)
    reach = _REACH + profile.strictness * _REACH // 4
    for uses in _uses_by_word(paragraph).values():
        # A thing or an action that a paragraph keeps coming back to is its topic.
        if len(uses) >= _TOPIC_USES and uses[0].token.pos in {"NOUN", "VERB"}:
            continue
        for earlier, later in pairwise(uses):
            gap = later.place - earlier.place
            is_near = 2 < gap <= reach * _CARRY.get(later.token.pos, 1)
            if is_near and _is_echo(earlier, later, profile.strictness):
                advice = (
                    "If it is the same thing, “it” or “them” may do."
                    if later.token.pos == "NOUN"
                    else "Unless you mean the echo, change or cut one of them."
                )
                message = f"“{later.token.text}” also stands {gap} words earlier. {advice}"
                yield Finding("repeat", *later.sentence.span(later.token), message, "echo")


def _doubled(paragraph: Paragraph, sentence: MeasuredSentence) -> Iterator[Finding]:
    parse = sentence.parse
    for first, second in pairwise(parse.tokens):
        word = first.lower
        if word not in _NEVER_DOUBLED or second.lower != word:
            continue
        joined = "-" in (parse.text[first.start - 1 : first.start], parse.text[second.end :][:1])
        if joined or (word != "i" and not second.text.islower()) or _has_own_job(sentence, first):
            continue
        message = f"“{second.text}” is typed twice."
        fixes = cut(paragraph, sentence, second, second)
        yield Finding("repeat", *sentence.span(first, second), message, "doubled", fixes)


def _has_own_job(sentence: MeasuredSentence, first: Token) -> bool:
    """Whether the first of a pair ends a phrase: "log in in time", "what it is is"."""
    tokens = sentence.parse.tokens
    if first.text == "A":
        return first.index > 0
    if first.lower not in _SOMETIMES_DOUBLED:
        return False
    if first.lower in {"in", "on", "it", "this"}:
        return (
            first.relation in {"compound:prt", "advmod", "obj", "obl"} and first.head < first.index
        )
    before = tokens[max(0, first.index - 6) : first.index]
    return any(
        token.tag in {"WP", "WDT"} or token.lower in {"all", "only"} for token in before
    ) or (first.pos == "ADP" and first.head < first.index)


def _uses_by_word(paragraph: Paragraph) -> dict[str, list[_Use]]:
    uses = defaultdict(list)
    place = quotes = 0
    for sentence in paragraph.sentences:
        for token in sentence.parse.tokens:
            quotes += token.text in _QUOTES
            place += token.text[0].isalnum()
            if token.pos in {"NOUN", "VERB", "ADJ", "ADV"} and len(token.text) > 3:
                word = lemma(token.lower, token.pos)
                if word not in _UNNOTICED and token.lower not in _UNNOTICED:
                    uses[word].append(_Use(place, quotes, sentence, token))
    return uses


def _is_echo(earlier: _Use, later: _Use, strictness: int) -> bool:
    first, second = earlier.token, later.token
    # A change of form ("invited", "invite") picks up the first use on purpose.
    if (first.lower, first.tag) != (second.lower, second.tag):
        return False
    if not second.text.islower() and second.pos != "ADV":
        return False
    if _is_term(earlier) or _is_term(later) or _is_parallel(earlier, later):
        return False
    if strictness > 0:
        return True
    # People repeat themselves when they speak, and a denial repeats what it denies.
    if earlier.quotes != later.quotes or later.quotes % 2 or _answers(earlier) or _answers(later):
        return False
    return second.pos != "NOUN" or (_could_be_pronoun(later) and first.base_relation in _OBJECTS)


def _is_term(use: _Use) -> bool:
    """Part of a name for something, which has no other: "sea level", "federal court"."""
    parse, token = use.sentence.parse, use.token
    return (
        "-" in parse.text[max(0, token.start - 1) : token.end + 1]
        or token.base_relation in {"compound", "fixed", "flat", "case", "mark", "nsubj"}
        or token.tag in {"JJR", "RBR"}
        or (token.relation == "amod" and token.lower.endswith(_CLASSIFYING))
        or token.lower in _COLOURS
    )


def _answers(use: _Use) -> bool:
    """Whether it is denied, or points back at the other use: "he left too", "as it veiled"."""
    parse, token = use.sentence.parse, use.token
    before = parse.tokens[max(0, token.index - 3) : token.index]
    around = [*before, *parse.tokens[token.index + 1 : token.index + 2]]
    return is_negated(parse, token) or any(word.lower in _POINTERS for word in around)


def _could_be_pronoun(use: _Use) -> bool:
    """A thing is best called by one name, so a noun is marked only where "it" could stand."""
    children = use.sentence.parse.children(use.token)
    others = [child.lower for child in children if child.base_relation not in {"case", "punct"}]
    return use.token.base_relation in _OBJECTS and others == ["the"]


def _is_parallel(earlier: _Use, later: _Use) -> bool:
    """Whether the words around it repeat too, or the two are set side by side, as by design."""
    for step in (-1, 1):
        one, other = _beside(earlier, step), _beside(later, step)
        if one == other and one.isalpha() and one not in {"the", "a", "an"}:
            return True
    is_pattern = earlier.token.relation == later.token.relation == "amod"
    if is_pattern and earlier.sentence is later.sentence and later.place - earlier.place <= 6:
        return True
    if _partners(earlier) & _partners(later):
        return True
    return earlier.sentence is later.sentence and _are_joined(earlier, later)


def _beside(use: _Use, step: int) -> str:
    tokens, index = use.sentence.parse.tokens, use.token.index + step
    return tokens[index].lower if 0 <= index < len(tokens) else "start" * (index < 0)


def _partners(use: _Use) -> set[str]:
    """The nouns that it describes or acts on."""
    parse, token = use.sentence.parse, use.token
    near = [parse.head(token), *parse.children(token, "obj", "nsubj")]
    return {lemma(t.lower, "NOUN") for t in near if t and t.pos in {"NOUN", "PROPN"}}


def _are_joined(earlier: _Use, later: _Use) -> bool:
    """As in "dark hair and dark eyes"."""
    parse, first, second = later.sentence.parse, earlier.token, later.token
    if first.relation == second.relation and first.pos != "VERB":
        first, second = parse.head(first) or first, parse.head(second) or second
    return second.base_relation in {"conj", "parataxis", "appos"} and second.head in {
        first.index,
        first.head,
    }
