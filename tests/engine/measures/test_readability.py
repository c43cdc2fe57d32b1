import pytest

from plainly.engine.measures.readability import Counts, count_sentence, formulas
from plainly.engine.measures.syllables import syllables
from plainly.engine.text.words import words


@pytest.mark.parametrize(
    ("word", "count"),
    {
        "idea": 3, "area": 3, "radio": 3, "science": 2, "make": 1, "table": 2, "wanted": 2,
        "walked": 1, "Business": 2, "poem": 2, "isn’t": 2, "well-being": 3, "café": 2, "zorp": 1,
    }.items(),
)  # fmt: skip
def test_syllables(word, count):
    assert syllables(word) == count


def test_what_a_word_is():
    text = "It’s well-fed—truly -- 4,200.5 at 8:30 / 50% ﬁsh"
    assert words(text) == ["It’s", "well-fed", "truly", "4,200.5", "at", "8:30", "50", "fish"]


def test_counts():
    assert count_sentence("Rabbits hopped past 12 observatories.") == Counts(1, 5, 32, 10, 1, 2, 1)


def test_formulas_match_their_definitions():
    assert formulas(Counts(10, 200, 900, 300, 20, 40, 30)) == pytest.approx(
        {
            "ari": 9.765,
            "flesch_kincaid": 9.91,
            "flesch_reading_ease": 59.635,
            "coleman_liau": 9.18,
            "gunning_fog": 12.0,
            "smog": 11.208,
            "lix": 40.0,
            "rix": 4.0,
            "dale_chall": 6.997,
        },
        abs=1e-3,
    )
