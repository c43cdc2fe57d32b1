import pytest

from plainly.engine import analyze

DETAILS = [
    f"On {day} March 1998, Maria Costa sold {day}40 cows to Hill Farm in Kent for $1,{day}50 each."
    for day in range(1, 10)
]
CLAIMS = (
    "Many things in life are important to people in one way or another. "
    "Some of them matter a lot more than others do. "
    "It is often hard to know what is really best for everyone. "
    "People should always think about these issues with a great deal of care. "
    "Things can change in all sorts of ways."
)
STORY = (
    "She did not know what to think about any of it. "
    "Everything seemed so different, and nobody said anything at all. "
    "She felt that something was wrong, but she was not sure what it was. "
    "After a while things got better, and she was really very glad about that."
)


def flow(*paragraphs):
    text = "\n\n".join(paragraphs)
    found = analyze(text, markdown=True).findings
    return [(f.kind, text[f.start : f.end]) for f in found if f.rule == "flow"]


def test_a_long_run_of_details_is_marked_once_at_its_first_sentence():
    found = flow("# Sales", " ".join(DETAILS[:4]), " ".join(DETAILS[4:]))
    assert found == [("specific-run", DETAILS[0])]


@pytest.mark.parametrize("between", ["Things were going well.", "## Later"])
def test_a_general_sentence_or_a_heading_ends_a_run(between):
    assert flow(" ".join(DETAILS[:4]), between, " ".join(DETAILS[4:])) == []


def test_a_list_of_details_is_left_alone():
    assert flow("\n".join(f"- {detail}" for detail in DETAILS)) == []


def test_a_paragraph_of_claims_is_marked_at_its_first_sentence():
    assert flow(DETAILS[0], CLAIMS) == [("general-paragraph", CLAIMS[: CLAIMS.index(".") + 1])]


@pytest.mark.parametrize("detail", [DETAILS[0], "Some things, such as sleep, matter to everyone."])
def test_one_detail_or_example_is_enough_to_back_the_claims(detail):
    assert flow(f"{CLAIMS} {detail}") == []


@pytest.mark.parametrize("speech", [CLAIMS, " ".join(DETAILS)])
@pytest.mark.parametrize("frame", ["“{}”", '"{}"', "‘{}’", "— {}"])
def test_dialogue_is_left_alone(speech, frame):
    assert flow(frame.format(speech)) == []


def test_a_story_in_plain_words_is_left_alone():
    assert flow(STORY) == []
