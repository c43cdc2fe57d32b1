"""What every reader and writer shares: the error, the limits and the shape of an import."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from plainly.engine.counting import counted
from plainly.engine.text.layout import Layout, Markup, StyledLine

MEGABYTE = 1_000_000
LARGEST_FILE = 500 * MEGABYTE
LARGEST_TEXT_FILE = 100 * MEGABYTE
LARGEST_UNPACKED = 1_000 * MEGABYTE
LARGEST_UNPACKED_TEXT = 200 * MEGABYTE
MOST_PARTS = 20_000
MOST_PAGES = 10_000
MOST_CHARACTERS = 20_000_000
DEEPEST_NESTING = 256
DIVIDE_IT = "Divide it into smaller files."


@dataclass(frozen=True, slots=True)
class Imported:
    text: str
    layout: Layout
    notices: tuple[str, ...] = ()

    @classmethod
    def of(cls, lines: Iterable[StyledLine], notices: Iterable[str] = ()) -> "Imported":
        kept = tuple(lines)
        text = "\n".join(line.text for line in kept)
        return cls(text, Layout(Markup.STYLED, kept), tuple(notices))


def left_out(things: Counter[str], ending: str = "") -> list[str]:
    """A notice such as "Left out: 2 pictures, 1 footnote.", or none."""
    named = [counted(number, noun) for noun, number in things.items() if number]
    return [f"Left out: {', '.join(named)}.{ending}"] if named else []
