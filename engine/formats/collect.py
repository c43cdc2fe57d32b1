"""Gathers the runs of text that a reader meets into styled lines."""

import re
from dataclasses import replace

from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import REGULAR, SOFT_BREAK, Face, StyledLine, emphasis_of

BODY = StyledLine("")

_SPACES = re.compile(r"[ \t\r\n\f\v\u2029]+")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\u00ad\ufeff\ud800-\udfff]")


class Collector:
    def __init__(self) -> None:
        self.lines: list[StyledLine] = []
        self._runs: list[tuple[str, Face]] = []

    def add(self, text: str, face: Face = REGULAR, *, collapse: bool = True) -> None:
        """With `collapse`, any stretch of white space is one space, as in HTML."""
        text = _CONTROL.sub("", text)
        if collapse:
            text = _SPACES.sub(" ", text)
            if not self._runs or self._runs[-1][0][-1] in " " + SOFT_BREAK:
                text = text.lstrip(" ")
        if text:
            self._runs.append((text.replace("\n", " ").replace("\r", " "), face))

    def soft_break(self, shape: StyledLine) -> None:
        """Two breaks in a row are a paragraph break in all but name."""
        if self._runs and self._runs[-1][0] == SOFT_BREAK:
            self.end(shape)
        elif self._trim():
            self._runs.append((SOFT_BREAK, REGULAR))

    def end(self, shape: StyledLine = BODY) -> None:
        """Ends the line, if it has any text, giving it the role of `shape`."""
        if self._trim():
            text = "".join(text for text, _ in self._runs)
            runs = ((len(text), face) for text, face in self._runs)
            emphasis = () if shape.role == Role.HEADING else emphasis_of(runs)
            self.lines.append(replace(shape, text=text, emphasis=emphasis))
        self._runs = []

    def _trim(self) -> bool:
        while self._runs:
            text, face = self._runs.pop()
            if text.strip():
                self._runs.append((text.rstrip(), face))
                return True
        return False
