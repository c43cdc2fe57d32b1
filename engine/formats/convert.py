"""Turns any text into styled lines, and styled lines into Markdown or plain text."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from plainly.engine.text.blocks import HIDDEN, OPAQUE, Block, Role
from plainly.engine.text.layout import Layout, Markup, find_blocks
from plainly.engine.text.styled import REGULAR, SOFT_BREAK, Face, StyledLine, emphasis_of, restyle

_LIST_MARKER = re.compile(r"([> \t]*)(?:([-*+•◦▪‣·●■])|(\d+)[.)]|(\S+))\s+(?:\[[ xX]\] +)?")
_RULE = re.compile(r"^ {0,3}([-*_~] ?)\1{2,}$", re.MULTILINE)
_FENCE = re.compile(r"\s*(?:```|~~~)")
_FRONT_MATTER_OR_COMMENT = ("---", "+++", "<!", "<?", "<script", "<style")
_INLINE_MARKUP = re.compile(r"[\\*`\[<~|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[#>=]|[-+](?:[\s-]|$)))")
_EDGES = re.compile(r"(\s*)(.*\S|)(\s*)", re.DOTALL)
_JOINERS = "\u00ad\u200b\u2060"


def styled_lines(text: str, layout: Layout, *, blanks: bool = False) -> list[StyledLine]:
    """One line for each paragraph, unwrapped and without markup.

    With `blanks`, styled text keeps its empty lines, and so its line numbers.
    """
    if layout.markup == Markup.STYLED:
        return [line for line in restyle(text, layout.lines) if blanks or line.text.strip()]
    lines: list[StyledLine] = []
    indents: list[int] = []
    end = 0
    for block in find_blocks(text, layout):
        gap, end = text[end : block.start], block.end
        if "\n\n" in gap and _RULE.search(gap.partition("\n\n")[2]):
            lines.append(StyledLine("* * *"))
        if block.role == Role.CODE:
            lines += _code(block)
            continue
        if block.role == Role.HEADING and not block.level and layout.markup == Markup.MARKDOWN:
            # Markdown's writers mark their headings, so a guess is not made into one.
            block = replace(block, role=Role.PARAGRAPH)
        line = _unmarked(block, layout.markup)
        if block.role == Role.LIST_ITEM:
            line = _as_item(line, gap.rpartition("\n")[2], indents)
        else:
            indents.clear()
        lines += [line] * bool(line.text)
    return lines


def losses(text: str, layout: Layout) -> list[str]:
    """Notices of what `styled_lines` does not carry."""
    if layout.markup == Markup.SUBTITLES:
        return ["Only the spoken text was saved: no cue times, tags, sounds or speakers' names."]
    notices = []
    if layout.markup == Markup.MARKDOWN and re.search(r"\]\(|\]:|<!--|\A---\n", text):
        notices.append("Link addresses, pictures, note marks and comments were left out.")
    has_table = any(block.role == Role.TABLE_CELL for block in find_blocks(text, layout))
    return notices + ["Tables were saved as text, with each cell on a line of its own."] * has_table


def _code(block: Block) -> list[StyledLine]:
    if block.source.lstrip().startswith(_FRONT_MATTER_OR_COMMENT):
        return []
    rows = block.source.split("\n")
    if _FENCE.match(rows[0]):
        rows = rows[1 : -1 if _FENCE.match(rows[-1]) else None]
    return [StyledLine(row, Role.CODE) for row in rows]


def _unmarked(block: Block, markup: Markup) -> StyledLine:
    faces = StyledLine(block.source, emphasis=block.emphasis).faces()
    letters: list[tuple[str, Face]] = []
    for letter, face in zip(_shown(block, markup), faces, strict=True):
        if letter and (letter != " " or (letters and letters[-1][0] != " ")):
            letters.append((letter, face))
    if letters and letters[-1][0] == " ":
        letters.pop()
    emphasis = emphasis_of((1, face) for _, face in letters)
    level = (block.level or 1) if block.role == Role.HEADING else 0
    role = Role.PARAGRAPH if block.role == Role.LINE else block.role
    return StyledLine("".join(letter for letter, _ in letters), role, level, emphasis)


def _shown(block: Block, markup: Markup) -> Iterator[str]:
    """For each character, what stands for it once the markup is gone."""
    verbatim = opened = False
    closer = ""
    for source, mask in zip(block.source, block.masked, strict=True):
        # Masks hide code and addresses from the scores, but they are part of the text.
        verbatim = mask == OPAQUE or (verbatim and mask == HIDDEN)
        if verbatim and markup != Markup.PLAIN:
            if mask == OPAQUE:
                closer, opened = {"`": "`", "<": ">"}.get(source, "*]<\n"), False
            is_edge = source in closer or (mask == OPAQUE and source == "<")
            verbatim = not (opened and source in closer)
            opened = opened or not is_edge
            yield "" if is_edge else source.replace("\n", " ")
        elif verbatim or source in _JOINERS or (source in "\t\u00a0\u202f" and mask == " "):
            yield source
        else:
            yield mask.strip(HIDDEN)


def _as_item(line: StyledLine, prefix: str, indents: list[int]) -> StyledLine:
    marker = _LIST_MARKER.fullmatch(prefix) if prefix.strip("> \t") else None
    if marker is None:
        return replace(line, role=Role.PARAGRAPH)
    if marker[4] or (marker[3] and not indents and marker[3] != "1"):
        # Word would number these differently, so they keep the label that was typed.
        label = prefix.strip() + " "
        spans = (
            replace(s, start=s.start + len(label), end=s.end + len(label)) for s in line.emphasis
        )
        return StyledLine(label + line.text, emphasis=tuple(spans))
    indent = len(marker[1].expandtabs(4))
    indents[:] = [*(outer for outer in indents if outer < indent), indent]
    return replace(line, level=len(indents) - 1, numbered=bool(marker[3]))


def as_markdown(lines: Iterable[StyledLine]) -> str:
    return _written(lines, _markdown_line, "```")


def as_plain(lines: Iterable[StyledLine]) -> str:
    return _written(lines, _plain_line, "")


def _written(lines: Iterable[StyledLine], write: Callable[[StyledLine], str], fence: str) -> str:
    chunks = []
    for role, found in groupby(lines, key=lambda line: line.role):
        if role == Role.CODE:
            code = "\n".join(line.text for line in found)
            edge = max(re.findall("`+", code) or [""], key=len) + fence if fence else ""
            chunks.append(f"{edge}\n{code}\n{edge}".strip("\n"))
        elif role in {Role.LIST_ITEM, Role.TABLE_CELL}:
            # As items, cells are still not taken for headings or sentences.
            chunks.append("\n".join(_items(found, write)))
        else:
            chunks += map(write, found)
    return "\n\n".join(chunks) + "\n" * bool(chunks)


def _items(items: Iterable[StyledLine], write: Callable[[StyledLine], str]) -> Iterator[str]:
    numbers: list[int] = []
    for item in items:
        depth = min(item.level, len(numbers))
        numbers = [*numbers, 0][: depth + 1]
        numbers[depth] = numbers[depth] + 1 if item.numbered else 0
        marker = f"{numbers[depth]}. " if item.numbered else "- "
        indent = "    " * depth
        yield indent + marker + write(item).replace("\n", "\n" + indent + " " * len(marker))


def _plain_line(line: StyledLine) -> str:
    text = line.text.strip().replace(SOFT_BREAK, " " if line.role == Role.HEADING else "\n")
    # Most headings are known by their shape, and look better without a mark.
    if line.role == Role.HEADING:
        first = find_blocks(f"{text}\n\nText.", Layout())[0]
        if first.role != Role.HEADING:
            return f"{_hashes(line)} {text}"
    return text


def _markdown_line(line: StyledLine) -> str:
    is_heading = line.role == Role.HEADING
    runs = [(line.text, REGULAR)] if is_heading else list(line.runs())
    parts = []
    for index, (text, (bold, italic)) in enumerate(runs):
        before, core, after = next(_EDGES.finditer(text)).groups()
        mark = "*" * (2 * bold + italic) if any(map(str.isalnum, core)) else ""
        # Stars between a letter and a punctuation mark would show as stars.
        touches_before = not before and index > 0 and not runs[index - 1][0][-1].isspace()
        touches_after = not after and index + 1 < len(runs) and not runs[index + 1][0][0].isspace()
        while mark and touches_before and not core[0].isalnum():
            before, core = before + core[0], core[1:]
        while mark and touches_after and not core[-1].isalnum():
            core, after = core[:-1], core[-1] + after
        parts.append(mark.join(_INLINE_MARKUP.sub(r"\\\g<0>", p) for p in (before, core, after)))
    rows = [_BLOCK_MARKUP.sub(r"\1\\", r.strip()) for r in "".join(parts).split(SOFT_BREAK)]
    rows = [row for row in rows if row]
    return f"{_hashes(line)} {' '.join(rows)}" if is_heading else "  \n".join(rows)


def _hashes(line: StyledLine) -> str:
    return "#" * min(line.level or 1, 6)
