"""Tells what a file really is from its first bytes, and refuses one that is misnamed."""

import re

from plainly.engine.formats.errors import DocumentError

_COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP", re.DOTALL)
_PDF = re.compile(rb"\s*%PDF-\d\.\d\s*[\r\n%]")
_RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf")
_HTML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)", re.IGNORECASE)
_EXPORT = "Open it in the program that made it, and save or export it as .docx."
_OTHER_PROGRAMS = {
    ".pages": "an Apple Pages file",
    ".gdoc": "only a link to a Google document",
    ".wps": "a Microsoft Works file",
    ".wpd": "a WordPerfect file",
}


def real_extension(data: bytes, extension: str) -> str | None:
    """The extension that the content calls for, or None where it could be any text."""
    if extension in _OTHER_PROGRAMS:
        raise DocumentError(f"This is {_OTHER_PROGRAMS[extension]}. {_EXPORT}")
    if data.startswith(_COMPOUND):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise DocumentError(
                "This document is locked with a password. Open it in Word, and save a copy "
                "without one."
            )
        raise old_word_file()
    if _PICTURE.match(data):
        raise DocumentError(
            "This is a picture, not a text document. Run it through text recognition (OCR) first."
        )
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from plainly.engine.formats.archive import Archive

        return Archive(data, "file").extension()
    if _PDF.match(data) or (extension == ".pdf" and b"%PDF-" in data[:1024]):
        return ".pdf"
    if _RTF.match(data):
        return ".rtf"
    # Text and Markdown files may rightly hold HTML.
    return ".html" if extension not in {".txt", ".md"} and _HTML.match(data) else None


def old_word_file() -> DocumentError:
    return DocumentError(
        "This is an old Word (.doc) or Office file. Open it in Word or LibreOffice, and save it "
        "as .docx."
    )
