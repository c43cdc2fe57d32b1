"""What the word model knows of a word: its use by genre, its word pieces and its spelling."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from lemminflect import getAllLemmas
from numpy.typing import NDArray
from safetensors.numpy import load_file
from wordfreq import get_frequency_dict

from plainly.engine.measures.syllables import syllables
from plainly.engine.syntax.wordpiece import WordPiece
from plainly.engine.vocabulary.variants import american
from plainly.resources import RESOURCES
from training.data import rows
from training.vocabulary.corpora import count_words, genres
from training.vocabulary.ratings import concreteness, lemmas, spoken_use

Matrix = NDArray[np.float32]

_BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_RAREST_ZIPF = 1.9
_SUFFIXES = "ly ness ful less er or ment able ish y al ous ive ion ation ity ist ism ic ize ed ing"
_PREFIXES = "un re dis in im non mis over under pre"
# A word that is common in other languages is often an international one, which learners know.
_LANGUAGES = ("de", "fr", "es", "nl")


@cache
def general_use() -> dict[str, float]:
    """Uses in a billion words of books, subtitles, news and the web."""
    use: dict[str, float] = defaultdict(float)
    for word, share in get_frequency_dict("en").items():
        if word.isascii() and word.isalpha():
            use[american(word)] += share * 1e9
    return dict(use)


def _by_family(counts: Mapping[str, float]) -> dict[str, float]:
    """Adds each inflected form's uses to its lemma's, shared out if it has several."""
    total: dict[str, float] = defaultdict(float)
    for word, count in counts.items():
        total[word] += count
        for lemma in lemmas(word):
            if lemma != word:
                total[lemma] += count / len(lemmas(word)) ** 2
    return total


class Describer:
    def __init__(self, data: Path) -> None:
        counted = [count_words(texts) for texts in genres(data).values()]
        self.lower: Counter[str] = sum((lower for lower, _ in counted), Counter())
        self._capital: Counter[str] = sum((capital for _, capital in counted), Counter())
        common = {w: use for w, use in general_use().items() if use > 10**_RAREST_ZIPF}
        known = {w for w in general_use() if w in self.lower or lemmas(w)}
        self.vocabulary = sorted({*common, *known, *(w for w, n in self.lower.items() if n > 2)})
        self._family = _by_family(general_use())
        self._genres = [_by_family(lower) for lower, _ in counted]
        self._corpus = _by_family(self.lower + self._capital)
        self._corpus_size = self.lower.total() + self._capital.total()
        self._spoken = _by_family(spoken_use(data))
        self._concreteness = concreteness(data)
        clustered = rows(data, "lexicons/brown_clusters_spacy")
        self.clusters: dict[str, int] = {row["word"]: row["cluster"] for row in clustered}
        self._foreign = [get_frequency_dict(language, "small") for language in _LANGUAGES]
        self._familiar = set((RESOURCES / "dale_chall.txt").read_text("utf-8").split())
        pieces = Path(hf_hub_download(_BASE_MODEL, "vocab.txt")).read_text("utf-8")
        self._pieces = WordPiece(pieces.split("\n"))
        weights = load_file(hf_hub_download(_BASE_MODEL, "model.safetensors"))
        self._table = weights["embeddings.word_embeddings.weight"]

    def zipf(self, word: str) -> float:
        """General use, evened out with the corpora, which are nearer to what schools read."""
        in_corpus = self._corpus.get(word, 0) / self._corpus_size * 1e9
        return float(np.log10(10 + 0.7 * self._family.get(word, 0) + 0.3 * in_corpus))

    def stem(self, word: str) -> str:
        """The commonest word that this one seems to be built on, or an empty string."""
        cut = [word.removesuffix(s) for s in _SUFFIXES.split() if word.endswith(s)]
        stems = [s for c in cut for s in (c, c + "e", c[:-1], c[:-1] + "y") if s != word]
        stems += [word.removeprefix(p) for p in _PREFIXES.split() if word.startswith(p)]
        usable = [stem for stem in stems if len(stem) > 3 and lemmas(stem)]
        return max(usable, key=self.zipf, default="")

    def halves(self, word: str) -> tuple[str, str]:
        """The two words of a compound such as "rainfall", or empty strings."""
        cuts = [(word[:n], word[n:]) for n in range(3, len(word) - 2)]
        usable = [pair for pair in cuts if lemmas(pair[0]) and lemmas(pair[1])]
        return max(usable, key=lambda pair: min(map(self.zipf, pair)), default=("", ""))

    def is_one_piece(self, word: str) -> bool:
        return len(self._pieces.split(word)) == 1

    def counts(self, words: Sequence[str]) -> Matrix:
        return np.array([self._counts(word) for word in words], np.float32)

    def vectors(self, words: Sequence[str]) -> Matrix:
        found = np.stack([self._table[list(self._pieces.split(w))].mean(axis=0) for w in words])
        found -= self._table.mean(axis=0)
        return np.asarray(found / np.linalg.norm(found, axis=1, keepdims=True), np.float32)

    def _counts(self, word: str) -> list[float]:
        pieces, kinds = self._pieces.split(word), getAllLemmas(word)
        general = np.log10(1 + self._family.get(word, 0))
        genre = [np.log10(0.5 + counts.get(word, 0)) for counts in self._genres]
        # Words that the subtitle list lacks are mostly written ones.
        spoken = np.log10(1 + 1000 * self._spoken[word]) if word in self._spoken else general - 0.5
        return [
            spoken,
            general - spoken,
            word in self._concreteness,
            self._concreteness.get(word, 3.0),
            general,
            np.log10(1 + general_use().get(word, 0)),
            *genre,
            general - genre[0],
            general - genre[1],
            genre[5] - genre[6],
            (self._capital[word] + 0.3) / (self._capital[word] + self.lower[word] + 3),
            *(np.log10(1e3 + 1e9 * use.get(word, 0)) for use in self._foreign),
            len(word),
            syllables(word),
            len(pieces),
            np.log(pieces[0]),
            float(np.linalg.norm(self._table[pieces[0]])),
            word in self._familiar,
            self.stem(word) in self._familiar,
            self.zipf(self.stem(word)),
            min(map(self.zipf, self.halves(word))),
            *(kind in kinds for kind in ("NOUN", "VERB", "ADJ", "ADV")),
        ]
