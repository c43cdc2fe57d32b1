from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.options import Options
from plainly.engine.readers import find_reader
from plainly.engine.reporting import review_text
from plainly.engine.text.layout import Layout, Markup
from plainly.engine.vocabulary.key_terms import KeyTerm, propose_key_terms, word_bank
from plainly.engine.vocabulary.term_spans import term_spans

GRADE_5 = find_reader(5)
LESSON = """# Photosynthesis

Plants make their food by photosynthesis. Their leaves hold chlorophyll, which traps light.
The chlorophyll passes on that energy, and the plant uses it to turn carbon dioxide into glucose.
Without carbon dioxide, photosynthesis stops. The plant stores spare glucose as starch.
Jan Ingenhousz subsequently showed that photosynthesis needs light, and Ingenhousz became famous.
"""


def reviews(text):
    return review_text(text, Layout(Markup.MARKDOWN), Options(rules={"spelling": False}))


def found(text, *terms):
    return [text[start:end] for start, end in term_spans(text, terms)]


def test_the_topic_words_are_proposed_with_definitions_and_counts():
    terms = {term.term: term for term in propose_key_terms(reviews(LESSON), GRADE_5)}
    assert next(iter(terms)) == "photosynthesis"
    assert {"chlorophyll", "glucose", "carbon dioxide"} <= set(terms)
    assert not {"ingenhousz", "plant", "carbon", "dioxide", "subsequently"} & set(terms)
    assert terms["carbon dioxide"] == KeyTerm(
        "carbon dioxide", "a gas that we breathe out and that burning makes", 2
    )


@pytest.mark.parametrize("text", ["", "# Photosynthesis", "...", "The dog ran. The cat sat."])
def test_a_text_without_hard_prose_has_no_terms_and_no_word_bank(text):
    assert propose_key_terms(reviews(text), GRADE_5) == []
    assert word_bank(reviews(text), GRADE_5, 10) == []


def test_the_word_bank_holds_defined_hard_words_up_to_its_limit():
    lesson = reviews(LESSON)
    bank = word_bank(lesson, GRADE_5, 20)
    assert {"photosynthesis", "carbon dioxide"} <= {term.term for term in bank[:4]}
    assert all(term.definition for term in bank)
    assert word_bank(lesson, GRADE_5, 2) == bank[:2]
    assert len(word_bank(lesson, find_reader("adult"), 20)) < len(bank)


def test_terms_are_found_in_any_inflection_case_and_spelling():
    text = "Glaciers erode. A GLACIER’s ice eroded the harbours; larvae and a larva hatch."
    assert found(text, "glacier", "erode", "harbor", "larvae") == (
        "Glaciers erode GLACIER eroded harbours larvae larva".split()
    )


def test_the_longest_term_wins_across_wraps_and_markup_but_not_across_sentences():
    text = "Fossil\nfuels burn. A **fossil** fuel is no fossil. Fuel is dear. A fossil\n\nfuel"
    assert found(text, "fossil fuel", "fossil") == [
        "Fossil\nfuels",
        "fossil** fuel",
        "fossil",
        "fossil",
    ]


def test_other_words_are_not_taken_for_a_term():
    assert found("They build cellars and grind ions.", "building", "cell", "ground", "") == []


@given(st.text(alphabet="abs -'é🐸\n", max_size=40), st.lists(st.text("abs -é", max_size=4)))
def test_spans_are_in_order_and_inside_the_text(text, terms):
    spans = term_spans(text, terms)
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
