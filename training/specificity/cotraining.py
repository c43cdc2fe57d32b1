"""Algorithm 1 of Li and Nenkova: two classifiers label unlabelled sentences for each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import StandardScaler

from plainly.engine.measures.predictor import Array
from training.data import SEED

POSITIVES, NEGATIVES = 1000, 1500
"""The paper's p and n: the most specific and general sentences added in one turn."""
GAMMA = 2
_WANTED_ACCURACY = 0.85
_THRESHOLDS = np.arange(50, 100, 5) / 100
_FEWEST_USES = 4
_PENALTIES = (0.003, 0.01, 0.03, 0.1, 0.3, 1.0)

Indexes = NDArray[np.intp]
Labels = NDArray[np.bool_]


class Classifier:
    """Logistic regression on one view. `view` has a row for every sentence, labelled or not.

    Ten-fold cross-validation on the labelled rows sets the penalty and the threshold `alpha`.
    """

    def __init__(self, view: Any, labelled: Indexes, labels: Labels) -> None:
        if not issparse(view):
            view = StandardScaler().fit(view[labelled]).transform(view).astype(np.float32)
        self._view = view
        tried = {c: self._cross_validated(labelled, labels, c) for c in _PENALTIES}
        likelihood = {c: np.log(np.where(labels, p, 1 - p) + 1e-6).sum() for c, p in tried.items()}
        self._c = max(likelihood, key=likelihood.__getitem__)
        self.alpha = threshold(tried[self._c], labels)
        self.fit(labelled, labels)

    def fit(self, labelled: Indexes, labels: Labels) -> None:
        """Sets `posteriors`: for every row, the probability that it is specific."""
        self.posteriors = self._predict(labelled, labels, self._c, self._view)

    def _predict(self, labelled: Indexes, labels: Labels, c: float, unseen: Any) -> Array:
        known = self._view[labelled]
        if issparse(known):
            # A word is a feature once the labelled sentences, which grow, use it often enough.
            common = np.flatnonzero(known.sum(axis=0) >= _FEWEST_USES)
            known, unseen = known[:, common], unseen[:, common]
        model = LogisticRegression(C=c, max_iter=500).fit(known, labels)
        return np.asarray(model.predict_proba(unseen)[:, 1], np.float64)

    def _cross_validated(self, labelled: Indexes, labels: Labels, c: float) -> Array:
        found = np.zeros(len(labels))
        folds = StratifiedKFold(10, shuffle=True, random_state=SEED)
        for seen, held in folds.split(labelled, labels):
            found[held] = self._predict(labelled[seen], labels[seen], c, self._view[labelled[held]])
        return found


def threshold(posteriors: Array, labels: Labels) -> float:
    """The lowest confidence above which over 85% of answers are right, else the highest tried."""
    confidence, right = np.maximum(posteriors, 1 - posteriors), (posteriors > 0.5) == labels
    for alpha in _THRESHOLDS:
        sure = confidence > alpha
        if sure.any() and right[sure].mean() > _WANTED_ACCURACY:
            return float(alpha)
    return float(_THRESHOLDS[-1])


def most_confident(posteriors: Array, alpha: float) -> tuple[Indexes, Indexes]:
    """The places of the specific and of the general sentences to add, after downsampling."""
    order = np.argsort(posteriors, kind="stable")
    specific, general = order[::-1][:POSITIVES], order[:NEGATIVES]
    specific = specific[posteriors[specific] > alpha]
    general = general[1 - posteriors[general] > alpha]
    most = GAMMA * min(len(specific), len(general))
    return specific[:most], general[:most]


@dataclass(frozen=True)
class Stage:
    added: int
    posteriors: tuple[Array, ...]
    """Each classifier's, for every row."""

    @property
    def combined(self) -> Array:
        return np.asarray(np.mean(self.posteriors, axis=0))


def cotrain(
    pair: Sequence[Classifier], labelled: Indexes, labels: Labels, unlabelled: Indexes
) -> Iterator[Stage]:
    """Yields the supervised start, then the state after each turn, until nothing can be added."""
    start, before = len(labelled), None
    yield Stage(0, tuple(classifier.posteriors for classifier in pair))
    while len(unlabelled) not in (0, before):
        before = len(unlabelled)
        for learner, teacher in (pair, pair[::-1]):
            specific, general = most_confident(teacher.posteriors[unlabelled], teacher.alpha)
            chosen = np.concatenate([specific, general])
            labelled = np.concatenate([labelled, unlabelled[chosen]])
            labels = np.concatenate([labels, np.arange(len(chosen)) < len(specific)])
            unlabelled = np.delete(unlabelled, chosen)
            learner.fit(labelled, labels)
            yield Stage(len(labelled) - start, tuple(c.posteriors for c in pair))
