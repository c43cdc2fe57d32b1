"""A text as the editor shows it, with what is needed to save it again."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from plainly.engine.text.layout import Layout, Markup


class DocumentError(Exception):
    """A file could not be opened or saved. The message gives the cause and what to do."""


@dataclass(frozen=True)
class Document:
    text: str
    notices: tuple[str, ...] = ()
    path: Path | None = None
    layout: Layout = field(default=Layout(), repr=False)

    def save(self, edited_text: str, new_path: str | os.PathLike[str]) -> tuple[str, ...]:
        Path(new_path).write_text(edited_text, "utf-8")
        return ()


def open_document(path: str | os.PathLike[str]) -> Document:
    markup = Markup.MARKDOWN if Path(path).suffix == ".md" else Markup.PLAIN
    return Document(Path(path).read_text("utf-8"), (), Path(path), Layout(markup))
