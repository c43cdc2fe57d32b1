from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.measures.scores import Splitting
from plainly.engine.readers import READERS, find_reader
from plainly.engine.rules.base import Profile
from plainly.engine.rules.split_threshold import worth_splitting

SPLITTABLE = [Splitting(0.9, True, step / 2000) for step in range(2001)]


def flags(reader, strictness=0):
    profile = Profile(find_reader(reader), strictness)
    return sum(worth_splitting(splitting, profile) for splitting in SPLITTABLE)


def test_each_lower_grade_flags_more():
    counts = [flags(reader) for reader in (*range(2, 13), "adult")]
    assert counts == sorted(set(counts), reverse=True)


def test_each_step_of_strictness_flags_more():
    counts = [flags(8, strictness) for strictness in range(-2, 3)]
    assert counts == sorted(set(counts))


def test_a_learner_is_treated_as_their_grade():
    assert flags("B1") == flags(find_reader("B1").grade)


@given(st.sampled_from(READERS), st.integers(-2, 2), st.floats(0, 1))
def test_what_cannot_be_split_is_never_flagged(reader, strictness, worth):
    assert not worth_splitting(Splitting(0.4, False, worth), Profile(reader, strictness))
