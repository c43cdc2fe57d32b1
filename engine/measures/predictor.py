"""Runs scikit-learn models from their arrays, which `training/export.py` stores with joblib.

A pickled estimator breaks across scikit-learn versions, and would bring SciPy into the app.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import joblib
import numpy as np
from numpy.typing import NDArray

from plainly.models import MODELS

Array = NDArray[np.float64]
Arrays = Mapping[str, Any]


@cache
def load(name: str) -> Arrays:
    stored: Arrays = joblib.load(MODELS / f"{name}.joblib")
    return stored


def predict(model: Arrays, features: NDArray[np.floating]) -> Array:
    """One value for each row: a regressor's prediction, or a classifier's log-odds."""
    rows = np.asarray(features, dtype=np.float64)
    if model["kind"] == "linear":
        return np.asarray(rows @ model["weights"] + model["bias"])
    return _trees(model, rows)


def sigmoid(log_odds: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def _trees(model: Arrays, rows: Array) -> Array:
    """Walks every row down every tree at once. A leaf is its own child."""
    nodes = np.tile(model["roots"].astype(np.intp), (len(rows), 1))
    starts = np.arange(0, rows.size, rows.shape[1])[:, None]
    children = np.column_stack([model["right"], model["left"]]).astype(np.intp)
    for _ in range(model["depth"]):
        values = rows.take(starts + model["feature"].take(nodes))
        nodes = children.take(2 * nodes + (values <= model["threshold"].take(nodes)))
    return np.asarray(model["value"][nodes].sum(axis=1) + model["bias"])
