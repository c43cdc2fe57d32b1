"""Everything that a report says, apart from any file format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from plainly.engine import advice
from plainly.engine.counting import counted
from plainly.engine.outline import Section, sections
from plainly.engine.output.report.charts import Chart, level_chart, specificity_chart
from plainly.engine.output.report.marks import Stretch, stretches, tint
from plainly.engine.paragraph import Reviewed
from plainly.engine.readers import Reader
from plainly.engine.report import Finding, Summary
from plainly.engine.reporting import sentences_of
from plainly.engine.rules import RULES
from plainly.engine.summary import FEWEST_WORDS, analysis_notices, summarize
from plainly.engine.text.blocks import Role

SECTION_COLUMNS = ("", "Section", "Words", "Level", "Specificity", "Passive", "Flags")
LIMITS = (
    "These figures are estimates. A lower level is not always an easier text: cutting “because” "
    "shortens a sentence and hides its logic. A mark is a place to look, not an error."
)
_ITEM_NUMBER = re.compile(r"\(?\w{1,3}[.)](?=\s+\Z)")


class Row(NamedTuple):
    name: str
    value: str
    meaning: str


class Key(NamedTuple):
    """One line of the legend."""

    sample: Stretch
    meaning: str


class MarkedBlock(NamedTuple):
    role: Role
    level: int
    label: str
    """A list item's bullet or number."""
    start: int
    stretches: tuple[Stretch, ...]


@dataclass(frozen=True, slots=True)
class Facts:
    title: str
    subtitle: str
    figures: tuple[Row, ...]
    notices: tuple[str, ...]
    charts: tuple[Chart, ...]
    sections: tuple[tuple[int, tuple[str, ...]], ...]
    """Each section's start in the text, and its cells."""
    legend: tuple[Key, ...]
    blocks: tuple[MarkedBlock, ...]


def gather(title: str, text: str, reviews: Sequence[Reviewed], reader: Reader) -> Facts:
    sentences = sentences_of(reviews)
    parts = [section for section in sections(reviews) if section.summary.words]
    flags = Counter(finding.rule for review in reviews for finding in review.findings)
    charts = [specificity_chart(sentences)] if len(sentences) > 1 else []
    charts += [level_chart(parts, reader)] if len(parts) > 1 else []
    return Facts(
        title.strip() or "Untitled",
        f"Plainly report. Reader: {reader.label}.",
        tuple(_figures(summarize(sentences), reader, flags.total())),
        analysis_notices(reviews),
        tuple(charts),
        tuple((part.start, _cells(number, part)) for number, part in enumerate(parts, 1)),
        tuple(_legend(flags)),
        tuple(_marked(text, review) for review in reviews),
    )


def _figures(summary: Summary, reader: Reader, flags: int) -> Iterator[Row]:
    if summary.ari is None or summary.specificity is None or summary.difficulty is None:
        return
    yield Row("Level (ARI)", f"{summary.ari:.1f}", _level_meaning(summary.ari, summary, reader))
    yield Row(
        "For learners",
        advice.cefr_name(summary.difficulty),
        "The level of English that a learner needs, from A1 (beginner) to C2 (mastery).",
    )
    yield Row(
        "Specificity",
        f"{summary.specificity:.2f}",
        f"{advice.specificity_name(summary.specificity)}, on a scale from 0 (broad statements) to "
        "1 (names, numbers and detail). Clear writing moves between the two.",
    )
    yield Row(
        "Passive",
        f"{summary.passive_percent:.0f}%",
        "The share of sentences with a passive. It matters where readers need to know who acts.",
    )
    yield Row(
        "Words",
        f"{summary.words:,}",
        f"In {counted(summary.sentences, 'sentence')}, of "
        f"{summary.words / summary.sentences:.0f} words on average. "
        f"An adult would read it in about {advice.reading_time(summary.words)}.",
    )
    where = "Places worth a second look, marked in the text below."
    yield Row("Flags", f"{flags:,}", where if flags else "Nothing is flagged for this reader.")


def _level_meaning(score: float, summary: Summary, reader: Reader) -> str:
    level = f"{advice.grade_name(score).capitalize()}, going by the length of words and sentences."
    if summary.words < FEWEST_WORDS:
        return f"{level} The text is too short for this to be reliable."
    if advice.above_level(summary, reader):
        return f"{level} The goal is {reader.grade}: split long sentences and use shorter words."
    return f"{level} That meets the goal of {reader.grade}."


def _cells(number: int, section: Section) -> tuple[str, ...]:
    summary = section.summary
    return (
        str(number),
        section.title if len(section.title) <= 120 else section.title[:119] + "…",
        f"{summary.words:,}",
        f"{summary.ari:.1f}",
        f"{summary.specificity:.2f}",
        f"{summary.passive_percent:.0f}%",
        f"{section.flags:,}",
    )


def _legend(flags: Counter[str]) -> Iterator[Key]:
    yield Key(
        Stretch("General", tint(0.05)), "A broad statement. The deeper the blue, the broader."
    )
    yield Key(Stretch("Specific", tint(0.95)), "Names, numbers or detail. Deeper amber has more.")
    for name, rule in RULES.items():
        if flags[name]:
            finding = Finding(name, 0, 0, rule.description)
            sample = Stretch(rule.title, under=finding, signs=(finding,))
            yield Key(sample, f"{rule.description} ({counted(flags[name], 'flag')})")


def _marked(text: str, review: Reviewed) -> MarkedBlock:
    block, label = review.block, ""
    if block.role == Role.LIST_ITEM:
        before = text[max(0, block.start - 8) : block.start].rpartition("\n")[2]
        label = number[0] if (number := _ITEM_NUMBER.search(before)) else "•"
    return MarkedBlock(block.role, block.level, label, block.start, tuple(stretches(review)))
