"""The settings file, which the editor writes and `check --settings` reads."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from plainly.engine.document import DocumentError
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.options import Options
from plainly.engine.readers import DEFAULT_READER, READERS, find_reader
from plainly.engine.spelling import DIALECTS
from plainly.engine.user_folder import user_folder

VERSION = 1
THEMES = ("system", "light", "dark")
FONT_SIZES = range(8, 41)


@dataclass(frozen=True)
class Settings:
    """Each field is stored under its own name, as plain JSON."""

    reader: str = DEFAULT_READER.key
    rules: dict[str, bool] = field(default_factory=dict)
    strictness: dict[str, int] = field(default_factory=dict)
    dialect: str = "en_US"
    skip_quotations: bool = False
    ignored_words: dict[str, list[str]] = field(default_factory=dict)
    dismissed: dict[str, list[str]] = field(default_factory=dict)
    tint: bool = True
    theme: str = "system"
    font: str = ""
    font_size: int = 13
    show_outline: bool = True
    window: str = ""
    panes: str = ""
    recent: list[str] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)
    last_file: str = ""
    handout: dict[str, Any] = field(default_factory=dict)
    replaceable: list[str] = field(default_factory=list)

    def options(self, key_terms: frozenset[str] = frozenset()) -> Options:
        return Options(
            find_reader(self.reader),
            self.rules,
            self.strictness,
            self.dialect,
            self.skip_quotations,
            key_terms,
            _pairs(self.ignored_words),
            _pairs(self.dismissed),
        )


def _pairs(by_rule: dict[str, list[str]]) -> frozenset[tuple[str, str]]:
    return frozenset((rule, item) for rule, items in by_rule.items() for item in items)


def _is_strings(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "reader": lambda key: any(reader.key == key for reader in READERS),
    "rules": lambda rules: all(isinstance(on, bool) for on in rules.values()),
    "strictness": lambda rules: all(type(n) is int and -2 <= n <= 2 for n in rules.values()),
    "dialect": DIALECTS.__contains__,
    "ignored_words": lambda rules: all(map(_is_strings, rules.values())),
    "dismissed": lambda rules: all(map(_is_strings, rules.values())),
    "theme": THEMES.__contains__,
    "font_size": FONT_SIZES.__contains__,
    "recent": _is_strings,
    "places": lambda places: all(type(n) is int and 0 <= n < 2**31 for n in places.values()),
    "replaceable": _is_strings,
}


def _parse(data: bytes) -> tuple[Settings, int, list[str]]:
    """The sound settings, the file's version, and the names of the values that are not sound."""
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or type(stored.get("version")) is not int:
        return Settings(), VERSION, ["version"]
    if type(stored.get("reader")) is int:
        stored["reader"] = str(stored["reader"])
    given = {f.name: stored[f.name] for f in fields(Settings) if f.name in stored}
    sound = {
        name: value
        for name, value in given.items()
        if type(value) is type(getattr(Settings(), name))
        and _CHECKS.get(name, lambda _: True)(value)
    }
    return Settings(**sound), stored["version"], [name for name in given if name not in sound]


def read_settings(path: Path) -> Settings:
    """For scripts, which must hear of a fault and not run on with defaults."""
    try:
        settings, version, faults = _parse(path.read_bytes())
    except OSError as error:
        raise DocumentError(f"The settings cannot be read: {error.strerror}.") from error
    if version > VERSION:
        raise DocumentError("These settings are from a newer Plainly. Update Plainly to use them.")
    if faults == ["version"]:
        raise DocumentError('This is not a settings file: it must be JSON with a "version".')
    if faults:
        raise DocumentError(f'The value of "{faults[0]}" is not one that Plainly knows.')
    return settings


class SettingsStore:
    """The editor's settings. No state of the file stops the app, and none is overwritten unseen."""

    def __init__(self) -> None:
        self.path = user_folder() / "settings.json"
        self.problem = ""
        """What the user should be told, if anything."""
        self._writable = True
        self.current = Settings()
        self._reload()

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Edits what is on disk now, so that two running copies keep each other's changes."""
        if self._writable:
            self._reload()
        self.current = edit(self.current)
        if not self._writable:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            stored = {"version": VERSION, **asdict(self.current)}
            write_atomically(self.path, json.dumps(stored, indent=1).encode())
        except (OSError, DocumentError) as error:
            self._stop_writing(f"Your settings cannot be saved. {error}")

    def _reload(self) -> None:
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return
        except OSError as error:
            self._stop_writing(f"Your settings cannot be read: {error.strerror}.")
            return
        self.current, version, faults = _parse(data)
        if version > VERSION:
            self._stop_writing("Your settings are from a newer Plainly, so changes are not saved.")
        elif faults:
            copy = self.path.with_name("settings.damaged.json")
            with suppress(DocumentError):
                write_atomically(copy, data)
            self.problem = f"Damaged settings were reset. The old file is kept as {copy}."

    def _stop_writing(self, problem: str) -> None:
        self._writable, self.problem = False, problem
