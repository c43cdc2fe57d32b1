"""How much detail a sentence gives, from 0 (general) to 1 (specific)."""

import math
from collections.abc import Sequence

from plainly.engine.measures.explain import LONG, SHORT, Explainer, Topic, counted, lacking, listed
from plainly.engine.measures.features import profiles
from plainly.engine.measures.predictor import load, sigmoid
from plainly.engine.measures.scores import Score
from plainly.engine.measures.stack import feature_rows, run
from plainly.engine.syntax.tree import Parse

_MIDDLE_RATING = 3
# Ratings of 2, 3 and 4 become 0.25, 0.5 and 0.75. Unlike a clipped line, a curve keeps the order
# of sentences beyond the ends of the scale.
_STEEPNESS = math.log(3)

_TOPICS = (
    Topic(("words", "letters", "content", "swapped", "nouns", "prepositions"), LONG, SHORT),
    Topic(("names",), counted("name", "names"), lacking("no names", "names")),
    Topic(("numbers",), counted("number", "numbers"), lacking("no numbers", "numbers", "dates")),
    Topic(("dates",), counted("date", "dates")),
    Topic(("vague",), lowering=listed("vague word", "vague")),
    # The learned norm takes some rare nouns, such as "housemaids", for opinions.
    Topic(
        ("opinions", "subjectivity", "polarity"),
        lowering=listed("opinion word", "opinions", never="NOUN"),
    ),
    Topic(("abstract",), lowering=listed("abstract word", "abstract")),
    Topic(
        ("concrete", "concreteness", "imageability"),
        listed("concrete word", "concrete"),
        lacking("nothing to picture", "concrete", "names"),
    ),
    Topic(
        ("rare", "idf", "zipf", "familiarity", "hard", "age"),
        listed("uncommon word", "rare", "hard"),
        lacking("only everyday words", "rare", "hard", "advanced", "names"),
    ),
)
_EXPLAINER = Explainer(_TOPICS, middle=(0.4, 0.6))


def score_specificity(parses: Sequence[Parse]) -> list[Score]:
    """0.5 is a predicted rating of 3 out of 5."""
    if not parses:
        return []
    found = profiles(parses)
    ratings, contributions = run(load("specificity"), found, feature_rows(found))
    values = sigmoid(_STEEPNESS * (ratings - _MIDDLE_RATING))
    return _EXPLAINER.scores(found, values, contributions)
