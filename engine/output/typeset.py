"""What every PDF shares: the bundled fonts, safe markup for ReportLab, and numbered pages."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph

from plainly.engine.output.content import MARGIN, PAPERS
from plainly.resources import RESOURCES

REGULAR, BOLD = "Andika-Regular", "Andika-Bold"
_FAMILY = (REGULAR, BOLD, "Andika-Italic", "Andika-BoldItalic")
_FALLBACK = "DejaVuSans"
_BOX = "□"
_UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_LINE_BREAK = re.compile("[\n\v\f\u2028\u2029]")
# Every PDF reads its letters from the same open fonts.
_BUILDING = threading.Lock()
_LONGEST_PARAGRAPH = 12_000


def markup(text: str, *, bold: bool = False, italic: bool = False) -> str:
    """The text as ReportLab's markup, in which nothing that the user wrote acts as a tag."""
    parts = []
    for font, group in groupby(_seen(text), _font_for):
        part = "".join(group)
        part = escape(part if font else _BOX * len(part), quote=False)
        parts.append(part if font == REGULAR else f'<font face="{_FALLBACK}">{part}</font>')
    result = _LINE_BREAK.sub("<br/>", "".join(parts))
    result = f"<b>{result}</b>" if bold else result
    return f"<i>{result}</i>" if italic else result


def unprintable(text: str) -> list[str]:
    """The characters that `markup` turns into boxes."""
    return [char for char in dict.fromkeys(_seen(text)) if not _font_for(char)]


def portions(parts: Iterable[str]) -> Iterator[str]:
    """Joins a paragraph's markup, but breaks the line now and then in one of many pages.

    ReportLab sets what is left of a paragraph again for each page, which takes quadratic time.
    """
    portion = ""
    for part in parts:
        if len(portion) > _LONGEST_PARAGRAPH and part.startswith(" "):
            yield portion
            portion = ""
        portion += part
    yield portion


def text_style(size: float, spacing: float = 1.35, **settings: Any) -> ParagraphStyle:
    _fonts()
    defaults: dict[str, Any] = {"fontName": REGULAR, "bulletFontName": REGULAR, "allowWidows": 0}
    return ParagraphStyle("text", fontSize=size, leading=size * spacing, **(defaults | settings))


def build_pdf(story: Sequence[Flowable], title: str, paper: str) -> bytes:
    """Each page's foot has its number, and after the first page the title too."""
    width, height = PAPERS[paper]
    short_title = title if len(title) <= 60 else title[:58].rstrip() + "…"

    def draw_foot(canvas: Canvas, _: BaseDocTemplate) -> None:
        page = canvas.getPageNumber()
        lead = f"{short_title}  ·  " if short_title and page > 1 else ""
        foot = Paragraph(markup(f"{lead}Page {page}"), text_style(10, alignment=1))
        foot.wrap(width - 2 * MARGIN, MARGIN)
        foot.drawOn(canvas, MARGIN, MARGIN / 2)

    output = BytesIO()
    frame = Frame(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN, 0, 0, 0, 0)
    _fonts()
    document = BaseDocTemplate(
        output,
        pagesize=(width, height),
        pageTemplates=[PageTemplate(frames=[frame], onPage=draw_foot)],
        title=title.encode("utf-8", "replace").decode(),
        author="",
        subject="",
        creator="Plainly",
        lang="en",
        initialFontName=REGULAR,
    )
    with _BUILDING:
        document.build(list(story))
    return output.getvalue()


def _seen(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


@cache
def _fonts() -> dict[str, frozenset[int]]:
    """Registers the fonts, and gives the characters of the two that are searched."""
    covers = {}
    for name in (*_FAMILY, _FALLBACK):
        font = TTFont(name, str(RESOURCES / "fonts" / f"{name}.ttf"))
        pdfmetrics.registerFont(font)
        covers[name] = frozenset(font.face.charToGlyph)
    pdfmetrics.registerFontFamily(REGULAR, *_FAMILY)
    return {name: covers[name] for name in (REGULAR, _FALLBACK)}


@lru_cache(maxsize=4096)
def _font_for(char: str) -> str:
    """Empty where no font will do. Right-to-left letters would come out in the wrong order."""
    if unicodedata.bidirectional(char) in {"R", "AL"}:
        return ""
    found = next((name for name, cover in _fonts().items() if ord(char) in cover), "")
    return REGULAR if char.isspace() else found
