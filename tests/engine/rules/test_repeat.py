import pytest

from tests.engine.rules.style_checks import findings, fixed, marked


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("She opened the the door.", "She opened the door."),
        ("The the door was open.", "The door was open."),
        ("We want to to go home.", "We want to go home."),
    ],
)
def test_a_doubled_word_is_cut(text, after):
    assert fixed("repeat", text) == [after]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("The garden looked beautiful. We ate a beautiful lunch under the trees.", "beautiful"),
        ("He quickly packed his bag. Then the bus came, and everyone quickly left.", "quickly"),
        ("She grabbed her coat and ran outside. A stranger grabbed the last taxi.", "grabbed"),
    ],
)
def test_an_echo_gets_advice_and_no_rewrite(text, word):
    (finding,) = findings("repeat", text)
    assert (finding.start, finding.end) == (text.rindex(word), text.rindex(word) + len(word))
    assert finding.suggestions == ()


@pytest.mark.parametrize(
    "text",
    [
        "She had had enough, and said that that was all.",
        "It was a long, long way.",
        "What it is is a mistake.",
        "Glaciers move slowly. Glaciers carve valleys, and people study glaciers.",
        "Maria met Tom at noon, and Tom thanked Maria.",
        "We will fight on the hills. We will fight in the streets.",
        "He had dark hair and dark eyes.",
        "The federal court struck down a federal law.",
    ],
)
def test_names_topics_and_deliberate_repetition_are_left_alone(text):
    assert marked("repeat", text) == []


def test_a_word_far_from_its_first_use_is_no_echo():
    between = "Then we drove for an hour along the coast road, past farms and small towns. " * 2
    assert "beautiful" not in marked("repeat", f"It was beautiful. {between}A beautiful bird sang.")
