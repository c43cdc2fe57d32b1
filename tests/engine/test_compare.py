from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.compare import changes, matching_place, missing_facts
from plainly.engine.options import Options
from plainly.engine.reporting import review_text
from plainly.engine.text.layout import Layout

TEXTS = st.lists(st.sampled_from(["owl ", "ran ", "far ", ". ", "\n"]), max_size=25).map("".join)


@given(TEXTS, TEXTS)
def test_the_changes_turn_one_text_into_the_other(before, after):
    result = before
    for change in reversed(changes(before, after)):
        start, end = change.before
        result = f"{result[:start]} {after[slice(*change.after)]} {result[end:]}"
    assert result.split() == after.split()


def test_a_place_is_found_in_the_other_text():
    before, after = "One.\nA very long line.\nThe end.", "One.\nA line.\nThe end."
    place = matching_place(changes(before, after), after.index("The"), to_original=True)
    assert place == before.index("The")


def test_lost_names_and_numbers_are_listed_once():
    original = review_text(
        "Peru had 1,200 glaciers in 1970. Nepal and Peru lost 40.", Layout(), Options()
    )
    missing = missing_facts(original, "Nepal’s 1,200 glaciers shrank after 19700.")
    assert [fact.text for fact in missing] == ["Peru", "1970", "40"]
