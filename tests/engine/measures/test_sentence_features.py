import pytest

from plainly.engine.measures.sentence_features import RELATIONS, SPLITTING, TAGS, feature_groups
from plainly.engine.syntax.parser import parse


def features(text, group, names):
    return dict(zip(names, feature_groups([parse(text)])[group][0], strict=True))


def test_a_position_is_the_mean_share_of_words_before_the_cue():
    text = "Tom sang and Ann danced and we all clapped loudly."
    assert features(text, "cues", SPLITTING.phrases)["and"] == 2
    assert features(text, "cue positions", SPLITTING.phrases)["and"] == pytest.approx(3.5 / 10)


def test_hyphens_contractions_and_commas_add_no_words_to_a_position():
    found = features("Well-fed cats don't hunt, but owls do.", "cue positions", SPLITTING.phrases)
    assert found["but"] == pytest.approx(4 / 7)


def test_cues_of_several_words_and_curly_quotes_are_found():
    found = features("On the other hand, she said “no”.", "cues", SPLITTING.phrases)
    present = {cue: count for cue, count in found.items() if count}
    assert present == {"on the other hand": 1, ",": 1, "she": 1, "said": 1, '"': 2}


def test_a_name_of_two_words_counts_once():
    found = features("Mary Smith visited Paris.", "lexical", ["characters", "words", "names"])
    assert found == {"characters": 25, "words": 4, "names": 2}


def test_tags_and_relations_are_counted_and_placed():
    text = "The dog chased the cat."
    assert features(text, "tags", TAGS)["NN"] == 2
    assert features(text, "dependencies", RELATIONS)["det"] == 2
    assert features(text, "dependency positions", RELATIONS)["obj"] == pytest.approx(4 / 5)


def test_an_empty_sentence_has_only_zeros():
    assert not any(group.any() for group in feature_groups([parse("")]).values())
