"""The last check on a rewrite: parsed afresh, each new sentence must be whole."""

from collections import Counter

from plainly.engine.rewrites.phrases import NEGATIONS
from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.tokens import tokenize
from plainly.engine.syntax.tree import Parse

_NO_OPENING = frozenset({"which", "whom", "whose", "or", "nor", "than"})


def is_whole(text: str) -> bool:
    parsed = parse(text)
    if not parsed.is_clause() or parsed.tokens[0].lower in _NO_OPENING:
        return False
    root = parsed.root
    marks = {mark.lower for mark in parsed.children(root, "mark")}
    # The parser makes the last verb of "this is because" the root, with two subjects.
    return not marks - {"so"} or len(parsed.children(root, "nsubj", "csubj")) > 1


def keeps_facts(old: Parse, text: str) -> bool:
    """Whether every name and number is still there, and exactly the same negations."""
    words = Counter(word.lower().replace("’", "'") for word in tokenize(text))
    before = Counter(token.lower for token in old.tokens)
    facts = (token.lower for token in old.tokens if token.pos in {"PROPN", "NUM"})
    if any(not words[fact] and not words[fact + "."] and not words[fact.rstrip(".")] for fact in facts):
        return False
    return _negations(words) == _negations(before)


def _negations(words: Counter[str]) -> int:
    return sum(words[negation] for negation in NEGATIONS)
