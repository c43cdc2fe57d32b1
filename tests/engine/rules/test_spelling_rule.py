import pytest

from tests.engine.rules.style_checks import findings, marked


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I recieve a seperate letter.", ["recieve", "seperate"]),
        ("Teh dog barked. Becuase it was late, we left.", ["Teh", "Becuase"]),
        ("# A wierd heading\n\n- one speling", ["wierd", "speling"]),
        ("It is a well-knwon fact.", ["knwon"]),
        ("We went to london and didnt stay.", ["london", "didnt"]),
        ("She wrote ‘freind’ and **tomorow** 😀 agian.", ["freind", "tomorow", "agian"]),
    ],
)
def test_misspelled_words_are_marked(text, words):
    assert marked("spelling", text) == words


@pytest.mark.parametrize(
    "text",
    [
        "Zorblat met Dr. Okonkwo-Achterberg in Llandudno.",
        "The UNHCR sent 40 kg of mRNA, e.g. to H5N1 labs.",
        "Run `pip instal foo`, or call my_funktion from setup.cfg.",
        "```\nteh codde\n```",
        "See https://example.org/speling or write to mispelt@example.org.",
        "We’re goin’ to see ’em, an’ nothin' will ’appen.",
        "The dog’ll eat the children’s café food, and won't stop.",
        "Hmm, the pre-war biosecurity plan was ad hoc.",
        "Nous sommes allés à la plage hier avec nos enfants parce que le soleil brillait.",
    ],
)
def test_names_code_dialect_and_foreign_text_are_left_alone(text):
    assert marked("spelling", text) == []


def test_each_dialect_marks_the_other_and_says_so():
    text = "The color and the colour, we organise and organize."
    assert marked("spelling", text) == ["colour", "organise"]
    (finding,) = findings("spelling", text, dialect="en_GB")
    assert finding.message.startswith("“color” is how US English spells it")
    assert finding.suggestions == ()
