"""Whether a sentence can be split, and whether it should be.

Three steps, all trained. Members each learn one of four kinds of label. A blend for each kind
weighs the members and the encoder's heads. A last regression makes one probability of the blends.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from plainly.engine.measures.joins import join_features
from plainly.engine.measures.predictor import Array, Arrays, load, predict, sigmoid
from plainly.engine.measures.scores import Splitting
from plainly.engine.measures.sentence_features import feature_groups
from plainly.engine.pacing import paced
from plainly.engine.syntax.tree import Parse

_HEADS = ("can_split", "should_split", "desse_split", "teacher_split")


def score_splitting(parses: Sequence[Parse]) -> list[Splitting]:
    if not parses:
        return []
    model = load("splitting")
    inputs = blend_inputs(model["members"], views(parses))
    blended = {name: predict(blend, inputs) for name, blend in model["blends"].items()}
    can = sigmoid(predict(model["probability"], ranking_inputs(blended))).tolist()
    worth = sigmoid(blended["should"]).tolist()
    return [Splitting(p, p > 0.5, w) for p, w in zip(can, worth, strict=True)]


def fitted_cut() -> float:
    """The log-odds of `worth` that best divide "split it" from the rest in the training data."""
    return float(load("splitting")["cut"])


def views(parses: Sequence[Parse]) -> dict[str, Array]:
    """The tables that the models read, each with a row for each sentence."""
    # A second clause says more than a fifth, and a root lets a linear model know it.
    groups = feature_groups(parses)
    features = np.sqrt(np.hstack([join_features(parses), *groups.values()]))
    return {
        "features": features,
        "features and state": np.hstack([features, np.stack([p.state for p in parses])]),
        "length": np.log1p(groups["lexical"][:, :2]),
        "heads": np.array([[parse.scores[name] for name in _HEADS] for parse in parses]),
    }


def blend_inputs(members: Sequence[tuple[str, Arrays]], tables: Mapping[str, Array]) -> Array:
    answers = [predict(member, tables[view]) for view, member in paced(members)]
    return np.column_stack([*answers, tables["heads"], tables["length"]])


def ranking_inputs(blended: Mapping[str, Array]) -> Array:
    """A probability levels off once it is sure, and log-odds do not.

    So among sentences that plainly can be split, those that teachers would split come first.
    """
    return np.column_stack(
        [sigmoid(blended["can"]), sigmoid(blended["desse"]), blended["teachers"]]
    )
