import pytest

from plainly.engine.measures.joins import find_joins
from plainly.engine.syntax.parser import parse


@pytest.mark.parametrize(
    ("text", "head", "kind"),
    [
        ("Tom cooked the dinner, and Ann washed the dishes.", "washed", "clause"),
        ("Tom cooked dinner and washed the dishes.", "washed", "verb"),
        ("Tom bought salt and pepper.", "pepper", "list"),
        ("We left because it rained.", "rained", "reason"),
        ("If it rains, we will leave.", "rains", "condition"),
        ("The man who lives here is a vet.", "lives", "relative"),
        ("My uncle, who lives here, is a vet.", "lives", "loose relative"),
        ("She said that the shop sold bread.", "sold", "report"),
    ],
)
def test_a_join_is_known_by_its_kind(text, head, kind):
    assert {token.text: found for found, token in find_joins(parse(text))}[head] == kind
