"""Runs a stacked model: members read the features, and a blend weighs them against the encoder."""

from collections.abc import Sequence

import numpy as np

from plainly.engine.measures.features import Profile
from plainly.engine.measures.predictor import Array, Arrays, predict
from plainly.engine.pacing import paced


def feature_rows(profiles: Sequence[Profile], *extras: Sequence[float]) -> Array:
    """Each of `extras` adds a column."""
    return np.column_stack([np.array([profile.features for profile in profiles]), *extras])


def with_meaning(profiles: Sequence[Profile], features: Array) -> Array:
    return np.hstack([features, [profile.parse.meaning for profile in profiles]])


def head_scores(profiles: Sequence[Profile], heads: Sequence[str]) -> Array:
    return np.array([[profile.parse.scores[head] for head in heads] for profile in profiles])


def run(model: Arrays, profiles: Sequence[Profile], features: Array) -> tuple[Array, Array]:
    """The predictions, and how far each feature moved them through the linear members."""
    # A linear member would run away on a sentence far longer than any that it learned from.
    bounded = features.clip(model["lowest"], model["highest"])
    inputs = with_meaning(profiles, bounded)
    members = [predict(member, inputs) for member in paced(model["members"])]
    opinions = np.column_stack([*members, head_scores(profiles, model["heads"])])
    return predict(model["blend"], opinions), (bounded - model["typical"]) * model["slopes"]
