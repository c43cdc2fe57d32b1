"""Trains `models/splitting.joblib`. Run it again whenever the encoder changes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from plainly.engine.measures.predictor import Array, Arrays, predict, sigmoid
from plainly.engine.measures.splitting import blend_inputs, ranking_inputs, views
from training.data import SEED, command_line
from training.export import save, to_arrays
from training.parses import parsed
from training.splitting import corpora

Mask = NDArray[np.bool_]
Members = list[tuple[str, Arrays]]

# How much each set counts in the last step, in rows. The first gives the probability its
# meaning; the others only help to rank.
_RANKING_ROWS = {"can": 1500, "desse": 750, "teachers": 3000}


@dataclass(frozen=True)
class Task:
    tables: dict[str, Array]
    labels: Mask
    held_back: Mask


def load_tasks(data: Path) -> dict[str, Task]:
    sets = {
        "can": corpora.rated(data, "train", 1),
        "should": corpora.rated(data, "train", 2),
        "desse": corpora.desse(data, "train"),
        "teachers": corpora.onestop(data, "train"),
    }
    return {name: Task(views(parsed(s.texts)), s.labels, s.held_back) for name, s in sets.items()}


def _linear(freedom: float) -> Any:
    return make_pipeline(StandardScaler(), LogisticRegression(C=freedom, max_iter=500))


def _learners(few_positives: bool) -> list[tuple[str, Any]]:
    trees = HistGradientBoostingClassifier(
        max_iter=90 if few_positives else 180,
        learning_rate=0.07,
        max_depth=3 if few_positives else 4,
        max_features=0.2,
        max_bins=48,
        min_samples_leaf=15,
        l2_regularization=3,
        early_stopping=False,
        random_state=SEED,
    )
    return [
        ("features", _linear(0.002 if few_positives else 0.01)),
        ("features and state", _linear(0.0005 if few_positives else 0.002)),
        ("features", trees),
    ]


def fit_members(tasks: dict[str, Task], with_held_back: bool) -> Members:
    members = []
    for task in tasks.values():
        used = ~task.held_back | with_held_back
        for view, learner in _learners(few_positives=bool(task.labels.mean() < 0.15)):
            table = task.tables[view][used]
            members.append((view, to_arrays(learner.fit(table, task.labels[used]), table[:200])))
    return members


def fit_probability(answers: dict[str, tuple[Array, Mask]]) -> Arrays:
    """One ranking for all the sets, each with its own intercept, as their labels mean more or less.

    Only the first set's intercept is kept.
    """
    tables, labels, weights = [], [], []
    for index, (name, share) in enumerate(_RANKING_ROWS.items()):
        inputs, gold = answers[name]
        marker = np.eye(len(_RANKING_ROWS))[index, 1:]
        tables.append(np.hstack([inputs, np.tile(marker, (len(gold), 1))]))
        labels.append(gold)
        weights.append(np.full(len(gold), share / len(gold)))
    table = np.vstack(tables)
    blend = LogisticRegression(C=100, max_iter=2000)
    arrays = to_arrays(blend.fit(table, np.concatenate(labels), np.concatenate(weights)), table)
    return {**arrays, "weights": arrays["weights"][: 1 - len(_RANKING_ROWS)]}


def best_cut(log_odds: Array, allowed: Mask, gold: Mask) -> float:
    """The cut with the best F1. Answers near a cut count in part, so no one sentence decides it."""
    cuts = np.linspace(-2, 2, 81)
    flags = sigmoid(2 * (log_odds - cuts[:, None])) * allowed
    return float(cuts[np.argmax(flags @ gold / (flags.sum(axis=1) + gold.sum()))])


def train(tasks: dict[str, Task]) -> Arrays:
    # The blends must see how the members and the encoder do on sentences that are new to them.
    members = fit_members(tasks, with_held_back=False)
    new = {
        name: (blend_inputs(members, task.tables)[task.held_back], task.labels[task.held_back])
        for name, task in tasks.items()
    }
    blends = {name: to_arrays(_linear(0.05).fit(*rows), rows[0]) for name, rows in new.items()}
    answers = {
        name: (ranking_inputs({k: predict(blend, inputs) for k, blend in blends.items()}), gold)
        for name, (inputs, gold) in new.items()
    }
    probability = fit_probability(answers)
    inputs, gold = new["should"]
    splittable = predict(probability, answers["should"][0]) > 0
    return {
        "members": fit_members(tasks, with_held_back=True),
        "blends": blends,
        "probability": probability,
        "cut": best_cut(predict(blends["should"], inputs), splittable, gold),
    }


if __name__ == "__main__":
    save("splitting", train(load_tasks(command_line(__doc__).parse_args().data)))
