"""The readers that a text can be checked for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reader:
    key: str
    """As on the command line and in stored files: `5`, `adult` or `B1`."""
    label: str
    grade: int
    """The ARI to aim for. For adults and learners it is a convention, not a measurement."""
    cefr: int | None = None
    """A learner's level, from 2 (A2) to 5 (C1)."""


READERS = (
    *(Reader(str(grade), f"Grade {grade}", grade) for grade in range(2, 13)),
    Reader("adult", "Adult", 13),
    Reader("A2", "Learner A2", 5, cefr=2),
    Reader("B1", "Learner B1", 7, cefr=3),
    Reader("B2", "Learner B2", 10, cefr=4),
    Reader("C1", "Learner C1", 12, cefr=5),
)


def find_reader(name: int | str) -> Reader:
    for reader in READERS:
        if reader.key.lower() == str(name).strip().lower():
            return reader
    raise ValueError(f"unknown reader {name!r}: use a grade from 2 to 12, adult, A2, B1, B2 or C1")


DEFAULT_READER = find_reader(8)
