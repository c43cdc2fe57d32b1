import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine import Document, DocumentError, open_document
from plainly.engine.readers import find_reader
from plainly.engine.storage.adaptation import (
    Adaptation,
    Level,
    from_json,
    open_adaptation,
    save_adaptation,
    to_json,
)
from plainly.engine.storage.recovery import read_recovery

RELEASED = Path(__file__).parent / "released"


def test_version_1_opens_whole():
    work = open_adaptation(RELEASED / "adaptation-1.plainly")
    assert (work.original.text, work.original.path.name) == (
        "# Owls\n\nOwls are nocturnal.\n",
        "owls.md",
    )
    assert [(level.reader.key, level.text) for level in work.levels] == [
        ("5", "Owls hunt at night."),
        ("A2", "Owls fly."),
    ]
    assert (work.current, work.glossary, work.source) == (1, (("owl", "a bird"),), "Bird Weekly")


def test_version_1_of_a_recovery_file_opens_whole():
    unsaved = read_recovery(RELEASED / "recovery-1.json")
    assert unsaved.work.levels[0].text == "Not saved yet 🦉"
    assert (unsaved.adapting, unsaved.path, unsaved.digest) == (False, Path("notes.txt"), "ab12")


@given(st.text(st.characters()), st.text(), st.lists(st.tuples(st.text(), st.text()), max_size=3))
def test_any_text_survives_the_round_trip(original, level, glossary):
    work = Adaptation(Document(original), (Level(find_reader(5), level),), 0, tuple(glossary))
    assert from_json(json.loads(json.dumps(to_json(work)))) == work


def test_a_word_original_travels_inside_the_file(tmp_path):
    Document("Owls hunt.").save("Owls hunt.", source := tmp_path / "owls.docx")
    data = source.read_bytes()
    save_adaptation(
        Adaptation(open_document(source), (Level(find_reader(5), "Hi."),)),
        path := tmp_path / "a.plainly",
    )
    source.unlink()
    assert open_adaptation(path).original.original == data


@pytest.mark.parametrize(
    ("reader", "chosen"), [("5", "5"), ("A2", "A2"), ("2", "5"), ("adult", "5")]
)
def test_a_reader_gets_their_own_level_or_the_nearest(reader, chosen):
    work = open_adaptation(RELEASED / "adaptation-1.plainly")
    assert work.level_for(find_reader(reader)).reader.key == chosen


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"levels": []}, "damaged"),
        ({"levels": 3}, "damaged"),
        ({"format": "x"}, "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_with_its_cause(change, cause):
    with pytest.raises(DocumentError, match=cause):
        from_json(json.loads((RELEASED / "adaptation-1.plainly").read_bytes()) | change)
