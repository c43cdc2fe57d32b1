import pytest

from plainly.engine import analyze
from plainly.engine.rules.wordy import GUARDS, phrases


def findings(text):
    return [f for f in analyze(text, markdown=True).findings if f.rule == "wordy"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In order to win, we ran.", "To win, we ran."),
        ("We left due to the fact that it rained.", "We left because it rained."),
        ("Wash your hands prior to the meal.", "Wash your hands before the meal."),
        ("She made a decision to leave.", "She decided to leave."),
        ("He is making use of the map.", "He is using the map."),
        ("A large number of birds live here.", "Many birds live here."),
        ("Owls are able to see at night.", "Owls can see at night."),
        ("We swim on a daily basis.", "We swim every day."),
        ("We ran in order\nto win.", "We ran to win."),
    ],
)
def test_the_plain_form_replaces_the_phrase(text, expected):
    ((fix,),) = (finding.suggestions for finding in findings(text))
    assert text[: fix.start] + fix.replacement + text[fix.end :] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Put the cards in order to find the missing one.",
        "The delay is due to the fact that it rained.",
        "A number of the pupils left.",
        "She wants to be able to swim.",
        "The moon moves with respect to the stars.",
        "It happens at a later stage of life.",
        "Water is required to make bread.",
        "We read A Great Deal Of Trouble today.",
    ],
)
def test_the_same_words_are_left_where_the_plain_form_would_not_fit(text):
    assert findings(text) == []


def test_a_phrase_with_markup_inside_is_marked_but_not_replaced():
    (finding,) = findings("We ran in **order** to win.")
    assert finding.suggestions == ()


def test_every_phrase_has_a_guard_and_a_plain_form_of_no_more_words():
    for phrase in (phrase for some in phrases().values() for phrase in some):
        assert phrase.guard in GUARDS
        assert len(phrase.plain.split()) <= len(phrase.words), phrase
