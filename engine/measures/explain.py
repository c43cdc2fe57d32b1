"""Turns features' contributions to a score into reasons, in a teacher's words."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from plainly.engine.measures.features import FEATURES, Profile
from plainly.engine.measures.predictor import Array
from plainly.engine.measures.scores import Reason, Score
from plainly.engine.pacing import paced
from plainly.engine.syntax.tree import Token
from plainly.engine.text.words import words
from plainly.engine.vocabulary.levels import word_level

_MOST_REASONS = 3
_MOST_EXAMPLES = 3
_LONGEST_EXAMPLE = 24
# A cause this much weaker than the strongest is noise to the reader.
_WEAKEST_SHARE = 0.08
_FEW = 0.15
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

Evidence = tuple[str, Sequence[Token]]
Wording = Callable[[Profile], Evidence | None]
"""Gives a phrase and the tokens that show it, or None where it is untrue of the sentence."""


@dataclass(frozen=True, slots=True)
class Topic:
    """Features that a reader sees as one cause, and what to say when they move the score."""

    subjects: tuple[str, ...]
    """The second words of the features' names."""
    raising: Wording | None = None
    lowering: Wording | None = None


class Explainer:
    def __init__(self, topics: Sequence[Topic], middle: tuple[float, float]) -> None:
        """`middle` is the range of scores that are neither high nor low."""
        self._topics, self._middle = topics, middle
        subjects = [name.split()[1] for name in FEATURES]
        self._members = np.array([[s in t.subjects for t in topics] for s in subjects], float)

    def scores(
        self, profiles: Sequence[Profile], values: Array, contributions: Array
    ) -> list[Score]:
        effects = contributions[:, : len(FEATURES)] @ self._members
        # A clear score is explained by what took it there, and a middling one from both sides.
        sides = (values > self._middle[1]).astype(int) - (values < self._middle[0])
        effects[effects * sides[:, None] < 0] = 0
        orders = np.argsort(-np.abs(effects), axis=1).tolist()
        reasons = map(self._strongest, paced(profiles), effects.tolist(), orders)
        return list(map(Score, values.tolist(), reasons))

    def _strongest(
        self, profile: Profile, effects: list[float], order: list[int]
    ) -> tuple[Reason, ...]:
        found: list[Reason] = []
        lit: set[int] = set()
        weakest = 0.0
        for index in order if "words" in profile.cues else ():
            topic, effect = self._topics[index], effects[index]
            if len(found) == _MOST_REASONS or abs(effect) <= weakest:
                break
            wording = topic.raising if effect > 0 else topic.lowering
            if not wording or not (evidence := wording(profile)):
                continue
            places = _indexes(profile, evidence[1])
            # Long words are often hard words too, and need pointing out only once.
            if 2 * len(lit.intersection(places)) <= len(places):
                found.append(Reason(evidence[0], effect > 0, places))
                lit.update(places)
                weakest = weakest or _WEAKEST_SHARE * abs(effect)
        return tuple(found)


def _indexes(profile: Profile, tokens: Sequence[Token]) -> tuple[int, ...]:
    """The tokens' places in the sentence as it was typed."""
    if profile.parse is profile.source:
        return tuple(token.index for token in tokens)
    starts = {token.start for token in tokens}
    return tuple(token.index for token in profile.source.tokens if token.start in starts)


def _tokens(cues: Mapping[str, Sequence[Token]], kinds: Sequence[str]) -> list[Token]:
    found = {token.index: token for kind in kinds for token in cues.get(kind, ())}
    return [found[index] for index in sorted(found)]


def _amount(count: int, noun: str) -> str:
    number = _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else f"{count:,}"
    return f"{number} {noun}{'' if count == 1 else 's'}"


def counted(noun: str, cue: str) -> Wording:
    """As in "three names". Neighbours count once, like the halves of "New York"."""

    def wording(profile: Profile) -> Evidence | None:
        tokens = profile.cues.get(cue, ())
        places = {token.index for token in tokens}
        runs = sum(token.index - 1 not in places for token in tokens)
        return (_amount(runs, noun), tokens) if tokens else None

    return wording


def listed(noun: str, *cues: str, never: str = "") -> Wording:
    """As in "vague words: many, things". Of a longer list, it shows the least common.

    `never` is a part of speech that is left out.
    """

    def wording(profile: Profile) -> Evidence | None:
        tokens = [token for token in _tokens(profile.cues, cues) if token.pos != never]
        shown = list(dict.fromkeys(t.lower for t in tokens if len(t.text) <= _LONGEST_EXAMPLE))
        if len(shown) > _MOST_EXAMPLES:
            rarest = sorted(shown, key=lambda word: word_level(word).zipf)[:_MOST_EXAMPLES]
            shown = [word for word in shown if word in rarest]
        if not shown:
            return None
        return f"{noun}{'s' * (len(shown) > 1)}: {', '.join(shown)}", tokens

    return wording


def lacking(phrase: str, *cues: str) -> Wording:
    return lambda profile: (phrase, ()) if profile.cues.keys().isdisjoint(cues) else None


def sparing(phrase: str, *cues: str) -> Wording:
    """As `lacking`, but a few such words make it "mostly" true."""

    def wording(profile: Profile) -> Evidence | None:
        share = len(_tokens(profile.cues, cues)) / len(profile.cues["words"])
        if share > _FEW:
            return None
        return f"mostly {phrase}" if share else phrase, ()

    return wording


@lru_cache(maxsize=512)
def _word_count(text: str) -> int:
    return len(words(text))


def length(phrase: str, fewest: int = 1, most: float = math.inf) -> Wording:
    """`phrase` has a place for the count, as in "only {}"."""

    def wording(profile: Profile) -> Evidence | None:
        # Counted as the report counts them, since the two are shown side by side.
        count = _word_count(profile.source.text)
        if not fewest <= count <= most:
            return None
        return phrase.format(f"{count:,} word{'s' * (count != 1)}"), ()

    return wording


# A typical sentence has about eighteen words.
LONG, SHORT = length("{}", fewest=19), length("only {}", most=15)
