"""What the sentence models answer."""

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


@dataclass(frozen=True, slots=True)
class Splitting:
    probability: float
    """That the sentence can be split into good sentences."""
    splittable: bool
    worth: float
    """That splitting it would clearly help a reader of about twelve."""
