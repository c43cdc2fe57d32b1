"""Stores the user's own dictionary entries. The window writes them while the worker reads."""

import json
import threading
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from plainly.engine.formats.atomic import write_atomically
from plainly.engine.formats.errors import DocumentError
from plainly.engine.user_folder import user_folder
from plainly.engine.vocabulary.forms import normal_form
from plainly.engine.vocabulary.sense import PARTS_OF_SPEECH, Sense

VERSION = 1
_NAME = "dictionary.json"
_WRITING = threading.Lock()


@dataclass(frozen=True)
class Stored:
    """Never changed once read, so any thread may hold it."""

    entries: Mapping[str, tuple[Sense, ...]] = field(default_factory=dict)
    """By the word as the user spelled it."""
    by_form: Mapping[str, tuple[Sense, ...]] = field(default_factory=dict)
    problem: str | None = None
    damaged: bool = False


_NOTHING = Stored()


def stored() -> Stored:
    """What the file holds now. It is read again only when it has changed."""
    path = user_folder() / _NAME
    try:
        status = path.stat()
        return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    except (FileNotFoundError, NotADirectoryError):
        return _NOTHING
    except OSError as error:
        return Stored(problem=f"Your own words in {path} could not be read ({error.strerror}).")


def user_entries() -> dict[str, tuple[Sense, ...]]:
    """Empty if the file cannot be used; `user_dictionary_problem` then says why."""
    return dict(stored().entries)


def user_dictionary_problem() -> str | None:
    return stored().problem


def set_user_entry(word: str, senses: Sequence[Sense]) -> None:
    """Adds or replaces the word's entry; no senses removes it.

    Raises ValueError for an unusable entry and DocumentError if it cannot be stored. A damaged
    file is kept beside the new one, and a file from a newer version is never replaced.
    """
    key, cleaned = _headword(word), tuple(map(_cleaned, senses))
    with _WRITING:
        old, path = stored(), user_folder() / _NAME
        if old.problem and not old.damaged:
            raise DocumentError(f"{old.problem} The entry was not saved.")
        entries = {w: s for w, s in old.entries.items() if normal_form(w) != normal_form(key)}
        entries |= {key: cleaned} if cleaned else {}
        listed = {w: [asdict(sense) for sense in entries[w]] for w in sorted(entries)}
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if old.damaged:
                write_atomically(_spare_name(path), path.read_bytes())
        except OSError as error:
            raise DocumentError(f"{path.parent} cannot be written ({error.strerror}).") from error
        write_atomically(path, json.dumps({"version": VERSION, "words": listed}, indent=1).encode())
        # Two writes within the clock's step can look alike.
        _read.cache_clear()


def _spare_name(path: Path) -> Path:
    names = (path.with_name(f"dictionary-damaged-{number}.json") for number in count(1))
    return next(name for name in names if not name.exists())


@lru_cache(maxsize=1)
def _read(path: Path, stamp: tuple[int, ...]) -> Stored:
    try:
        contents = json.loads(path.read_bytes())
        if contents["version"] > VERSION:
            return Stored(
                problem=f"Your own words in {path} were saved by a newer Plainly. "
                "Update Plainly to use them."
            )
        entries = {
            _headword(word): tuple(map(_parsed, senses))
            for word, senses in contents["words"].items()
            if senses
        }
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return Stored(
            problem=f"Your own words in {path} are damaged and are not in use. If you add a "
            "word, Plainly keeps a copy of that file in the same folder and starts a new one.",
            damaged=True,
        )
    return Stored(entries, {normal_form(word): senses for word, senses in entries.items()})


def _parsed(sense: Any) -> Sense:
    return _cleaned(
        Sense(sense["pos"], sense["definition"], sense["substitutes"], sense["example"])
    )


def _headword(word: str) -> str:
    if not any(char.isalpha() for char in word):
        raise ValueError("Type the word that the entry is for.")
    return _one_line(word).lower()


def _cleaned(sense: Sense) -> Sense:
    if sense.pos not in PARTS_OF_SPEECH:
        raise ValueError(f"The part of speech must be one of: {', '.join(PARTS_OF_SPEECH)}.")
    if isinstance(sense.substitutes, str):
        raise ValueError("Substitutes must be a list of words.")
    substitutes = tuple(dict.fromkeys(filter(None, map(_one_line, sense.substitutes))))
    definition = _one_line(sense.definition)
    if not definition and not substitutes:
        raise ValueError("Give a meaning or a simpler word.")
    return Sense(sense.pos, definition, substitutes, _one_line(sense.example))


def _one_line(text: str) -> str:
    """Entries are put into sentences, which a line break or a control character would damage."""
    return "".join(char for char in " ".join(text.split()) if char.isprintable())
