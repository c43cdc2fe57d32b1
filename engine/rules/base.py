"""What a rule is, and what it may know."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from plainly.engine.paragraph import Paragraph
from plainly.engine.readers import DEFAULT_READER, Reader
from plainly.engine.report import Finding
from plainly.engine.text.blocks import Block

WholeText = Sequence[tuple[Block, Paragraph]]


@dataclass(frozen=True, slots=True)
class Profile:
    """All that a rule may depend on besides the text. Findings are cached by it."""

    reader: Reader = DEFAULT_READER
    strictness: int = 0
    """From -2 (flag less) to 2 (flag more): the user's adjustment to this rule's threshold."""
    dialect: str = "en_US"


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    """As in reports and settings files."""
    title: str
    description: str
    """What it marks and when that matters, in a teacher's words."""
    check: Callable[[Paragraph, Profile], Iterable[Finding]] | None = None
    """Looks at one paragraph, and counts offsets from its start."""
    check_text: Callable[[WholeText, Profile], Iterable[Finding]] | None = None
    """Looks across paragraphs, with offsets in the text. It runs after each edit: keep it quick."""
    on_by_default: bool = True
    adjustable: bool = False
    """Whether it heeds `Profile.strictness`."""
    about_words: bool = False
    """Whether a finding covers a word or phrase that the user can dismiss everywhere."""
