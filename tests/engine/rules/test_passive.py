import pytest

from plainly.engine import analyze
from tests.engine.rules.style_checks import findings, fixed, marked


@pytest.mark.parametrize(
    ("text", "group", "kind"),
    [
        ("🐸🐸 Look here. The pond was drained by farmers.", "was drained", "be"),
        ("The cake has not been eaten.", "has not been eaten", "be"),
        ("My bike got stolen last night.", "got stolen", "get"),
        ("The house built in 1900 is for sale.", "built", "reduced"),
        ("The doctor was called at midnight.", "was called", "be"),
        ("The horse was startled by a dog.", "was startled", "be"),
        ("The mine was closed in 1984.", "was closed", "be"),
        ("He hates bein’ taken out.", "bein’ taken", "be"),
        ("The saw is used to cut wood.", "is used", "be"),
        ("The hole was filled last week.", "was filled", "be"),
        ("Read the note left on the table.", "left", "reduced"),
    ],
)
def test_the_verb_group_is_marked_with_its_kind(text, group, kind):
    (finding,) = findings("passive", text)
    assert (text[finding.start : finding.end], finding.kind) == (group, kind)


@pytest.mark.parametrize(
    "text",
    [
        "She was born in Leeds.",
        "The school is located near the river.",
        "You are supposed to wait here.",
        "This process is called evaporation.",
        "We saw a film based on a true story.",
        "The table is made of oak.",
        "My aunt is a trained nurse.",
        "The class got new desks on Monday.",
        "The old barn was covered with moss.",
        "Our neighbour was not at all shaken.",
        "The driver was startled, and said so.",
        "She was inclined to agree.",
        "The small stations moved by.",
        "When he came back his cheeks were flushed.",
        "She was not used to thanking people.",
        "The servants she had been used to in India were quiet.",
        "The cook was taken ill in the night.",
        "He wondered if the doors were all locked.",
        "Her coat was as crumpled as mine.",
        "He’s told the nurse to stay away until six.",
        "It promised to be hot and the cars passed by.",
    ],
)
def test_set_phrases_and_adjectives_are_left_alone(text):
    assert marked("passive", text) == []


def test_a_named_doer_gives_a_rewrite():
    text = "The gate was **painted** by the pupils."
    assert fixed("passive", text) == ["The pupils **painted** the gate."]
    assert findings("passive", text)[0].suggestions[0].label == "Make it active"


def test_without_a_doer_the_advice_is_to_name_one():
    (finding,) = findings("passive", "The gate was painted by Friday.")
    assert finding.suggestions == ()
    assert "name the doer" in finding.message


def test_a_hyphenated_participle_raises_no_finding():
    findings = analyze("Most species grow fast, mature early and are short-lived.").findings
    assert "passive" not in [finding.rule for finding in findings]
