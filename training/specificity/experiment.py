"""Sets up the paper's experiment: two sets of labels to start from, a pool and the dev sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np

from plainly.engine.measures.predictor import Array
from training.data import rows
from training.specificity.corpus import pool
from training.specificity.cotraining import Classifier, Indexes, Labels, Stage, cotrain
from training.specificity.views import Views

MIDDLE = 3
STARTS = ("Instantiation", "rated")
DEV_SETS = {
    "ko_movie": "specificity/ko_movie.dev",
    "gao_twitter": "specificity/gao_twitter.dev",
    "rated": "rated/model_labelled.dev",
}
_POOL = 100_000
_MOST_ADDED = 52_000
# The paper's stopping point. Choosing our own would tune it on the dev sets.
_FINAL_ADDED = 34_000

Rated = tuple[list[str], Array]


def ratings(data: Path, name: str) -> Rated:
    found = rows(data, name)
    values = [row.get("score", row.get("specificity")) for row in found]
    return [row["text"] for row in found], np.array(values, float)


def instantiations(data: Path) -> Rated:
    pairs = rows(data, "specificity/instantiation_pairs.train")
    texts = [pair[side] for pair in pairs for side in ("general", "specific")]
    return texts, np.tile([MIDDLE - 1.0, MIDDLE + 1.0], len(pairs))


@dataclass(frozen=True)
class Part:
    places: Indexes
    ratings: Array

    def two_classes(self) -> tuple[Indexes, Labels]:
        """A sentence rated exactly in the middle is neither general nor specific."""
        clear = self.ratings != MIDDLE
        return self.places[clear], self.ratings[clear] > MIDDLE


class Experiment:
    def __init__(self, data: Path) -> None:
        self.texts: list[str] = []
        labelled = (instantiations(data), ratings(data, "rated/model_labelled.train"))
        self.starts = {name: self._add(*part) for name, part in zip(STARTS, labelled, strict=True)}
        self.dev = {name: self._add(*ratings(data, path)) for name, path in DEV_SETS.items()}
        self.labelled_texts = list(self.texts)
        """These come first, so a place means the same here as in `texts`."""
        known = set(self.texts)
        unlabelled = [text for text in pool(data, _POOL) if text not in known]
        self.unlabelled = self._add(unlabelled, np.empty(0)).places
        self.views = Views(data, self.texts)

    def _add(self, texts: list[str], values: Array) -> Part:
        self.texts += texts
        return Part(np.arange(len(self.texts) - len(texts), len(self.texts)), values)

    def supervised(self, start: str, view: Any) -> Classifier:
        return Classifier(view, *self.starts[start].two_classes())

    def cotrained(self, start: str, pair: Sequence[Classifier]) -> list[Stage]:
        stages = cotrain(pair, *self.starts[start].two_classes(), self.unlabelled)
        return list(takewhile(lambda stage: stage.added <= _MOST_ADDED, stages))


def final(stages: Sequence[Stage]) -> Stage:
    return min(reversed(stages), key=lambda stage: abs(stage.added - _FINAL_ADDED))
