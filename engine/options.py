"""The user's choices about what to flag."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from plainly.engine.readers import DEFAULT_READER, Reader


@dataclass(frozen=True, slots=True)
class Options:
    reader: Reader = DEFAULT_READER
    rules: Mapping[str, bool] = field(default_factory=dict)
    """Rules switched on or off. The others keep their default."""
    strictness: Mapping[str, int] = field(default_factory=dict)
    """By rule, from -2 to 2."""
    dialect: str = "en_US"
    skip_quotations: bool = False
    key_terms: frozenset[str] = frozenset()
    ignored_words: frozenset[tuple[str, str]] = frozenset()
    """Pairs of a rule and a word in lower case."""
    dismissed: frozenset[tuple[str, str]] = frozenset()
    """Pairs of a rule and the context that `dismissal_context` gives for a finding."""
