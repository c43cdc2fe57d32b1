"""A trigram language model with Katz back-off: how surprising a sentence's wording is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from plainly.engine.measures.lexicon import word_ids
from plainly.engine.measures.predictor import Array, Arrays, load

VOCABULARY = 30_000
UNKNOWN, BOUNDARY = VOCABULARY, VOCABULARY + 1
BASE = VOCABULARY + 2
"""An n-gram's key is its word ids, read as the digits of a number in this base."""

Keys = NDArray[np.int64]


def padded_ids(keys: Sequence[str]) -> list[int]:
    ids = word_ids()
    return [BOUNDARY, BOUNDARY, *(min(ids.get(key, UNKNOWN), UNKNOWN) for key in keys), BOUNDARY]


def _find(table: Keys, keys: Keys) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    places = np.minimum(table.searchsorted(keys), len(table) - 1)
    return places, table[places] == keys


def log_probabilities(model: Arrays, first: Keys, second: Keys, third: Keys) -> Array:
    """Of each third word, after the two before it."""
    history = first * BASE + second
    pair, has_pair = _find(model["bigrams"], second * BASE + third)
    context, has_context = _find(model["bigrams"], history)
    triple, has_triple = _find(model["trigrams"], history * BASE + third)
    alone = model["unigram_backoff"][second] + model["unigram_logs"][third]
    shorter = np.where(has_pair, model["bigram_logs"][pair], alone)
    shorter += model["bigram_backoff"][context] * has_context
    return np.asarray(np.where(has_triple, model["trigram_logs"][triple], shorter), np.float64)


def log_perplexities(sentences: Sequence[Sequence[str]]) -> Array:
    """For each sentence, given as word keys, the mean surprise in nats at its words and its end."""
    padded = [padded_ids(keys) for keys in sentences]
    ids = np.array([index for row in padded for index in row], np.int64)
    logs = log_probabilities(load("trigrams"), ids[:-2], ids[1:-1], ids[2:])
    lengths = np.array([len(row) - 2 for row in padded], int)
    starts = np.cumsum(lengths + 2) - lengths - 2
    # Every other stretch is the two boundaries that open the next sentence.
    edges = np.column_stack([starts, starts + lengths]).ravel()[:-1]
    return np.asarray(-np.add.reduceat(logs, edges)[::2] / lengths)
