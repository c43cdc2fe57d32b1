import pytest

from plainly.engine import analyze
from tests.engine.rules.style_checks import findings
from tests.engine.rules.test_split import JOINED

LIST = (
    "For the trip you will need a warm coat, a hat, two pencils, a notebook, a packed lunch,"
    " a bottle of water, dry socks and a small bag."
)


def rules(text, reader):
    return {finding.rule for finding in analyze(text, reader).findings} & {"long", "split"}


def test_a_long_list_is_long_for_a_child_but_not_for_an_adult():
    assert rules(LIST, 4) == {"long"}
    assert rules(LIST, "adult") == set()


@pytest.mark.parametrize("reader", [2, 8, "adult"])
def test_a_sentence_that_can_be_split_is_never_called_long(reader):
    assert "long" not in rules(JOINED, reader)


def test_more_strictness_flags_shorter_sentences_with_advice():
    assert findings("long", LIST) == []
    (finding,) = findings("long", LIST, strictness=2)
    assert (finding.start, finding.end) == (0, len(LIST))
    assert "28 words" in finding.message
    assert "as a list" in finding.message
