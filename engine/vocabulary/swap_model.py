"""Judges how likely a swap is to be grammatical and true, by a model of labelled swaps."""

from collections.abc import Mapping
from functools import cache
from math import exp, log

from plainly.engine.measures.predictor import load
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.dictionary import loose_headwords
from plainly.engine.vocabulary.levels import word_level
from plainly.engine.vocabulary.meaning import Reading
from plainly.engine.vocabulary.usage import usage_signals

_REACH = 8
_FRAMING = frozenset({"ADP", "SCONJ", "PART"})
_CONTENT = frozenset({"NOUN", "VERB", "ADJ"})


def swap_chance(parse: Parse, token: Token, reading: Reading, substitute: str) -> float:
    weights = _weights()
    clues = swap_signals(parse, token, reading, substitute)
    clues |= dict.fromkeys(swap_names(parse, token, reading, substitute), 1.0)
    log_odds = sum(weights.get(name, 0.0) * value for name, value in clues.items())
    return 1 / (1 + exp(-log_odds - load("words.swaps")["bias"]))


def sense_chance(reading: Reading, substitute: str) -> float:
    pairs = zip(reading.senses, reading.chances, strict=True)
    return sum(chance for sense, chance in pairs if substitute in sense.substitutes)


def swap_signals(parse: Parse, token: Token, reading: Reading, substitute: str) -> dict[str, float]:
    """What can be measured for any word. A signal that is left out is 0."""
    sense = next(sense for sense in reading.senses if substitute in sense.substitutes)
    level, new_level = word_level(reading.head), word_level(max(substitute.split(), key=len))
    signals = {
        token.pos: 1.0,
        "sense: chance": log(max(sense_chance(reading, substitute), 0.01)),
        "sense: rivals": log(len(reading.senses)),
        "sense: not the likeliest": sense is not reading.senses[0],
        "sense: defined by it": f" {substitute}" in f" {sense.definition}",
        "sense: definition length": log(1 + sense.definition.count(" ")),
        "sense: substitutes": log(len(sense.substitutes)),
        "later choice": min(sense.substitutes.index(substitute), 2),
        "loose": reading.head in loose_headwords(),
        "phrase": " " in substitute,
        "frequency": level.zipf,
        "substitute's frequency": new_level.zipf,
        "age": level.age,
        "substitute's age": new_level.age,
    }
    return signals | _place(parse, token) | usage_signals(parse, token, substitute)


def swap_names(parse: Parse, token: Token, reading: Reading, substitute: str) -> list[str]:
    """Each has a weight of its own if it was labelled: how this very swap has fared."""
    word = f"{reading.head} {token.pos}"
    following = parse.tokens[token.index + 1 : token.index + 2]
    frame = next((t.lower for t in following if t.pos in _FRAMING), "")
    before = parse.tokens[token.index - 1] if token.index else None
    lead = before.lower if before and before.pos in _FRAMING else ""
    return [
        f"lead: {word} {lead}",
        f"word: {word}",
        f"swap: {word} > {substitute}",
        f"form: {word} {token.tag} {frame}",
        f"frame: {substitute} {token.pos} {frame}",
    ]


def _place(parse: Parse, token: Token) -> dict[str, float]:
    near = parse.tokens[max(0, token.index - _REACH) : token.index + _REACH + 1]
    ages = [word_level(t.lower).age for t in near if t.pos in _CONTENT and t is not token]
    beside = parse.tokens[max(0, token.index - 1) : token.index + 2]
    head = parse.head(token)
    bound = [*parse.children(token, "amod", "compound", "obj"), *([head] if head else [])]
    signals = {
        f"{token.pos} as {token.base_relation}": 1.0,
        f"tag {token.tag}": 1.0,
        "passive": bool(token.voice),
        # Technical prose uses words in narrow senses.
        "age of nearby words": sum(ages) / len(ages) if ages else 6.0,
        "age of partners": max((word_level(t.lower).age for t in bound), default=6.0),
        "hyphen or quote beside": any(t.text in '-"“”' for t in beside),
        "name or number beside": any(t.pos in {"PROPN", "NUM"} for t in beside),
    }
    return signals | {f"{token.pos} with {t.base_relation}": 1.0 for t in parse.children(token)}


@cache
def _weights() -> Mapping[str, float]:
    model = load("words.swaps")
    return dict(zip(model["names"].split("\n"), model["weights"].tolist(), strict=True))
