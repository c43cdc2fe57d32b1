import pytest

from plainly.engine.syntax.parser import parse
from plainly.engine.syntax.passives import find_passives


def groups(text):
    return [(p.kind, text[p.first.start : p.verb.end]) for p in find_passives(parse(text))]


def agent(text):
    (passive,) = find_passives(parse(text))
    return passive.agent and passive.agent.text


@pytest.mark.parametrize(
    ("text", "kind", "group"),
    [
        ("The cake has not been eaten.", "be", "has not been eaten"),
        ("The thief got caught by the police.", "get", "got caught"),
        ("They bought a house built in 1900.", "reduced", "built"),
        ("Was the letter sent yesterday?", "be", "sent"),
    ],
)
def test_a_passive_has_its_kind_and_verb_group(text, kind, group):
    assert groups(text) == [(kind, group)]


def test_joined_verbs_share_an_auxiliary():
    assert [kind for kind, _ in groups("The thief was caught and taken to prison.")] == ["be", "be"]


@pytest.mark.parametrize(
    "text",
    [
        "My aunt is a trained nurse.",
        "The class got new desks on Monday.",
        "The lawn is green.",
        "She was tired.",
        "We have finished the work.",
        "",
    ],
)
def test_adjectives_and_active_verbs_are_not_passive(text):
    assert groups(text) == []


@pytest.mark.parametrize(
    ("text", "doer"),
    [
        ("The kite was lifted by the wind.", "wind"),
        ("The car was hit by a train.", "train"),
        ("The barn was struck by lightning.", "lightning"),
        ("The plan was backed by 60% of voters.", "%"),
        ("The door was opened by one of the guards.", "one"),
        ("The law was signed by Theresa May.", "Theresa"),
        ("The story was reported by the New York Times.", "Times"),
        ("The children were cared for by nurses.", "nurses"),
        ("The books were sorted by the pupils.", "pupils"),
    ],
)
def test_the_doer_is_found(text, doer):
    assert agent(text) == doer


def test_verbs_side_by_side_share_their_doer():
    passives = find_passives(parse("The church was designed and built by monks."))
    assert [passive.agent.text for passive in passives] == ["monks", "monks"]


@pytest.mark.parametrize(
    "text",
    [
        "The essay must be finished by Friday.",
        "The bridge will be completed by 2030.",
        "The work was finished by the end of the year.",
        "The forests had been cleared by the 1920s.",
        "Prices were raised by 10%.",
        "The motion was defeated by two votes.",
        "The dose was increased by a factor of three.",
        "The coal was carried by train.",
        "The window was broken by accident.",
        "The books were sorted by size.",
        "The boots were left by the door.",
        "The water is cleaned by boiling it.",
        "This is the process by which laws are made.",
    ],
)
def test_a_time_amount_means_or_place_is_no_doer(text):
    assert agent(text) is None


@pytest.mark.parametrize(
    "text",
    ["Given the risks, we stayed at home.", "Based on these results, they chose the blue one."],
)
def test_a_participle_that_acts_as_a_preposition_is_not_passive(text):
    assert groups(text) == []


def test_the_same_words_are_passive_as_verbs():
    assert groups("She was given the prize.") == [("be", "was given")]
