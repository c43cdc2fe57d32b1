"""Describes a sentence in numbers, once, for the specificity, difficulty and simplify models."""

import math
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from plainly.engine.measures.cues import CUES, find_cues
from plainly.engine.measures.lexicon import Norms, norms, word_key
from plainly.engine.measures.perplexity import log_perplexities
from plainly.engine.measures.predictor import Array
from plainly.engine.measures.typography import restored
from plainly.engine.pacing import paced
from plainly.engine.syntax.parser import parse as parse_again
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.levels import word_level

_WORD_VALUES = (*Norms._fields[:-1], "age", "cefr", "zipf", "letters")
_PEAKS = ("idf", "swapped", "age", "cefr")
_PEAK_COLUMNS = [_WORD_VALUES.index(name) for name in _PEAKS]
_SWAPPED, _LETTERS = _WORD_VALUES.index("swapped"), _WORD_VALUES.index("letters")
# A sentence with no content word is described as if it had this one.
_EMPTIEST_WORD = "be"
# The range of lengths over which "lack words" lets a linear model treat short sentences apart.
_SHORTEST, _SHORT = 3, 12

FEATURES = (
    *(f"{kind} {cue}" for kind in ("count", "share") for cue in CUES if cue != "words"),
    *(f"{kind} {name}" for kind in ("mean", "content") for name in _WORD_VALUES),
    *(f"peak {name}" for name in _PEAKS),
    *("total words", "log words", "lack words", "log letters", "log swapped", "sentence ari"),
    *("sentence perplexity", "tree depth", "tree reach"),
)
"""Each name is a kind of statistic, then what it is a statistic of."""


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    source: Parse
    parse: Parse
    """Of the sentence in ordinary typography. Its words have the offsets that `source` has."""
    cues: Mapping[str, Sequence[Token]]
    features: Array


def profiles(parses: Sequence[Parse]) -> tuple[Profile, ...]:
    return _profiles(tuple(parses)) if parses else ()


# The three models ask for the same batch in turn, on each of several threads.
@lru_cache(maxsize=12)
def _profiles(sources: tuple[Parse, ...]) -> tuple[Profile, ...]:
    texts = [restored(source.text) for source in paced(sources)]
    parses = [
        source if text == source.text else parse_again(text)
        for text, source in zip(texts, sources, strict=True)
    ]
    cues = [find_cues(parse) for parse in paced(parses)]
    return tuple(map(Profile, sources, parses, cues, _features(parses, cues)))


_key = lru_cache(maxsize=50_000)(word_key)


@lru_cache(maxsize=50_000)
def _word_values(key: str) -> bytes:
    """Packed, since joining bytes is far quicker than stacking small arrays."""
    level = word_level(key)
    return array("d", (*norms(key)[:-1], level.age, level.cefr, level.zipf, len(key))).tobytes()


def _value_table(sentences: Sequence[Sequence[str]]) -> tuple[Array, NDArray[np.intp], Array]:
    """A row for each word of all the sentences, where each sentence starts, and its length."""
    filled = [keys or [_EMPTIEST_WORD] for keys in sentences]
    packed = b"".join([b"".join(map(_word_values, keys)) for keys in paced(filled)])
    lengths = np.array(list(map(len, filled)))
    table = np.frombuffer(packed).reshape(-1, len(_WORD_VALUES))
    return table, lengths.cumsum() - lengths, lengths[:, None].astype(float)


def _features(parses: Sequence[Parse], cues: Sequence[Mapping[str, Sequence[Token]]]) -> Array:
    keys, content_keys = (
        [[_key(token.text) for token in found.get(kind, ())] for found in cues]
        for kind in ("words", "content")
    )
    every, starts, length = _value_table(keys)
    content, content_starts, content_length = _value_table(content_keys)
    counts = np.array([[len(found.get(cue, ())) for cue in CUES[1:]] for found in cues], float)
    totals = np.add.reduceat(every, starts)
    letters = totals[:, [_LETTERS]]
    return np.column_stack(
        [
            *(np.log1p(counts), counts / length, totals / length),
            np.add.reduceat(content, content_starts) / content_length,
            np.maximum.reduceat(content[:, _PEAK_COLUMNS], content_starts),
            *(length, np.log(length), np.log(_SHORT / length.clip(_SHORTEST, _SHORT))),
            *(np.log(letters), np.log1p(totals[:, _SWAPPED])),
            4.71 * letters / length + 0.5 * length - 21.43,
            log_perplexities(keys),
            [_tree_shape(parse) for parse in paced(parses)],
        ]
    )


def _tree_shape(parse: Parse) -> tuple[int, float]:
    """The tree's depth, and the log of the mean distance from a word to its head."""
    links = [abs(t.index - t.head) for t in parse.tokens if t.head >= 0 and t.pos != "PUNCT"]
    depth, level = 0, [token.index for token in parse.tokens if token.head < 0]
    while level := [child for index in level for child in parse.dependents[index]]:
        depth += 1
    return depth, math.log(sum(links) / len(links)) if links else 0.0
