"""The doer of a passive, as the subject of an active verb: from its "by" phrase, or as typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from plainly.engine.rewrites.draft import Pieces, has_sentence_capital, new
from plainly.engine.rewrites.phrases import View, has_any, trimmed, word_count
from plainly.engine.rewrites.reference import number_of
from plainly.engine.rewrites.verbs import Number
from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Parse, Token

AS_SUBJECT = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
AS_OBJECT = {subject.lower(): word for word, subject in AS_SUBJECT.items()}

TIMES = frozenset(
    """time day week month year decade century morning afternoon evening night noon midnight dawn
    days weeks months years decades centuries hours minutes today yesterday tomorrow tonight then
    now end spring summer autumn winter monday tuesday wednesday thursday friday saturday sunday
    january february march april may june july august september october november december""".split()
)
# "By hand" and "by 5 percent" say how, or how much, and not who.
_MANNERS = frozenset(
    """hand chance accident mistake default design name nature means way far contrast definition
    force air sea rail road mail post phone email car bus train boat ship plane wagon truck horse foot age sex gender size
    type percent cent % half factor margin points votes itself themselves himself herself""".split()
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


def agent_of(parse: Parse, passive: Passive) -> Token | None:
    """The head of the "by" phrase that names the doer, and not a date, a means or an amount."""
    view, verb = View(parse), passive.verb
    verbs = [verb, *(t for t in view.children(verb, "conj") if t.index == verb.index + 2)]
    for part in (part for each in verbs for part in view.children(each, "obl")):
        if view.has_child(part, "case", {"by"}) and _can_act(view, part):
            return part
    return None


def named_doer(view: View, passive: Passive) -> Doer | None:
    agent = agent_of(view.parse, passive)
    if agent is None:
        return None
    phrase = _without_circumstances(view, agent)
    words = phrase[1:]
    if phrase[0].lower != "by" or phrase[0].index < passive.verb.index or not words:
        return None
    if word_count(words) > _LONGEST or not view.is_balanced(phrase) or has_any(words, {"by", ";"}):
        return None
    if words[-1].pos == "PUNCT" and words[-2].text in ",.!?":
        return None
    end, pieces = phrase[-1].index + 1, in_case(view, words, agent, AS_SUBJECT)
    following = view.tokens[end : view.stop]
    if _goes_on(view, agent, following):
        return None
    if has_aside(view, words):
        pieces += new(",")
        end += view.word(end) == "," and view.word(end + 1) in {"in", "on", "at", "to", "for", "as"}
    is_particular = agent.pos in {"PROPN", "PRON"}
    return Doer(pieces, number_of(view, agent), is_particular, range(phrase[0].index, end))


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
            pieces += [*view.keep(view.tokens[done : member.index]), *new(forms[member.lower], member)]
            done = member.index + 1
    return [*pieces, *view.keep(view.tokens[done : tokens[-1].index + 1])]


def has_aside(view: View, tokens: Sequence[Token]) -> bool:
    """Whether the phrase ends in an aside, which needs a second comma before more words."""
    depth = view.depths[tokens[0].index]
    commas = [t.index for t in tokens if t.text == "," and view.depths[t.index] == depth]
    if not commas:
        return False
    last = view.tokens[commas[-1] + 1 : tokens[-1].index + 1]
    heads = {t.base_relation for t in last if t.head < commas[-1] and t.pos != "PUNCT"}
    return bool(heads) and "conj" not in heads


def _can_act(view: View, agent: Token) -> bool:
    if agent.pos in {"VERB", "ADV", "SYM"} or (agent.pos == "NUM" and not view.children(agent, "nmod")):
        return False
    is_bare = not view.children(agent, "det", "amod", "compound", "nmod:poss")
    is_amount = bool(view.children(agent, "nummod")) or agent.lower in {"factor", "margin"}
    if agent.lower in _MANNERS and (is_bare or is_amount):
        return False
    return agent.lower not in TIMES


def _without_circumstances(view: View, agent: Token) -> Sequence[Token]:
    """In "by Smith in 1900", the date belongs to the verb, wherever the parser hung it."""
    phrase = view.phrase(agent)
    for token in phrase:
        if token.index < agent.index or view.depths[token.index] != view.depths[agent.index]:
            continue
        if token.base_relation == "acl":
            break
        if token.base_relation not in {"nmod", "obl", "advmod"} or token.head > token.index:
            continue
        cases = {case.lower for case in view.children(token, "case")}
        is_time = token.lower in TIMES or (token.pos == "NUM" and len(token.text) >= 4)
        is_loose = view.tokens[token.head].pos in {"PROPN", "PRON"} and cases - {"from", "for", "at"}
        if "of" not in cases and (is_time or is_loose or cases & {"during", "after", "before"}):
            return trimmed(view.tokens[phrase[0].index : view.phrase(token)[0].index]) or phrase
    return phrase


def _goes_on(view: View, agent: Token, following: Sequence[Token]) -> bool:
    """Whether the next words may still describe the doer, and would be left behind."""
    words = trimmed(following)
    if not words:
        return False
    first = words[0]
    if first.lower in {"who", "whom", "whose", "which", "that", "of", "such", "including", "rather", "instead"}:
        return not (first.lower == "that" and first.pos == "SCONJ")
    if first.pos == "CCONJ":
        joined = view.tokens[first.head]
        is_predicate = joined.pos in {"VERB", "ADJ"} or view.parse.is_finite(joined)
        return not is_predicate and not view.children(joined, "case")
    if following[0].text in {":", "—", "–"}:
        return not view.is_clause(view.tokens[max(0, following[0].head)])
    is_citation = first.text == "(" and any(t.pos == "NUM" for t in words[:12])
    return first.lower in {"(", "not", "like"} and not is_citation
