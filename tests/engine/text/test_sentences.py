import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.text.sentences import sentence_spans


@pytest.mark.parametrize(
    "marked",
    [
        "“The river is rising.| We must leave tonight.| Bring the dog.”",
        "Stone et al. [2011] counted the owls in two forests.",
        "Park et al. (2019) agreed.| So did Lee et al.| The rest did not.",
        "The mill opened in 1884.| Its staff grew to 60.| It closed in 1931.",
        "The market opens at 8 a.m. on Friday.|Farmers arrive an hour earlier.",
        "We left at 6 p.m.| The road was empty.",
        "It ended in 1990.|The town never recovered.",
        "Dr. Rao met Mrs. J. K. Hill at St. Mary's on Jan. 5.| They talked.",
        "The U.S. Senate met.| It sits in the U.S.| Many people watch.",
        "See Fig. 3 and No. 7, e.g. Paris.| He said so.| 7 people left.",
        "It costs $3.50 at shop.example.com now.| Open trip.pdf first.",
        "“Is it far?” asked Tom.| “Run!” Ann shouted.| “Why?”| Nobody knew.",
        "It grew.[4]| Then it shrank (a lot).| (We checked.)| Stop!| Go.",
        "We waited ..| Nobody came ....| Then the bell rang.",
        "Well... maybe not.| 🐸 Look here.",
        "1. Rinse the jar.| 2. Dry it.",
        "He chose plan B.| It worked.| So did I.| Tom did not.",
    ],
)
def test_divides_where_a_reader_would(marked):
    text = marked.replace("|", "")
    found = [text[start:end] for start, end in sentence_spans(text)]
    assert found == [part.strip() for part in marked.split("|")]


PIECES = [
    "The",
    "dog",
    "Mr",
    "U.S",
    "3",
    ".",
    "...",
    "?",
    "!",
    " ",
    " ",
    "“",
    "”",
    "(",
    ")",
    "[1]",
    "🐸",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_spans_cover_every_mark_once_and_each_has_a_word(text):
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    assert all(any(map(str.isalnum, sentence)) for sentence in sentences)
    if any(map(str.isalnum, text)):
        assert "".join(sentences).replace(" ", "") == text.replace(" ", "")
