import pytest

from plainly.engine import analyze
from tests.engine.rules.style_checks import findings, fixed, marked


@pytest.mark.parametrize(
    ("text", "fixes"),
    [
        ("It was a very old house.", ["It was an old house."]),
        ("An extremely tall man came in.", ["A tall man came in."]),
        ("It was a very useful tool.", ["It was a useful tool."]),
        ("She is a very honest woman.", ["She is an honest woman."]),
        ("It was a very good meal.", ["It was a good meal.", "It was an excellent meal."]),
        ("He shouted loudly at the dog.", ["He shouted at the dog."]),
        ("She smiled broadly.", ["She grinned.", "She beamed.", "She smiled."]),
        ("“Go home,” she said bitterly.", ["“Go home,” she said."]),
        ("Suddenly, the door opened.", ["The door opened."]),
    ],
)
def test_a_weak_adverb_is_cut_or_replaced(text, fixes):
    assert fixed("adverb", text) == fixes


@pytest.mark.parametrize(
    "text",
    [
        "Only the friendly family left early.",
        "The film was not very good.",
        "I don't think the soup is very hot.",
        "They stayed to the very end.",
        "Very few people came on the very first day.",
        "She spoke so quietly that nobody heard.",
        "We read The Very Hungry Caterpillar.",
        "Is it really true?",
        "“Yes,” he said finally.",
    ],
)
def test_an_adverb_that_does_work_is_left_alone(text):
    assert marked("adverb", text) == []


def test_strictness_widens_and_narrows_what_is_marked():
    text = "He folded the letter neatly. “Go,” he said bitterly. It was very cold."
    assert marked("adverb", text, strictness=-1) == ["very"]
    assert marked("adverb", text) == ["bitterly", "very"]
    assert marked("adverb", text, strictness=1) == ["neatly", "bitterly", "very"]


def test_the_message_names_the_word_and_each_fix_has_a_label():
    (finding,) = findings("adverb", "The room was very small.")
    assert "“very”" in finding.message
    assert [fix.label for fix in finding.suggestions] == ["Cut “very”", "Use “tiny”"]


def test_style_and_spelling_are_off_by_default():
    report = analyze("Actually, the the dog is very bigg.", reader="adult")
    assert not {f.rule for f in report.findings} & {"adverb", "hedge", "repeat", "spelling"}
