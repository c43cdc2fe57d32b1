import sys

import pytest

from plainly.engine.rewrites.active import can_take_agent, with_agent
from plainly.engine.rules import passive
from plainly.engine.rules.base import Profile
from tests.engine.rewrites.rewriting import actives, applied, measured


@pytest.mark.parametrize(
    ("group", "active"),
    [
        ("are painted", "paints"),
        ("were painted", "painted"),
        ("are being painted", "is painting"),
        ("were being painted", "was painting"),
        ("have been painted", "has painted"),
        ("had been painted", "had painted"),
        ("will be painted", "will paint"),
        ("should have been painted", "should have painted"),
        ("were not painted", "did not paint"),
        ("aren’t painted", "doesn’t paint"),
        ("haven't been painted", "hasn't painted"),
        ("can’t be painted", "can’t paint"),
        ("cannot be painted", "cannot paint"),
        ("were never painted", "never painted"),
        ("were carefully painted", "carefully painted"),
        ("got broken", "broke"),
        ("have to be painted", "has to paint"),
        ("were designed and built", "designed and built"),
    ],
)
def test_tense_aspect_modal_negation_and_agreement_are_kept(group, active):
    assert actives(f"The gates {group} by the farmer.")[0] == f"The farmer {active} the gates."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She was helped by them.", "They helped her."),
        ("They are taught by me.", "I teach them."),
        ("I was met by Anna and Tom.", "Anna and Tom met me."),
        ("It's been eaten by mice.", "Mice have eaten it."),
        ("He was picked up by his aunt.", "His aunt picked him up."),
        ("The baby was looked after by a nurse.", "A nurse looked after the baby."),
        ("Tom was asked by the judges to sing.", "The judges asked Tom to sing."),
        ("The mill was built by monks in 1450.", "Monks built the mill in 1450."),
        ("Australian wheat is bought by Japan.", "Japan buys Australian wheat."),
        ("Tides are caused mainly by gravity.", "Gravity mainly causes tides."),
        ("Photosynthesis was studied by them.", "They studied photosynthesis."),
        ("The law was passed by the U.S.", "The U.S. passed the law."),
        ("She said, “The gate was painted by Tom.”", "She said, “Tom painted the gate.”"),
        ("This is the house that was built by Jack.", "This is the house that Jack built."),
        ("We read a book written by Anna.", "We read a book that Anna wrote."),
    ],
)
def test_the_doer_and_the_subject_change_places(text, expected):
    assert actives(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "The gate was painted last week.",
        "The work must be finished by Friday.",
        "Prices were raised by 5 percent.",
        "The rugs are made by hand.",
        "Was the gate painted by the farmer?",
        "After stealing the bike, he was caught by the police.",
        "Many arrows were not seen by the judge.",
    ],
)
def test_no_rewrite_is_offered_without_a_doer_or_where_the_sense_would_shift(text):
    assert actives(text) == []


def asked(text):
    block, paragraph = measured(text)
    (finding,) = passive.check(paragraph, Profile())
    return block, paragraph, finding


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("The gate is painted every year.", "the pupils", "The pupils paint the gate every year."),
        ("The gate is painted every year.", "By Anna.", "Anna paints the gate every year."),
        ("The gate has been painted.", "me", "I have painted the gate."),
        ("In May, the gate was painted.", "The pupils", "In May, the pupils painted the gate."),
        ("We left. Then he was not invited.", "them", "We left. Then they did not invite him."),
        (
            "It is thought that bees can count.",
            "scientists",
            "Scientists think that bees can count.",
        ),
    ],
)
def test_the_answer_to_who_did_it_becomes_the_subject(text, answer, expected):
    block, paragraph, finding = asked(text)
    assert can_take_agent(paragraph, finding)
    assert applied(text, block, with_agent(paragraph, finding, answer)) == expected


@pytest.mark.parametrize("answer", ["", "  ", "by", "?!", "."])
def test_an_empty_answer_gives_no_rewrite(answer):
    _, paragraph, finding = asked("The gate was painted.")
    assert with_agent(paragraph, finding, answer) is None


def test_nobody_is_asked_for_a_doer_that_is_named():
    _, paragraph, finding = asked("The gate was painted by the pupils.")
    assert not can_take_agent(paragraph, finding)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She was given a prize by the judges.", "The judges gave her a prize."),
        ("The town is ringed by hills.", "Hills ring the town."),
        ("Colds are most often caused by viruses.", "Viruses most often cause colds."),
        ("We sell goods not owned by the king.", "We sell goods that the king does not own."),
        (
            "She says the plan announced by a bank is bad.",
            "She says the plan that a bank announced is bad.",
        ),
        ("He says germs carried by flies are bad.", "He says germs that flies carry are bad."),
        ("Sleep is helped by exercise (Lee 2010).", "Exercise helps sleep (Lee 2010)."),
        ("Insulin is secreted by the pancreas.", "The pancreas secretes insulin."),
        ("It was built by students at Oxford.", "Students at Oxford built it."),
    ],
)
def test_the_doer_is_taken_whole_and_an_unsaid_tense_is_inferred(text, expected):
    assert actives(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "He was given a book by Dickens.",
        "We were shown a painting by Monet.",
        "The horse was bought by Anna Lee from Leeds.",
        "The gate was painted by Tom, as was the fence.",
        "The fair went ahead, with the costs met by the town.",
        "When cats are chased by dogs, they hide.",
        "The battle is being fought state by state.",
        "The stars are trapped by each other's gravity.",
        "Doctors ask what parts are affected by the disease.",
        "The forest may be restored by mid-century.",
        "The child was not seen by a doctor.",
        "Only a few workers are represented by a union.",
        "The line was drawn by surveyor George Goyder marking the edge of the dry land.",
        "Farmers have not had a chance to survey the damage caused by the blaze.",
        "The analysis is performed by both us and our colleagues.",
        "Viscosity is influenced by plasma proteins and formed elements in the blood.",
        "The word refers to a group being forced by a rival to leave the country.",
    ],
)
def test_no_rewrite_is_offered_where_a_phrase_could_go_with_the_wrong_word(text):
    assert actives(text) == []


def test_a_rewrite_keeps_no_paragraph_alive():
    _, paragraph = measured("The gate was painted by the pupils.")
    holders = sys.getrefcount(paragraph)
    (finding,) = passive.check(paragraph, Profile())
    assert finding.suggestions
    assert sys.getrefcount(paragraph) == holders
