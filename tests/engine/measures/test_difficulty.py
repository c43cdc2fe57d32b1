import pytest

from plainly.engine.measures.difficulty import text_difficulty
from tests.engine.measures.scoring import EASY, HARD, difficulty


def test_levels_run_from_beginner_to_advanced():
    middling = "Scientists believe that the climate is changing faster than they expected."
    assert difficulty(EASY).value < 2.3 < difficulty(middling).value < 4.5 < difficulty(HARD).value


def test_hard_words_raise_the_level_of_a_short_sentence():
    plain, learned = "Good friends help people.", "Epistemic humility precludes dogmatism."
    assert difficulty(learned).value > difficulty(plain).value + 1.5


def test_a_sentence_counts_towards_the_text_by_its_length():
    assert text_difficulty([2.0, 5.0, 1.0], [10, 20, 0]) == pytest.approx(4.0)
