"""A block is one paragraph, heading, list item or table cell, with its markup masked."""

import re
from dataclasses import dataclass
from enum import StrEnum

HIDDEN = "\0"
"""Masks a character of markup. Prose is read as if it were not there."""
OPAQUE = "\ufffc"
"""Stands for code or an address: it has a place in the sentence, but is not a word."""
LONGEST_WORD = 100

_ADDRESS = re.compile(
    r"""(?:https?://|\bwww\.)[^\s<>"“”\0]*[^\s<>"“”\0.,;:!?)\]'’]"""
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
)
OVERLONG = re.compile(rf"[A-Za-z0-9+/=_]{{{LONGEST_WORD + 1},}}")
_SPACE = re.compile(r"[^\S ]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff\x01-\x08\x0e-\x1b\ud800-\udfff]")


class Role(StrEnum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    LIST_ITEM = "list-item"
    TABLE_CELL = "table-cell"
    CODE = "code"
    LINE = "line"
    """Exactly one sentence, whatever it looks like."""


@dataclass(frozen=True, slots=True)
class Emphasis:
    start: int
    end: int
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Block:
    role: Role
    start: int
    source: str
    masked: str
    """As long as `source`, so that every offset holds for both."""
    level: int = 0
    """A heading's rank from 1, or 0 where only its shape says that it is a heading."""
    emphasis: tuple[Emphasis, ...] = ()
    """Offsets count from the start of the block."""

    @property
    def end(self) -> int:
        return self.start + len(self.source)

    @property
    def prose(self) -> str:
        return " ".join(self.masked.replace(HIDDEN, "").split())


def opaque(length: int) -> str:
    return OPAQUE + HIDDEN * (length - 1)


def _as_opaque(match: re.Match[str]) -> str:
    return opaque(len(match[0]))


def mask_plain(text: str) -> str:
    """Masks what is never prose in any format, and makes every line break or space a space."""
    text = OVERLONG.sub(_as_opaque, text)
    # The pattern is slow, and few paragraphs have an address.
    if "@" in text or "://" in text or "www." in text:
        text = _ADDRESS.sub(_as_opaque, text)
    return _SPACE.sub(" ", _INVISIBLE.sub(HIDDEN, text))
