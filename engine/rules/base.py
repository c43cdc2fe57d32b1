"""What a rule is, and what it may know."""

from dataclasses import dataclass

from plainly.engine.readers import DEFAULT_READER, Reader

_GRADES_PER_STRICTNESS = 1.5


@dataclass(frozen=True, slots=True)
class Profile:
    """All that a rule may depend on besides the text. Findings are cached by it."""

    reader: Reader = DEFAULT_READER
    strictness: int = 0
    """From -2 (flag less) to 2 (flag more): the user's adjustment to this rule's threshold."""
    dialect: str = "en_US"

    @property
    def adjusted_grade(self) -> float:
        """The rules about length take more strictness as a younger reader."""
        return self.reader.grade - _GRADES_PER_STRICTNESS * self.strictness


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    """As in reports and settings files."""
    title: str
    description: str
    """What it marks and when that matters, in a teacher's words."""
    on_by_default: bool = True
    adjustable: bool = False
    """Whether it heeds `Profile.strictness`."""
    about_words: bool = False
    """Whether a finding covers a word or phrase that the user can dismiss everywhere."""
