import pytest

from tests.engine.measures.scoring import EASY, HARD, simplify


@pytest.mark.parametrize("text", [EASY, "I like my dog.", "Yes.", "She was born in Paris in 1990."])
def test_an_easy_sentence_gets_a_low_likelihood(text):
    assert simplify(text).value < 0.2


def test_a_long_sentence_of_hard_words_gets_a_high_likelihood():
    assert simplify(HARD).value > 0.8


def test_plainer_words_lower_the_likelihood():
    formal = "Residents subsequently endeavoured to procure supplementary provisions."
    assert simplify("People then tried to get more food.").value + 0.4 < simplify(formal).value
