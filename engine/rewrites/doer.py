"""The doer of a passive, as the subject of an active verb: from its "by" phrase, or as typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from plainly.engine.rewrites.draft import Pieces, has_sentence_capital, new
from plainly.engine.rewrites.phrases import DATES, TIMES, View, has_any, trimmed, word_count
from plainly.engine.rewrites.reference import AS_SUBJECT, is_person, number_of
from plainly.engine.rewrites.verbs import Number, base_form
from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Token

_STILL_THE_DOER = frozenset(
    "who whom whose which that of such including rather instead not like than".split()
)
_TAKING_FROM = frozenset(
    """separate remove take derive protect prevent obtain collect draw ban stop save rescue keep
    bring send buy borrow extract isolate bar block shield hide steal release free expel drive
    import transfer move carry make build form launch fire view observe absorb withdraw""".split()
)
# "By our standards" names no doer.
_MEASURES = frozenset("standard standards definition measure measures criteria votes".split())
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
    phrase = _without_circumstances(view, _with_strays(view, passive.verb, agent), agent)
    words = phrase[1:]
    if phrase[0].lower != "by" and has_any(phrase[1:2], {"by"}):
        phrase, words = words, words[1:]
    if phrase[0].lower != "by" or phrase[0].index < passive.verb.index or not words:
        return None
    if (
        word_count(words) > _LONGEST
        or not view.is_balanced(phrase)
        or has_any(words, {"by", ";", ":", "than", "...", "—", "where", "when"})
    ):
        return None
    if _is_doubtful(view, passive.verb, agent, words):
        return None
    if words[-1].pos == "PUNCT" and view.word(words[-1].index - 1) in ",.!?":
        return None
    end, pieces = phrase[-1].index + 1, in_case(view, words, agent, AS_SUBJECT)
    following = view.tokens[end : view.stop]
    if _goes_on(view, following):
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
    if agent.lower == "computer" and len(words) == 1:
        return True
    if has_any(words, {"with"}) and any(t.tag == "VBN" for t in words):
        return True
    if has_any(words, {"their", "including"}) and has_any(words, {","}) and words[-1].text == ")":
        return True
    if base_form(verb) in {"lead", "head"} and has_any(after, {"in", "at"}):
        return True
    if agent.pos == "PRON" and has_any(words, {"or"}):
        return True
    if agent.pos == "PROPN":
        return any(t.tag == "VBG" and view.word(t.index - 1) != "," for t in view.children(agent))
    return base_form(verb) in {"measure", "judge", "gauge"} and not is_person(view, agent)


def _number(view: View, agent: Token, words: Sequence[Token]) -> Number | None:
    """None where "and" may join two doers, or may be part of one name."""
    opening = list(takewhile(lambda token: token.pos != "ADP", words))
    is_list = has_any(words, {","}) and has_any(words, {"and"}) and agent.pos == "NOUN"
    number, is_joined = number_of(view, agent), is_list or has_any(opening, {"and"})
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
    if any(view.word(comma + 1) in {"who", "which", "whose"} for comma in commas):
        return True
    # In "two wolves, Skoll and Hati" the names are no second and third item.
    is_named = view.tokens[commas[0] - 1].tag == "NNS" and view.tokens[commas[0] + 1].pos == "PROPN"
    if is_named and any(token.pos == "NUM" for token in tokens[:2]):
        return True
    for token in tokens:
        other = view.phrase(token) if token.relation == "appos" else ()
        if other and other[0].index - 1 in commas and other[-1] is tokens[-1]:
            return True
    last = view.tokens[commas[-1] + 1 : tokens[-1].index + 1]
    heads = {t.base_relation for t in last if t.head < commas[-1] and t.pos != "PUNCT"}
    return bool(heads) and "conj" not in heads


def _with_strays(view: View, verb: Token, agent: Token) -> Sequence[Token]:
    """The phrase, and what the parser often hangs elsewhere: "researchers *from Oxford*"."""
    phrase = view.phrase(agent)
    end = phrase[-1].index + 1
    is_origin = view.word(end) == "from" and base_form(verb) not in _TAKING_FROM
    places = {"at", "in"} if base_form(verb) in {"lead", "head"} else {"at"}
    is_origin |= view.word(end) in places and bool(view.children(agent, "flat"))
    start = end + (view.word(end) == ",")
    if is_origin or view.word(start) in {"including", "such"}:
        head = view.tokens[view.tokens[start].head]
        if head.index > start and head.lower not in TIMES and head.pos in {"NOUN", "PROPN"}:
            end = view.phrase(head)[-1].index + 1
    elif end < view.stop and view.tokens[end].pos == "PROPN" and view.word(end) not in TIMES:
        name = view.tokens[end]
        name = view.tokens[name.head] if name.relation == "compound" else name
        end = end if name.base_relation == "nsubj" else max(end, view.phrase(name)[-1].index + 1)
    return view.tokens[phrase[0].index : end]


def _without_circumstances(view: View, phrase: Sequence[Token], agent: Token) -> Sequence[Token]:
    """In "by Smith in 1900", the date belongs to the verb, wherever the parser hung it."""
    for token in phrase:
        if token.lower == "with" and view.word(token.index - 1) == ",":
            return view.tokens[phrase[0].index : token.index - 1]
        if token.index < agent.index or view.depths[token.index] != view.depths[agent.index]:
            continue
        if token.base_relation == "acl":
            break
        if token.base_relation not in {"nmod", "obl", "advmod"} or token.head > token.index:
            continue
        cases = {case.lower for case in view.children(token, "case")}
        is_time = token.lower in TIMES or (token.pos == "NUM" and len(token.text) >= 4)
        is_loose = view.tokens[token.head].pos in {"PROPN", "PRON"} and cases - {
            "from",
            "for",
            "at",
            "on",
        }
        if "of" not in cases and (is_time or is_loose or cases & {"during", "after", "before"}):
            return trimmed(view.tokens[phrase[0].index : view.phrase(token)[0].index]) or phrase
    return phrase


def _goes_on(view: View, following: Sequence[Token]) -> bool:
    """Whether the next words may still belong to the doer, and would be left behind."""
    words = trimmed(following)
    if not words:
        return False
    if any(t.lower == "by" and view.word(t.index - 1) in {"and", "or"} for t in words):
        return True
    first, head = words[0], view.tokens[max(0, words[0].head)]
    if following[0].text in {":", "—", "–"}:
        closes_aside = has_any(view.tokens[: following[0].index], {following[0].text})
        return not closes_aside and not view.is_clause(view.tokens[max(0, following[0].head)])
    if first.lower in _STILL_THE_DOER:
        is_content = (
            head.base_relation in {"ccomp", "csubj"} and view.word(first.index - 1) != "fact"
        )
        return not (first.lower == "that" and is_content)
    is_repeat = first.lower == "after" and view.word(first.index + 1) == view.word(first.index - 1)
    if is_repeat or [token.lower for token in words[:3]] == ["in", "the", "form"]:
        return True
    if following[0].text == "," and first.pos == "NUM":
        return True
    if first.pos == "CCONJ":
        is_predicate = head.pos in {"VERB", "ADJ"} or view.parse.is_finite(head)
        return not is_predicate and not view.children(head, "case")
    if first.text == "(":
        return not any(t.pos == "NUM" for t in words[:12])
    if following[0].text == ",":
        is_modifier = head.base_relation in {"amod", "appos", "conj", "advcl"}
        return head.pos in {"ADJ", "PROPN"} and is_modifier and not view.parse.is_finite(head)
    is_subject = "nsubj" in {first.base_relation, head.base_relation}
    is_time = first.lower in TIMES and (first.lower in DATES or first.text.islower())
    return first.pos in {"NOUN", "PROPN"} and not is_time and not is_subject
