import pytest

from plainly.engine.spelling import spelling_suggestions


@pytest.mark.parametrize(
    ("word", "dialect", "best"),
    [
        ("recieve", "en_US", "receive"),
        ("frend", "en_US", "friend"),
        ("Teh", "en_US", "The"),
        ("WIERD", "en_US", "WEIRD"),
        ("alot", "en_US", "a lot"),
        ("london", "en_US", "London"),
        ("did’nt", "en_US", "didn’t"),
        ("colour", "en_US", "color"),
        ("color", "en_GB", "colour"),
    ],
)
def test_the_likeliest_word_comes_first_with_its_capitals(word, dialect, best):
    assert spelling_suggestions(word, dialect)[0] == best


@pytest.mark.parametrize("word", ["", "x" * 5000, "😀😀😀😀"])
def test_what_is_no_word_gets_no_suggestions(word):
    assert spelling_suggestions(word, "en_US") == []


def test_an_unknown_dialect_is_named():
    with pytest.raises(ValueError, match=r"'fr_FR'.*en_US or en_GB"):
        spelling_suggestions("mot", "fr_FR")
