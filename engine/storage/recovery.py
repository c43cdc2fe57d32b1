"""Copies of unsaved work, offered back after a crash."""

import json
from dataclasses import dataclass
from pathlib import Path

from plainly.engine.document import DocumentError
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.storage.adaptation import Adaptation, from_json, parse_json, to_json
from plainly.engine.user_folder import user_folder

VERSION = 1


@dataclass(frozen=True)
class Unsaved:
    work: Adaptation
    """An ordinary document is held as an adaptation of one level."""
    adapting: bool
    path: Path | None
    """Where Save would write."""
    digest: str
    """Of that file when it was last read or written, so that a later change is noticed."""


def recovery_folder() -> Path:
    return user_folder() / "recovery"


def write_recovery(unsaved: Unsaved, file: Path) -> None:
    stored = {
        "version": VERSION,
        "work": to_json(unsaved.work),
        "adapting": unsaved.adapting,
        "path": unsaved.path and str(unsaved.path),
        "digest": unsaved.digest,
    }
    write_atomically(file, json.dumps(stored).encode())


def read_recovery(file: Path) -> Unsaved:
    try:
        stored = parse_json(file.read_bytes())
        if stored["version"] > VERSION:
            raise DocumentError("It was left by a newer Plainly. Open that version to get it back.")
        path = Path(stored["path"]) if stored["path"] else None
        return Unsaved(from_json(stored["work"]), bool(stored["adapting"]), path, stored["digest"])
    except (OSError, LookupError, TypeError) as error:
        raise DocumentError("It is damaged.") from error
