"""The report's charts as plain shapes, which the web page and the PDF each draw."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from plainly.engine.outline import Section
from plainly.engine.output.report.marks import GENERAL, INK, LINE, SPECIFIC
from plainly.engine.paragraph import MeasuredSentence
from plainly.engine.readers import Reader
from plainly.engine.summary import FEWEST_WORDS

WIDTH, HEIGHT = 470, 120
"""In points, with y counted from the top."""
LABEL_SIZE = 8.5
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, WIDTH - 40, 6, HEIGHT - 16
_MOST_BARS = 120
_MOST_LABELS = 20
_BAR, _FAINT = "#6fb0aa", "#d3e5e3"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Label(NamedTuple):
    x: float
    y: float
    text: str
    anchor: str = "middle"


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    caption: str
    boxes: tuple[Box, ...]
    labels: tuple[Label, ...]


def specificity_chart(sentences: Sequence[MeasuredSentence]) -> Chart:
    each = math.ceil(len(sentences) / _MOST_BARS)
    groups = [sentences[first : first + each] for first in range(0, len(sentences), each)]
    middle, reach = (_TOP + _BOTTOM) / 2, _BOTTOM - _TOP
    step = (_RIGHT - _LEFT) / len(groups)
    boxes = []
    for n, group in enumerate(groups):
        # As in the figure for the whole text, a sentence counts by its length.
        mean = fmean([s.specificity.value for s in group], [s.counts.words or 1 for s in group])
        rise = (mean - 0.5) * reach
        colour = SPECIFIC if rise > 0 else GENERAL
        boxes.append(_bar(n, step, min(middle, middle - rise), abs(rise), colour))
    boxes.append(Box(_LEFT, middle - 0.3, _RIGHT - _LEFT, 0.6, INK))
    labels = (
        Label(_LEFT - 6, _TOP + 12, "specific", "end"),
        Label(_LEFT - 6, _BOTTOM - 6, "general", "end"),
        Label(_LEFT, HEIGHT - 3, "start", "start"),
        Label(_RIGHT, HEIGHT - 3, "end", "end"),
    )
    unit = "a sentence" if each == 1 else f"the mean of {each} sentences"
    caption = (
        f"Each bar is {unit}. Neither side is a fault. A long run below the line may want an "
        "example, and a long run above it may want a sentence that gives the main idea."
    )
    return Chart("Specificity through the text", caption, tuple(boxes), labels)


def level_chart(sections: Sequence[Section], reader: Reader) -> Chart:
    """Bars are numbered as the rows of the table of sections are."""
    scores = [min(max(section.summary.ari or 0, 0), 24) for section in sections]
    top = 4 * math.ceil(max(*scores, reader.grade + 1) / 4)
    unit, step = (_BOTTOM - _TOP) / top, (_RIGHT - _LEFT) / len(sections)
    boxes, labels = [], []
    for grade in range(0, top + 1, 4):
        boxes.append(Box(_LEFT, _BOTTOM - grade * unit, _RIGHT - _LEFT, 0.5, LINE))
        labels.append(Label(_LEFT - 6, _BOTTOM - grade * unit + 3, str(grade), "end"))
    for n, (section, score) in enumerate(zip(sections, scores, strict=True)):
        colour = _BAR if section.summary.words >= FEWEST_WORDS else _FAINT
        boxes.append(_bar(n, step, _BOTTOM - score * unit, score * unit, colour))
        if n % math.ceil(len(sections) / _MOST_LABELS) == 0:
            labels.append(Label(_LEFT + (n + 0.5) * step, HEIGHT - 3, str(n + 1)))
    goal = _BOTTOM - reader.grade * unit
    boxes.append(Box(_LEFT, goal - 0.5, _RIGHT - _LEFT, 1, INK))
    labels.append(Label(_RIGHT + 4, goal + 3, f"goal {reader.grade}", "start"))
    caption = "Each bar is a section's grade level (ARI), numbered as in the table. "
    caption += "Start with those that stand highest above the goal."
    if any(0 < section.summary.words < FEWEST_WORDS for section in sections):
        caption += f" Pale bars have under {FEWEST_WORDS} words, too few to trust."
    return Chart("Level by section", caption, tuple(boxes), tuple(labels))


def _bar(number: int, step: float, y: float, height: float, colour: str) -> Box:
    width = min(0.8 * step, 30)
    return Box(_LEFT + (number + 0.5) * step - width / 2, y, width, height, colour)
