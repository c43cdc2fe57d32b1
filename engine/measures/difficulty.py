"""The CEFR level that a reader needs for a sentence, from 1 (A1) to 6 (C2)."""

from collections.abc import Sequence

from plainly.engine.measures.explain import (
    LONG,
    SHORT,
    Explainer,
    Topic,
    counted,
    lacking,
    listed,
    sparing,
)
from plainly.engine.measures.features import profiles
from plainly.engine.measures.predictor import load
from plainly.engine.measures.scores import Score
from plainly.engine.measures.stack import feature_rows, run
from plainly.engine.syntax.tree import Parse

_LENGTH = ("words", "letters", "content", "ari", "nouns", "prepositions", "pauses")
_VOCABULARY = ("hard", "advanced", "rare", "age", "cefr", "zipf", "idf", "familiarity", "swapped")

EFFORT = (
    Topic(_LENGTH, LONG, SHORT),
    Topic(
        _VOCABULARY,
        listed("harder word", "hard", "advanced", "rare"),
        sparing("everyday words", "hard", "advanced", "rare"),
    ),
    Topic(("long",), listed("long word", "long"), lacking("short words", "long")),
    Topic(("abstract", "concreteness", "imageability"), listed("abstract word", "abstract")),
    Topic(
        ("clauses", "links", "depth", "reach"),
        counted("extra clause", "clauses"),
        lacking("a single clause", "clauses"),
    ),
    Topic(("passives",), counted("passive verb", "passives")),
    Topic(("asides",), counted("aside", "asides")),
    Topic(("names",), counted("name", "names")),
    Topic(("numbers",), counted("number", "numbers")),
)
"""What makes a sentence hard or easy to read."""
_EXPLAINER = Explainer(EFFORT, middle=(2.75, 3.75))


def score_difficulty(parses: Sequence[Parse]) -> list[Score]:
    if not parses:
        return []
    found = profiles(parses)
    levels, contributions = run(load("difficulty"), found, feature_rows(found))
    return _EXPLAINER.scores(found, levels.clip(1, 6), contributions)
