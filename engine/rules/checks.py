"""The code of each rule, by its name."""

from collections.abc import Callable, Iterable, Sequence

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules import (
    adverb,
    flow,
    hard_word,
    hedge,
    long_sentence,
    passive,
    repeat,
    spelling,
    split,
    wordy,
)
from plainly.engine.rules.base import Profile
from plainly.engine.text.blocks import Block

PARAGRAPH_CHECKS: dict[str, Callable[[Paragraph, Profile], Iterable[Finding]]] = {
    "split": split.check,
    "long": long_sentence.check,
    "passive": passive.check,
    "hard-word": hard_word.check,
    "wordy": wordy.check,
    "adverb": adverb.check,
    "hedge": hedge.check,
    "repeat": repeat.check,
    "spelling": spelling.check,
}
"""Each looks at one paragraph, and counts offsets from its start."""

TEXT_CHECKS: dict[
    str, Callable[[Sequence[tuple[Block, Paragraph]], Profile], Iterable[Finding]]
] = {
    "flow": flow.check_text,
}
"""Each looks across paragraphs, with offsets in the text. They run after every edit."""
