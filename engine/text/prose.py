"""The words of a block without its markup, and the way back to the source."""

import re
import unicodedata
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from plainly.engine.text.blocks import HIDDEN

_RUN = re.compile(f"[^{HIDDEN} ]+(?: [^{HIDDEN} ]+)*| +")


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    """With single spaces, so that wrapping and markup change no score."""
    places: Sequence[int]
    """For each character of `text`, its offset in the block."""

    @classmethod
    def of(cls, masked: str) -> "Prose":
        if HIDDEN not in masked and "  " not in masked:
            return cls(masked, range(len(masked)))
        parts: list[str] = []
        places = array("i")
        for run in _RUN.finditer(masked):
            part = run[0]
            if part[0] == " ":
                part = "" if parts and parts[-1] == " " else " "
            if part:
                parts.append(part)
                places.extend(range(run.start(), run.start() + len(part)))
        return cls("".join(parts), places)

    def slice(self, start: int, end: int) -> "Prose":
        return Prose(self.text[start:end], self.places[start:end])

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where the non-empty `text[start:end]` stands in the block."""
        return self.places[start], self.places[end - 1] + 1


def normal_spelling(text: str) -> str:
    """Spells out ligatures and joins accents to their letters, for counting and look-up."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text)
