"""Gets the stretches of text on each page of a PDF, with their places, from PDFium."""

import ctypes
import math
import re
import threading
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from plainly.engine.formats.base import DIVIDE_IT, MOST_CHARACTERS, MOST_PAGES
from plainly.engine.formats.errors import DocumentError, damaged

# PDFium marks a hyphen at a line end like this, and puts no line break after it.
_LINE_END_HYPHEN = "\x02\ufffe"
_WORD = re.compile(rf"[^\s\0{_LINE_END_HYPHEN}]+[{_LINE_END_HYPHEN}]?")
_HYPHENS = str.maketrans(_LINE_END_HYPHEN, "--")
_BULLET = re.compile(r"\W|\(?\w{1,3}[.)]|[\d.]{1,8}")
PDFIUM_LOCK = threading.Lock()  # It is not thread-safe.


@dataclass(slots=True)
class Stretch:
    """Words on one line with no wide gap among them. Heights are measured down the page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    stretches: list[Stretch]
    height: float
    pictures: int


def read_pages(data: bytes) -> list[Page]:
    with PDFIUM_LOCK:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in {raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY}:
                raise DocumentError(
                    "This PDF is locked with a password. Open it with the password, and save a "
                    "copy without one."
                ) from error
            raise damaged("PDF") from error
        try:
            return _pages(document)
        finally:
            document.close()


def _pages(document: Any) -> list[Page]:
    if len(document) > MOST_PAGES:
        raise DocumentError(f"The PDF has over {MOST_PAGES:,} pages, the limit. {DIVIDE_IT}")
    pages = []
    characters = 0
    for page in document:
        text = page.get_textpage()
        characters += text.count_chars()
        if characters > MOST_CHARACTERS:
            raise DocumentError(f"The PDF has over {MOST_CHARACTERS:,} characters. {DIVIDE_IT}")
        pictures = sum(1 for _ in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE], max_depth=2))
        pages.append(Page(*_stretches(text, page.get_bbox()), pictures))
        page.close()
    return pages


def _stretches(page: Any, box: tuple[float, ...]) -> tuple[list[Stretch], float]:
    count = page.count_chars()
    text = page.get_text_range()
    if len(text) != count:
        codes = (raw.FPDFText_GetUnicode(page.raw, index) for index in range(count))
        text = "".join(chr(min(code, 0x10FFFF)) for code in codes)
    by_turn: dict[int, list[Stretch]] = {}
    for word in _WORD.finditer(text):
        turn, placed = _place(page.raw, word)
        by_turn.setdefault(turn, []).append(placed)
    # Text that runs another way than most, such as a stamp in the margin, goes last.
    turns = sorted(by_turn, key=lambda turn: -len(by_turn[turn]))
    cosine, sine = _DIRECTIONS[turns[0] if turns else 0]
    edges = [x * sine - y * cosine for x in box[::2] for y in box[1::2]]
    stretches = []
    for rank, turn in enumerate(turns):
        for stretch in _gathered(by_turn[turn]):
            stretch.baseline += rank * 10_000 - min(edges)
            stretches.append(stretch)
    return stretches, max(edges) - min(edges)


_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def _place(page: Any, word: re.Match[str]) -> tuple[int, Stretch]:
    """The word's direction in quarter turns, and its place once the page is turned to suit."""
    x, y, matrix, box = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), raw.FS_RECTF()
    raw.FPDFText_GetCharOrigin(page, word.start(), x, y)
    raw.FPDFText_GetMatrix(page, word.start(), matrix)
    raw.FPDFText_GetLooseCharBox(page, word.end() - 1, box)
    turn = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
    cosine, sine = _DIRECTIONS[turn]
    size = abs(raw.FPDFText_GetFontSize(page, word.start())) * math.hypot(matrix.c, matrix.d)
    right = max(box.left * cosine + box.top * sine, box.right * cosine + box.bottom * sine)
    right = max(right, box.left * cosine + box.bottom * sine, box.right * cosine + box.top * sine)
    font = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(page, word.start(), font, len(font), None)
    return turn, Stretch(
        word[0].translate(_HYPHENS),
        x.value * cosine + y.value * sine,
        right,
        x.value * sine - y.value * cosine,
        max(round(size, 1), 1),
        b"Bold" in font.value or b"CMBX" in font.value,
    )


def _gathered(words: list[Stretch]) -> list[Stretch]:
    groups: list[list[Stretch]] = []
    for word in words:
        if groups and _follows(groups[-1], word):
            groups[-1].append(word)
        else:
            groups.append([word])
    stretches = []
    for group in groups:
        size = Counter(word.size for word in group).most_common(1)[0][0]
        baseline = next(word.baseline for word in group if word.size == size)
        text, bold = " ".join(word.text for word in group), all(word.bold for word in group)
        stretches.append(Stretch(text, group[0].left, group[-1].right, baseline, size, bold))
    return stretches


def _follows(group: list[Stretch], word: Stretch) -> bool:
    last = group[-1]
    size = max(last.size, word.size)
    reach = 3 if len(group) == 1 and _BULLET.fullmatch(last.text) else 0.95
    return abs(word.baseline - last.baseline) < 0.6 * size and (
        -size < word.left - last.right < reach * size
    )
