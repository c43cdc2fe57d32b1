import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from plainly.engine.measures.explain import Explainer, Topic, counted, listed
from plainly.engine.measures.features import FEATURES, profiles
from plainly.engine.syntax.parser import parse
from tests.engine.measures.scoring import HARD, difficulty, lit_words, simplify, specificity

NAMES = "Ana Ruiz met Tom in Buenos Aires."


@pytest.mark.parametrize("text", [NAMES, NAMES.lower(), NAMES.upper().removesuffix(".")])
def test_a_name_of_two_words_counts_once_and_lights_up_as_typed(text):
    lit = lit_words(text, specificity(text))["three names"]
    assert [word.title() for word in lit] == ["Ana", "Ruiz", "Tom", "Buenos", "Aires"]


def test_a_general_sentence_is_explained_by_what_makes_it_general():
    text = "Many people in Europe tend to think about various things, and some of them do so often."
    score = specificity(text)
    assert not any(reason.raises for reason in score.reasons)
    vague = next(lit for phrase, lit in lit_words(text, score).items() if "vague words" in phrase)
    assert {"Many", "various", "things"} <= set(vague)


@pytest.mark.parametrize("measure", [difficulty, simplify])
def test_a_hard_sentence_points_at_its_hard_words_first(measure):
    phrase, lit = next(iter(lit_words(HARD, measure(HARD)).items()))
    assert phrase.startswith("harder words: ")
    assert "idiosyncratic" in lit
    assert "the" not in lit


@pytest.mark.parametrize(
    ("names", "numbers", "expected"),
    [
        (2.0, 1.0, ["one name", "one number"]),
        (1.0, 2.0, ["one number", "one name"]),
        (-1.0, 2.0, ["one number"]),
        (0.0, 0.0, []),
    ],
)
def test_reasons_follow_the_contributions_and_the_evidence(names, numbers, expected):
    topics = [
        Topic(("names",), counted("name", "names")),
        Topic(("numbers",), counted("number", "numbers")),
        Topic(("vague",), listed("vague word", "vague")),
    ]
    moved = {"count names": names, "count numbers": numbers, "count vague": 3.0}
    contributions = np.array([[moved.get(name, 0.0) for name in FEATURES]])
    found = profiles([parse("Maria bought 12 eggs.")])
    (score,) = Explainer(topics, (0.4, 0.6)).scores(found, np.array([0.9]), contributions)
    assert [reason.text for reason in score.reasons] == expected


PIECES = ["Paris", "many", "things", "42", "ß", "İ", "ǆ", "😀", "“", ",", "-LRB-", "@", "n't", " "]


@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(PIECES)).map(" ".join)))
@example("")
@example("many different Londoners, " * 300)
def test_any_text_gets_scores_in_range_and_reasons_that_point_at_its_tokens(text):
    for measure, lowest, highest in ((specificity, 0, 1), (simplify, 0, 1), (difficulty, 1, 6)):
        score = measure(text)
        assert lowest <= score.value <= highest
        assert len(score.reasons) <= 3
        for reason in score.reasons:
            assert 0 < len(reason.text) < 100
            assert set(reason.tokens) <= set(range(len(parse(text).tokens)))
