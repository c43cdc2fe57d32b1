"""Finds the paragraphs and list items of plain text, hard-wrapped or not."""

import re
from collections.abc import Iterator

from plainly.engine.text.blocks import Block, Role, mask_plain
from plainly.engine.text.sentences import DANGLING_WORDS, ends_sentence, sentence_spans

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_BULLET = re.compile(r"[-*+•◦▪‣·●■]\s+(?=\S)")
_NUMBER = re.compile(r"(?:\d{1,3}[.)]|\(?[a-z\d]\)|[a-h]\.)\s+(?=\S)")
_HEADING = re.compile(r"(#{1,6})[ \t]+(?=\S)")
_RULE = re.compile(r"([-=_*~] ?)\1{2,}")
# Nobody wraps wider than this, so a longer line is a whole paragraph.
_WIDEST_WRAP = 135
_NARROWEST_WRAP = 28

Line = re.Match[str]


def line_blocks(text: str) -> Iterator[Block]:
    for line in _LINE.finditer(text):
        yield Block(Role.LINE, line.start(), line[0], mask_plain(line[0]))


def plain_blocks(text: str) -> Iterator[Block]:
    for group in _groups(text):
        width = max(len(line[0]) for line in group)
        first = 0
        for index in range(1, len(group) + 1):
            if index == len(group) or _breaks(group[first], group[index - 1], group[index], width):
                yield _block(text, group[first].start(), group[index - 1].end())
                first = index


def _groups(text: str) -> Iterator[list[Line]]:
    """Runs of lines with no blank line or rule between them."""
    group: list[Line] = []
    for line in _LINE.finditer(text):
        rule = _RULE.fullmatch(line[0])
        if group and (rule or text.count("\n", group[-1].end(), line.start()) > 1):
            yield group
            group = []
        if not rule:
            group.append(line)
    if group:
        yield group


def _breaks(first: Line, above: Line, below: Line, width: int) -> bool:
    """Whether the writer, and not the wrapping, ended the line `above`."""
    before, after = above[0], below[0]
    in_list = bool(_BULLET.match(first[0]) or _NUMBER.match(first[0]))
    closed = ends_sentence(before) or before.endswith(":")
    had_room = width > _WIDEST_WRAP or len(before) + len(after.split(None, 1)[0]) < 0.75 * width
    if _HEADING.match(before) or _HEADING.match(after) or ("\t" in before and "\t" in after):
        return True
    if _BULLET.match(after) or _NUMBER.match(after):
        # A dash or a number can also be the word that wrapping happened to move down.
        return in_list or closed or had_room or (first is above and width < _NARROWEST_WRAP)
    if after[0].islower():
        return False
    if ends_sentence(before):
        tail = before[-40:]
        divided = any(end == len(tail) for _, end in sentence_spans(f"{tail} {after[:40]}"))
        return divided and (had_room or in_list)
    if before[-1] in ",;-–—" or before.rsplit(None, 1)[-1] in DANGLING_WORDS:
        return False
    return (had_room and (first is above or closed)) or (width < _NARROWEST_WRAP and first is above)


def _block(text: str, start: int, end: int) -> Block:
    role, level = Role.PARAGRAPH, 0
    if marker := _HEADING.match(text, start, end):
        role, level, start = Role.HEADING, len(marker[1]), marker.end()
    elif marker := _BULLET.match(text, start, end) or _NUMBER.match(text, start, end):
        role, start = Role.LIST_ITEM, marker.end()
    return Block(role, start, text[start:end], mask_plain(text[start:end]), level)
