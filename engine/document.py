"""A text as the editor shows it, with what is needed to save it again."""

import os
import re
import stat
from dataclasses import dataclass, field, replace
from pathlib import Path

from plainly.engine.formats import base, textfile
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.formats.encodings import decode, encode, with_newlines
from plainly.engine.formats.errors import DocumentError, damaged
from plainly.engine.formats.sniff import old_word_file, real_extension
from plainly.engine.text.layout import Layout, Markup
from plainly.engine.text.subtitles import cue_times

__all__ = [
    "READABLE",
    "WRITABLE",
    "Document",
    "DocumentError",
    "document_from_bytes",
    "open_document",
]

WRITABLE = {
    ".docx": "Word document",
    ".txt": "Plain text",
    ".md": "Markdown",
    ".markdown": "Markdown",
    ".srt": "SubRip subtitles",
    ".vtt": "WebVTT subtitles",
}
"""Subtitles can be saved only from subtitles of the same kind."""
READABLE = {
    **WRITABLE,
    ".pdf": "PDF",
    ".odt": "OpenDocument text",
    ".rtf": "Rich text",
    ".html": "Web page",
    ".htm": "Web page",
    ".xhtml": "Web page",
    ".epub": "EPUB book",
}
_SAME_AS = {".markdown": ".md", ".htm": ".html", ".xhtml": ".html"}
_SOURCE_TEXT = {
    ".txt": Markup.PLAIN,
    ".md": Markup.MARKDOWN,
    ".srt": Markup.SUBTITLES,
    ".vtt": Markup.SUBTITLES,
}
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Document:
    text: str
    notices: tuple[str, ...] = ()
    path: Path | None = None
    layout: Layout = field(default=Layout(), repr=False)
    original: bytes | None = field(default=None, repr=False)
    """The file as it was opened. Every save starts from this, never from the disk."""
    _format: str = field(default="", repr=False)

    def save(
        self, edited_text: str, new_path: str | os.PathLike[str], *, track_changes: bool = False
    ) -> tuple[str, ...]:
        """Saves in the format of the path's extension, and returns notices.

        `track_changes` marks the differences from `text` as revisions in a .docx file.
        """
        path = Path(new_path)
        text = with_newlines(edited_text)
        notices = []
        if _HALF_CHARACTER.search(text):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            notices.append("Incomplete characters were saved as �.")
        target = _extension(path)
        if target == ".docx":
            data, more = self._as_word(text, track_changes)
        else:
            data, more = self._as_text(text, target)
            notices += ["Only Word documents can hold tracked changes."] * track_changes
        write_atomically(path, data)
        return (*notices, *more)

    def _as_word(self, text: str, track: bool) -> tuple[bytes, list[str]]:
        from plainly.engine.formats import convert
        from plainly.engine.formats.docx.create import new_docx
        from plainly.engine.formats.docx.write import edit_docx

        if self._format == ".docx" and self.original:
            return edit_docx(self.original, text, track)
        lines = convert.styled_lines(text, self.layout, blanks=True)
        notices = convert.losses(text, self.layout)
        if not track:
            return new_docx(lines), notices
        before = new_docx(convert.styled_lines(self.text, self.layout, blanks=True))
        data, more = edit_docx(before, "\n".join(line.text for line in lines), track)
        return data, notices + more

    def _as_text(self, text: str, target: str) -> tuple[bytes, list[str]]:
        markup = _SOURCE_TEXT.get(target)
        if markup is None:
            kind = f"{target} files" if target else "a file without an extension"
            raise DocumentError(f"Plainly cannot save {kind}. Save as .docx, .md or .txt.")
        if markup == Markup.SUBTITLES:
            if target != self._format:
                raise DocumentError(
                    f"Only subtitles opened from a {target} file can be saved as one. "
                    "Save as .docx, .md or .txt."
                )
            data, notices = encode(text, self.original)
            if cue_times(text) != cue_times(self.text):
                notices.append("Your edits changed, added or removed the times of some cues.")
            return data, notices
        if self.layout.markup not in {Markup.STYLED, Markup.SUBTITLES}:
            return encode(text, self.original)
        from plainly.engine.formats import convert

        lines = convert.styled_lines(text, self.layout)
        converted = (convert.as_markdown if target == ".md" else convert.as_plain)(lines)
        notices = convert.losses(text, self.layout)
        if self._format == ".docx":
            notices.append("This format holds only the text: no pictures, notes or page layout.")
        return encode(converted)[0], notices


def open_document(path: str | os.PathLike[str]) -> Document:
    """Raises only DocumentError."""
    file = Path(path)
    return replace(document_from_bytes(read_file(file), file.name), path=file)


def document_from_bytes(data: bytes, name: str) -> Document:
    """Reads a file's content. Only the extension of `name` matters; without one it is guessed."""
    extension = _extension(Path(name))
    _check_size(len(data), extension)
    kind, notices = _choose_format(data, extension)
    try:
        imported = _import(data, kind)
    except DocumentError:
        raise
    except MemoryError as error:
        raise DocumentError(f"There is too little memory to open it. {base.DIVIDE_IT}") from error
    except Exception as error:  # A broken file can fail in any way, deep inside any library.
        raise damaged(f"{kind} file") from error
    if len(imported.text) > base.MOST_CHARACTERS:
        raise DocumentError(
            f"The text is too long: the limit is {base.MOST_CHARACTERS:,} characters. "
            + base.DIVIDE_IT
        )
    if imported.layout.markup == Markup.STYLED and not imported.layout.lines:
        raise DocumentError(
            "The document is empty: it has no text. If its words are in pictures, run them "
            "through text recognition (OCR) first."
        )
    return Document(imported.text, (*notices, *imported.notices), None, imported.layout, data, kind)


def would_replace(path: Path, document: Document) -> bool:
    """Whether the file at `path` is the one that the document came from, wherever it now lies."""
    try:
        size = len(document.original or b"")
        return size > 0 and path.stat().st_size == size and path.read_bytes() == document.original
    except (OSError, ValueError):
        return False


def _extension(path: Path) -> str:
    extension = path.suffix.lower()
    return _SAME_AS.get(extension, extension)


def read_file(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise DocumentError("This is a folder, not a file. Choose a document in it.")
        if not stat.S_ISREG(status.st_mode):
            raise DocumentError("This is a device or a pipe, not a file. Choose a document.")
        _check_size(status.st_size, _extension(path))
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise DocumentError("The file does not exist. Check its name and folder.") from error
    except PermissionError as error:
        raise DocumentError(
            "You have no permission to read the file, or another program has locked it. "
            "Close that program, or ask the file's owner for a copy."
        ) from error
    except OSError as error:
        raise DocumentError(
            f"The file could not be read ({error.strerror}). Try a copy on this computer."
        ) from error


def _check_size(size: int, extension: str) -> None:
    is_text = extension in _SOURCE_TEXT or extension == ".html" or extension not in READABLE
    limit = base.LARGEST_TEXT_FILE if is_text else base.LARGEST_FILE
    if size > limit:
        raise DocumentError(
            f"The file is too large: the limit is {limit // base.MEGABYTE} MB. {base.DIVIDE_IT}"
        )


def _choose_format(data: bytes, extension: str) -> tuple[str, list[str]]:
    if not data and extension not in {"", ".txt", ".md"}:
        raise DocumentError("The file is empty (0 bytes). Download or copy it again.")
    real = real_extension(data, extension)
    if extension not in READABLE:
        if extension == ".doc" and real is None:
            raise old_word_file()
        kind = real or ".txt"
        notice = f"The file was read as {kind} ({READABLE[kind]}), going by its content."
        return kind, [notice] if extension or real else []
    if real is None and extension not in _SOURCE_TEXT and extension != ".html":
        try:
            decode(data)
        except DocumentError:
            raise damaged(f"{extension} file") from None
        real = ".txt"
    if real and real != extension:
        raise DocumentError(
            f"The extension is wrong: this is not a {extension} file but {real} "
            f"({READABLE[real]}). Rename it to end in {real}."
        )
    return extension, []


def _import(data: bytes, kind: str) -> base.Imported:
    # Each library loads only when its format is opened.
    match kind:
        case ".docx":
            from plainly.engine.formats.docx.read import read
        case ".pdf":
            from plainly.engine.formats.pdf.read import read
        case ".odt":
            from plainly.engine.formats.odt import read
        case ".rtf":
            from plainly.engine.formats.rtf import read
        case ".html":
            from plainly.engine.formats.webpage import read
        case ".epub":
            from plainly.engine.formats.epub import read
        case _:
            return textfile.read(data, _SOURCE_TEXT[kind])
    return read(data)
