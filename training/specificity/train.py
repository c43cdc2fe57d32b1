"""Trains models/specificity.joblib from two panels: the rated sentences and the rated tweets."""

from pathlib import Path

import numpy as np

from plainly.engine.measures.predictor import Arrays, predict
from training.data import command_line, rows
from training.export import save
from training.specificity.stacking import (
    Examples,
    assemble,
    fit_blend,
    fit_members,
    held_opinions,
    on_scale,
)

HEADS = ("specificity", "tweet_specificity")
SHIPPED = "Mean of both stacks' standard scores"


def candidates(data: Path) -> dict[str, Arrays]:
    """The whole combinations that the dev sets chose among."""
    prose = Examples.of(rows(data, "rated/model_labelled.train"), lambda row: row["specificity"])
    tweets = Examples.of(rows(data, "specificity/gao_twitter.train"), lambda row: row["score"])
    panels = (prose, tweets)
    trial = [member for panel in panels for member in fit_members(panel, ~panel.held)]
    opinions = [held_opinions(panel, trial, HEADS) for panel in panels]
    own = list(map(fit_blend, panels, opinions))
    weights = np.array([blend["weights"] for blend in own])
    spreads = np.array([[predict(blend, opinions[0]).std()] for blend in own])
    means = {"Mean of both stacks": weights, SHIPPED: weights / spreads}
    blends = {"Stack trained on rated": own[0], "Stack trained on tweets": own[1]} | {
        name: on_scale([parts.mean(axis=0)], opinions[0], prose.answers[prose.held])
        for name, parts in means.items()
    }
    members = [m for panel in panels for m in fit_members(panel, np.ones_like(panel.held))]
    features = np.vstack([prose.features, tweets.features])
    typical = {"typical": prose.features.mean(axis=0)}
    return {
        name: {**assemble(features, members, HEADS, blend), **typical}
        for name, blend in blends.items()
    }


if __name__ == "__main__":
    save("specificity", candidates(command_line(__doc__).parse_args().data)[SHIPPED])
