"""How a text is to be read, and the blocks that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from plainly.engine.pacing import MANY, paced
from plainly.engine.text.blocks import Block, Role
from plainly.engine.text.plain import line_blocks, plain_blocks
from plainly.engine.text.sentences import DANGLING_WORDS, ends_sentence
from plainly.engine.text.styled import StyledLine, styled_blocks
from plainly.engine.text.subtitles import subtitle_blocks

__all__ = ["Layout", "Markup", "StyledLine", "find_blocks"]

_LONGEST_HEADING = 12


class Markup(StrEnum):
    PLAIN = "plain"
    MARKDOWN = "markdown"
    LINES = "lines"
    """Each line is one sentence."""
    STYLED = "styled"
    """Each line is one paragraph, whose role and emphasis travel beside the text."""
    SUBTITLES = "subtitles"


@dataclass(frozen=True, slots=True)
class Layout:
    markup: Markup = Markup.PLAIN
    lines: tuple[StyledLine, ...] = ()
    """For styled text, the lines as opened. Edited lines take the style of those they came from."""


def find_blocks(text: str, layout: Layout) -> list[Block]:
    """The blocks of `text`, in order and apart. `text` may have been edited since it was opened."""
    if layout.markup == Markup.LINES:
        return list(line_blocks(text))
    if layout.markup == Markup.SUBTITLES:
        return list(subtitle_blocks(text))
    if layout.markup == Markup.STYLED:
        return _with_guessed_headings(styled_blocks(text, layout.lines))
    if layout.markup == Markup.MARKDOWN:
        # Imported late, as only Markdown needs its library.
        from plainly.engine.text.markdown import markdown_blocks

        return _with_guessed_headings(markdown_blocks(text))
    return _with_guessed_headings(plain_blocks(text))


def _with_guessed_headings(found: Iterable[Block]) -> list[Block]:
    blocks = list(paced(found, MANY))
    # The last block heads nothing: it is a sentence still being typed.
    for index, block in enumerate(paced(blocks[:-1], MANY)):
        if block.role == Role.PARAGRAPH and len(block.source) < 120 and _looks_like_heading(block):
            blocks[index] = replace(block, role=Role.HEADING)
    return blocks


def _looks_like_heading(block: Block) -> bool:
    prose = block.prose
    words = prose.split()
    return (
        0 < len(words) <= _LONGEST_HEADING
        and (prose[0].isupper() or prose[0].isdigit())
        and prose[-1] not in ':;,—–-"”'
        and words[-1] not in DANGLING_WORDS
        and "\n" not in block.source
        and not ends_sentence(prose)
        and not any(len(word) > 4 and ends_sentence(word) for word in words)
    )
