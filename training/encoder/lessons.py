"""What the student learns from: many sentences, each with the teacher's vectors for it."""

import pickle
import random
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from plainly.engine import open_document
from plainly.engine.syntax.parser import Parser
from plainly.engine.syntax.tokens import tokenize
from plainly.engine.text.layout import find_blocks
from plainly.engine.text.sentences import sentence_spans
from training.data import CACHE, SEED
from training.encoder import examples as corpus
from training.encoder.examples import MAX_TOKENS, Example
from training.encoder.export import export
from training.encoder.network import WIDTH, Network
from training.rewrites.texts import unseen_documents
from training.specificity.corpus import documents

_FOLDER = CACHE / "lessons"
_SENTENCES = {
    "abc_news": 14_000,
    "wikinews": 6_000,
    "state_of_the_union": 9_000,
    "student_essays": 2_000,
    "openstax": 32_000,
    "wikipedia": 45_000,
}
# The other two novels hold dev sentences.
_NOVEL = "books/the-great-gatsby.md"
_SWAPPED_SHARE = 0.35


@dataclass
class Lessons:
    examples: list[Example]
    vectors: NDArray[np.float16]
    """For each example in turn: the sentence's mean, the root, then each word."""

    def __post_init__(self) -> None:
        starts = accumulate((len(example.tokens) + 2 for example in self.examples), initial=0)
        self._starts = dict(zip(map(id, self.examples), starts, strict=False))

    def of(self, example: Example) -> NDArray[np.float16]:
        start = self._starts[id(example)]
        return self.vectors[start : start + len(example.tokens) + 2]


def _unlabelled(data: Path, rng: random.Random) -> list[list[str]]:
    """Leaves out the documents that rewrites are judged on."""
    texts = [text for kind in ("news", "textbooks") for text in unseen_documents(data, kind)]
    unseen = {line for text in texts for line in text.split("\n")}
    found: list[str] = []
    for source, count in _SENTENCES.items():
        lines = sorted({line for lines in documents(data, source) for line in lines} - unseen)
        found += rng.sample(lines, min(count, len(lines)))
    return list(map(tokenize, found))


def _fiction(data: Path) -> list[list[str]]:
    novel = open_document(data / _NOVEL)
    texts = [block.prose for block in find_blocks(novel.text, novel.layout)]
    return [tokenize(text[start:end]) for text in texts for start, end in sentence_spans(text)]


def _variants(trees: list[Example], rng: random.Random) -> list[list[str]]:
    """Treebank sentences with words swapped for others in the same role.

    The unlabelled text is all formal, and the teacher knows the treebanks' own sentences by heart.
    """
    words: dict[tuple[str, ...], list[str]] = defaultdict(list)
    slots = [list(zip(t.tokens, t.tags, t.relations, t.voices, strict=True)) for t in trees]
    for sentence in slots:
        for token, *role in sentence:
            words[tuple(role)].append(token)
    return [
        [
            rng.choice(words[tuple(role)])
            if not role[0].startswith(("PUNCT", "AUX")) and rng.random() < _SWAPPED_SHARE
            else token
            for token, *role in sentence
        ]
        for sentence in slots * 2
    ]


def _examples(data: Path) -> list[Example]:
    rng = random.Random(SEED)
    trees = corpus.training_trees(data)
    rated = [example for found, _ in corpus.rated_examples(data) for example in found]
    plain = _unlabelled(data, rng) + _fiction(data) * 2 + _variants(trees, rng)
    others = [Example(tokens[:MAX_TOKENS]) for tokens in plain if tokens]
    for example in trees + rated + others:
        example.tokens = corpus.retyped(example.tokens, bool(example.tags), rng)
    return trees + rated + others


def lessons(data: Path, teacher: Network) -> Lessons:
    """Made once, in ten minutes, and kept in `.cache` (4 GB)."""
    listing, table = _FOLDER / "examples.pickle", _FOLDER / "vectors.npy"
    if not listing.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        # The int8 export is twice as fast as PyTorch, and as accurate.
        export(teacher, _FOLDER)
        parser, examples = Parser(_FOLDER), _examples(data)
        size = sum(len(example.tokens) + 2 for example in examples)
        print(f"{len(examples)} sentences, {size} vectors", flush=True)
        made = Lessons(examples, np.lib.format.open_memmap(table, "w+", np.float16, (size, WIDTH)))

        def label(example: Example) -> None:
            (vectors,) = parser.encode([example.tokens], ["state", "words"])
            made.of(example)[:] = np.vstack(vectors)

        with ThreadPoolExecutor(3) as pool:
            list(pool.map(label, examples))
        listing.write_bytes(pickle.dumps(examples))
    return Lessons(pickle.loads(listing.read_bytes()), np.load(table))
