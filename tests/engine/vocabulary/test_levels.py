import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.readers import READERS, find_reader
from plainly.engine.vocabulary.levels import is_hard, is_listed, word_level
from plainly.engine.vocabulary.variants import american, british


def test_a_bookish_word_is_later_higher_and_rarer_than_an_everyday_one():
    easy, hard = word_level("dog"), word_level("ubiquitous")
    assert easy.age < 6 < 11 < hard.age
    assert easy.cefr < 2 < 4 < hard.cefr
    assert hard.zipf < 4 < easy.zipf


@pytest.mark.parametrize(
    ("form", "word"),
    [
        ("children", "child"),
        ("swam", "swim"),
        ("neighbourhoods", "neighborhood"),
        ("realised", "realize"),
        ("teacher’s", "teacher"),
        ("can't", "can"),
        ("naïve", "naive"),
        ("ice-covered", "covered"),
    ],
)
def test_a_form_is_about_as_hard_as_its_word(form, word):
    assert word_level(form).age == pytest.approx(word_level(word).age, abs=0.7)


def test_an_unseen_word_is_judged_by_its_stem_or_its_spelling():
    assert not is_listed("puppyless")
    assert not is_listed("glorphitication")
    assert word_level("puppy").age < word_level("puppyless").age < 8
    assert word_level("glorphitication").age > 12


@given(st.text(max_size=60))
def test_any_text_gets_a_level_in_range(text):
    level = word_level(text)
    assert 2 <= level.age <= 22
    assert 0.9 <= level.cefr <= 6.1
    assert 0 < level.zipf < 8


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader.key)
def test_every_reader_knows_everyday_words_but_not_very_rare_ones(reader):
    assert not any(is_hard(word, reader) for word in "the house running happy internet".split())
    assert is_hard("obstreperous", reader, strictness=2)


def test_a_rare_word_built_plainly_on_an_easy_one_is_easy():
    assert not is_hard("helplessly", find_reader(8))
    assert is_hard("superciliously", find_reader(8))


def test_older_readers_and_lower_strictness_leave_fewer_words_hard():
    words = "ancient purchase climate reluctant estuary meticulous mitigate obsequious".split()

    def hard(reader, strictness=0):
        return {word for word in words if is_hard(word, find_reader(reader), strictness)}

    assert hard(2) > hard(7) > hard("adult")
    assert hard("A2") > hard("C1")
    assert hard(6, 2) > hard(6, -2)


@pytest.mark.parametrize(
    ("uk", "us"), [("colours", "colors"), ("centre", "center"), ("travelled", "traveled")]
)
def test_spellings_convert_both_ways(uk, us):
    assert (american(uk), british(us)) == (us, uk)


@pytest.mark.parametrize("word", "four tour acre surprise advising filled analyses raise".split())
def test_words_that_only_look_british_keep_their_spelling(word):
    assert american(word) == word
