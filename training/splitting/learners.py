"""The six learners of Marujo (2010), as scikit-learn has them, and their vote."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_expit, logit
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from plainly.engine.measures.predictor import Array
from training.data import SEED

VOTE = "Vote"
_FOLDS = 10
# A pure leaf answers 0 or 1, which in a product would overrule every other learner.
_SUREST_LEAF = 0.99


def _learners() -> dict[str, Any]:
    return {
        # Weka's SMO is linear unless told otherwise.
        "SVM": LinearSVC(C=0.01, dual=False, tol=1e-2),
        # The most probable weights under a Gaussian prior.
        "Bayesian logistic": LogisticRegression(C=0.03, tol=1e-3, max_iter=200),
        # Weka's SimpleLogistic picks features as it boosts; an L1 penalty picks them too.
        "Simple logistic": LogisticRegression(
            C=0.1, l1_ratio=1, solver="liblinear", tol=1e-2, random_state=SEED
        ),
        "Averaged perceptron": SGDClassifier(
            loss="perceptron",
            penalty=None,
            learning_rate="constant",
            eta0=1,
            average=True,
            max_iter=20,
            tol=None,
            random_state=SEED,
        ),
        "CART": DecisionTreeClassifier(
            max_depth=8, min_samples_leaf=10, ccp_alpha=1e-3, random_state=SEED
        ),
        "Entropy tree": DecisionTreeClassifier(
            criterion="entropy", max_depth=8, min_samples_leaf=20, random_state=SEED
        ),
    }


def product_rule(log_odds: Array) -> Array:
    """The log-odds of the product of probabilities, given a row of log-odds for each learner.

    Sums of logarithms cannot underflow, so every sentence gets an answer.
    """
    return np.asarray(log_expit(log_odds).sum(axis=0) - log_expit(-log_odds).sum(axis=0))


class Vote:
    """All six learners, fitted to one table."""

    def __init__(self, table: Array, labels: NDArray[np.bool_]) -> None:
        self._scaler = StandardScaler().fit(table)
        scaled = self._scaler.transform(table)
        self._learners = {name: model.fit(scaled, labels) for name, model in _learners().items()}
        # A margin is no probability until a logistic curve is fitted to it (Platt's method).
        self._curves = {
            name: LogisticRegression().fit(model.decision_function(scaled)[:, None], labels)
            for name, model in self._learners.items()
            if not hasattr(model, "predict_proba")
        }

    def log_odds(self, table: Array) -> dict[str, Array]:
        """Each learner's answers by its name, and last those of the vote."""
        scaled = self._scaler.transform(table)
        answers = {name: self._log_odds(name, scaled) for name in self._learners}
        return {**answers, VOTE: product_rule(np.array(list(answers.values())))}

    def _log_odds(self, name: str, scaled: Array) -> Array:
        model = self._learners[name]
        if isinstance(model, DecisionTreeClassifier):
            shares = model.predict_proba(scaled)[:, 1]
            return np.asarray(logit(shares.clip(1 - _SUREST_LEAF, _SUREST_LEAF)))
        margins = model.decision_function(scaled)
        if name in self._curves:
            margins = self._curves[name].decision_function(margins[:, None])
        return np.asarray(margins)


def cross_validate(
    table: Array, labels: NDArray[np.bool_], documents: NDArray[np.str_]
) -> dict[str, Array]:
    """Each sentence's log-odds from learners that saw no sentence of its document."""
    answers = {name: np.zeros(len(labels)) for name in (*_learners(), VOTE)}
    for train, test in GroupKFold(_FOLDS).split(table, labels, documents):
        for name, values in Vote(table[train], labels[train]).log_odds(table[test]).items():
            answers[name][test] = values
    return answers
