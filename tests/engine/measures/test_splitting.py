import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.measures.splitting import score_splitting
from plainly.engine.syntax.parser import parse


def splitting(text):
    return score_splitting([parse(text)])[0]


@pytest.mark.parametrize(
    "text",
    [
        "The storm closed the harbour for a week, and the fishing crews had to find other work.",
        "Some seeds travel on the wind; others stick to the fur of passing animals.",
        "The bridge, which took nine years to build, now carries forty thousand cars a day.",
    ],
)
def test_a_sentence_of_two_ideas_is_splittable(text):
    assert splitting(text).splittable


@pytest.mark.parametrize(
    "text",
    [
        "The dog barked.",
        "We bought apples, pears and plums.",
        "If it rains, we will stay inside.",
        "The girl who won the race is my sister.",
        "The old stone bridge over the river at the edge of the village is the oldest in Wales.",
    ],
)
def test_a_sentence_of_one_idea_is_not(text):
    assert not splitting(text).splittable


def test_an_easy_pair_of_clauses_is_less_worth_splitting_than_a_crowded_sentence():
    easy = splitting("The bell rang, and we went home.")
    crowded = splitting(
        "The council, which had promised to repair the roof before the winter, spent the money on"
        " a new car park instead, and the school had to close two classrooms when the rain came in."
    )
    assert easy.worth < 0.5 < crowded.worth


@pytest.mark.parametrize("text", ["", "...", "?!", "42", "🙂"])
def test_a_sentence_with_nothing_to_split_is_not_splittable(text):
    assert not splitting(text).splittable


def test_no_sentences_give_no_scores():
    assert score_splitting([]) == []


def test_an_endless_sentence_gets_a_probability():
    assert 0.5 < splitting("the rain fell all day and the river rose, " * 200).probability <= 1


@given(st.lists(st.text(max_size=40), min_size=1, max_size=4))
def test_a_score_is_a_probability_that_ignores_the_neighbours(texts):
    together = score_splitting([parse(text) for text in texts])
    for text, found in zip(texts, together, strict=True):
        assert 0 <= found.probability <= 1
        assert 0 <= found.worth <= 1
        assert found.splittable == (found.probability > 0.5)
        assert found.probability == pytest.approx(splitting(text).probability)
