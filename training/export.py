"""Stores fitted scikit-learn models as the arrays that `engine/measures/predictor.py` runs."""

from typing import Any

import joblib
import numpy as np
from numpy.typing import NDArray
from sklearn.base import is_classifier
from sklearn.pipeline import Pipeline

from plainly.engine.measures.predictor import Arrays, predict
from training.data import MODELS


def to_arrays(estimator: Any, sample: NDArray[np.floating]) -> Arrays:
    """Converts a linear model, alone or after a StandardScaler, or histogram-boosted trees.

    `sample` holds rows on which the arrays must give the estimator's own answers.
    """
    model = _trees(estimator) if hasattr(estimator, "_predictors") else _linear(estimator)
    answer = estimator.decision_function if is_classifier(estimator) else estimator.predict
    np.testing.assert_allclose(predict(model, sample), answer(sample), atol=1e-3)
    return model


def save(name: str, contents: Arrays) -> None:
    partial = MODELS / f"{name}.part"
    joblib.dump(dict(contents), partial, compress=3)
    partial.replace(MODELS / f"{name}.joblib")


def _linear(estimator: Any) -> Arrays:
    mean, scale = 0.0, 1.0
    if isinstance(estimator, Pipeline):
        mean, scale, estimator = estimator[0].mean_, estimator[0].scale_, estimator[-1]
    weights = np.ravel(estimator.coef_).astype(np.float64) / scale
    bias = float(np.ravel(estimator.intercept_)[0] - np.sum(weights * mean))
    return {"kind": "linear", "weights": weights, "bias": bias}


def _trees(estimator: Any) -> Arrays:
    trees = [tree.nodes for (tree,) in estimator._predictors]
    sizes = [len(tree) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    nodes, shift = np.concatenate(trees), np.repeat(roots, sizes)
    leaf, own = nodes["is_leaf"].astype(bool), np.arange(sum(sizes))
    return {
        "kind": "trees",
        "roots": roots.astype(np.int32),
        "depth": int(nodes["depth"].max()),
        "feature": nodes["feature_idx"].astype(np.int32),
        "threshold": nodes["num_threshold"].copy(),
        "left": np.where(leaf, own, nodes["left"] + shift).astype(np.int32),
        "right": np.where(leaf, own, nodes["right"] + shift).astype(np.int32),
        "value": nodes["value"].copy(),
        "bias": float(np.ravel(estimator._baseline_prediction)[0]),
    }
