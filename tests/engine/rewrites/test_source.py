import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.text.layout import Markup
from tests.engine.rewrites.rewriting import actives, measured, splits


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The gate was **painted** by the pupils.", "The pupils **painted** the gate."),
        ("**The gate** was painted by *the pupils*.", "*The pupils* painted **the gate**."),
        ("*The gate was painted by the pupils.*", "*The pupils painted the gate.*"),
        (
            "[The gate](a.md) was painted by [Anna](b_(c).md).",
            "[Anna](b_(c).md) painted [the gate](a.md).",
        ),
        ("The gate[^1] was painted by Tom &amp; Anna.", "Tom &amp; Anna painted the gate[^1]."),
        ("The 5\u00a0km path was built by the pupils.", "The pupils built the 5\u00a0km path."),
        ("The `a*b` file was deleted by the script.", "The script deleted the `a*b` file."),
        ("> The gate was painted\n> by the pupils.", "> The pupils\n> painted the gate."),
    ],
)
def test_markup_follows_its_words_into_the_active(text, expected):
    assert actives(text) == [expected]


def test_a_link_is_never_cut_in_two():
    assert actives("The [gate was painted](a.md) by the pupils.") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "It rained **all day**, and *we* stayed at home.",
            "It rained **all day**. *We* stayed at home.",
        ),
        (
            "It rained **all day, and we** stayed at home.",
            "It rained **all day. We** stayed at home.",
        ),
        ("It rained all day, and\nwe stayed at home.", "It rained all day.\nWe stayed at home."),
        (
            "> It rained all day,\n> but we went out anyway.",
            "> It rained all day.\n> But we went out anyway.",
        ),
        (
            "Last summer we visited [*Paris*](p.md), which is the capital of France.",
            "Last summer we visited [*Paris*](p.md). *Paris* is the capital of France.",
        ),
    ],
)
def test_a_split_keeps_emphasis_links_and_line_breaks(text, expected):
    assert splits(text) == [expected]


def cues(first, second):
    return (
        f"1\n00:00:01,000 --> 00:00:02,000\n{first}\n\n2\n00:00:02,000 --> 00:00:03,000\n{second}\n"
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            ("It rained all day,", "and we stayed at home."),
            ("It rained all day.", "We stayed at home."),
        ),
        (
            ("It rained all day, and", "we stayed at home."),
            ("It rained all day.", "We stayed at home."),
        ),
        (
            ("<i>It rained all day,</i>", "<i>but we went out anyway.</i>"),
            ("<i>It rained all day.</i>", "<i>But we went out anyway.</i>"),
        ),
    ],
)
def test_a_split_leaves_subtitle_times_where_they_are(before, after):
    assert splits(cues(*before), Markup.SUBTITLES) == [cues(*after)]


def test_no_word_moves_to_another_subtitle():
    assert actives(cues("The gate was painted", "by the pupils."), Markup.SUBTITLES) == []


@st.composite
def dressed(draw, sentence):
    """The sentence with random line breaks, and one stretch of it emphasised or linked."""
    words = sentence.removesuffix(".").split()
    first = draw(st.integers(0, len(words) - 1))
    last = draw(st.integers(first, len(words) - 1))
    opener, closer = draw(st.sampled_from([("*", "*"), ("**", "**"), ("~~", "~~"), ("[", "](u)")]))
    words[first] = opener + words[first]
    words[last] += closer
    gaps = st.sampled_from([" ", " ", "\n", "\u00a0", "  "])
    return "".join(word + draw(gaps) for word in words[:-1]) + words[-1] + "."


SENTENCES = {
    "The old gate was painted by the pupils last week.": actives,
    "The plan was very cheap, but the council did not like it.": splits,
    "The farmers, who had lost their crops, moved to the city last year.": splits,
    "Although the desert gets little rain, many animals live there all year.": splits,
}


@pytest.mark.parametrize("sentence", SENTENCES)
@given(data=st.data())
def test_markup_never_changes_the_words_of_a_rewrite(sentence, data):
    text, rewrite = data.draw(dressed(sentence)), SENTENCES[sentence]
    (plain,) = rewrite(sentence)
    results = rewrite(text)
    assert results or "](u)" in text
    for result in results:
        assert measured(result)[0].prose == plain
        assert result.count("](u)") == text.count("](u)")
        assert not re.search(r"\n\s*\n", result)
