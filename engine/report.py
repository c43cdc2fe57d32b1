"""What an analysis returns. Offsets are code-point indexes into the text, end excluded."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Suggestion:
    start: int
    end: int
    replacement: str
    label: str = ""
    """A few words for a menu or a button."""


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    start: int
    end: int
    message: str
    kind: str | None = None
    suggestions: tuple[Suggestion, ...] = ()
    """Best first."""
    point: int | None = None
    """For a split, where the sentence would divide."""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    start: int
    end: int
    words: int
    ari: float | None
    specificity: float
    splittable: bool
    split_probability: float
    passive: bool
    simplify_probability: float
    difficulty: float


@dataclass(frozen=True, slots=True)
class Summary:
    """Scores are None when there is no prose."""

    words: int
    characters: int
    sentences: int
    ari: float | None = None
    flesch_kincaid: float | None = None
    difficulty: float | None = None
    specificity: float | None = None
    passive_percent: float | None = None
    flesch_reading_ease: float | None = None
    coleman_liau: float | None = None
    gunning_fog: float | None = None
    smog: float | None = None
    lix: float | None = None
    rix: float | None = None
    dale_chall: float | None = None


@dataclass(frozen=True, slots=True)
class Report:
    path: str | None
    text: str
    notices: tuple[str, ...]
    summary: Summary
    sentences: tuple[Sentence, ...]
    findings: tuple[Finding, ...]
