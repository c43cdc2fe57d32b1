import json
from concurrent.futures import ThreadPoolExecutor
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine import DocumentError
from plainly.engine.vocabulary.dictionary import (
    Sense,
    all_entries,
    headword,
    letter_entries,
    look_up,
    loose_headwords,
    set_user_entry,
    user_dictionary_problem,
    user_entries,
)
from training.vocabulary.check_dictionary import form_faults, level_faults

MINE = Sense("noun", "the muddy bit by the harbour", ("river mouth",), "Boats lay in the estuary.")


@pytest.fixture
def file(user_folder):
    user_folder.mkdir()
    return user_folder / "dictionary.json"


def test_every_entry_is_well_formed_and_defined_in_easy_words():
    entries = all_entries()
    assert len(entries) >= 5000
    for head, senses in entries.items():
        assert [*form_faults(head, senses), *level_faults(head, senses)] == [], head


def test_every_loose_headword_has_a_substitute():
    entries = all_entries()
    assert all(any(sense.substitutes for sense in entries[head]) for head in loose_headwords())


def test_the_check_catches_a_bad_entry():
    bad = (Sense("noun", "a littoral estuary."), Sense("noun", "a bay"), Sense("thing", "a bay"))
    assert len(list(form_faults("estuary", bad))) == 5
    assert "littoral" in next(level_faults("estuary", bad))


def test_each_file_holds_its_own_letter_in_order():
    for letter in ascii_lowercase:
        heads = list(letter_entries(letter))
        assert heads == sorted(heads)
        assert all(head.startswith(letter) for head in heads)


@pytest.mark.parametrize(
    ("form", "head"),
    [
        ("Estuaries", "estuary"),
        ("purchasing", "purchase"),
        ("utilised", "utilize"),
        ("glacier’s", "glacier"),
        ("Fossil  fuels", "fossil fuel"),
        ("eukaryotes", "eukaryote"),
    ],
)
def test_any_form_finds_its_entry(form, head):
    assert headword(form) == head
    assert look_up(form)
    assert set(look_up(form)) <= set(look_up(head))


def test_a_word_without_an_entry_still_has_a_headword():
    assert look_up("Glorps") == ()
    assert [headword(word) for word in ("Glorps", "mice", "colour")] == [
        "glorps",
        "mouse",
        "colour",
    ]


@given(st.text(max_size=30))
def test_any_text_can_be_looked_up(text):
    assert all(sense.definition for sense in look_up(text))
    assert headword(text) == headword(text).strip()


def test_an_entry_of_the_users_overrides_until_it_is_removed():
    shipped = look_up("estuary")
    set_user_entry(" Estuary ", [MINE])
    assert user_entries() == {"estuary": (MINE,)}
    assert look_up("estuaries") == (MINE,)
    set_user_entry("estuary", [])
    assert (user_entries(), look_up("estuary")) == ({}, shipped)


def test_entries_belong_to_their_folder(monkeypatch, tmp_path, user_folder):
    set_user_entry("glorp", [MINE])
    assert json.loads((user_folder / "dictionary.json").read_bytes())["version"] == 1
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path / "other"))
    assert look_up("glorps") == ()
    monkeypatch.setenv("PLAINLY_HOME", str(user_folder))
    assert look_up("glorps") == (MINE,)


@pytest.mark.parametrize(
    ("word", "sense", "cause"),
    [
        (" ", MINE, "word"),
        ("glorp", Sense("thing", "a blob"), "part of speech"),
        ("glorp", Sense("noun", " \n"), "meaning"),
    ],
)
def test_an_unusable_entry_is_refused_with_its_cause(word, sense, cause):
    with pytest.raises(ValueError, match=cause):
        set_user_entry(word, [sense])
    assert user_entries() == {}


@pytest.mark.parametrize(
    "damaged", [b"", b"\xff{", b"[]", b'{"version": 1, "words": {"a": [{"pos": 3}]}}']
)
def test_a_damaged_file_is_reported_and_kept(file, damaged):
    file.write_bytes(damaged)
    assert look_up("estuary")
    assert "damaged" in user_dictionary_problem()
    set_user_entry("glorp", [MINE])
    assert file.with_name("dictionary-damaged-1.json").read_bytes() == damaged
    assert (user_entries(), user_dictionary_problem()) == ({"glorp": (MINE,)}, None)


def test_a_file_from_a_newer_version_is_never_replaced(file):
    file.write_text('{"version": 2}')
    assert user_entries() == {}
    with pytest.raises(DocumentError, match="newer"):
        set_user_entry("glorp", [MINE])
    assert file.read_text() == '{"version": 2}'


def test_threads_lose_no_entries():
    def add(letter):
        set_user_entry(f"glorp{letter}", [MINE])
        return look_up(f"glorp{letter}")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(add, "abcdefgh")) == {(MINE,)}
    assert len(user_entries()) == 8
