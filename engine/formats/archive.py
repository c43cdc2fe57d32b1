"""Opens zipped documents and their XML within the limits, reading nothing outside them."""

import io
import posixpath
import zipfile
import zlib
from urllib.parse import unquote

from lxml import etree

from plainly.engine.formats.base import (
    DIVIDE_IT,
    LARGEST_UNPACKED,
    LARGEST_UNPACKED_TEXT,
    MEGABYTE,
    MOST_PARTS,
)
from plainly.engine.formats.errors import DocumentError, damaged, too_deep

Element = etree._Element

_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError)
_MIME_TYPES = {b"application/epub+zip": ".epub", b"application/vnd.oasis.opendocument.text": ".odt"}


class Archive:
    def __init__(self, data: bytes, kind: str) -> None:
        """`kind` names the format in messages."""
        self._kind = kind
        self._text_read = 0
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _BROKEN as error:
            raise damaged(kind) from error
        parts = self._zip.infolist()
        self._parts = {_key(part.filename): part for part in parts}
        if len(parts) > MOST_PARTS:
            raise DocumentError(f"The file has over {MOST_PARTS:,} parts, the limit. {DIVIDE_IT}")
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise _too_large(LARGEST_UNPACKED)
        if any(part.flag_bits & 1 for part in parts):
            raise locked()
        # Documents use no other methods, and the others cannot be unpacked within a limit.
        if any(p.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} for p in parts):
            raise damaged(kind)

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def extension(self) -> str:
        mime = self.text("mimetype").strip() if "mimetype" in self else b""
        for prefix, extension in _MIME_TYPES.items():
            if mime.startswith(prefix):
                return extension
        if "META-INF/container.xml" in self:
            return ".epub"
        if any(name.startswith("word/") for name in self._parts):
            return ".docx"
        if "content.xml" in self and not mime:
            return ".odt"
        if mime or any(name.startswith(("xl/", "ppt/")) for name in self._parts):
            raise DocumentError(
                "This is a spreadsheet or a presentation. Copy its text and paste it instead."
            )
        if "[Content_Types].xml" in self:
            return ".docx"
        raise DocumentError("This is a zip archive, not a document. Unpack it and open its files.")

    def read(self, name: str) -> bytes:
        try:
            return self._unpack(self._parts[_key(name)])
        except _BROKEN as error:
            raise damaged(self._kind) from error

    def text(self, name: str) -> bytes:
        """Reads a part that will be parsed, which costs several times its size in memory."""
        self._text_read += self._parts[_key(name)].file_size if name in self else 0
        if self._text_read > LARGEST_UNPACKED_TEXT:
            raise _too_large(LARGEST_UNPACKED_TEXT)
        return self.read(name)

    def xml(self, name: str) -> Element:
        parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
        )
        try:
            root = etree.fromstring(self.text(name), parser)
        except etree.XMLSyntaxError as error:
            raise (too_deep() if "depth" in str(error) else damaged(self._kind)) from error
        if next(root.iter(etree.Entity), None) is not None:
            raise DocumentError(
                "The file uses XML entities, which Plainly does not load. Open it in the program "
                "that made it and save it again."
            )
        return root

    def replacing(self, name: str, content: bytes) -> bytes:
        """The same archive with one part changed."""
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as copy:
            for key, part in self._parts.items():
                entry = zipfile.ZipInfo(part.filename, part.date_time)
                entry.compress_type = part.compress_type
                copy.writestr(entry, content if key == _key(name) else self.read(key))
        return output.getvalue()

    def _unpack(self, part: zipfile.ZipInfo) -> bytes:
        # Asking for a size stops a part that is larger than it claims to be.
        with self._zip.open(part) as file:
            return file.read(part.file_size + 1)


def part_name(base: str, link: str) -> str:
    """The part that `link`, found in the part `base`, points at."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(link))).lstrip("/")


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def locked() -> DocumentError:
    return DocumentError(
        "The file is locked with a password or copy protection. Get or save an unlocked copy."
    )


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


def _too_large(limit: int) -> DocumentError:
    return DocumentError(
        f"The file is too large: it unpacks to over {limit // MEGABYTE:,} MB. {DIVIDE_IT}"
    )
