"""The one place where the engine's offsets and Qt's positions meet.

The engine counts code points. Qt counts UTF-16 units, so an emoji takes two.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

_WIDE = re.compile("[\U00010000-\U0010ffff]")


class Units:
    """Converts for one text."""

    def __init__(self, text: str) -> None:
        # Searching a book takes as long as a keystroke may, and encoding it almost no time.
        has_wide = len(text.encode("utf-16-le", "surrogatepass")) > 2 * len(text)
        self._offsets = [match.start() for match in _WIDE.finditer(text)] if has_wide else []
        self._positions = [offset + count for count, offset in enumerate(self._offsets)]

    def position(self, offset: int) -> int:
        return offset + bisect_left(self._offsets, offset)

    def offset(self, position: int) -> int:
        return position - bisect_left(self._positions, position)


class Edit(NamedTuple):
    """In Qt's positions."""

    position: int
    removed: int
    added: int


class Drift:
    """Carries places between an analysed text and the editor's text, some edits later."""

    def __init__(self, units: Units, edits: Sequence[Edit] = ()) -> None:
        self._units, self._edits = units, edits

    def position(self, offset: int, *, is_end: bool = False) -> int:
        """Text typed at the very edge of a span stays outside it."""
        place = self._units.position(offset)
        for at, removed, added in self._edits:
            place = _moved(place, at, removed, added, is_end)
        return place

    def span(self, start: int, end: int) -> tuple[int, int]:
        first = self.position(start)
        return first, max(first, self.position(end, is_end=True))

    def offset(self, position: int) -> int:
        for at, removed, added in reversed(self._edits):
            position = _moved(position, at, added, removed, True)
        return self._units.offset(position)

    def is_untouched(self, start: int, end: int) -> bool:
        first, last = self._units.position(start), self._units.position(end)
        for at, removed, added in self._edits:
            if at <= last and at + removed >= first:
                return False
            if at < first:
                first, last = first + added - removed, last + added - removed
        return True


def _moved(place: int, at: int, removed: int, added: int, is_end: bool) -> int:
    if place < at or (place == at and (is_end or removed)):
        return place
    if place >= at + removed:
        return place + added - removed
    return min(place, at + added)
