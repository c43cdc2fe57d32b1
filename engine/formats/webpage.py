"""Reads the text of a web page, without its menus and scripts. Nothing it links to is loaded."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from lxml import etree

from plainly.engine.formats.archive import Element
from plainly.engine.formats.base import DEEPEST_NESTING, Imported, left_out
from plainly.engine.formats.collect import BODY, Collector
from plainly.engine.formats.encodings import decode
from plainly.engine.formats.errors import too_deep
from plainly.engine.formats.raised import shifted
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import REGULAR, Face, StyledLine

_BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section
    summary table td th tr ul""".split()
)
_NEVER_TEXT = frozenset(
    "head title style template noscript button select textarea rt rp xml dialog".split()
)
_NAMED = {
    **dict.fromkeys(["img", "svg", "canvas"], "picture"),
    **dict.fromkeys(["iframe", "object", "video", "audio"], "embedded item"),
    "script": "script",
    "math": "equation",
}
_MENU_ROLES = frozenset("navigation menu menubar search contentinfo".split())
_MENU_NAME = re.compile(
    r"(?:(?:main|site|top|side|primary)[-_]?)?(?:nav|navbar|navigation|navbox|menu)"
    r"|breadcrumbs?|cookie[-_](?:banner|notice|consent)|skip[-_]link|mw-editsection"
)
_FURNITURE_NAME = re.compile(r"(?:(?:site|page)[-_]?)?(?:footer|sidebar)")
_UNSEEN = re.compile(r"display:none|visibility:hidden")
_WEIGHT = re.compile(r"(?<![\w-])font-weight:(\w+)")
_SLANT = re.compile(r"(?<![\w-])font-style:(\w+)")
_CHARSET = re.compile(rb"(?:charset|encoding)\s*=\s*[\"']?([\w-]+)", re.IGNORECASE)
_SELF_CLOSED = re.compile(r"<(script|title|style|textarea|iframe)\b[^<>]*/>")


@dataclass(frozen=True, slots=True)
class _Context:
    shape: StyledLine = BODY
    face: Face = REGULAR
    lists: tuple[bool, ...] = ()
    """Whether each of the lists around it is numbered."""
    in_content: bool = False
    shift: str = ""


def read(data: bytes) -> Imported:
    source, notices = decode_html(data)
    skipped: Counter[str] = Counter()
    lines = html_lines(source, skipped)
    return Imported.of(lines, [*notices, *left_out(skipped)])


def decode_html(data: bytes) -> tuple[str, tuple[str, ...]]:
    decoded = decode(data)
    declared = _CHARSET.search(data[:2048])
    if decoded.encoding == "cp1252" and declared:
        name = declared[1].decode().lower()
        # Browsers read these labels as Windows-1252, and pages rely on it.
        if name in {"iso-8859-1", "latin1", "us-ascii", "windows-1252"}:
            return decoded.text, ()
        with suppress(LookupError, UnicodeError):
            if not name.startswith("utf"):
                return data.decode(name), ()
    return decoded.text, decoded.notices


def html_lines(source: str, skipped: Counter[str], *, whole: bool = False) -> list[StyledLine]:
    """Counts what it leaves out in `skipped`. With `whole`, no text is taken for a menu."""
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # The parser drops whatever follows the closing tags, where browsers show it.
    source = re.sub(r"(?i)</(?:body|html)\s*>", "", _SELF_CLOSED.sub("", source))
    root = etree.fromstring(source.encode("utf-8", "replace") + b"<p>", parser)
    if any("depth" in error.message for error in parser.error_log):
        raise too_deep()
    collector = Collector()
    contexts = [_Context(in_content=whole)]
    # A stack, as old pages leave tags open and so nest deeper than Python can recurse.
    pending: list[tuple[Element, bool]] = [(root, True)]
    while pending:
        element, entering = pending.pop()
        if len(contexts) > 4 * DEEPEST_NESTING:
            raise too_deep()
        context = contexts[-1]
        if element.tag in _BLOCKS:
            collector.end(context.shape)
        if not entering:
            contexts.pop()
        elif (reason := _why_skipped(element, context, whole)) is not None:
            skipped[reason] += bool(reason)
        else:
            if element.tag == "br" and context.shape.role == Role.CODE:
                collector.end(context.shape)
            elif element.tag == "br":
                collector.soft_break(context.shape)
            contexts.append(_inside(element, context))
            pending += [(element, False), *((part, True) for part in reversed(element))]
            _add(collector, element.text, contexts[-1])
            continue
        _add(collector, element.tail, contexts[-1])
    collector.end()
    return collector.lines


def _add(collector: Collector, text: str | None, context: _Context) -> None:
    if text and context.shape.role == Role.CODE:
        for number, row in enumerate(text.split("\n")):
            if number:
                collector.end(context.shape)
            collector.add(row, collapse=False)
    elif text:
        collector.add(shifted(text, context.shift), context.face)


def _style(element: Element) -> str:
    return "".join(element.get("style", "").lower().split())


def _why_skipped(element: Element, context: _Context, whole: bool) -> str | None:
    """What to call a skipped element in the notice, or None if it is to be read."""
    tag, style, role = element.tag, _style(element), element.get("role", "")
    if tag in _NAMED:
        return _NAMED[tag]
    if tag in _NEVER_TEXT or "mso-list:ignore" in style or role == "doc-pagebreak":
        return ""
    if element.get("hidden") is not None or _UNSEEN.search(style):
        return "hidden passage"
    names = f"{element.get('class', '')} {element.get('id', '')}".lower().split()
    is_note = role == "doc-noteref" or "noteref" in element.get("epub:type", "")
    if is_note or (tag == "sup" and element.find("a") is not None):
        return "note mark"
    if whole or tag in {"html", "body", "main", "article"}:
        return None
    is_furniture = tag in {"footer", "aside"} or any(map(_FURNITURE_NAME.fullmatch, names))
    is_menu = any(map(_MENU_NAME.fullmatch, names)) and element.find(".//a") is not None
    if is_menu or tag == "nav" or role in _MENU_ROLES:
        reason = "menu"
    elif not context.in_content and (is_furniture or _is_masthead(element)):
        reason = "banner or sidebar"
    else:
        return None
    return reason if next(element.iter("main", "article"), None) is None else None


def _is_masthead(element: Element) -> bool:
    """A header may hold the text's own title, unless the text has its place elsewhere."""
    if element.tag != "header" and element.get("role") != "banner":
        return False
    beside = (part for sibling in islice(element.itersiblings(), 20) for part in sibling.iter("h1"))
    return element.find(".//h1") is None or next(beside, None) is not None


def _inside(element: Element, outer: _Context) -> _Context:
    tag, style = element.tag, _style(element)
    bold, italic = outer.face
    bold = bold or tag in {"b", "strong"}
    italic = italic or tag in {"i", "em", "cite"}
    # Google Docs wraps all that is copied in a <b> whose weight is normal.
    if weight := _WEIGHT.search(style):
        bold = weight[1] in {"bold", "bolder", "600", "700", "800", "900"}
    if slant := _SLANT.search(style):
        italic = slant[1] != "normal"
    lists = (*outer.lists, tag == "ol") if tag in {"ol", "ul"} else outer.lists
    shape = outer.shape
    if tag in {"h1", "h2", "h3", "h4", "h5", "h6"}:
        shape = StyledLine("", Role.HEADING, int(tag[1]))
    elif tag == "li":
        shape = StyledLine("", Role.LIST_ITEM, max(len(lists) - 1, 0), (), lists[-1:] == (True,))
    elif tag == "p" and (level := re.search(r"mso-list:l\d+level(\d)", style)):
        numbered = "".join(map(str, element.itertext())).strip()[:1].isdigit()
        shape = StyledLine("", Role.LIST_ITEM, max(int(level[1]) - 1, 0), (), numbered)
    elif tag in {"td", "th", "pre"}:
        shape = StyledLine("", Role.CODE if tag == "pre" else Role.TABLE_CELL)
    in_content = outer.in_content or tag in {"main", "article", "section", "blockquote"}
    shift = {"sup": "super", "sub": "sub"}.get(tag) or style.partition("vertical-align:")[2]
    return _Context(shape, (bold, italic), lists, in_content, shift or outer.shift)
