import pytest

from plainly.engine.syntax.parser import parse
from plainly.engine.vocabulary.meaning import read
from plainly.engine.vocabulary.swap_model import swap_chance


def chance(text, word, substitute):
    parsed = parse(text)
    (token,) = (token for token in parsed.tokens if token.text == word)
    return swap_chance(parsed, token, read(parsed, token, word, {}), substitute)


@pytest.mark.parametrize(
    ("word", "substitute", "free", "fixed"),
    [
        ("primary", "main", "Her primary goal is to win.", "They work in primary care."),
        ("vessel", "ship", "The vessel sailed into the port.", "A vessel wall holds in blood."),
    ],
)
def test_a_swap_is_likelier_in_a_free_phrase_than_in_a_fixed_one(word, substitute, free, fixed):
    assert chance(free, word, substitute) > chance(fixed, word, substitute)


def test_a_true_equal_is_likelier_than_a_near_one():
    assert chance("They purchased it.", "purchased", "buy") > 0.8
    assert chance("They implemented it in software.", "implemented", "carry out") < 0.6
