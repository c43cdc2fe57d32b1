"""Reads a block as its visible characters, each with the markup that belongs to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from plainly.engine.text.blocks import HIDDEN, OPAQUE

_MARK = re.compile(
    r"""(?P<note>!\[.*?\](?:\(.*\)|\[.*?\])?|\[\^[^\]]*\]|<!--.*?-->)
      | (?P<link_end>\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])?)
      | (?P<cue>\n(?:.*\n)?)
      | ~~ | </?\w[^<>]*> | .""",
    re.VERBOSE | re.DOTALL,
)
_RUN = re.compile(f"{HIDDEN}+|[^{HIDDEN}]")
# Characters with nothing hidden behind them, so that none is a stand-in or the start of a cue.
_PLAIN = re.compile(f"[^{HIDDEN}]+(?!{HIDDEN})")
_ENTITY = re.compile(r"&#?\w+;")
_CUE_TIME = re.compile(r"\n.*\d[ \t]*--?>")
_TAG_NAME = re.compile(r"</?(\w+)")
# An escape, and the word joiner that typesetters put before a dash.
_LEADING = frozenset({"\\", "\u2060"})


class Wrapper(NamedTuple):
    """The marks before and after emphasised or linked words."""

    opener: str
    closer: str
    number: int
    """Keeps two stretches of the same style from running into one."""


@dataclass(slots=True)
class Cell:
    """A visible character. All the white space between two words is one cell."""

    start: int
    end: int
    is_space: bool
    lead: str = ""
    """Markup that travels in front of it, such as the backslash of an escape."""
    note: str = ""
    """Markup that travels behind it, such as a footnote mark."""
    is_cue: bool = False
    """Whether it holds the times of a subtitle."""
    wrappers: tuple[Wrapper, ...] = ()


@dataclass(slots=True)
class _Mark:
    text: str
    position: int
    """How many cells come before it."""
    closer: str = ""
    closes: bool = False


@lru_cache(maxsize=8)
def read_cells(source: str, masked: str) -> tuple[list[Cell], dict[int, int]]:
    """The cells in order, and which cell each visible offset of the block belongs to."""
    cells: list[Cell] = []
    marks: list[_Mark] = []
    owners: dict[int, int] = {}

    def add(start: int, end: int, is_space: bool) -> None:
        if is_space and cells and cells[-1].is_space and cells[-1].end == start:
            cells[-1].end = end
        else:
            cells.append(Cell(start, end, is_space))
        owners[start] = len(cells) - 1

    for start, end, kind in _parts(source, masked):
        if kind == "mark":
            marks.append(_Mark(source[start:end], len(cells)))
        elif kind == "plain":
            for place, char in enumerate(masked[start:end], start):
                add(place, place + 1, char == " ")
        else:
            add(start, end, kind != "letter")
            cells[-1].is_cue |= kind == "cue"
    _pair(marks, cells)
    _attach(marks, cells)
    return cells, owners


def _parts(source: str, masked: str) -> Iterator[tuple[int, int, str]]:
    position = 0
    while run := _RUN.match(masked, position):
        if plain := _PLAIN.match(masked, position):
            start, position = plain.span()
            yield start, position, "plain"
            continue
        start, position = run.span()
        if run[0] == " " and (end := _end_of_cue(source, masked, start)):
            yield start, end, "cue"
            position = end
            continue
        if run[0] == OPAQUE or run[0] == " " or source[start] == "&":
            position = _end_of_stand_in(source, masked, start)
        if run[0][0] != HIDDEN:
            yield start, position, "space" if run[0] == " " else "letter"
            continue
        for mark in _MARK.finditer(source, start, position):
            is_space = mark[0].isspace() or (mark[0] == "\\" and source[mark.end() :][:1] == "\n")
            yield *mark.span(), "cue" if mark["cue"] else "space" if is_space else "mark"


def _end_of_cue(source: str, masked: str, start: int) -> int:
    """All that lies between two subtitles, tags included, shows as one space. 0 for any other."""
    hidden = _RUN.match(masked, start + 1)
    is_cue = hidden and hidden[0][0] == HIDDEN and _CUE_TIME.search(source, start, hidden.end())
    return hidden.end() if hidden and is_cue else 0


def _end_of_stand_in(source: str, masked: str, start: int) -> int:
    """Code, addresses, entities and `<br>` show as one character, followed by hidden ones."""
    hidden = _RUN.match(masked, start + 1)
    if not hidden or hidden[0][0] != HIDDEN:
        return start + 1
    whole = source[start : hidden.end()]
    if entity := _ENTITY.match(whole):
        return start + entity.end()
    if whole[0] == "<" and ">" in whole:
        return start + whole.index(">") + 1
    if masked[start] != OPAQUE:
        return start + 1
    found = re.match(r"(`+).*?(?<!`)\1(?!`)|[^\s*<\]]*[^\s*<\]_~]", whole, re.DOTALL)
    return start + (found.end() if found else 1)


def _closes(opener: str, mark: str) -> bool:
    if mark.startswith("</"):
        return _TAG_NAME.findall(opener.lower())[:1] == _TAG_NAME.findall(mark.lower())[:1]
    return opener == "[" if mark[0] == "]" else opener == mark and mark in {"*", "_", "~~"}


def _pair(marks: list[_Mark], cells: list[Cell]) -> None:
    opened: list[_Mark] = []
    for mark in marks:
        after_space = mark.position == 0 or cells[mark.position - 1].is_space
        could_open = mark.text in {"*", "_", "~~"}
        for depth in range(len(opened) - 1, max(-1, len(opened) - 9), -1):
            opener = opened[depth]
            # A pair with no words inside, such as "[music]" in a subtitle, is a note.
            starts_here = (could_open and after_space) or opener.position == mark.position
            if _closes(opener.text, mark.text) and not starts_here:
                opener.closer, mark.closes = mark.text, True
                del opened[depth:]
                break
        else:
            if could_open or mark.text == "[" or re.match(r"<\w", mark.text):
                opened.append(mark)


def _attach(marks: list[_Mark], cells: list[Cell]) -> None:
    wrappers: tuple[Wrapper, ...] = ()
    done = 0
    for number, mark in enumerate(marks, 1):
        for cell in cells[done : mark.position]:
            cell.wrappers = wrappers
        done = mark.position
        before = cells[done - 1] if done else None
        if mark.closer:
            wrappers = (*wrappers, Wrapper(mark.text, mark.closer, number))
        elif mark.closes:
            wrappers = wrappers[:-1]
        elif done < len(cells) and (before is None or before.is_space or mark.text in _LEADING):
            cells[done].lead += mark.text
        elif before:
            before.note += mark.text
