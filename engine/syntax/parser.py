"""Runs the encoder: one pass gives a sentence's tags, tree, voice and ratings.

Sentences go through one at a time. An int8 model scales its activations over the whole input, so
in a batch a sentence's scores would depend on its neighbours. Threads give the speed instead.
"""

import os
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from plainly.engine.syntax.decode import best_tree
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
_PASSIVE_KINDS = ("be", "get", "reduced")
# Code and addresses act as names do, and the model knows "x" as one. It never met dialect.
_STAND_INS = {OPAQUE: "X"} | {
    case(short) + mark: case(full)
    for short, full in CLIPPED.items()
    for case in (str.lower, str.title)
    for mark in "'’"
}

Span = tuple[int, int]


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
            self._passive_columns = [tables["voices"].tolist().index(k) for k in _PASSIVE_KINDS]
            self._relation_weights = tables["relation_weights"]
            self._relation_bias = tables["relation_bias"].copy()
        self._relation_bias[self._relations.index(_ROOT)] = -np.inf

    def parse(self, text: str, spans: Sequence[Span] | None = None) -> Parse:
        """Parses one sentence. `spans` gives its tokens, where they are already known."""
        spans = token_spans(text) if spans is None else spans
        parts = [self._parse_part(text, part) for part in self._parts(text, spans)]
        return parts[0] if len(parts) == 1 else _joined(parts)

    def word_states(self, words: Sequence[str]) -> Vector:
        """The last layer's vector for each of up to 60 words, read as one sentence."""
        states: Vector = self.run(words, ["words"])[0][1:]
        return states

    def run(self, words: Sequence[str], outputs: list[str]) -> list[Vector]:
        encoding = self.wordpiece.encode([_STAND_INS.get(word, word) for word in words])
        names = ("pieces", "cases", "firsts")
        inputs = {name: np.array(getattr(encoding, name), np.int64) for name in names}
        results: list[Vector] = self._session.run(outputs, inputs)
        return results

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

    def _parse_part(self, text: str, spans: Sequence[Span]) -> Parse:
        words = [text[start:end] for start, end in spans]
        tags, voices, arcs, as_dependent, as_head, state, meaning, scores = self.run(
            words,
            ["tags", "voices", "arcs", "as_dependent", "as_head", "state", "meaning", "scores"],
        )
        heads = best_tree(arcs)
        pairs = np.maximum(as_dependent[1:] + as_head[heads], 0)
        # A row at a time: one larger product wakes BLAS's threads, which then spin on every core.
        odds = (pairs[:, None] @ self._relation_weights)[:, 0] + self._relation_bias
        relations = odds.argmax(axis=1).tolist()
        passive = voices[1:, self._passive_columns]
        chances = tuple(passive.sum(axis=1).tolist())
        tokens = []
        for index, tag_id in enumerate(tags[1:].tolist()):
            pos, tag = self._tags[tag_id]
            head, start = heads[index] - 1, spans[index][0]
            relation, base = self._relations[relations[index]] if head >= 0 else _ROOT
            voice = _PASSIVE_KINDS[passive[index].argmax()] if chances[index] > 0.5 else ""
            word, lower = _spellings(words[index])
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
def parse(text: str) -> Parse:
    """Recent sentences are remembered, so an edit costs one sentence and not its paragraph."""
    return shared_parser().parse(text)
