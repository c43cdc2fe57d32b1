from hypothesis import given
from hypothesis import strategies as st

from plainly.gui.offsets import Drift, Edit, Units

TEXT = st.text("a🐸é", max_size=8)


def width(text):
    return len(text.encode("utf-16-le")) // 2


@given(TEXT, TEXT)
def test_positions_count_utf16_units(before, after):
    units = Units(before + after)
    assert units.position(len(before)) == width(before)
    assert units.offset(width(before)) == len(before)


@given(TEXT, TEXT, st.lists(st.tuples(st.integers(0, 30), st.integers(0, 3), TEXT), max_size=4))
def test_an_untouched_span_is_carried_exactly(before, after, changes):
    text = f"{before}MARK{after}"
    edits = []
    drift = Drift(Units(text), edits)
    for place, removed, added in changes:
        head, gone = text[:place], text[place : place + removed]
        edits.append(Edit(width(head), width(gone), width(added)))
        text = head + added + text[place + removed :]
    start, end = drift.span(len(before), len(before) + 4)
    assert 0 <= start <= end <= width(text)
    if drift.is_untouched(len(before), len(before) + 4):
        assert text.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le") == "MARK"
        assert drift.offset(start) == len(before)
