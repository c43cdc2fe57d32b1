"""Trains models/trigrams.joblib: Katz back-off with Good-Turing discounts, as SRILM makes it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from nltk import FreqDist, SimpleGoodTuringProbDist, ngrams

from plainly.engine.measures.perplexity import BASE, Keys, padded_ids
from plainly.engine.measures.predictor import Array, Arrays
from training.data import command_line
from training.export import save
from training.specificity.corpus import balanced, keys

# Rarer n-grams are left to back-off, which keeps the file near a megabyte.
_FEWEST_USES = 4
# Katz trusts larger counts as they are.
_LARGEST_DISCOUNTED = 7
_LEAST_LEFT_OVER = 1e-4


def _discounted(counts: Counter[int], fewest: int) -> tuple[Keys, Array]:
    """The keys of the n-grams to keep, in order, and their Good-Turing counts."""
    estimate = SimpleGoodTuringProbDist(FreqDist(counts))
    example = {count: key for key, count in counts.items() if count <= _LARGEST_DISCOUNTED}
    total = counts.total()
    adjusted = {count: min(count, estimate.prob(key) * total) for count, key in example.items()}
    kept = sorted(key for key, count in counts.items() if count >= fewest)
    return np.array(kept), np.array([adjusted.get(counts[key], counts[key]) for key in kept], float)


def _backoff(contexts: Keys, kept: Array, shorter: Array, size: int) -> Array:
    """For each context, the weight that gives its spare probability to the words not kept."""
    spare, rest = (1 - np.bincount(contexts, part, size) for part in (kept, shorter))
    return np.asarray(np.maximum(spare, _LEAST_LEFT_OVER) / np.maximum(rest, _LEAST_LEFT_OVER))


def fit(sentences: Iterable[Sequence[int]], fewest: int = _FEWEST_USES) -> Arrays:
    """`sentences` are lists of word ids, padded with boundaries."""
    triples = Counter((a * BASE + b) * BASE + c for ids in sentences for a, b, c in ngrams(ids, 3))
    pairs: Counter[int] = Counter()
    histories: Counter[int] = Counter()
    for key, count in triples.items():
        pairs[key % BASE**2] += count
        histories[key // BASE] += count
    every, uses = np.array(list(pairs)), np.array(list(pairs.values()))
    unigram = np.bincount(every % BASE, uses, BASE).astype(np.float64) + 1
    unigram /= unigram.sum()

    bigrams, counts = _discounted(pairs, fewest)
    bigram = counts / np.bincount(every // BASE, uses, BASE)[bigrams // BASE]
    trigrams, counts = _discounted(triples, fewest)
    # A sentence's first word has only one word of history, so the bigram speaks for it.
    has_context = np.isin(trigrams // BASE, bigrams)
    trigrams, counts = trigrams[has_context], counts[has_context]
    trigram = counts / [histories[key] for key in (trigrams // BASE).tolist()]
    contexts = bigrams.searchsorted(trigrams // BASE)
    shorter = bigram[bigrams.searchsorted(trigrams % BASE**2)]
    tables = {
        "unigram_logs": unigram,
        "unigram_backoff": _backoff(bigrams // BASE, bigram, unigram[bigrams % BASE], BASE),
        "bigram_logs": bigram,
        "bigram_backoff": _backoff(contexts, trigram, shorter, len(bigrams)),
        "trigram_logs": trigram,
    }
    logs = {name: np.log(table).round(2).astype(np.float16) for name, table in tables.items()}
    return {"bigrams": bigrams, "trigrams": trigrams, **logs}


def train(data: Path) -> None:
    save("trigrams", fit(padded_ids(keys(line)) for lines in balanced(data) for line in lines))


if __name__ == "__main__":
    train(command_line(__doc__).parse_args().data)
