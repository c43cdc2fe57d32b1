"""Where a doer's phrase ends. The parser often gives it too few words, or too many."""

from collections.abc import Sequence

from plainly.engine.rewrites.phrases import DATES, TIMES, View, has_any, trimmed
from plainly.engine.rewrites.reference import AS_SUBJECT, PRONOUNS, is_person
from plainly.engine.rewrites.verbs import base_form
from plainly.engine.syntax.tree import Token

_STILL_THE_DOER = frozenset(
    "who whom whose which that of such including rather instead not like than".split()
)
_TAKING_FROM = frozenset(
    """separate remove take derive protect prevent obtain collect draw ban stop save rescue keep
    bring send buy borrow extract isolate bar block shield hide steal release free expel drive
    import transfer move carry make build form launch fire view observe absorb withdraw""".split()
)
_OF_A_NOUN = frozenset("between among amongst against about".split())
_TAKING_TO = frozenset(
    """ability inability propensity tendency need desire wish attempt effort decision failure
    refusal plan proposal right power capacity willingness pressure urge requirement exposure
    access damage change response threat resistance commitment similarity resemblance""".split()
)
_INSTITUTIONS = frozenset(
    "centre center university institute college school hospital laboratory museum".split()
)
_SET_TAILS = ("on the part of ", "at the time ", "as a whole ", "in the hands of ")
_LIKE_PREPOSITIONS = frozenset("using based following according compared".split())


def with_strays(view: View, verb: Token, agent: Token) -> Sequence[Token]:
    """The phrase, and what the parser often hangs elsewhere: "researchers *from Oxford*"."""
    phrase = view.phrase(agent)
    end = phrase[-1].index + 1
    is_origin = view.word(end) == "from" and base_form(verb) not in _TAKING_FROM
    places = {"at", "in"} if base_form(verb) in {"lead", "head"} else {"at"}
    is_origin |= view.word(end) in places and _is_workplace(view, agent, end)
    start = end + (view.word(end) == ",")
    if [view.word(end), view.word(end + 2)] == ["(", ")"] and view.word(end + 1).isdigit():
        end += 3 * (agent.pos == "PROPN")
    elif is_origin or view.word(start) in {"including", "such"}:
        head = view.tokens[view.tokens[start].head]
        if head.index > start and head.lower not in TIMES and head.pos in {"NOUN", "PROPN"}:
            end = view.phrase(head)[-1].index + 1
    elif end < view.stop and view.tokens[end].pos == "PROPN" and view.word(end) not in TIMES:
        name = view.tokens[end]
        name = view.tokens[name.head] if name.relation == "compound" else name
        end = end if name.base_relation == "nsubj" else max(end, view.phrase(name)[-1].index + 1)
    return view.tokens[phrase[0].index : end]


def _is_workplace(view: View, agent: Token, at: int) -> bool:
    """As in "researchers at Oxford"."""
    place = view.tokens[view.tokens[at].head]
    is_someone = (agent.pos == "NOUN" and is_person(view, agent)) or view.children(agent, "flat")
    return bool(is_someone) and place.pos == "PROPN"


def without_circumstances(view: View, phrase: Sequence[Token], agent: Token) -> Sequence[Token]:
    """In "by Smith in 1900", the date belongs to the verb, wherever the parser hung it."""
    for token in phrase:
        if token.lower == "with" and view.word(token.index - 1) == ",":
            return view.tokens[phrase[0].index : token.index - 1]
        if token.text == "(" and token.index > agent.index and _is_citation(phrase, token):
            return view.tokens[phrase[0].index : token.index]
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
        # "By Jo Lee at the finish" tells where it happened, but "at Yale" which Jo Lee.
        name = view.children(view.tokens[token.head], "flat")
        if name and token.pos == "NOUN" and name[-1].index + 1 == view.phrase(token)[0].index:
            is_loose = cases - {"from"}
        if "of" not in cases and (is_time or is_loose or cases & {"during", "after", "before"}):
            return trimmed(view.tokens[phrase[0].index : view.phrase(token)[0].index]) or phrase
    return phrase


def _is_citation(phrase: Sequence[Token], bracket: Token) -> bool:
    """A closing "(Lee 2010)" vouches for the whole sentence."""
    inside = [token.text for token in phrase if token.index > bracket.index]
    is_dated = len(inside) > 2 and inside[-2].isdigit() and len(inside[-2]) == 4
    return is_dated and inside[-1] == ")" and inside.count(")") == 1


def goes_on(view: View, following: Sequence[Token]) -> bool:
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


def leaves_part(view: View, words: Sequence[Token], agent: Token) -> bool:
    """Whether what follows the doer reads as more of it, whatever the parser made of that."""
    end = words[-1].index + 1
    after = view.tokens[end : view.stop]
    opening = [token.lower for token in after[:4]]
    if not after:
        return False
    if " ".join([*opening, ""]).startswith(_SET_TAILS) or _takes_next(view, agent, after):
        return True
    if after[0].tag in {"VBG", "VBN"} and opening[0] not in _LIKE_PREPOSITIONS:
        return True
    if any(t.lower == "of" and view.word(t.index - 1) == "," for t in after):
        return True
    # In "named a board headed by Lee, a judge, to look into it", the purpose is of the naming.
    if opening[:2] == [",", "to"] and has_any(words, {","}):
        return view.tokens[agent.head].relation == "acl"
    is_participle = opening[0] == "," and any(t.tag == "VBN" for t in after[1:2])
    if is_participle and opening[1] not in _LIKE_PREPOSITIONS:
        return view.tokens[agent.head].relation != "acl"
    link = trimmed(after)[:2]
    if (
        len(link) == 2
        and link[0].pos == "CCONJ"
        and (link[1].pos == "ADP" or link[1].lower == "not")
    ):
        return view.tokens[agent.head].base_relation == "acl" or link[0].lower != "but"
    # In "by proteins and formed elements", the participle describes one more doer.
    if len(after) > 2 and after[0].pos == "CCONJ" and after[1].lower.endswith("ed"):
        return after[2].tag in {"NN", "NNS", "JJ"}
    if len(link) == 2 and link[0].pos == "CCONJ" and link[1].lower in {"that", "who", "which"}:
        return has_any(words, {link[1].lower})
    return opening[0] == "," and len(after) > 1 and _opens_noun_phrase(view, after[1])


def _takes_next(view: View, agent: Token, after: Sequence[Token]) -> bool:
    first = after[0]
    if agent.pos == "PRON":
        is_personal = agent.lower in PRONOUNS or agent.lower in AS_SUBJECT
        return not is_personal and first.lower in {"with", "in", "from", "at", *PRONOUNS}
    if agent.pos == "PROPN" and view.children(agent, "flat"):
        # "By Jo Lee from Leeds", and "by Thomas “Stonewall” Jackson".
        return first.lower == "from" or first.text == "“"
    if first.lower in {"with", "without"} and agent.pos == "NOUN":
        return True
    if first.lower == "to":
        return agent.lower.removesuffix("s") in _TAKING_TO
    if first.lower == "in" and agent.lower in _INSTITUTIONS:
        return any(t.pos == "PROPN" and t.lower not in TIMES for t in after[1:2])
    if first.lower == "into":
        return agent.lower in {"inquiry", "investigation", "research", "probe", "review"}
    if first.lower in _OF_A_NOUN:
        return agent.pos == "NOUN" and not is_person(view, agent)
    return first.text == "“" or (
        agent.pos == "NOUN" and first.pos == "PROPN" and first.lower not in TIMES
    )


def _opens_noun_phrase(view: View, first: Token) -> bool:
    """One that is neither a subject nor a time, and so is another name or item of the doer."""
    if first.pos not in {"DET", "NOUN", "PROPN", "ADJ", "NUM"}:
        return False
    head = [t for t in view.ancestors(first) if view.phrase(t)[0].index >= first.index][-1:]
    return any(
        t.base_relation != "nsubj" and not view.is_clause(t) and t.lower not in TIMES for t in head
    )
