import pytest

from plainly.engine import analyze
from tests.engine.measures.scoring import EASY, HARD, difficulty


def test_levels_run_from_beginner_to_advanced():
    middling = "Scientists believe that the climate is changing faster than they expected."
    assert difficulty(EASY).value < 2.3 < difficulty(middling).value < 4.5 < difficulty(HARD).value


def test_hard_words_raise_the_level_of_a_short_sentence():
    plain, learned = "Good friends help people.", "Epistemic humility precludes dogmatism."
    assert difficulty(learned).value > difficulty(plain).value + 1.5


def test_a_texts_level_weighs_its_sentences_by_length():
    report = analyze("Go home. Considerable uncertainty surrounds the subsequent negotiations.")
    easy, hard = (sentence.difficulty for sentence in report.sentences)
    assert report.summary.difficulty == pytest.approx((2 * easy + 6 * hard) / 8, abs=0.002)
