import pytest

from plainly.engine.measures.specificity import score_specificity
from plainly.engine.syntax.parser import parse
from tests.engine.measures.scoring import specificity

EXACT = 'On 9 June, Ana Ruiz didn\'t pay the $4,200 that Leeds Council asked for 31 "rare" oaks.'
VAGUE = "Things are often different for many people."


def test_scores_reach_both_ends_of_the_scale():
    assert specificity(VAGUE).value < 0.2
    assert specificity(EXACT).value > 0.75


def test_a_long_vague_sentence_scores_below_a_short_exact_one():
    vague = (
        "There are all kinds of reasons why some people might feel that things could be better "
        "in one way or another, at least some of the time."
    )
    assert specificity(vague).value + 0.2 < specificity("Sales fell 12 percent in August.").value


@pytest.mark.parametrize("text", [EXACT, VAGUE])
@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        str.upper,
        lambda text: text.removesuffix("."),
        lambda text: text.replace("'", "’").replace(' "', " “").replace('" ', "” "),
        lambda text: text.replace(", ", " , ").replace("n't", " n't").replace(".", " ."),
    ],
)
def test_typography_barely_moves_the_score(text, retype):
    assert specificity(retype(text)).value == pytest.approx(specificity(text).value, abs=0.05)


def test_a_score_does_not_depend_on_its_neighbours():
    together = score_specificity([parse(VAGUE), parse(""), parse(EXACT)])
    assert together[2].value == pytest.approx(specificity(EXACT).value)
    assert together[2].reasons == specificity(EXACT).reasons
