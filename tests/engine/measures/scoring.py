"""Shared by the tests of the three sentence scores."""

from plainly.engine.measures.difficulty import score_difficulty
from plainly.engine.measures.simplify import score_simplify
from plainly.engine.measures.specificity import score_specificity
from plainly.engine.syntax.parser import parse

EASY = "We went to the park."
HARD = (
    "Notwithstanding the ostensibly unequivocal precedent, the tribunal, which had been convened "
    "in haste, adopted an idiosyncratic interpretation that dismayed practitioners."
)


def specificity(text):
    return score_specificity([parse(text)])[0]


def difficulty(text):
    return score_difficulty([parse(text)])[0]


def simplify(text):
    return score_simplify([parse(text)], [specificity(text)], [difficulty(text)])[0]


def lit_words(text, score):
    """Each reason's phrase, and the words that it lights up."""
    tokens = parse(text).tokens
    return {r.text: [tokens[index].text for index in r.tokens] for r in score.reasons}
