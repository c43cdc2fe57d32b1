"""Brown clusters, by the exchange algorithm of Martin, Liermann and Ney (1998).

It has Brown's objective, the likelihood of a class bigram model, but moves one word at a time.
The clusters are flat, which is all that counting them needs.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.special import xlogy

from plainly.engine.measures.predictor import Array

_PASSES = 6


def _gain(counts: Array, added: Array | float) -> Array:
    return np.asarray(xlogy(counts + added, counts + added) - xlogy(counts, counts))


def _best_class(table: Array, after: Array, before: Array, repeats: float) -> int:
    """`table` counts class bigrams without the word; `after` and `before` count its neighbours."""
    follow, precede, own = after.nonzero()[0], before.nonzero()[0], table.diagonal()
    gains = _gain(table[:, follow], after[follow]).sum(axis=1)
    gains += _gain(table[precede].T, before[precede]).sum(axis=1)
    gains += _gain(own, after + before + repeats) - _gain(own, after) - _gain(own, before)
    gains -= _gain(table.sum(axis=1), after.sum() + repeats)
    gains -= _gain(table.sum(axis=0), before.sum() + repeats)
    return int(gains[:-1].argmax())


def brown_clusters(sentences: Iterable[Sequence[int]], words: int, count: int) -> NDArray[np.intp]:
    """The cluster of each word id up to `words`. Ids run from the commonest word.

    The last cluster holds id `words`, which stands for all rarer words and for sentence breaks.
    """
    ids = np.fromiter((min(i, words) for line in sentences for i in (words, *line)), np.int32)
    pairs = coo_array((np.ones(len(ids) - 1), (ids[:-1], ids[1:])), shape=(words + 1, words + 1))
    classes = np.append(np.arange(words) % (count - 1), count - 1)
    table = np.zeros((count, count))
    np.add.at(table, (classes[ids[:-1]], classes[ids[1:]]), 1)
    repeats = pairs.diagonal()
    sides = [
        [(side.indices[a:b], side.data[a:b]) for a, b in pairwise(side.indptr)]
        for side in (pairs.tocsr(), pairs.tocsc())
    ]
    for word in list(range(words)) * _PASSES:
        old = classes[word]
        after, before = (_by_class(classes, *s[word], count) for s in sides)
        after[old] -= repeats[word]
        before[old] -= repeats[word]
        _shift(table, old, -after, -before, -repeats[word])
        classes[word] = _best_class(table, after, before, repeats[word])
        _shift(table, classes[word], after, before, repeats[word])
    return classes


def _by_class(classes: NDArray[np.intp], words: NDArray[np.intp], uses: Array, count: int) -> Array:
    return np.bincount(classes[words], uses, count).astype(np.float64)


def _shift(table: Array, cluster: int, after: Array, before: Array, repeats: float) -> None:
    table[cluster] += after
    table[:, cluster] += before
    table[cluster, cluster] += repeats
