"""A parsed sentence. Tags are Universal and Penn; relations are Universal Dependencies 2."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Quoted, so that the window can show before NumPy loads.
Vector: TypeAlias = "NDArray[np.float32]"

_FINITE_TAGS = frozenset({"VBD", "VBP", "VBZ", "MD"})


@dataclass(frozen=True, slots=True)
class Token:
    index: int
    text: str
    start: int
    """An offset in the sentence's text."""
    pos: str
    tag: str
    head: int
    """The index of the token that it depends on, or -1 for the root."""
    relation: str
    voice: str
    """`be`, `get` or `reduced` on a passive verb, else empty."""
    lower: str
    """Its text in lower case, with straight apostrophes."""
    base_relation: str
    """Without its subtype: `nsubj` for `nsubj:pass`."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True, eq=False)
class Parse:
    text: str
    tokens: tuple[Token, ...]
    dependents: tuple[tuple[int, ...], ...]
    state: Vector
    """The mean of the encoder's last layer."""
    meaning: Vector
    """A unit vector that is close for sentences of like sense."""
    scores: Mapping[str, float]
    """The encoder's sentence heads: ratings about the middle of their scale, or log-odds."""
    passive_chances: tuple[float, ...] = ()
    """For each token, the voice head's probability that it is a passive verb."""

    @property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head < 0)

    def head(self, token: Token) -> Token | None:
        return self.tokens[token.head] if token.head >= 0 else None

    def children(self, token: Token, *relations: str) -> list[Token]:
        """In order. Naming a relation without its subtype matches all its subtypes."""
        found = []
        for index in self.dependents[token.index]:
            child = self.tokens[index]
            if not relations or child.relation in relations or child.base_relation in relations:
                found.append(child)
        return found

    def subtree(self, token: Token) -> list[Token]:
        """The token and all that depends on it, in order."""
        indexes = [token.index]
        for index in indexes:
            indexes += self.dependents[index]
        return [self.tokens[index] for index in sorted(indexes)]

    def is_finite(self, token: Token) -> bool:
        """Whether the token heads a clause with tense."""
        return token.tag in _FINITE_TAGS or any(
            verb.tag in _FINITE_TAGS for verb in self.children(token, "aux", "cop")
        )

    def is_clause(self) -> bool:
        """Whether this is a statement, question or command, and not a label or a fragment."""
        if not self.tokens:
            return False
        root = self.root
        if self.children(root, "nsubj", "csubj", "expl"):
            return self.is_finite(root)
        return root.tag == "VB" and not self.children(root, "mark") and len(self.tokens) > 2
