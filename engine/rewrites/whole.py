"""The last check on a rewrite: parsed afresh, each new sentence must be whole."""

from collections import Counter
from functools import lru_cache

from plainly.engine.rewrites.phrases import NEGATIONS
from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.tokens import tokenize
from plainly.engine.syntax.tree import Parse, Token

_NO_OPENING = frozenset({"which", "whom", "whose", "or", "nor", "than", "whereupon", "whereas"})
# The parser makes the inner verb of these the root, so that they look subordinate.
_FRAMES = ("This is because ", "This was because ", "This was after ", "That was when ")
_MAY_OPEN = frozenset({"so", "for", "however"})


def is_whole(text: str, old: Parse) -> bool:
    return _is_whole(
        text, old.tokens[0].lower, old.root.text, old.is_clause(), _is_intact(text, old)
    )


def _is_intact(text: str, old: Parse) -> bool:
    """Whether the text is the old main clause word for word, up to a comma or a semicolon."""
    end, root = len(text) - 1, old.root
    if old.text[:end] != text[:end] or old.text[end : end + 1] not in {",", ";"}:
        return False
    core = [root, *old.children(root, "nsubj", "obj", "xcomp", "ccomp", "cop")]
    return old.is_clause() and all(token.end <= end for token in core)


@lru_cache(maxsize=8192)
def _is_whole(
    text: str, old_opening: str, old_root: str, was_clause: bool, is_intact: bool
) -> bool:
    """Remembered by text alone: another reader parses nothing again, and no paragraph is kept."""
    parsed = parse(text)
    root, opening = parsed.root, parsed.tokens[0].lower
    subjects = parsed.children(root, "nsubj", "csubj", "expl")
    is_old_opening = opening == old_opening and root.text == old_root
    if opening in _NO_OPENING and not is_old_opening:
        return False
    # The parser can miss a subject, or take a present tense for an infinitive. Where it did so
    # in the old sentence too, that is no sign of a fault in the new one.
    lacked_subject = is_old_opening and not was_clause and parsed.is_finite(root)
    is_plural_verb = (
        root.tag == "VB" and bool(subjects) and not parsed.children(root, "aux", "mark")
    )
    if not (parsed.is_clause() or lacked_subject or is_plural_verb or is_intact):
        return False
    if text.startswith(_FRAMES):
        return not _ends_mid_list(parsed)
    return not _is_subordinate(parsed, (subjects or [root])[0]) and not _ends_mid_list(parsed)


def _is_subordinate(parsed: Parse, subject: Token) -> bool:
    return any(
        (word.relation == "mark" or word.tag == "WRB") and word.lower not in _MAY_OPEN
        for word in parsed.children(parsed.root, "mark", "advmod")
        if word.index < subject.index
    )


def _ends_mid_list(parsed: Parse) -> bool:
    """What is left of a list that was cut through: "A, B" with no "and", or a stray noun."""
    for verb in parsed.tokens:
        members = parsed.children(verb, "conj") if parsed.is_finite(verb) else []
        if not members or verb.base_relation not in {"root", "ccomp"} or verb.pos != "VERB":
            continue
        last = members[-1]
        opening = parsed.subtree(last)[0]
        if last.pos == "VERB" and opening.text == "," and not parsed.children(last, "cc"):
            return parsed.tokens[opening.index + 1].lower not in {"then", "so", "for", "yet"}
        if last.pos == "NOUN" and not parsed.children(last, "cop", "case", "nsubj", "orphan"):
            return True
    return False


def keeps_facts(old: Parse, text: str) -> bool:
    """Whether every name and number is still there, and exactly the same negations."""
    words = Counter(word.lower().replace("’", "'") for word in tokenize(text))
    before = Counter(token.lower for token in old.tokens)
    facts = (token.lower for token in old.tokens if token.pos in {"PROPN", "NUM"})
    if any(
        not words[fact] and not words[fact + "."] and not words[fact.rstrip(".")] for fact in facts
    ):
        return False
    return _negations(words) == _negations(before)


def _negations(words: Counter[str]) -> int:
    return sum(words[negation] for negation in NEGATIONS)
