import pytest

from plainly.engine.rewrites.split import find_splits, has_split_point
from tests.engine.rewrites.rewriting import measured, splits


def pairs(table):
    """Each sentence is on one line, and its rewrite on the next."""
    lines = [line.strip() for line in table.strip().splitlines()]
    return pytest.mark.parametrize(
        ("text", "expected"), list(zip(lines[::2], lines[1::2], strict=True))
    )


@pairs("""
    The river rose all night, and the farmers moved their sheep.
    The river rose all night. The farmers moved their sheep.
    The plan was very cheap, but the council did not like it.
    The plan was very cheap. But the council did not like it.
    The road was under water, so we took the early train.
    The road was under water. So we took the early train.
    Bees visit many flowers; they carry pollen between them.
    Bees visit many flowers. They carry pollen between them.
    The reason is very simple: the soil has no water in it.
    The reason is very simple. The soil has no water in it.
""")
def test_joined_clauses_keep_their_logic(text, expected):
    assert splits(text) == [expected]


@pairs("""
    The farmers sold their sheep in May and bought a new tractor in June.
    The farmers sold their sheep in May. They bought a new tractor in June.
    Maria opened the old gate, and walked slowly into the garden.
    Maria opened the old gate. Maria walked slowly into the garden.
    We will paint the fence on Monday and repair the roof on Friday.
    We will paint the fence on Monday. We will repair the roof on Friday.
    Mrs Patel opened the shop at dawn and sold all the bread by noon.
    Mrs Patel opened the shop at dawn. She sold all the bread by noon.
""")
def test_a_second_verb_gets_the_subject_and_the_modal_again(text, expected):
    assert splits(text) == [expected]


@pairs("""
    The farmers, who had lost their crops, moved to the city last year.
    The farmers had lost their crops. They moved to the city last year.
    Last summer we visited Paris, which is the capital of France.
    Last summer we visited Paris. Paris is the capital of France.
    The ice melts earlier each year, which makes hunting much harder.
    The ice melts earlier each year. This makes hunting much harder.
    Anna Berg, a nurse at the local hospital, runs the club on Fridays.
    Anna Berg is a nurse at the local hospital. Anna Berg runs the club on Fridays.
""")
def test_an_aside_becomes_a_sentence(text, expected):
    assert splits(text) == [expected]


@pairs("""
    The school closed for a week because the pipes had burst in the frost.
    The school closed for a week. This was because the pipes had burst in the frost.
    Because the pipes had burst in the frost, the school closed for a week.
    The pipes had burst in the frost. So the school closed for a week.
    Although the desert gets little rain, many animals live there all year.
    The desert gets little rain. But many animals live there all year.
    The north gets heavy snow in winter, while the south stays warm and dry.
    The north gets heavy snow in winter. Meanwhile, the south stays warm and dry.
""")
def test_a_reason_or_a_contrast_survives_as_a_connective(text, expected):
    assert splits(text) == [expected]


@pairs("""
    The storm destroyed the only bridge, leaving the village without food for days.
    The storm destroyed the only bridge. This left the village without food for days.
    She walked along the beach, collecting shells for her little brother.
    She walked along the beach. She collected shells for her little brother.
    Built in 1850, the bridges still carry trains across the river.
    The bridges were built in 1850. They still carry trains across the river.
    The storm damaged many buildings, including the school and the old church.
    The storm damaged many buildings. These included the school and the old church.
""")
def test_a_participle_gets_a_subject_and_a_tense(text, expected):
    assert splits(text) == [expected]


@pairs("""
    Mr Lee says that the dam is full, but the town still needs more water.
    Mr Lee says that the dam is full. But he says that the town still needs more water.
    The dam is nearly full, but the town still needs more water, officials said.
    The dam is nearly full, officials said. But the town still needs more water, they said.
    Officials said that the dam was full and that the town was safe from floods.
    Officials said that the dam was full. They said that the town was safe from floods.
""")
def test_both_halves_of_reported_speech_name_the_speaker(text, expected):
    assert splits(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "The pupils who had finished their work went out into the yard.",
        "If it rains tomorrow, the match will stop and the players will go home.",
        "We will stay at home if the river rises and the road closes.",
        "“The river is rising, and we must leave the house tonight,” she said.",
        "“Listen to me. The river is rising, and we must leave the house tonight.”",
        "He did not sell the farm and move to the city with his brother.",
        "She did not leave the school because the lessons were too hard.",
        "Nobody opened the door and looked into the dark cellar.",
        "Did the river rise all night, and did the farmers move their sheep?",
        "Just as the wind had stirred her blood, so the same things had stirred her mind.",
        "It was because the maid had come into her room and was raking out the fire.",
        "He believed in a God who created, but has no further part in, the whole world.",
        "We bought apples, pears, plums and a large bag of oranges.",
        "The mill (it opened in May, and it closed in June) was never a success.",
    ],
)
def test_no_split_is_offered_where_it_would_change_the_meaning(text):
    assert splits(text) == []


def test_a_comma_inside_a_closing_quotation_mark_becomes_the_full_stop():
    text = "The mayor called the plan “a disaster,” but the council approved it anyway."
    assert splits(text) == [
        "The mayor called the plan “a disaster.” But the council approved it anyway."
    ]


def test_the_dot_of_an_abbreviation_is_not_doubled():
    text = "Her parents moved to the U.S., but she stayed with her aunt in Leeds."
    assert splits(text) == ["Her parents moved to the U.S. But she stayed with her aunt in Leeds."]


def test_the_edit_is_small_and_is_labelled_with_its_place():
    text = "The plan was very cheap, but the council did not like it."
    _, paragraph = measured(text)
    found = find_splits(paragraph, paragraph.sentences[0])
    (edit,) = found.suggestions
    assert (text[edit.start : edit.end], edit.replacement) == (", but", ". But")
    assert (edit.label, found.point) == ("Split at “but”", text.index("but"))


@pytest.mark.parametrize(
    "text",
    [
        "“The river is rising, and we must leave the house tonight.”",
        "We will stay at home if the river rises and the road closes.",
        "The pupils who had finished their work and had tidied their desks went home.",
    ],
)
def test_a_quotation_a_condition_or_a_defining_clause_holds_no_split_point(text):
    _, paragraph = measured(text)
    assert find_splits(paragraph, paragraph.sentences[0]).point is None
    assert not has_split_point(paragraph, paragraph.sentences[0])


@pairs("""
    The council closed the old library in May, a move that angered many parents.
    The council closed the old library in May. This was a move that angered many parents.
    The school now has 400 pupils, up from 250 only two years ago.
    The school now has 400 pupils. This is up from 250 only two years ago.
    The roads are often very slow, especially in the wet winter months.
    The roads are often very slow. This is especially true in the wet winter months.
    Prices fell sharply last week, with wheat dropping by a third.
    Prices fell sharply last week. Wheat dropped by a third.
    The leaf has two main parts: a thin stalk and a flat green blade.
    The leaf has two main parts. These are a thin stalk and a flat green blade.
    Despite the heavy rain and the cold wind, the farmers finished the harvest.
    The farmers finished the harvest. This was despite the heavy rain and the cold wind.
""")
def test_a_phrase_at_either_end_becomes_a_comment(text, expected):
    assert splits(text) == [expected]


def test_a_result_in_reported_speech_is_not_the_reason_for_speaking():
    assert splits("Mr Lee says the dam is nearly full, so the town has enough water.") == [
        "Mr Lee says the dam is nearly full. So, he says, the town has enough water."
    ]


def test_a_clause_after_a_speaker_and_a_place_is_about_the_speaker():
    text = "The frogs are safe, says Anna Berg from Leeds University, who led the long study."
    assert splits(text) == [
        "The frogs are safe, says Anna Berg from Leeds University. Anna Berg led the long study."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The union says the firm has taken legal advice and has called on the state to act.",
        "The telescope is not one giant dish but a set of small antennas spread out in a spiral.",
        "They wanted to question Sam Berg, the son of Anna Berg, who served as mayor until 2016.",
        "Farmers are facing the prospect of empty dams and paying to cart water for their stock.",
    ],
)
def test_a_second_part_with_two_readings_gets_no_rewrite(text):
    assert splits(text) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("They found while slow music has a calming effect, it's the gap that helps.", "effect. "),
        ("She wrote about a man who died in the street while a crowd watched him.", "Meanwhile"),
        ("“It is the best thing that could happen to him;” and she laughed at him again.", ";”."),
        (
            "Shops have opened again, people have gone home and the council will start work.",
            "home. ",
        ),
        (
            "The plane is kept in Leeds, and was built in 1944 according to Air Board records.",
            "records, ",
        ),
    ],
)
def test_no_split_leaves_a_clause_or_a_mark_hanging(text, fault):
    assert not any(fault in rewrite for rewrite in splits(text))


def test_a_thought_does_not_run_on_past_a_semicolon():
    text = "He had wandered by blue lakes and thought them; he had lain on hills in the sun."
    assert splits(text)[0] == text.replace("; he", ". He")
