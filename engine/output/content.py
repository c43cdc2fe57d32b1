"""What a handout holds, apart from any file format."""

from dataclasses import dataclass
from enum import StrEnum

PAPERS = {"letter": (612.0, 792.0), "a4": (595.28, 841.89)}
"""Width and height in points."""
TYPE_SIZES = range(10, 37)
MARGIN = 60.0
LINE_SPACING = 1.6


@dataclass(frozen=True, slots=True)
class HandoutStyle:
    paper: str = "letter"
    type_size: int = 14
    """In points."""
    paragraph_numbers: bool = False
    name_line: bool = True
    word_bank: bool = True
    pictures: bool = True
    adapted_from: str = ""
    """The source, which is printed after the words "Adapted from"."""

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise ValueError(f"unknown paper {self.paper!r}: use {' or '.join(PAPERS)}")
        if self.type_size not in TYPE_SIZES:
            raise ValueError(f"the type size must be from {TYPE_SIZES[0]} to {TYPE_SIZES[-1]}")

    @property
    def text_area(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return width - 2 * MARGIN, height - 2 * MARGIN

    @property
    def small_size(self) -> float:
        return max(10, round(0.8 * self.type_size))

    @property
    def gutter(self) -> float:
        """The room for paragraph numbers."""
        return 2.0 * self.type_size if self.paragraph_numbers else 0.0

    def heading_size(self, level: int) -> float:
        """Level 0 is the title."""
        return self.type_size + (10, 4, 2, 0)[min(level, 3)]


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False


Runs = tuple[Run, ...]


class Kind(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    CODE = "code"


@dataclass(frozen=True, slots=True)
class Passage:
    kind: Kind
    runs: Runs
    level: int = 0
    """A heading's rank from 1, with 0 for the title, or a list item's depth from 0."""
    label: str = ""
    """A paragraph's number, or an item's bullet or number."""


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. All its rows are equally long."""

    rows: tuple[tuple[Runs, ...], ...]

    def shares(self) -> list[float]:
        """Each column's share of the width: room for its longest word, and more for long cells."""
        needs = []
        for column in zip(*self.rows, strict=True):
            texts = [plain(cell) for cell in column]
            word = max((len(word) for text in texts for word in text.split()), default=1)
            needs.append(3 + min(word, 20) + 0.2 * min(max(map(len, texts)), 120))
        return [need / sum(needs) for need in needs]

    def type_size(self, style: HandoutStyle) -> float:
        """Small enough that an ordinary word fits its column."""
        return max(10, min(style.type_size - 1, 60 // len(self.rows[0])))


@dataclass(frozen=True, slots=True)
class Illustration:
    data: bytes
    """PNG or JPEG."""
    width: float
    height: float
    """In points, as printed."""


Piece = Passage | Grid | Illustration


@dataclass(frozen=True, slots=True)
class Handout:
    title: str
    """Empty for a text without headings. It is also among the pieces."""
    pieces: tuple[Piece, ...]
    word_bank: tuple[tuple[str, str], ...]
    """Each word with its meaning, which is empty where pupils are to write it."""
    style: HandoutStyle
    notices: tuple[str, ...] = ()

    @property
    def credit(self) -> str:
        source = " ".join(self.style.adapted_from.split())
        is_whole = not source or source.lower().startswith("adapted from")
        return source if is_whole else f"Adapted from {source}"

    def all_text(self) -> str:
        parts = [self.credit, *(" ".join(entry) for entry in self.word_bank)]
        for piece in self.pieces:
            if isinstance(piece, Passage):
                parts.append(plain(piece.runs))
            elif isinstance(piece, Grid):
                parts += [plain(cell) for row in piece.rows for cell in row]
        return "\n".join(parts)


def plain(runs: Runs) -> str:
    return "".join(run.text for run in runs)
