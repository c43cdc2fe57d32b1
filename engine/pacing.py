"""Lets whoever runs the engine pause or stop it within about a millisecond.

The window shares Python's lock with the analysis, so a keystroke is slow until the analysis waits.
"""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import chain, islice
from typing import TypeVar

_T = TypeVar("_T")

CHECKPOINT: ContextVar[Callable[[], None] | None] = ContextVar("checkpoint", default=None)
"""What this thread calls during long work. It may wait, or raise to stop the work."""

MANY = 40
"""A `run` for items that take a few microseconds each."""


def paced(items: Iterable[_T], run: int = 1) -> Iterable[_T]:
    """The same items, for one pass, with a checkpoint before each `run` of them."""
    checkpoint = CHECKPOINT.get()
    return chain.from_iterable(_runs(iter(items), run, checkpoint)) if checkpoint else items


def _runs(items: Iterator[_T], run: int, checkpoint: Callable[[], None]) -> Iterator[list[_T]]:
    while taken := list(islice(items, run)):
        checkpoint()
        yield taken
