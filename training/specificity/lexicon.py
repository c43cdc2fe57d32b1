"""Trains models/lexicon.joblib: IDF, and word norms learned from vectors and frequency."""

import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from scipy.stats import pearsonr
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import roc_auc_score

from plainly.engine.measures.lexicon import Norms, norms
from plainly.engine.measures.predictor import Array
from training.data import command_line, held_back, rows
from training.export import save, to_arrays
from training.figures import Figure
from training.specificity.corpus import WordCounts, keys
from training.specificity.vectors import piece_vectors, pieces, word_vectors

_FEWEST_DOCUMENTS = 3
_POLAR_TAGS = {"Pos", "Pstv", "Neg", "Ngtv"}


@dataclass(frozen=True)
class Target:
    """A word may be listed twice, with a weight for each answer."""

    words: list[str]
    values: Array
    weights: Array
    yes_no: bool

    @classmethod
    def of(cls, values: dict[str, float], yes_no: bool = False) -> "Target":
        return cls(list(values), np.array(list(values.values())), np.ones(len(values)), yes_no)

    def where(self, keep: Callable[[str], bool]) -> "Target":
        kept = [index for index, word in enumerate(self.words) if keep(word)]
        words = [self.words[index] for index in kept]
        return Target(words, self.values[kept], self.weights[kept], self.yes_no)


def _held_out(word: str) -> bool:
    """A tenth of the words, chosen by their first letters so that a family stays together."""
    return zlib.crc32(word[:5].encode()) % 10 == 0


def _rating(data: Path, name: str, field: str) -> Target:
    senses = defaultdict(list)
    for row in rows(data, f"lexicons/{name}"):
        if row["word"].isalpha():
            senses[row["word"].lower()].append(row[field])
    return Target.of({word: mean(values) for word, values in senses.items()})


def _swapped(data: Path) -> Target:
    """Leaves out the held-back articles, on which the sentence models' blends are fitted."""
    counts: Counter[tuple[str, bool]] = Counter()
    for row in rows(data, "simplification/onestop_sentences.train"):
        if row["was_simplified"] is not None and not held_back(row):
            kept = set(keys(" ".join(row["simple"])))
            counts.update((word, word not in kept) for word in keys(row["original"]))
    uses: Counter[str] = Counter()
    for (word, _), count in counts.items():
        uses[word] += count
    # Damped, or a few function words would decide the fit.
    weights = [count / math.sqrt(uses[word]) for (word, _), count in counts.items()]
    answers = np.array([dropped for _, dropped in counts], float)
    return Target([word for word, _ in counts], answers, np.array(weights), yes_no=True)


def listed_targets(data: Path) -> dict[str, Target]:
    inquirer = {row["word"]: row["tags"] for row in rows(data, "lexicons/general_inquirer")}
    subjective = dict.fromkeys(inquirer, 0.0)
    for row in rows(data, "lexicons/mpqa_subjectivity"):
        strong = float(row["strength"] == "strongsubj")
        subjective[row["word"]] = max(strong, subjective.get(row["word"], 0.0))
    polar = {word: float(not _POLAR_TAGS.isdisjoint(tags)) for word, tags in inquirer.items()}
    return {
        "familiarity": _rating(data, "glasgow_norms", "familiarity"),
        "imageability": _rating(data, "glasgow_norms", "imageability"),
        "concreteness": _rating(data, "brysbaert_concreteness", "concreteness"),
        "polarity": Target.of(polar, yes_no=True),
        "subjectivity": Target.of(subjective, yes_no=True),
        "swapped": _swapped(data),
    }


def _fit(target: Target, idf: Callable[[str], float]) -> Any:
    extras = [[idf(word), math.log(len(pieces(word)))] for word in target.words]
    inputs = np.hstack([word_vectors(target.words), extras])
    learner = LogisticRegression(C=0.005, solver="newton-cholesky") if target.yes_no else Ridge(200)
    learner.fit(inputs, target.values, sample_weight=target.weights)
    return to_arrays(learner, inputs[:100])


def train(data: Path) -> None:
    counts = WordCounts(data)
    words = [word for word, n in counts.in_documents.items() if n >= _FEWEST_DOCUMENTS]
    words.sort(key=lambda word: (-counts.inside[word], word))

    def idf(word: str) -> float:
        found = counts.in_documents[word]
        return math.log(counts.documents / (found if found >= _FEWEST_DOCUMENTS else 1))

    capitalised = [counts.capitalised[word] / max(1, counts.inside[word]) for word in words]
    # The words that the table lacks are rare, so rare words show best which of them are names.
    rare = sorted(w for w, n in counts.in_documents.items() if n == 2 and counts.inside[w])
    names = {word: float(2 * counts.capitalised[word] > counts.inside[word]) for word in rare}
    targets = listed_targets(data) | {"capitalised": Target.of(names, yes_no=True)}
    models = [_fit(targets[n].where(lambda w: not _held_out(w)), idf) for n in Norms._fields[1:]]
    weights = np.stack([model["weights"] for model in models], axis=1)
    shares = piece_vectors() @ weights[:-2] + [model["bias"] for model in models]
    save(
        "lexicon",
        {
            "words": "\n".join(words),
            "idf": np.round([idf(word) for word in words], 2).astype(np.float16),
            "unknown_idf": math.log(counts.documents),
            "capitalised": np.round(capitalised, 1).astype(np.float16),
            "pieces": np.round(shares, 2).astype(np.float16),
            "idf_weights": weights[-2],
            "length_weights": weights[-1],
            "yes_no": np.array([targets[name].yes_no for name in Norms._fields[1:]]),
        },
    )


def figures(data: Path) -> Iterator[Figure]:
    for name, whole in listed_targets(data).items():
        target = whole.where(_held_out)
        found = [norms(word) for word in target.words]
        results = []
        for guesses in ([getattr(n, name) for n in found], [n.idf for n in found]):
            if target.yes_no:
                area = roc_auc_score(target.values, guesses, sample_weight=target.weights)
                results.append(max(area, 1 - area))
            else:
                results.append(abs(pearsonr(target.values, guesses)[0]))
        measure = "AUC" if target.yes_no else "Pearson"
        title = f"Word {name} {measure}, {len(set(target.words)):,} held-out words"
        yield Figure(title, results[0], "IDF", results[1])


if __name__ == "__main__":
    train(command_line(__doc__).parse_args().data)
