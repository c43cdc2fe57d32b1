from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.phrases import find_phrases


def phrases(text):
    return {(kind, head.text): size for kind, head, size in find_phrases(parse(text))}


def test_a_simple_sentence_has_the_treebanks_phrases():
    assert phrases("The old dog slept in the barn.") == {
        ("NP", "dog"): 3,
        ("VP", "slept"): 4,
        ("PP", "barn"): 3,
        ("NP", "barn"): 2,
    }


def test_a_subordinate_clause_includes_its_marker_and_subject():
    found = phrases("We left because the music stopped.")
    assert found["SBAR", "stopped"] == 4
    assert found["VP", "stopped"] == 1


def test_a_predicate_is_a_phrase_inside_the_verb_phrase():
    found = phrases("The soup was very hot.")
    assert found == {("NP", "soup"): 2, ("VP", "hot"): 3, ("ADJP", "hot"): 2}


def test_a_verb_phrase_stops_before_the_next_clause():
    found = phrases("She ran very quickly, and he followed her.")
    assert found["VP", "ran"] == 3
    assert found["ADVP", "quickly"] == 2


@given(st.lists(st.sampled_from("the dog ran and , because of very red ( who is".split())))
def test_every_phrase_fits_in_its_sentence(words):
    assert all(0 < p.size <= len(words) for p in find_phrases(parse(" ".join(words))))
