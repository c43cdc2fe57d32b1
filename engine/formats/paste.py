"""Cleans text that is pasted or dropped from a browser, Word or a PDF viewer."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from plainly.engine.formats.convert import as_markdown, as_plain
from plainly.engine.formats.encodings import with_newlines
from plainly.engine.formats.errors import DocumentError
from plainly.engine.formats.mend import Mender, spell_out_ligatures
from plainly.engine.formats.webpage import html_lines
from plainly.engine.text.blocks import Role
from plainly.engine.text.layout import Layout, Markup, find_blocks
from plainly.engine.text.sentences import DANGLING_WORDS, ends_sentence
from plainly.engine.text.styled import StyledLine

_CODE = re.compile(r"[{}=|`\t]|^ {3}|\w\(|^\s*(?:#|//|>)|-->", re.MULTILINE)
_ITEM = re.compile(r"\s*(?:[-*+•◦▪‣●■]|\d{1,3}[.)]|\(?[a-z]\))\s")
_HYPHENATED = re.compile(r"[a-z]{2}[-‐\u00ad] *\n[a-z]{2}")
_STRUCTURE = re.compile(r"<(?:p|h[1-6]|li|td)\b", re.IGNORECASE)
_WRAP_WIDTHS = range(30, 135)


def clean_paste(text: str, html: str | None, markup: Markup) -> str:
    """What to insert, given the clipboard's plain text and its HTML, if any."""
    text = spell_out_ligatures(with_newlines(text))
    if markup in {Markup.SUBTITLES, Markup.LINES}:
        return text
    lines = _structured(html) if html else []
    if len(lines) > 1 or (lines and not text.strip()):
        return spell_out_ligatures(_written(lines, markup)) + "\n" * text.endswith("\n")
    if not _is_hard_wrapped(text):
        return text
    before, after = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
    return before + _written(list(_unwrapped(text)), markup) + after


def _structured(html: str) -> list[StyledLine]:
    # Code editors and PDF viewers give HTML too, but only of spans and divisions.
    if not _STRUCTURE.search(html):
        return []
    try:
        lines = html_lines(html[max(html.find("<"), 0) :], Counter(), whole=True)
    except DocumentError:
        return []
    if all(line.role == Role.PARAGRAPH for line in lines):
        return [] if _is_hard_wrapped("\n".join(line.text for line in lines)) else lines
    return lines


def _written(lines: list[StyledLine], markup: Markup) -> str:
    if markup == Markup.STYLED:
        return "\n".join("• " * (line.role == Role.LIST_ITEM) + line.text for line in lines)
    return (as_markdown if markup == Markup.MARKDOWN else as_plain)(lines).rstrip("\n")


def _is_hard_wrapped(text: str) -> bool:
    """Whether full lines keep breaking off in the middle of a sentence."""
    rows = text.strip().split("\n")
    width = max(map(len, rows))
    if len(rows) < 2 or width >= _WRAP_WIDTHS.stop or len(_CODE.findall(text)) > len(rows) // 8:
        return False
    pairs = [(a.rstrip(), b) for a, b in pairwise(rows) if a.strip() and b.strip()]
    if sum(bool(_ITEM.match(row)) for row in rows) > len(rows) / 3:
        return False
    broken = sum(
        len(above) > 0.7 * width
        and not ends_sentence(above)
        and (below[0].islower() or above.split()[-1] in DANGLING_WORDS)
        for above, below in pairs
    )
    if _HYPHENATED.search(text):
        return broken > 0
    has_stops = any(mark in text for mark in ".!?")
    return has_stops and width in _WRAP_WIDTHS and broken >= max(2, 0.4 * len(pairs))


def _unwrapped(text: str) -> Iterator[StyledLine]:
    mender = Mender(text)
    end = 0
    for block in find_blocks(text, Layout()):
        label, end = text[end : block.start].strip(), block.end
        prose = mender.unwrap(block.source.split("\n"))
        if block.role == Role.LIST_ITEM and len(label) == 1:
            yield StyledLine(prose, Role.LIST_ITEM)
        elif label:
            yield StyledLine(f"{label} {prose}")
        else:
            yield StyledLine(prose, block.role, 2)
    if rest := text[end:].strip():
        yield StyledLine(rest)
