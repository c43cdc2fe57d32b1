"""The passive verb groups of a parsed sentence."""

from dataclasses import dataclass

from plainly.engine.syntax.tree import Parse, Token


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
    return tuple(
        Passive(verb.voice, _group_start(parse, verb), verb, _agent(parse, verb))
        for verb in parse.tokens
        if verb.voice
    )


def _group_start(parse: Parse, verb: Token) -> Token:
    """The earliest auxiliary that only adverbs part from the verb, so never across a subject."""
    first = verb
    for token in reversed(parse.tokens[: verb.index]):
        if token.head == verb.index and token.base_relation in {"aux", "cop"}:
            first = token
        elif token.pos not in {"ADV", "PART"} and token.lower not in {"all", "both", "each"}:
            break
    return first


def _agent(parse: Parse, verb: Token) -> Token | None:
    return next(iter(parse.children(verb, "obl:agent")), None)
