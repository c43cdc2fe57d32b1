"""A score, and what drove it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reason:
    text: str
    """A short phrase in a teacher's words, such as "three names"."""
    raises: bool
    """Whether it pushed the score up."""
    tokens: tuple[int, ...] = ()
    """The indexes of the tokens that it is about."""


@dataclass(frozen=True, slots=True)
class Score:
    value: float
    reasons: tuple[Reason, ...] = ()
    """Strongest first."""
