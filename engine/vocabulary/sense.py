"""One meaning of a headword."""

from dataclasses import dataclass

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb", "preposition", "conjunction", "other")


@dataclass(frozen=True, slots=True)
class Sense:
    pos: str
    """One of `PARTS_OF_SPEECH`."""
    definition: str
    substitutes: tuple[str, ...] = ()
    """Simpler words in their dictionary form, best first."""
    example: str = ""
    """A typical sentence, which helps to tell this sense from the word's others."""
