"""Fits the stacked models that `engine/measures/stack.py` runs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from plainly.engine.measures.features import FEATURES, Profile, profiles
from plainly.engine.measures.predictor import Array, Arrays, predict
from plainly.engine.measures.stack import feature_rows, head_scores, with_meaning
from plainly.engine.measures.typography import restored
from plainly.engine.syntax.tree import Parse
from training.data import SEED, Row, held_back
from training.export import to_arrays
from training.parses import parsed

# The meaning vector's 384 numbers are each weaker than a feature, so they are penalised more.
_MEANING_SCALE = 6
_PENALTY = 200
# A kind of word that a corpus all but lacks, like "I" in Wikipedia, would get a wild weight if it
# were scaled by its own spread.
_LEAST_SPREAD = {"count": 0.4, "share": 0.05}
_TREES = {
    "max_iter": 150,
    "learning_rate": 0.06,
    "max_depth": 4,
    "max_features": 0.3,
    "min_samples_leaf": 30,
    "max_bins": 63,
    "early_stopping": False,
    "random_state": SEED,
}

Mask = NDArray[np.bool_]


def tidy_parses(texts: Sequence[str]) -> list[Parse]:
    """The parses that the models would read. Restoring the text first lets the cache hold them."""
    return parsed([restored(text) for text in texts])


@dataclass(frozen=True)
class Examples:
    profiles: Sequence[Profile]
    features: Array
    answers: NDArray[Any]
    """Ratings, or booleans for a classifier."""
    weights: Array
    held: Mask

    @classmethod
    def of(cls, rows: Sequence[Row], answer: Callable[[Row], float]) -> "Examples":
        found = profiles(tidy_parses([row["text"] for row in rows]))
        answers, held = (np.array([read(row) for row in rows]) for read in (answer, held_back))
        return cls(found, feature_rows(found), answers, np.ones(len(rows)), held)

    @property
    def inputs(self) -> Array:
        return with_meaning(self.profiles, self.features)

    @property
    def yes_no(self) -> bool:
        return self.answers.dtype == np.bool_


def fit_linear(examples: Examples, chosen: Mask, only: Collection[str] = ()) -> Arrays:
    """Reads the features named in `only`, or else every feature and the meaning vector."""
    inputs, features = examples.inputs[chosen], examples.features.shape[1]
    if only:
        inputs[:, len(FEATURES) :] = 0
        inputs[:, : len(FEATURES)] *= [name in only for name in FEATURES]
    scaler = StandardScaler().fit(inputs)
    least = [_LEAST_SPREAD.get(name.split()[0], 0) for name in FEATURES]
    scaler.scale_[: len(least)] = np.maximum(scaler.scale_[: len(least)], least)
    scaler.scale_[features:] = 1 / _MEANING_SCALE
    logistic = LogisticRegression(C=1 / _PENALTY, solver="newton-cholesky")
    learner = logistic if examples.yes_no else Ridge(_PENALTY)
    learner.fit(scaler.transform(inputs), examples.answers[chosen], examples.weights[chosen])
    return to_arrays(make_pipeline(scaler, learner), inputs[:200])


def fit_members(examples: Examples, chosen: Mask) -> list[Arrays]:
    """A linear model on the features and the meaning, and boosted trees on the features."""
    features = examples.features[chosen]
    answers, weights = examples.answers[chosen], examples.weights[chosen]
    boosting = HistGradientBoostingClassifier if examples.yes_no else HistGradientBoostingRegressor
    trees = boosting(**_TREES).fit(features, answers, sample_weight=weights)
    return [fit_linear(examples, chosen), to_arrays(trees, features[:200])]


def held_opinions(examples: Examples, members: Sequence[Arrays], heads: Sequence[str]) -> Array:
    inputs = examples.inputs[examples.held]
    scores = head_scores(examples.profiles, heads)[examples.held]
    return np.column_stack([*(predict(member, inputs) for member in members), scores])


def fit_blend(examples: Examples, opinions: Array) -> Arrays:
    """`opinions` are about the held-back rows, from members that did not train on them."""
    learner = LogisticRegression(C=0.1) if examples.yes_no else LinearRegression(positive=True)
    learner.fit(opinions, examples.answers[examples.held], examples.weights[examples.held])
    return to_arrays(learner, opinions)


def on_scale(directions: Sequence[Array], opinions: Array, ratings: Array) -> Arrays:
    """The blend that best predicts `ratings` from fixed mixtures of the opinions.

    A mean of several models is timid: this spreads it over the scale again.
    """
    mixtures = opinions @ np.transpose(directions)
    line = to_arrays(LinearRegression().fit(mixtures, ratings), mixtures)
    return {**line, "weights": line["weights"] @ directions}


def assemble(
    features: Array, members: Sequence[Arrays], heads: Sequence[str], blend: Arrays
) -> Arrays:
    """`features` set the range of each input, and the typical sentence that reasons start from."""
    width = features.shape[1]
    weights = [m["weights"][:width] if m["kind"] == "linear" else np.zeros(width) for m in members]
    return {
        "features": list(FEATURES),
        "lowest": features.min(axis=0),
        "highest": features.max(axis=0),
        "typical": features.mean(axis=0),
        "members": list(members),
        "heads": list(heads),
        "blend": blend,
        "slopes": blend["weights"][: len(members)] @ weights,
    }


def fit_stack(examples: Examples, heads: Sequence[str]) -> Arrays:
    """Blends members that have not seen the held-back rows, then refits them on every row."""
    opinions = held_opinions(examples, fit_members(examples, ~examples.held), heads)
    members = fit_members(examples, np.ones_like(examples.held))
    return assemble(examples.features, members, heads, fit_blend(examples, opinions))
