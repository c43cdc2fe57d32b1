"""The passive verb groups of a parsed sentence."""

from dataclasses import dataclass

from plainly.engine.syntax.agents import find_agent
from plainly.engine.syntax.phrases import has_subject
from plainly.engine.syntax.tree import Parse, Token

_GET = frozenset({"get", "gets", "got", "gotten", "getting"})
_SURE = 0.8


@dataclass(frozen=True, slots=True)
class Passive:
    kind: str
    """`be`, `get` or `reduced`."""
    first: Token
    """Where the verb group starts: "has" in "has been eaten"."""
    verb: Token
    agent: Token | None
    """The head of the "by" phrase that names the doer."""


def find_passives(parse: Parse) -> tuple[Passive, ...]:
    """The voice head decides where it is sure, and the tree where it is not."""
    found = []
    for verb, chance in zip(parse.tokens, parse.passive_chances, strict=True):
        if chance < 1 - _SURE or verb.text.endswith("ing") or _is_preposition(parse, verb):
            continue
        in_tree = voice_in_tree(parse, verb) or _voice_of_doubtful_adjective(parse, verb)
        if in_tree or chance > _SURE:
            first, agent = _group_start(parse, verb), find_agent(parse, verb)
            found.append(Passive(verb.voice or in_tree, first, verb, agent))
    return tuple(found)


def voice_in_tree(parse: Parse, verb: Token) -> str:
    """The kind of passive that tags and relations alone make of a word, or nothing."""
    helpers = parse.children(verb, "aux", "cop")
    if passive := [helper for helper in helpers if helper.relation == "aux:pass"]:
        return "get" if passive[-1].lower in _GET else "be"
    if helpers or verb.tag != "VBN":
        return ""
    if verb.relation in {"acl", "advcl"}:
        return "reduced"
    # "Was washed and dried": the second verb shares the first one's auxiliary.
    first = parse.head(verb)
    if verb.relation == "conj" and first and first.relation != "conj":
        return "" if has_subject(parse, verb) else voice_in_tree(parse, first)
    return ""


def _is_preposition(parse: Parse, verb: Token) -> bool:
    """In "given the risks" and "based on this, we left", nothing is given or based."""
    if parse.children(verb, "aux", "cop", "nsubj", "mark") or verb.relation == "conj":
        return False
    if verb.lower == "based":
        follows_comma = verb.index > 0 and parse.tokens[verb.index - 1].text == ","
        return verb.relation == "advcl" or follows_comma
    following = parse.tokens[verb.index + 1 : verb.index + 2]
    opens_phrase = any(token.pos == "DET" or token.lower == "that" for token in following)
    return verb.lower in {"given", "provided"} and opens_phrase


def _voice_of_doubtful_adjective(parse: Parse, verb: Token) -> str:
    """Two tests tell an action from a state: a doer after it, or "being" before it."""
    copulas = parse.children(verb, "cop")
    has_doer = any(token.lower == "by" for token in parse.tokens[verb.index + 1 : verb.index + 2])
    return "be" if copulas and (has_doer or copulas[-1].lower == "being") else ""


def _group_start(parse: Parse, verb: Token) -> Token:
    """The earliest auxiliary that only adverbs part from the verb, so never across a subject."""
    first = verb
    for token in reversed(parse.tokens[: verb.index]):
        if token.head == verb.index and token.base_relation in {"aux", "cop"}:
            first = token
        elif token.pos not in {"ADV", "PART"} and token.lower not in {"all", "both", "each"}:
            break
    return first
