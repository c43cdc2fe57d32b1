import pytest

from plainly.engine.measures.difficulty import score_difficulty
from plainly.engine.measures.features import FEATURES, profiles
from plainly.engine.measures.lexicon import norms
from plainly.engine.measures.perplexity import log_perplexities
from plainly.engine.measures.predictor import load
from plainly.engine.measures.simplify import score_simplify
from plainly.engine.measures.specificity import score_specificity
from plainly.engine.syntax.parser import parse


@pytest.mark.parametrize("name", ["specificity", "difficulty", "simplify"])
def test_each_model_was_trained_on_the_features_that_the_code_makes(name):
    assert load(name)["features"] == list(FEATURES)


def test_no_sentences_give_no_scores():
    assert score_specificity([]) == score_difficulty([]) == score_simplify([], [], []) == []


def test_names_numbers_dates_and_handles_are_told_apart():
    (profile,) = profiles([parse("In May 2019, Maria sent @bob 12 letters.")])
    found = {cue: [token.text for token in tokens] for cue, tokens in profile.cues.items()}
    assert found["dates"] == ["May", "2019"]
    assert (found["names"], found["numbers"], found["handles"]) == (["Maria"], ["12"], ["bob"])


@pytest.mark.parametrize(
    ("norm", "low", "high"),
    [
        ("idf", "the", "estuary"),
        ("familiarity", "abattoir", "house"),
        ("imageability", "whether", "tiger"),
        ("concreteness", "idea", "spoonlike"),
        ("polarity", "table", "awful"),
        ("subjectivity", "metre", "wonderful"),
        ("swapped", "use", "utilize"),
        ("capitalised", "river", "london"),
    ],
)
def test_word_norms_order_clear_cases(norm, low, high):
    assert getattr(norms(low), norm) < getattr(norms(high), norm)


def test_scrambled_words_are_more_surprising():
    words = "it is one of the largest cities in the world".split()
    usual, scrambled = log_perplexities([words, sorted(words)])
    assert usual + 2 < scrambled


def test_an_adjective_that_opens_a_name_is_part_of_it():
    (profile,) = profiles([parse("We flew to old New York.")])
    assert [token.text for token in profile.cues["names"]] == ["New", "York"]
