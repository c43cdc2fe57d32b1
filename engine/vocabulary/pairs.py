"""How often words stand side by side in the corpora, which tells set phrases from free ones."""

import zlib
from array import array
from bisect import bisect_left
from functools import cache

import numpy as np

from plainly.engine.measures.predictor import load

STEPS_PER_DOUBLING = 4
# Passed over, so that "pose a threat" counts as "pose threat".
SKIPPED = frozenset("a an the this these those its his her their our my your some any".split())
_KEY_BITS = 28


def pair_key(first: str, second: str = "") -> int:
    """One word alone has a key too. Short keys store well, and two seldom share one."""
    return zlib.crc32(f"{first} {second}".encode()) >> (32 - _KEY_BITS)


@cache
def _table() -> tuple["array[int]", bytes]:
    model = load("words.pairs")
    gaps = np.ascontiguousarray(model["gaps"].T).view("<u4").ravel()
    return array("I", gaps.cumsum(dtype=np.uint32).tobytes()), model["counts"].tobytes()


def uses(first: str, second: str = "") -> float:
    """About how often the corpora hold a word or a pair, named by `family`. Once counts as 0."""
    keys, counts = _table()
    key = pair_key(first, second)
    place = bisect_left(keys, key)
    if place == len(keys) or keys[place] != key:
        return 0.0
    return float(2 ** (counts[place] / STEPS_PER_DOUBLING))


def attraction(first: str, second: str) -> float:
    """How many times more often the words stand together than chance would have it."""
    together = uses(first, second)
    size: int = load("words.pairs")["size"]
    return together * size / (max(together, uses(first), 1) * max(together, uses(second), 1))
