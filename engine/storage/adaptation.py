"""An adaptation: one original, its levels and its key terms, kept as a `.plainly` file."""

import base64
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from plainly.engine.document import Document, DocumentError, document_from_bytes, read_file
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.readers import Reader, find_reader
from plainly.engine.text.layout import Layout, Markup

SUFFIX = ".plainly"
VERSION = 1

Glossary = tuple[tuple[str, str], ...]
"""Key terms, each with its definition, which may be empty."""


@dataclass(frozen=True)
class Level:
    reader: Reader
    text: str


@dataclass(frozen=True)
class Adaptation:
    original: Document
    levels: tuple[Level, ...]
    """At least one, and at most one for each reader."""
    current: int = 0
    glossary: Glossary = ()
    source: str = ""
    """What a handout says that it was adapted from."""

    def level_for(self, reader: Reader | None) -> Level:
        """The reader's own level, else the nearest in grade, the easier first."""
        if reader is None:
            return self.levels[self.current]
        return min(
            self.levels,
            key=lambda level: (
                level.reader != reader,
                abs(level.reader.grade - reader.grade),
                level.reader.grade,
            ),
        )

    @property
    def key_terms(self) -> frozenset[str]:
        return frozenset(term for term, _ in self.glossary)


def to_json(adaptation: Adaptation) -> dict[str, Any]:
    original = adaptation.original
    return {
        "format": "plainly",
        "version": VERSION,
        "original": {
            "name": original.path.name if original.path else "",
            "text": original.text,
            "markup": original.layout.markup.value,
            "file": base64.b64encode(original.original or b"").decode(),
        },
        "levels": [{"reader": level.reader.key, "text": level.text} for level in adaptation.levels],
        "current": adaptation.current,
        "glossary": [
            {"term": term, "definition": meaning} for term, meaning in adaptation.glossary
        ],
        "source": adaptation.source,
    }


def from_json(stored: Any) -> Adaptation:
    try:
        if stored["format"] != "plainly":
            raise ValueError
        if stored["version"] > VERSION:
            raise DocumentError("It was saved by a newer Plainly. Update Plainly to open it.")
        levels = tuple(Level(find_reader(n["reader"]), _text(n["text"])) for n in stored["levels"])
        return Adaptation(
            _original(stored["original"]),
            levels,
            range(len(levels))[stored["current"]],
            tuple((_text(n["term"]), _text(n["definition"])) for n in stored["glossary"]),
            _text(stored["source"]),
        )
    except (LookupError, TypeError, ValueError) as error:
        raise _damaged() from error


def open_adaptation(path: Path) -> Adaptation:
    return from_json(parse_json(read_file(path)))


def save_adaptation(adaptation: Adaptation, path: Path) -> None:
    write_atomically(path, json.dumps(to_json(adaptation), indent=1).encode())


def parse_json(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise _damaged() from error


def _damaged() -> DocumentError:
    return DocumentError("It is damaged, or is not a Plainly adaptation. Try an earlier copy.")


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _original(stored: Any) -> Document:
    name, text = _text(stored["name"]), _text(stored["text"])
    bare = Document(
        text, path=Path(name) if name else None, layout=Layout(Markup(stored["markup"]))
    )
    if not (data := base64.b64decode(stored["file"])):
        return bare
    try:
        return replace(document_from_bytes(data, name), notices=(), path=bare.path)
    except DocumentError as error:
        notice = f"The original's formatting could not be read, but all the text is here. {error}"
        return replace(bare, notices=(notice,))
