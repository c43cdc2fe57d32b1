"""Finds the blocks of a Markdown text with markdown-it, keeping exact offsets."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from plainly.engine.pacing import MANY, paced
from plainly.engine.text.blocks import Block, Role
from plainly.engine.text.inline import mask_inline

_PARSER = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
_PARSER.use(footnote_plugin, inline=False, move_to_end=False)
# Only "key: value" lines make front matter, so a text that opens with a rule keeps its prose.
_FRONT_MATTER = re.compile(
    r"(?:---[ \t]*\n(?:#.*\n|\n)*[\w\"'-][\w \"'-]{0,40}:(?:[ \t].*)?\n"
    r"(?:(?:[\w\"'-][\w \"'-]{0,40}:.*|[ \t#-].*|)\n)*?(?:---|\.\.\.)"
    r"|\+\+\+\n(?:.*\n)*?\+\+\+)[ \t]*(?:\n|\Z)"
)
# After a blank line, a letter or a quotation mark in the margin closes every list and quote.
_OPENING = r"""(?:[^\W\d_]|["“‘])"""
_FRESH_START = re.compile(rf"\n\n(?={_OPENING})")
_ONE_LINE_PARAGRAPH = re.compile(rf"{_OPENING}.*\n*")
_CONTAINERS = {"heading": Role.HEADING, "list_item": Role.LIST_ITEM, "table": Role.TABLE_CELL}
# Keyboards that type "#" with Alt often give the space after it as a no-break space.
_TYPED_NO_BREAK_SPACE = re.compile("^(#{1,6})\u00a0", re.MULTILINE)
_TASK_BOX = re.compile(r"\[[ xX]\] +")
_CELL = re.compile(r"(?:\\\||[^|])+")
_UNSHOWN_HTML = re.compile(r"<(?:!|\?|script|style|pre|textarea)", re.IGNORECASE)


class _Found(NamedTuple):
    role: Role
    start: int
    content: str
    level: int = 0


class _Part(NamedTuple):
    found: tuple[_Found, ...]
    references: tuple[str, ...] = ()
    is_open: bool = False
    """Whether it ends inside code or a comment, which the next part would carry on."""


def markdown_blocks(text: str) -> Iterator[Block]:
    skipped = 0
    if front := _FRONT_MATTER.match(text):
        skipped = front.end()
        yield _code(text, 0, skipped)
    # markdown-it would take these two for a line end and a bad character, and shift offsets.
    body = text.replace("\r", " ").replace("\0", " ")
    if "#\u00a0" in body:
        body = _TYPED_NO_BREAK_SPACE.sub(r"\1 ", body)
    parts = list(paced(_parts(body, skipped), MANY))
    references = frozenset(label for _, part in parts for label in part.references)
    for base, part in parts:
        for role, start, content, level in part.found:
            start, end = base + start, base + start + len(content)
            if role == Role.CODE:
                yield _code(text, start, end)
            else:
                masked, emphasis = mask_inline(
                    content, references if "[" in content else frozenset()
                )
                yield Block(role, start, text[start:end], masked, level, emphasis)


def _parts(body: str, start: int) -> Iterator[tuple[int, _Part]]:
    """Cuts the text where nothing can run on, so that an edit leaves the other parts parsed."""
    ends = [cut.end() for cut in paced(_FRESH_START.finditer(body, start), MANY)] + [len(body)]
    index, reach = 0, 1
    while index < len(ends):
        part = _parse(body[start : ends[index]])
        if part.is_open and index < len(ends) - 1:
            index, reach = min(index + reach, len(ends) - 1), 2 * reach
        else:
            yield start, part
            start, index, reach = ends[index], index + 1, 1


@lru_cache(maxsize=32_768)
def _parse(body: str) -> _Part:
    if _ONE_LINE_PARAGRAPH.fullmatch(body):
        return _Part((_Found(Role.PARAGRAPH, 0, body.rstrip()),))
    lines = body.split("\n")
    env: dict[str, dict[str, object]] = {}
    tokens = _PARSER.parse(body, env)
    last = tokens[-1] if tokens else None
    is_open = bool(
        last and last.type in {"fence", "html_block"} and last.map and last.map[1] >= len(lines) - 1
    )
    return _Part(tuple(_find(tokens, lines)), tuple(env.get("references", ())), is_open)


def _find(tokens: list[Token], lines: list[str]) -> Iterator[_Found]:
    starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
    roles = [Role.PARAGRAPH]
    level = 0
    for token in tokens:
        kind = token.type.rpartition("_")[0]
        if kind in _CONTAINERS:
            roles = [*roles, _CONTAINERS[kind]] if token.nesting > 0 else roles[:-1]
            level = int(token.tag[1]) if token.type == "heading_open" else 0
        elif token.map is None:
            continue
        elif token.type in {"fence", "code_block"} or (
            token.type == "html_block" and _UNSHOWN_HTML.match(token.content.lstrip())
        ):
            yield _Found(Role.CODE, starts[token.map[0]], "\n".join(lines[slice(*token.map)]))
        elif token.type == "tr_open":
            for start, content in _cells(lines[token.map[0]]):
                yield _Found(Role.TABLE_CELL, starts[token.map[0]] + start, content)
        elif token.type in {"inline", "html_block"} and roles[-1] != Role.TABLE_CELL:
            start, content = _locate(token, lines, starts)
            if roles[-1] == Role.LIST_ITEM and (box := _TASK_BOX.match(content)):
                start, content = start + box.end(), content[box.end() :]
            if content:
                yield _Found(roles[-1], start, content, level)


def _code(text: str, start: int, end: int) -> Block:
    source = text[start:end].rstrip("\n")
    return Block(Role.CODE, start, source, " " * len(source))


def _cells(row: str) -> Iterator[tuple[int, str]]:
    for cell in _CELL.finditer(row, len(row) - len(row.lstrip("> \t"))):
        if content := cell[0].strip():
            yield cell.start() + cell[0].index(content), content


def _locate(token: Token, lines: list[str], starts: list[int]) -> tuple[int, str]:
    """A token's text as it lies in the source, with spaces for the quote marks of later lines."""
    assert token.map
    parts: list[str] = []
    first = end = -1
    for number, line in enumerate(token.content.split("\n"), token.map[0]):
        content = line.strip()
        # Markers come before the content, so the last match is the content itself.
        column = lines[number].rfind(content) if content else -1
        if column < 0:
            continue
        start = starts[number] + column
        if first < 0:
            first = start
        else:
            parts.append("\n" + " " * (start - end - 1))
        parts.append(content)
        end = start + len(content)
    return first, "".join(parts)
