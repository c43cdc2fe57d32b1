"""The likelihood that a teacher would simplify a sentence."""

from collections.abc import Sequence

from plainly.engine.measures.difficulty import EFFORT
from plainly.engine.measures.explain import Explainer
from plainly.engine.measures.features import profiles
from plainly.engine.measures.predictor import Array, load, sigmoid
from plainly.engine.measures.scores import Score
from plainly.engine.measures.stack import feature_rows, run
from plainly.engine.syntax.tree import Parse

_EXPLAINER = Explainer(EFFORT, middle=(0.4, 0.6))


def simplify_features(
    parses: Sequence[Parse], specificity: Sequence[Score], difficulty: Sequence[Score]
) -> Array:
    values = ([score.value for score in scores] for scores in (specificity, difficulty))
    return feature_rows(profiles(parses), *values)


def score_simplify(
    parses: Sequence[Parse], specificity: Sequence[Score], difficulty: Sequence[Score]
) -> list[Score]:
    if not parses:
        return []
    found, features = profiles(parses), simplify_features(parses, specificity, difficulty)
    log_odds, contributions = run(load("simplify"), found, features)
    return _EXPLAINER.scores(found, sigmoid(log_odds), contributions)
