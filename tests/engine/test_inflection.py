import pytest

from plainly.engine.inflection import inflect, is_common_word, lemma


@pytest.mark.parametrize(
    ("word", "pos", "expected"),
    [
        ("Written", "VERB", "write"),
        ("geese", "NOUN", "goose"),
        ("leaves", "NOUN", "leaf"),
        ("leaves", "VERB", "leave"),
        ("subspecies", "NOUN", "subspecies"),
        ("ringed", "VERB", "ring"),
        ("Wales", "PROPN", "wales"),
        ("1990s", "NOUN", "1990s"),
        ("", "VERB", ""),
    ],
)
def test_a_lemma_is_the_dictionary_form_in_lower_case(word, pos, expected):
    assert lemma(word, pos) == expected


@pytest.mark.parametrize(
    ("base", "tag", "expected"),
    [
        ("go", "VBD", "went"),
        ("wake", "VBN", "woken"),
        ("sting", "VBG", "stinging"),
        ("weave", "VBP", "weave"),
        ("big", "JJR", "bigger"),
        ("beautiful", "JJR", None),
        ("cat", "DT", None),
    ],
)
def test_a_word_takes_the_form_of_a_tag_if_it_has_one(base, tag, expected):
    assert inflect(base, tag) == expected


def test_a_nationality_is_not_a_common_word():
    assert is_common_word("Federal")
    assert not is_common_word("Australian")
