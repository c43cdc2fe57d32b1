"""The public interface, through the real models."""

import dataclasses
import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainly.engine import analyze, open_document
from plainly.resources import RESOURCES

SAMPLE = (RESOURCES / "sample.md").read_text("utf-8")


def texts(report):
    return [sentence.text for sentence in report.sentences]


def passives(report):
    return [(report.text[f.start : f.end], f.kind) for f in report.findings if f.rule == "passive"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My aunt is a trained nurse.", []),
        ("The class got new desks on Monday.", []),
        ("She was tired.", []),
        ("🐸🐸 Look here. The pond was drained by farmers.", [("was drained", "be")]),
        ("The cake has been eaten.", [("has been eaten", "be")]),
        ("He got arrested by the police.", [("got arrested", "get")]),
        ("They bought a house built in 1900.", [("built", "reduced")]),
    ],
)
def test_passives_and_their_verb_groups(text, expected):
    report = analyze(text)
    assert passives(report) == expected
    assert report.sentences[-1].passive == bool(expected)


def test_the_passive_share_counts_sentences_and_not_clauses():
    report = analyze(
        "The lawn is green. The bread was baked, the soup was stirred and the fish was fried."
    )
    assert [sentence.passive for sentence in report.sentences] == [False, True]
    assert report.summary.passive_percent == 50


def test_ari_counts_letters_and_digits():
    summary = analyze("Frogs lay eggs in ponds. Tadpoles hatch, swim, and grow legs.").summary
    assert (summary.characters, summary.words, summary.sentences, summary.ari) == (47, 11, 2, 1.44)


def test_an_inline_list_keeps_its_offsets():
    assert [s.end for s in analyze("1) Rinse the jar. 2) Rinse the jar.").sentences] == [17, 35]


@pytest.mark.parametrize("markdown", [False, True])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "## How volcanoes form\nHot rock rises through the crust.\n",
            ["Hot rock rises through the crust."],
        ),
        (
            "Bring these:\n\n- a warm coat\n- two pencils\n- a packed lunch\n\n"
            "Open trip.pdf to see the route.\n",
            ["Bring these:", "Open trip.pdf to see the route."],
        ),
        ("- The bus leaves at nine\n- two pencils\n- Stop.", ["The bus leaves at nine", "Stop."]),
        (
            "She shut the door.\n\n---\n\nMorning came slowly.\n\n---\n\nThe train was late.\n",
            ["She shut the door.", "Morning came slowly.", "The train was late."],
        ),
    ],
)
def test_only_prose_is_scored(text, expected, markdown):
    report = analyze(text, markdown=markdown)
    assert texts(report) == expected
    assert report.summary.words == sum(len(sentence.split()) for sentence in expected)
    assert not any(sentence.splittable for sentence in report.sentences)


def test_code_is_not_prose_and_emphasis_hides_nothing():
    report = analyze(
        "Run the test.\n\n```\n# the file was deleted by the script\n```\n", markdown=True
    )
    assert (texts(report), report.summary.words, passives(report)) == (["Run the test."], 3, [])
    report = analyze("The gate was **painted** by the pupils.", markdown=True)
    assert (report.sentences[0].passive, report.summary.words) == (True, 7)


def test_a_sentence_takes_in_the_markup_at_its_edges():
    assert texts(analyze("**Owls** hunt. They eat [mice](m.md)", markdown=True)) == [
        "**Owls** hunt.",
        "They eat [mice](m.md)",
    ]


@pytest.mark.parametrize(
    "text", ["", " \n\n", "# Setup\n\n```\nmake all\n```\n", "... !!! 🐸", "a" * 100_000]
)
def test_a_text_without_prose_says_so(text):
    report = analyze(text, markdown=True)
    assert (report.summary.sentences, report.summary.ari, report.findings) == (0, None, ())
    assert "no prose" in report.notices[-1]


@pytest.mark.parametrize(
    "text",
    [
        "Der Hund wurde gestern von seinem Besitzer in den großen Park gebracht und spielte dort.",
        "Le chat dort sur le canapé pendant que les enfants jouent dehors.",
        "Los niños juegan en el parque mientras sus padres preparan la comida.",
        "Собака бежала по улице и громко лаяла.",
        "今天天气很好，我们一起去公园散步。",
    ],
)
def test_another_language_gets_a_notice_and_no_flags(text):
    report = analyze(f"{text}\n\nThe dog ran home.", reader=3)
    assert (texts(report), report.findings) == (["The dog ran home."], ())
    assert "English" in report.notices[0]


def test_technical_english_is_still_english():
    text = "Mitochondria oxidize pyruvate, yielding adenosine triphosphate via chemiosmosis."
    assert texts(analyze(text)) == [text]


def test_a_5000_word_sentence_is_analysed():
    report = analyze("the crew checked the ropes and " * 833 + "then slept.")
    assert (report.summary.sentences, report.summary.words) == (1, 5000)
    assert {"split", "long"} & {finding.rule for finding in report.findings}


def test_a_bracketed_list_of_numbers_is_no_sentence_of_its_own():
    text = "The scores were posted.[204 317 425 538 641 752 863 974 185 296 307 418]"
    assert texts(analyze(text)) == [text]


def test_wrapping_and_line_ends_change_no_score():
    def scores(text):
        return [(s.words, s.specificity, s.split_probability) for s in analyze(text).sentences]

    wrapped = "\r\n\r\n".join("\r\n".join(textwrap.wrap(part, 60)) for part in SAMPLE.split("\n\n"))
    assert scores(wrapped) == scores(SAMPLE)


def test_the_reader_changes_findings_and_not_sentences():
    young, adult = (analyze(SAMPLE, reader, markdown=True) for reader in (3, "adult"))
    assert young.sentences == adult.sentences
    assert len(young.findings) > len(adult.findings)


def test_a_document_is_read_in_its_own_format(tmp_path):
    (path := tmp_path / "owls.md").write_text("Owls *hunt*.\n\n    code\n")
    report = analyze(open_document(path), reader="b1")
    assert (report.path, report.summary.words) == (str(path), 2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.summary.words = 3


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="unknown reader 13"):
        analyze("Hi.", reader=13)
    with pytest.raises(TypeError, match="not bytes"):
        analyze(b"Hi.")


PIECES = [
    *("The wall was built by masons", ", and they utilize it", " which is ubiquitous", ". ", "? "),
    *(
        "**",
        "`x`",
        "[a](b)",
        "\n",
        "\n\n",
        "- ",
        "# ",
        "“",
        "”",
        "🐸",
        "\u00a0",
        "\u00ad",
        "\0",
        "\ud800",
    ),
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join), st.booleans())
def test_every_offset_is_exact(text, markdown):
    report, end = analyze(text, reader=2, markdown=markdown), 0
    for sentence in report.sentences:
        assert end <= sentence.start < sentence.end
        assert text[sentence.start : sentence.end] == sentence.text == sentence.text.strip()
        end = sentence.end
    for finding in report.findings:
        assert any(s.start <= finding.start < finding.end <= s.end for s in report.sentences)
        assert all(0 <= s.start <= s.end <= len(text) for s in finding.suggestions)


def test_accents_score_the_same_however_they_are_stored():
    text = "Éclairs were served at the café by Renée Müller, a naïve cook from São Paulo."
    joined, apart = (analyze(unicodedata.normalize(form, text)) for form in ("NFC", "NFD"))
    assert joined.summary == apart.summary
    assert joined.sentences[0].split_probability == apart.sentences[0].split_probability
