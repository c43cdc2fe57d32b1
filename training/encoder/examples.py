"""What the encoder learns from: treebanks, and sentences with ratings."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from torch import Tensor

from plainly.engine.syntax.tokens import tokenize
from training.data import Row, held_back, rows, treebank

VOICES = ["none", "be", "get", "reduced", "attributive", "other_bare"]
# Ratings are learned by squared error, centred on the middle of their scale; the rest are yes/no.
RATINGS = ["specificity", "tweet_specificity", "cefr"]
CHOICES = ["can_split", "should_split", "desse_split", "teacher_split", "simplified"]
SCORES = RATINGS + CHOICES
MAX_TOKENS = 110


@dataclass
class Example:
    tokens: list[str]
    tags: list[str] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)
    voices: list[str] = field(default_factory=list)
    scores: dict[str, float] = field(default_factory=dict)
    meaning: Tensor | None = None


def syntax_examples(data: Path, corpus: str, part: str) -> list[Example]:
    passives = {r["sent_id"]: r["passives"] for r in rows(data, f"syntax/{corpus}_passive.{part}")}
    examples = []
    for tree in treebank(data, f"{corpus}.{part}"):
        voices = ["none"] * len(tree.tokens)
        for passive in passives[tree.sent_id]:
            voices[passive["token"] - 1] = passive["kind"]
        examples.append(Example(tree.tokens, tree.tags, tree.heads, tree.relations, voices))
    return examples


def training_trees(data: Path) -> list[Example]:
    return [e for name in ("ewt", "gum_open") for e in syntax_examples(data, name, "train")]


def label_sets(examples: list[Example]) -> dict[str, list[str]]:
    tags = Counter(tag for example in examples for tag in example.tags)
    return {
        "tags": sorted(tag for tag, count in tags.items() if count >= 10),
        "relations": sorted({relation for example in examples for relation in example.relations}),
        "voices": VOICES,
        "scores": SCORES,
    }


def _onestop(alignments: list[Row]) -> list[tuple[str, dict[str, float]]]:
    """A sentence that teachers changed is a positive; the easiest versions are negatives."""
    votes: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in alignments:
        if row["source_level"] != "advanced" or row["was_simplified"] is None:
            continue
        votes[row["original"]]["simplified"].append(row["was_simplified"])
        if row["was_split"] is not None:
            votes[row["original"]]["teacher_split"].append(row["was_split"])
        if row["target_level"] == "elementary" and row["was_simplified"]:
            for simple in row["simple"]:
                votes[simple]["simplified"].append(0)
    return [
        (text, {name: sum(values) / len(values) for name, values in scores.items()})
        for text, scores in votes.items()
    ]


def rated_examples(data: Path) -> list[tuple[list[Example], float]]:
    """Each set of rated sentences, with the share of it that one epoch sees."""

    def seen(name: str) -> list[Row]:
        return [row for row in rows(data, f"{name}.train") if not held_back(row)]

    rated = [
        (
            row["text"],
            {
                "specificity": row["specificity"] - 3.0,
                "can_split": float(row["split"] >= 1),
                "should_split": float(row["split"] == 2),
            },
        )
        for row in seen("rated/model_labelled")
    ]
    tweets = [
        (row["text"], {"tweet_specificity": row["score"] - 3.0})
        for row in seen("specificity/gao_twitter")
    ]
    levels = [
        (row["text"], {"cefr": (row["level_a"] + row["level_b"]) / 2 - 3.5})
        for row in seen("readability/cefr_sp_wiki")
    ]
    essays = [
        (row["original"], {"desse_split": float(row["was_split"])})
        for row in seen("simplification/desse")
    ]
    lessons = _onestop(seen("simplification/onestop_sentences"))
    shares = [(rated, 0.55), (tweets, 0.3), (levels, 0.3), (essays, 0.12), (lessons, 0.25)]
    return [
        ([Example(tokenize(text)[:MAX_TOKENS], scores=scores) for text, scores in found], share)
        for found, share in shares
    ]


def retyped(tokens: list[str], keep_length: bool, rng: random.Random) -> list[str]:
    """The sentence as a careless typist would give it, now and then."""
    if rng.random() < (0.03 if keep_length else 0.15):
        tokens = [token.lower() for token in tokens]
    if not keep_length and rng.random() < 0.2:
        return tokens[:-1] if tokens[-1] == "." and len(tokens) > 1 else tokens
    return tokens
