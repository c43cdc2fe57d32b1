import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.measures.typography import restored


@pytest.mark.parametrize(
    "text",
    [
        "she moved to london in january",
        "SHE MOVED TO LONDON IN JANUARY.",
        "She Moved To London In January",
        "she moved to London in January.",
    ],
)
def test_capitals_and_the_full_stop_come_back(text):
    assert restored(text) == "She moved to London in January."


@pytest.mark.parametrize("text", ["“Is it NASA?”", "Bring these:", "12 men left.", "", "***"])
def test_ordinary_text_is_left_alone(text):
    assert restored(text) == text


@given(st.text(max_size=60))
def test_every_digit_keeps_its_offset(text):
    result = restored(text)
    assert len(result) - len(text) in (0, 1)
    assert all(new == old for new, old in zip(result, text, strict=False) if old.isdigit())
