"""Decodes text files, and writes edits back with the same encoding and line endings."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from plainly.engine.formats.errors import DocumentError
from plainly.engine.text.diff import matches

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Python refuses the five bytes that Windows-1252 leaves unused; Windows itself keeps them.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_STRAY_BYTES = {0xDC00 + byte: _WINDOWS[byte] for byte in range(128, 256)}
_LINE_END = re.compile(r"(\r\n|\r|\n)")
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 65_536


@dataclass(frozen=True, slots=True)
class Decoded:
    raw: str
    """With the file's own line endings."""
    encoding: str = "utf-8"
    mark: bytes = b""
    notices: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return with_newlines(self.raw)


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> Decoded:
    decoded = _decode(data)
    sample = decoded.raw[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > max(2, len(sample) // 50):
        raise DocumentError(
            "This is a binary file, not text. Open it in the program that made it, and save it "
            "as .docx or .txt."
        )
    return decoded


def _decode(data: bytes) -> Decoded:
    mark, encoding = next((m for m in _MARKS if data.startswith(m[0])), (b"", _unmarked(data)))
    body = data[len(mark) :]
    with suppress(UnicodeDecodeError):
        guessed = not mark and encoding != "utf-8"
        notices = ("The file does not name its encoding, and was read as UTF-16.",) * guessed
        return Decoded(body.decode(encoding), encoding, mark, notices)
    if encoding != "utf-8":
        if mark:
            raise DocumentError("This Unicode text file is damaged or cut short. Get a fresh copy.")
    else:
        escaped = body.decode("utf-8", "surrogateescape")
        stray = len(re.findall("[\udc80-\udcff]", escaped))
        if mark or len(re.findall("[^\0-\x7f]", escaped)) >= 2 * stray:
            notice = "The file mixes UTF-8 with Windows-1252. Check its accents and quotes."
            return Decoded(escaped.translate(_STRAY_BYTES), "mixed", mark, (notice,))
    notice = (
        "The file is not UTF-8, and was read as Windows-1252. If some letters look wrong, save "
        "it as UTF-8 in the program that made it."
    )
    return Decoded(codecs.charmap_decode(body, "strict", _WINDOWS)[0], "cp1252", b"", (notice,))


def _unmarked(data: bytes) -> str:
    """In UTF-16, every other byte of English is zero."""
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > 0.6 * len(high) and low.count(0) < 0.1 * len(low):
            return encoding
    return "utf-8"


def encode(text: str, original: bytes | None = None) -> tuple[bytes, list[str]]:
    """The bytes to save, in the manner of `original`, and notices."""
    old = _decode(original or b"")
    if original is not None and text == old.text:
        return original, []
    raw = _with_old_line_endings(text, old.raw)
    with suppress(UnicodeEncodeError):
        if old.encoding == "cp1252":
            data = codecs.charmap_encode(raw, "strict", codecs.charmap_build(_WINDOWS))[0]
        else:
            data = old.mark + raw.encode(old.encoding.replace("mixed", "utf-8"))
        # A few texts would be taken for another encoding when they are opened again.
        with suppress(DocumentError):
            if _decode(data).raw == raw:
                return data, ["The file is now UTF-8 throughout."] * (old.encoding == "mixed")
    data = raw.encode("utf-8")
    if _decode(data).raw != raw:
        data = codecs.BOM_UTF8 + data
    notice = "The text has characters that the file's encoding lacks, so it was saved as UTF-8."
    return data, [notice] * (old.encoding != "utf-8")


def _with_old_line_endings(text: str, old: str) -> str:
    if "\r" not in old:
        return text
    parts = _LINE_END.split(old)
    old_lines, old_endings = parts[::2], parts[1::2]
    counts = Counter(old_endings)
    usual = counts.most_common(1)[0][0]
    if len(counts) == 1:
        return text.replace("\n", usual)
    lines = text.split("\n")
    endings: list[str] = []
    next_old = 0
    for start, new_start, size in [*matches(old_lines, lines), (len(old_lines), len(lines), 0)]:
        changed = new_start - len(endings)
        endings += (old_endings[next_old:start] + [usual] * changed)[:changed]
        endings += [*old_endings[start : start + size], usual][:size]
        next_old = start + size
    endings[-1] = ""
    mixed = "".join(line + ending for line, ending in zip(lines, endings, strict=True))
    # A CR that comes to stand before an LF would read as one line ending.
    return mixed if with_newlines(mixed) == text else text.replace("\n", usual)
