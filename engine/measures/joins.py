"""Features of the places where a sentence's parts are joined: their kinds, and the parts' sizes.

Counts of words and relations cannot tell "salt and pepper" from two clauses joined by "and", or a
defining clause from one between commas. These features can.
"""

from collections.abc import Sequence

import numpy as np

from plainly.engine.measures.predictor import Array
from plainly.engine.pacing import paced
from plainly.engine.syntax.phrases import has_subject, subtree_sizes
from plainly.engine.syntax.tree import Parse, Token

# A part that is joined loosely can usually stand as a sentence of its own.
_LOOSE = (
    "clause",
    "verb",
    "side clause",
    "reason",
    "contrast",
    "loose relative",
    "loose participle",
    "loose apposition",
)
_TIGHT = (
    "inner clause",
    "inner verb",
    "list",
    "time",
    "condition",
    "purpose",
    "other adverbial",
    "relative",
    "participle",
    "apposition",
    "aside",
    "report",
    "loose phrase",
    "phrase",
)
KINDS = _LOOSE + _TIGHT

_COLUMNS = {kind: 3 * index for index, kind in enumerate(KINDS)}
_JOINING = frozenset(
    "acl acl:relcl advcl advcl:relcl appos ccomp conj list nmod obl obl:agent parataxis".split()
)
_SAME_LEVEL = frozenset({"root", "conj", "parataxis", "ccomp"})
_PAUSES = frozenset({",", ";", ":", "(", "—", "–", "--", "-"})
_MARKERS = {
    word: kind
    for kind, words in {
        "reason": "because since so as for",
        "contrast": "although though while whilst whereas despite",
        "time": "when whenever after before until once",
        "condition": "if unless whether than",
        "purpose": "to order",
    }.items()
    for word in words.split()
}
_FINITE = frozenset({"VBD", "VBP", "VBZ", "MD"})


def join_features(parses: Sequence[Parse]) -> Array:
    width = 3 * len(KINDS) + 14
    return np.array([_features(parse) for parse in paced(parses)], np.float64).reshape(-1, width)


def find_joins(parse: Parse) -> list[tuple[str, Token]]:
    """The kind of each join, and the head of the part that it adds."""
    # Heads of the main clause and of those beside it, as against clauses deep inside another.
    upper = [token.index for token in parse.tokens if token.head < 0]
    for index in upper:
        upper += [i for i in parse.dependents[index] if parse.tokens[i].relation in _SAME_LEVEL]
    top = set(upper)
    return [
        (_kind(parse, token, token.head in top), token)
        for token in parse.tokens
        if token.relation in _JOINING
    ]


def _features(parse: Parse) -> list[float]:
    """For each kind: how many, the largest part, and the smaller side of the most even cut."""
    sizes = subtree_sizes(parse)
    length = max(sizes, default=0)
    row = [0.0] * (3 * len(KINDS))
    cuts, loose = [0, 0], set()
    for kind, token in find_joins(parse):
        size, column = sizes[token.index], _COLUMNS[kind]
        smaller = min(size, length - size)
        row[column] += 1
        row[column + 1] = max(row[column + 1], size)
        row[column + 2] = max(row[column + 2], smaller)
        if kind in _LOOSE:
            cuts.append(smaller)
            loose.add(token.index)
    cuts.sort(reverse=True)
    rest = length - sum(sizes[i] for i in loose if parse.tokens[i].head not in loose)
    finite = sum(token.tag in _FINITE for token in parse.tokens)
    return [
        *row,
        *(length, len(loose), bool(loose), cuts[0], cuts[1], max(rest, 0), finite),
        sum(cut >= 5 for cut in cuts),
        parse.is_clause(),
        *_punctuation(parse, length),
    ]


def _punctuation(parse: Parse, length: int) -> list[float]:
    """Pauses are evidence that survives a wrong parse."""
    tokens = parse.tokens
    pauses = [t.index for t in tokens[:-1] if t.text in _PAUSES and t.tag != "HYPH"]
    sides = [(min(index, len(tokens) - 2 - index), index) for index in pauses]
    return [
        max((side for side, _ in sides), default=0),
        max((side for side, i in sides if tokens[i].text not in ",("), default=0),
        max((side for side, i in sides if tokens[i + 1].pos == "CCONJ"), default=0),
        max((side for side, i in sides if tokens[i + 1].tag[0] == "W"), default=0),
        length / (len(pauses) + 1),
    ]


def _kind(parse: Parse, token: Token, at_top: bool) -> str:
    relation = token.relation
    if relation == "conj":
        if has_subject(parse, token):
            return "clause" if at_top else "inner clause"
        if token.pos == "VERB" or parse.children(token, "cop"):
            return "verb" if at_top else "inner verb"
        return "list"
    if relation == "ccomp":
        return "report"
    if relation in {"parataxis", "list"}:
        stands = has_subject(parse, token) and len(parse.dependents[token.index]) > 3
        return "side clause" if stands else "aside"
    if relation == "advcl":
        for child in parse.children(token, "mark", "advmod"):
            if child.index < token.index and (kind := _MARKERS.get(child.lower)):
                return kind
        if token.tag not in {"VBG", "VBN"} or parse.is_finite(token):
            return "other adverbial"
    kind = {"acl": "participle", "advcl": "participle", "appos": "apposition"}.get(relation)
    kind = kind or ("relative" if relation.endswith("relcl") else "phrase")
    return f"loose {kind}" if _is_set_off(parse, token) else kind


def _is_set_off(parse: Parse, token: Token) -> bool:
    """Whether punctuation parts the token's subtree from its head."""
    edge, step = token.index, (1 if token.head > token.index else -1)
    while children := parse.dependents[edge]:
        outer = children[0] if step < 0 else children[-1]
        if (outer - edge) * step < 0:
            break
        edge = outer
    between = parse.tokens[max(min(edge, edge + step), 0) : max(edge, edge + step) + 1]
    return any(near.text in _PAUSES and near.tag != "HYPH" for near in between)
