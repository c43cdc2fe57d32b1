"""Phrases in the Penn Treebank's style, read off the dependency tree.

Each word heads at most one phrase of a kind, so where the treebank nests a phrase inside another
with the same head ("has [been [running]]"), only the widest is given.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainly.engine.syntax.tree import Parse, Token

KINDS = ("NP", "VP", "SBAR", "ADJP", "ADVP", "PP")
SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass", "expl"})

_NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
_PART_OF_A_WORD = frozenset(
    "aux aux:pass case cc compound cop det fixed flat goeswith mark nmod:desc nummod".split()
)
_SUBORDINATE = frozenset("acl acl:relcl advcl advcl:relcl ccomp csubj csubj:pass".split())
# A noun or adjective after "be" also heads its clause, and these belong to the clause.
_CLAUSE_LEVEL = SUBJECTS | {"advcl", "aux", "cop", "discourse", "mark", "parataxis"}


class Phrase(NamedTuple):
    kind: str
    head: Token
    size: int
    """In tokens, without punctuation."""


def subtree_sizes(parse: Parse) -> list[int]:
    """For each token, how many tokens it covers, itself included and punctuation left out."""
    sizes = [int(token.pos != "PUNCT") for token in parse.tokens]
    downwards = [token.index for token in parse.tokens if token.head < 0]
    for index in downwards:
        downwards += parse.dependents[index]
    for index in reversed(downwards):
        if (head := parse.tokens[index].head) >= 0:
            sizes[head] += sizes[index]
    return sizes


def has_subject(parse: Parse, token: Token) -> bool:
    return any(parse.tokens[i].relation in SUBJECTS for i in parse.dependents[token.index])


def find_phrases(parse: Parse) -> Iterator[Phrase]:
    sizes = subtree_sizes(parse)
    for token in parse.tokens:
        if token.pos == "PUNCT" or token.relation in _PART_OF_A_WORD:
            continue
        if parse.dependents[token.index]:
            yield from _phrases_of(parse, token, sizes)
        elif kind := _kind_alone(parse, token):
            yield Phrase(kind, token, 1)


def _kind_alone(parse: Parse, token: Token) -> str:
    """The treebank gives no phrase to a lone word that modifies a noun, adjective or adverb."""
    if token.relation == "amod" or token.tag == "PRP$":
        return ""
    if token.pos in _NOMINAL:
        return "NP"
    if token.pos == "ADV":
        grades_next = token.head == token.index + 1 and parse.tokens[token.head].pos != "VERB"
        return "" if grades_next else "ADVP"
    return {"VERB": "VP", "AUX": "VP", "ADJ": "ADJP"}.get(token.pos, "")


def _phrases_of(parse: Parse, token: Token, sizes: Sequence[int]) -> Iterator[Phrase]:
    # A joining word and a clause beside this one are no part of any phrase of this word's.
    children = [
        child
        for child in parse.children(token)
        if child.relation not in {"cc", "punct", "parataxis"}
        and not (child.relation == "conj" and has_subject(parse, child))
    ]

    def phrase(kind: str, parts: Sequence[Token]) -> Phrase:
        return Phrase(kind, token, 1 + sum(sizes[part.index] for part in parts))

    is_verb = token.pos in {"VERB", "AUX"}
    if is_verb or any(child.relation == "cop" for child in children):
        opening = max((c.index for c in children if _opens_clause(c, token)), default=-1)
        yield phrase("VP", [child for child in children if child.index > opening])
        if token.relation in _SUBORDINATE and opening >= 0:
            yield phrase("SBAR", children)
        children = [child for child in children if child.relation not in _CLAUSE_LEVEL]
    if is_verb:
        return
    inner = [child for child in children if child.relation != "case" or child.tag == "POS"]
    if len(inner) < len(children):
        yield phrase("PP", children)
    if token.pos in _NOMINAL:
        yield phrase("NP", inner)
    elif token.pos in {"ADJ", "ADV"}:
        yield phrase(f"{token.pos}P", inner)


def _opens_clause(child: Token, head: Token) -> bool:
    opens = child.relation in SUBJECTS or (child.relation == "mark" and child.tag != "TO")
    return opens and child.index < head.index
