"""Runs the encoder: one pass gives a sentence's tags, tree, voice and ratings.

An int8 model scales its activations over the whole input, so in a padded batch a sentence's scores
would depend on its neighbours. The model loops over a list of sentences instead, and leaves
Python's lock to other threads all the while.
"""

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainly.engine.pacing import paced
from plainly.engine.syntax.decode import best_tree, is_tree
from plainly.engine.syntax.tokens import CLIPPED, token_spans
from plainly.engine.syntax.tree import Parse, Token, Vector
from plainly.engine.syntax.wordpiece import MAX_PIECES_PER_TOKEN, WordPiece
from plainly.engine.text.blocks import OPAQUE
from plainly.models import MODELS

# Training saw few longer sentences, so a longer one is parsed in parts. Its tree is then not to
# be trusted for a rewrite.
MAX_TOKENS = 120
_MAX_PIECES = 400
_ROOT = ("root", "root")
PASSIVE_KINDS = ("be", "get", "reduced")
# Code and addresses act as names do, and the model knows "x" as one. It never met dialect.
_STAND_INS = {OPAQUE: "X"} | {
    case(short) + mark: case(full)
    for short, full in CLIPPED.items()
    for case in (str.lower, str.title)
    for mark in "'’"
}

_OUTPUTS = ["choices", "passive", "arcs", "sides", "state", "meaning", "scores"]
# A call cannot be stopped, and this many take about a twentieth of a second.
_SENTENCES_IN_A_CALL = 48

Span = tuple[int, int]
_Outputs = tuple[Vector, ...]


class _Part(NamedTuple):
    sentence: int
    text: str
    spans: Sequence[Span]
    words: list[str]


class Parser:
    def __init__(self, folder: Path = MODELS) -> None:
        # ONNX Runtime otherwise reports its use to Microsoft. Older builds heed the call below.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        # Imported here, as it is slow to load and the window must not wait for it.
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            (folder / "encoder.onnx").read_bytes(), options, ["CPUExecutionProvider"]
        )
        with np.load(folder / "encoder.npz") as tables:
            self.wordpiece = WordPiece(tables["vocabulary"].tolist())
            self._tags = [tag.split() for tag in tables["tags"].tolist()]
            self._relations = [(r, r.partition(":")[0]) for r in tables["relations"].tolist()]
            self._score_names: list[str] = tables["scores"].tolist()
            self._relation_weights = tables["relation_weights"]
            self._relation_bias = tables["relation_bias"]

    def parse(self, text: str, spans: Sequence[Span] | None = None) -> Parse:
        """Parses one sentence. `spans` gives its tokens, where they are already known."""
        return self.parse_all([(text, token_spans(text) if spans is None else spans)])[0]

    def parse_all(self, sentences: Iterable[tuple[str, Sequence[Span]]]) -> list[Parse]:
        """Each sentence is its text and its tokens."""
        parts = [
            _Part(number, text, part, [text[start:end] for start, end in part])
            for number, (text, spans) in enumerate(sentences)
            for part in self._parts(text, spans)
        ]
        outputs = self.encode([part.words for part in parts], _OUTPUTS)
        parses = zip(parts, map(self._read, paced(parts), outputs), strict=True)
        return [
            _joined([parse for _, parse in own])
            for _, own in groupby(parses, lambda pair: pair[0].sentence)
        ]

    def encode(self, sentences: Sequence[Sequence[str]], outputs: list[str]) -> list[_Outputs]:
        """The named outputs of the encoder for each sentence, given as its tokens."""
        found: list[_Outputs] = []
        for first in paced(range(0, len(sentences), _SENTENCES_IN_A_CALL)):
            encodings = [
                self.wordpiece.encode([_STAND_INS.get(word, word) for word in words])
                for words in sentences[first : first + _SENTENCES_IN_A_CALL]
            ]
            inputs = {
                name: [np.array(getattr(encoding, name), np.int64) for encoding in encodings]
                for name in ("pieces", "cases", "firsts")
            }
            found += zip(*self._session.run(outputs, inputs), strict=True)
        return found

    def _parts(self, text: str, spans: Sequence[Span]) -> Iterator[Sequence[Span]]:
        if len(spans) <= min(MAX_TOKENS, _MAX_PIECES // MAX_PIECES_PER_TOKEN):
            yield spans
            return
        first = pieces = pause = 0
        for index, (start, end) in enumerate(spans):
            if index - first >= MAX_TOKENS or pieces > _MAX_PIECES:
                cut = pause if pause > max(first, index - 12) else index
                yield spans[first:cut]
                first, pieces = cut, 0
            pieces += len(self.wordpiece.encode([text[start:end]]).pieces) - 2
            if text[start] in ",;:—":
                pause = index + 1
        yield spans[first:]

    def _read(self, part: _Part, outputs: _Outputs) -> Parse:
        _, text, spans, words = part
        choices, passive, arcs, sides, state, meaning, scores = outputs
        tags, heads, relations, kinds = choices.tolist()
        if not is_tree(heads):
            likeliest, heads = heads, best_tree(arcs)
            for index, head in enumerate(heads):
                if head != likeliest[index]:
                    pair = np.maximum(sides[0, index + 1] + sides[1, head], 0)
                    odds = pair @ self._relation_weights + self._relation_bias
                    relations[index] = odds.argmax()
        chances = tuple(passive.tolist())
        tokens = []
        for index, (word, lower) in enumerate(map(_spellings, words)):
            pos, tag = self._tags[tags[index]]
            head, start = heads[index] - 1, spans[index][0]
            relation, base = self._relations[relations[index]] if head >= 0 else _ROOT
            voice = PASSIVE_KINDS[kinds[index]] if chances[index] > 0.5 else ""
            tokens.append(Token(index, word, start, pos, tag, head, relation, voice, lower, base))
        named = dict(zip(self._score_names, scores.tolist(), strict=True))
        return Parse(text, tuple(tokens), _dependents(tokens), state, meaning, named, chances)


@lru_cache(maxsize=50_000)
def _spellings(word: str) -> tuple[str, str]:
    """As written and in lower case. Remembered, so that a book holds each word once."""
    return word, word.lower().replace("’", "'")


def _dependents(tokens: Sequence[Token]) -> tuple[tuple[int, ...], ...]:
    found: list[list[int]] = [[] for _ in tokens]
    for token in tokens:
        if token.head >= 0:
            found[token.head].append(token.index)
    return tuple(map(tuple, found))


def _joined(parts: list[Parse]) -> Parse:
    """One tree for a long sentence: the root of each later part hangs from the first."""
    if len(parts) == 1:
        return parts[0]
    tokens = list(parts[0].tokens)
    root = parts[0].root.index
    for part in parts[1:]:
        shift = len(tokens)
        for token in part.tokens:
            moved = replace(token, index=token.index + shift, head=token.head + shift)
            if token.head < 0:
                moved = replace(moved, head=root, relation="parataxis", base_relation="parataxis")
            tokens.append(moved)
    weights = np.array([len(part.tokens) / len(tokens) for part in parts], np.float32)
    state = weights @ np.stack([part.state for part in parts])
    meaning = weights @ np.stack([part.meaning for part in parts])
    scores = {name: max(part.scores[name] for part in parts) for name in parts[0].scores}
    unit = meaning / np.linalg.norm(meaning)
    chances = tuple(chance for part in parts for chance in part.passive_chances)
    return Parse(parts[0].text, tuple(tokens), _dependents(tokens), state, unit, scores, chances)


_loading = threading.Lock()
_loaded = cache(Parser)


def shared_parser() -> Parser:
    """Loaded once, however many threads ask for it."""
    with _loading:
        return _loaded()


@lru_cache(maxsize=2048)
def _remembered(text: str) -> list[Parse]:
    """Empty until the sentence has been parsed."""
    return []


def parse_all(texts: Sequence[str]) -> list[Parse]:
    """Recent sentences are remembered, so an edit costs one sentence and not its paragraph."""
    known = {text: _remembered(text) for text in texts}
    if new := [text for text, found in known.items() if not found]:
        for parsed in shared_parser().parse_all((text, token_spans(text)) for text in paced(new)):
            known[parsed.text].append(parsed)
    return [known[text][0] for text in texts]


def parse(text: str) -> Parse:
    return parse_all([text])[0]
