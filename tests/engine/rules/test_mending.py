import pytest

from plainly.engine.measuring import measure
from plainly.engine.rules.mending import swap
from plainly.engine.text.blocks import Block, Role, mask_plain


@pytest.mark.parametrize(
    ("text", "first", "last", "new", "expected"),
    [
        ("A large number of dogs bark.", 0, 3, "many", "Many"),
        ("A LARGE NUMBER OF DOGS BARK.", 0, 3, "many", "MANY"),
        ("A dog barks.", 0, 0, "one", "One"),
        ("A DOG BARKS.", 0, 0, "one", "ONE"),
        ("I saw it.", 0, 0, "we", "We"),
        ("Then I saw it.", 1, 1, "we", "we"),
        ("It is IMMENSE now.", 2, 2, "huge", "HUGE"),
    ],
)
def test_a_swap_is_in_capitals_only_where_the_words_were(text, first, last, new, expected):
    (paragraph,) = measure([Block(Role.LINE, 0, text, mask_plain(text))])
    (sentence,) = paragraph.sentences
    tokens = sentence.parse.tokens
    (fix,) = swap(paragraph, sentence, tokens[first], tokens[last], new)
    assert fix.replacement == expected
