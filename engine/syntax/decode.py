"""Turns arc scores into a well-formed tree: one root and no cycles (Chu-Liu/Edmonds)."""

import numpy as np
from numpy.typing import NDArray

_Scores = NDArray[np.float64]
_Heads = NDArray[np.intp]

_NEVER = -1e12
# Large enough that no tree can afford a second root.
_ROOT_COST = 1e6


def best_tree(arcs: NDArray[np.floating]) -> list[int]:
    """The head of each word, given `arcs[dependent, head]`. Both count from 1; 0 is the root."""
    scores = arcs.astype(np.float64)
    np.fill_diagonal(scores, _NEVER)
    heads = _spanning_tree(scores)
    if np.count_nonzero(heads[1:] == 0) != 1:
        scores[:, 0] -= _ROOT_COST
        heads = _spanning_tree(scores)
    found: list[int] = heads[1:].tolist()
    return found


def is_tree(heads: list[int]) -> bool:
    """For heads as `best_tree` gives them."""
    return heads.count(0) == 1 and not _cycle([0, *heads])


def _cycle(parents: list[int]) -> list[int]:
    reached_from = [0] * len(parents)
    for origin in range(1, len(parents)):
        node, path = origin, []
        while node and not reached_from[node]:
            reached_from[node] = origin
            path.append(node)
            node = parents[node]
        if node and reached_from[node] == origin:
            return path[path.index(node) :]
    return []


def _spanning_tree(scores: _Scores) -> _Heads:
    heads: _Heads = scores.argmax(axis=1)
    cycle = np.array(_cycle(heads.tolist()), dtype=np.intp)
    if not len(cycle):
        return heads

    # Solve the problem with the cycle shrunk to one last node, then open the cycle again.
    rest = np.delete(np.arange(len(scores)), cycle)
    merged = len(rest)
    entering = scores[np.ix_(cycle, rest)] - scores[cycle, heads[cycle]][:, None]
    leaving = scores[np.ix_(rest, cycle)]
    smaller = np.full((merged + 1, merged + 1), _NEVER)
    smaller[:merged, :merged] = scores[np.ix_(rest, rest)]
    smaller[merged, :merged] = entering.max(axis=0)
    smaller[:merged, merged] = leaving.max(axis=1)
    solved = _spanning_tree(smaller)

    for place, head in enumerate(solved[:merged]):
        heads[rest[place]] = cycle[leaving[place].argmax()] if head == merged else rest[head]
    heads[cycle[entering[:, solved[merged]].argmax()]] = rest[solved[merged]]
    return heads
