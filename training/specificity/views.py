"""The paper's features (section 3). Each method gives a row for each sentence."""

import re
import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer

from plainly.engine.measures.lexicon import NUMBER, norms, word_ids, word_key
from plainly.engine.measures.predictor import Array
from training.data import CACHE, rows
from training.specificity.clusters import brown_clusters
from training.specificity.corpus import balanced, keys, word_tokens
from training.specificity.vectors import reduced_vectors

CLUSTERS = DIMENSIONS = 100
_CLUSTERED_WORDS = 12_000
_SYMBOL = re.compile(r"[^\w\s]")


def word_clusters(data: Path) -> NDArray[np.intp]:
    """Made once for each vocabulary, and kept in `.cache`."""
    ids = word_ids()
    path = CACHE / f"clusters-{zlib.crc32(' '.join(ids).encode()):x}.npy"
    if not path.exists():
        lines = (line for document in balanced(data) for line in document)
        text = ([ids.get(key, len(ids)) for key in keys(line)] for line in lines)
        CACHE.mkdir(exist_ok=True)
        np.save(path, brown_clusters(text, _CLUSTERED_WORDS, CLUSTERS))
    return np.asarray(np.load(path))


class Views:
    def __init__(self, data: Path, sentences: Sequence[str]) -> None:
        self._data, self._sentences = data, sentences
        self._tokens = [word_tokens(sentence) or [NUMBER] for sentence in sentences]
        counter = CountVectorizer(analyzer=lambda tokens: map(word_key, tokens), dtype=np.float32)
        self.word_counts: Any = counter.fit_transform(self._tokens)
        self._words: list[str] = counter.get_feature_names_out().tolist()
        self._lengths = np.array([[len(tokens)] for tokens in self._tokens], np.float32)

    @cached_property
    def surface(self) -> Array:
        """Words; numbers, capitals, symbols, letters and stop words per word; connectives."""
        stop_words = {row["word"] for row in rows(self._data, "lexicons/smart_stopwords")}
        listed = [re.escape(row["word"]) for row in rows(self._data, "lexicons/pdtb_connectives")]
        connective = re.compile(rf"\b(?:{'|'.join(sorted(listed, key=len, reverse=True))})\b")
        by_word = np.array([[word == NUMBER, word in stop_words] for word in self._words], float)
        counts = [
            [sum(map(str.isupper, text)), len(_SYMBOL.findall(text)), sum(map(len, tokens))]
            for text, tokens in zip(self._sentences, self._tokens, strict=True)
        ]
        shares = np.hstack([self.word_counts @ by_word, counts]) / self._lengths
        connectives = [len(connective.findall(text.lower())) for text in self._sentences]
        return np.column_stack([self._lengths, shares, connectives])

    @cached_property
    def word_properties(self) -> Array:
        """Mean polarity, subjectivity, familiarity, imageability and IDF; least and most IDF."""
        found = map(norms, self._words)
        table = np.array(
            [[n.polarity, n.subjectivity, n.familiarity, n.imageability, n.idf] for n in found]
        )
        idf, starts = table[self.word_counts.indices, -1], self.word_counts.indptr[:-1]
        extremes = [pick.reduceat(idf, starts) for pick in (np.minimum, np.maximum)]
        return np.column_stack([self.word_counts @ table / self._lengths, *extremes])

    @cached_property
    def clusters(self) -> Array:
        classes, ids = word_clusters(self._data), word_ids()
        rest = len(classes) - 1
        members = classes[[min(ids.get(word, rest), rest) for word in self._words]]
        return np.asarray(self.word_counts @ np.eye(CLUSTERS, dtype=np.float32)[members])

    @cached_property
    def embeddings(self) -> Array:
        sums = self.word_counts @ reduced_vectors(self._words, DIMENSIONS)
        return np.asarray(sums / self._lengths)

    @cached_property
    def shallow(self) -> Array:
        return np.hstack([self.surface, self.word_properties])

    @cached_property
    def lexical(self) -> Array:
        return np.hstack([self.clusters, self.embeddings])
