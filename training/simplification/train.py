"""Trains models/difficulty.joblib, then models/simplify.joblib. Train specificity first."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.linalg import block_diag

from plainly.engine.measures.difficulty import score_difficulty
from plainly.engine.measures.features import FEATURES
from plainly.engine.measures.predictor import Arrays
from plainly.engine.measures.simplify import simplify_features
from plainly.engine.measures.specificity import score_specificity
from training.data import command_line, rows
from training.export import save
from training.simplification.examples import examples
from training.specificity.stacking import (
    Examples,
    Mask,
    assemble,
    fit_blend,
    fit_linear,
    fit_members,
    fit_stack,
    held_opinions,
    on_scale,
)

_WORD_SUBJECTS = {"hard", "advanced", "rare", "long", "age", "cefr", "zipf", "idf", "familiarity"}
_VOCABULARY = [name for name in FEATURES if name.split()[1] in _WORD_SUBJECTS]
_NOT_FROM_ONESTOP = [name for name in FEATURES if name.split()[1] != "swapped"]
_HEADS = ["cefr"]


def fit_difficulty(data: Path) -> Arrays:
    """The mean of three judges' standard scores, on the scale of the CEFR ratings.

    The rated sentences are all from Wikipedia, so their stack learns its topics and style too. A
    model of vocabulary alone, and one of what sets advanced news apart from teachers' elementary
    rewrites, carry over better to stories and school books. Neither knows that a very short
    sentence is easy, so a last term says so.
    """
    rated = rows(data, "readability/cefr_sp_wiki.train")
    levels = Examples.of(rated, lambda row: (row["level_a"] + row["level_b"]) / 2)
    news = Examples.of(examples(data), lambda row: not row["is_rewrite"])
    advanced = fit_linear(news, np.ones_like(news.held), _NOT_FROM_ONESTOP)

    def members(chosen: Mask) -> list[Arrays]:
        narrow = [fit_linear(levels, chosen, only) for only in (["lack words"], _VOCABULARY)]
        return [*narrow, advanced, *fit_members(levels, chosen)]

    opinions = held_opinions(levels, members(~levels.held), _HEADS)
    shortness, *judges = block_diag(1, 1, 1, fit_blend(levels, opinions[:, 3:])["weights"])
    mean = np.mean([judge / (opinions @ judge).std() for judge in judges], axis=0)
    blend = on_scale([mean, shortness], opinions, levels.answers[levels.held])
    features = np.vstack([levels.features, news.features])
    return assemble(features, members(np.ones_like(levels.held)), _HEADS, blend)


def fit_simplify(data: Path) -> Arrays:
    labelled = examples(data)
    found = Examples.of(labelled, lambda row: row["needs_simplifying"])
    parses = [profile.source for profile in found.profiles]
    features = simplify_features(parses, score_specificity(parses), score_difficulty(parses))
    # The paper downsamples its negatives to match the positives. Weights do so without waste.
    rewrites = np.array([row["is_rewrite"] for row in labelled])
    shortfall = found.answers.sum() - (~found.answers & ~rewrites).sum()
    weights = np.where(rewrites, shortfall / rewrites.sum(), 1.0)
    return fit_stack(replace(found, features=features, weights=weights), ["simplified"])


if __name__ == "__main__":
    folder = command_line(__doc__).parse_args().data
    save("difficulty", fit_difficulty(folder))
    save("simplify", fit_simplify(folder))
