import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from plainly.engine import DocumentError
from plainly.engine.storage.settings import Settings, SettingsStore, read_settings

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def file(user_folder):
    user_folder.mkdir()
    return user_folder / "settings.json"


def test_version_1_opens_whole():
    stored = json.loads((RELEASED / "settings-1.json").read_text("utf-8"))
    del stored["version"]
    assert asdict(read_settings(RELEASED / "settings-1.json")).items() >= stored.items()


def test_two_copies_keep_each_others_changes():
    one, other = SettingsStore(), SettingsStore()
    one.change(lambda settings: replace(settings, reader="B1"))
    other.change(lambda settings: replace(settings, font_size=20))
    assert SettingsStore().current == Settings(reader="B1", font_size=20)


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00{", b"[1]", b'{"reader": "5"}', b"[" * 100_000], ids=len
)
def test_a_damaged_file_is_kept_and_defaults_are_used(file, content):
    file.write_bytes(content)
    store = SettingsStore()
    store.change(lambda settings: settings)
    assert (store.current, "Damaged" in store.problem) == (Settings(), True)
    assert file.with_name("settings.damaged.json").read_bytes() == content


def test_one_bad_value_costs_only_itself(file):
    file.write_text('{"version": 1, "reader": "B1", "font_size": -3, "dismissed": {"split": 7}}')
    assert SettingsStore().current == Settings(reader="B1")
    with pytest.raises(DocumentError, match="dismissed"):
        read_settings(file)


def test_a_newer_file_is_never_overwritten(file):
    file.write_text(content := '{"version": 99, "reader": "B1"}')
    store = SettingsStore()
    store.change(lambda settings: replace(settings, font_size=20))
    assert (file.read_text(), store.current.font_size) == (content, 20)
    assert "newer" in store.problem
