import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine import analyze
from plainly.engine.options import Options
from plainly.engine.readers import find_reader
from plainly.engine.reporting import review_text
from plainly.engine.text.layout import Layout, Markup
from plainly.engine.vocabulary.dictionary import Sense, set_user_entry


def findings(text, reader=4):
    return [f for f in analyze(text, reader, markdown=True).findings if f.rule == "hard-word"]


def marked(text, reader=4):
    return [text[finding.start : finding.end] for finding in findings(text, reader)]


def offers(text, word):
    """The text that each suggestion for the word would give, by its label."""
    (finding,) = (f for f in findings(text) if text[f.start : f.end] == word)
    return {s.label: text[: s.start] + s.replacement + text[s.end :] for s in finding.suggestions}


def swaps(text, word):
    return [result for label, result in offers(text, word).items() if label != "Explain it"]


def test_marks_follow_the_reader():
    text = "The obsequious clerk was reluctant to purchase a dog."
    assert {"obsequious", "reluctant", "purchase"} <= set(marked(text, 3))
    assert marked(text, "adult") == ["obsequious"]


def test_names_numbers_abbreviations_and_code_are_left_alone():
    text = "Mr Okonkwo of UNESCO ran 42 km, etc., to Reykjavik on the twentieth with `mitigate`."
    assert marked(text, 2) == []


@pytest.mark.parametrize("slip", ["recieve", "goverment", "definately", "becuase", "tommorow"])
def test_a_misspelt_everyday_word_is_not_a_hard_word(slip):
    assert marked(f"We saw the {slip} there.") == []


def test_a_rare_word_that_looks_like_a_common_one_is_still_hard():
    assert marked("The friar was complaisant.") == ["friar", "complaisant"]


def test_a_hyphenated_word_is_marked_whole_and_only_for_a_hard_part():
    assert marked("The well-known, semi-wild dog ate a nutrient-rich meal.") == ["nutrient-rich"]


def test_a_sentence_is_never_all_marks():
    text = "Obsequious, mendacious, truculent, garrulous, querulous, lugubrious men prevaricate."
    assert len(marked(text)) == 4


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("She purchased two apples.", "purchased", "She bought two apples."),
        ("He utilises a spoon.", "utilises", "He uses a spoon."),
        ("The show has commenced.", "commenced", "The show has begun."),
        ("Physicians help us.", "Physicians", "Doctors help us."),
        ("We saw an immense dog.", "immense", "We saw a huge dog."),
        ("We saw an **immense** dog.", "immense", "We saw a **huge** dog."),
        ("He is more affluent than me.", "affluent", "He is richer than me."),
        ("The team consists of ten girls.", "consists", "The team is made up of ten girls."),
        ("The teams consisted of girls.", "consisted", "The teams were made up of girls."),
        ("Take dogs, for instance.", "instance", "Take dogs, for example."),
        ("He relinquished the crown.", "relinquished", "He gave up the crown."),
    ],
)
def test_a_substitute_takes_the_form_of_its_place(text, word, expected):
    assert expected in swaps(text, word)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Blood flows through each blood vessel.", "vessel"),
        ("The crowd began to relinquish it.", "relinquish"),
        ("The man is rich and wealthy.", "wealthy"),
        ("A doctor is also called a physician.", "physician"),
        ("She pur**chased** two apples.", "pur**chased"),
        ("The team does not consist of boys.", "consist"),
        ("The house is under construction.", "construction"),
        ("It was an overly fast change.", "overly"),
        ("We go there on occasion.", "occasion"),
        ("Plants need chlorophyll.", "chlorophyll"),
    ],
)
def test_no_swap_is_offered_that_would_spoil_the_sentence(text, word):
    assert list(offers(text, word)) == ["Explain it"]


def test_the_sentence_decides_the_sense():
    assert swaps("He politely declined the offer of help.", "declined")[0].split()[2] == "refused"
    assert "refused" not in swaps("Prices and sales declined last year.", "declined")[0]


def test_the_message_defines_the_word_and_explaining_it_ends_the_mark():
    text = "The boat sank in the estuary."
    (finding,) = findings(text)
    explained = offers(text, "estuary")["Explain it"]
    definition = explained[explained.index("(") + 1 : -2]
    assert "river" in definition
    assert definition in finding.message
    assert marked(explained) == []


def test_no_gloss_parts_a_word_from_its_ending():
    assert "Explain it" not in offers("The estuary's water is cold.", "estuary")


def test_the_users_own_senses_are_chosen_among_and_inflected():
    set_user_entry(
        "glorp",
        [
            Sense("noun", "a coin", ("coin",), "He paid for the bread with a glorp."),
            Sense("noun", "a bird", ("bird",), "The glorp flew to its nest in the tree."),
        ],
    )
    text = "Two glorps flew from their nests in the tall tree."
    assert swaps(text, "glorps") == ["Two birds flew from their nests in the tall tree."]


def test_substitutes_follow_the_dialect():
    options = Options(find_reader(4), {"spelling": False}, dialect="en_GB")
    (review,) = review_text("The sky had a strange hue.", Layout(Markup.PLAIN), options)
    assert "colour" in [s.replacement for f in review.findings for s in f.suggestions]


PIECES = "an a more immense purchased physician estuary - ’s , . ** 🐸 é \n ( in order to go".split(
    " "
)


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_suggestions_cover_their_word_and_keep_the_markup(text):
    for finding in findings(text):
        assert text[finding.start].isalpha()
        for fix in finding.suggestions:
            assert 0 <= fix.start <= finding.start < finding.end == fix.end <= len(text)
            assert fix.replacement.count("*") == text[fix.start : fix.end].count("*")


def test_plain_words_spelled_as_dialect_are_left_alone():
    assert marked("“I never thowt she’d do it hersel’, she’s that reluctant.”") == ["reluctant"]
