import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.rules.style_checks import findings, fixed, marked


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("Actually, the plan worked.", "The plan worked."),
        ("The plan was, of course, a failure.", "The plan was a failure."),
        ("When it rains, of course, we stay at home.", "When it rains, we stay at home."),
        ("The plan, in fact, worked well.", "The plan worked well."),
        ("The plan worked, of course.", "The plan worked."),
        ("I think that the plan will work.", "The plan will work."),
        ("“I guess the shop is shut,” he said.", "“The shop is shut,” he said."),
        ("The film was kind of boring.", "The film was boring."),
        ("It was a rather odd idea.", "It was an odd idea."),
        ("I just want to go home.", "I want to go home."),
        ("It should be noted that prices rose.", "Prices rose."),
    ],
)
def test_the_fix_mends_capitals_commas_and_articles(text, after):
    assert fixed("hedge", text) == [after]


@pytest.mark.parametrize(
    "text",
    [
        "A robin is a kind of bird.",
        "What kind of fresh fruit do you like?",
        "It was kind of you to come.",
        "The judge was just and the trial ended fairly.",
        "She had just left with just two bags.",
        "We walked rather than drove.",
        "I would rather stay.",
        "It was a pretty garden.",
        "A little old man sat down.",
        "The work is not quite finished.",
        "I think of you often.",
        "Do you know the way?",
        "The ship made a change of course.",
        "“Of course,” she said.",
        "The crowd held perhaps twenty people.",
    ],
)
def test_the_same_words_are_left_alone_where_they_mean_something(text):
    assert marked("hedge", text) == []


def test_real_doubt_is_marked_only_when_asked_for():
    text = "The storm will probably reach the coast."
    assert marked("hedge", text) == []
    assert marked("hedge", text, strictness=1) == ["probably"]


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("Actually, **the plan** worked.", ["**The plan** worked."]),
        ("The plan *actually worked* today.", ["The plan *worked* today."]),
        ("The plan actually\nworked today.", ["The plan\nworked today."]),
        ("The plan *actually* worked today.", []),
    ],
)
def test_markup_and_line_breaks_survive_a_cut(text, after):
    assert fixed("hedge", text) == after


PIECES = "actually very really I think a an the the old plan worked , . “ ” ( ) ** — 😀 perhaps"


@given(
    st.sampled_from(["hedge", "adverb", "repeat", "spelling"]),
    st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " ", " ", "\n"]))),
)
def test_findings_and_fixes_stay_inside_any_text(rule, pieces):
    text = "Actually, the the plann was very old. " + "".join(a + b for a, b in pieces)
    found = findings(rule, text)
    assert found
    for finding in found:
        assert text[finding.start : finding.end].strip()
        for fix in finding.suggestions:
            assert 0 <= fix.start < fix.end <= len(text)
            assert fix.replacement.count("*") == text[fix.start : fix.end].count("*")
