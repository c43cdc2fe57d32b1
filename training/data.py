"""Reads the corpora under `--data DIR`."""

import argparse
import gzip
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import conllu

Row = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
MODELS = ROOT / "models"
CACHE = ROOT / ".cache"
SEED = 13


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    return parser


def rows(data: Path, name: str) -> list[Row]:
    """The rows of a JSON Lines set, named like `rated/model_labelled.dev`."""
    with gzip.open(data / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def held_back(row: Row) -> bool:
    """Whether the encoder never saw this training row: 15% of documents, else of sentences.

    The encoder has all but memorised the rest, so only these rows can show how far to trust it.
    Fit blends, calibration and thresholds on them.
    """
    key = row.get("doc") or row.get("doc_id") or row.get("text") or row["original"]
    return zlib.crc32(key.encode()) % 100 < 15


@dataclass(frozen=True)
class GoldTree:
    sent_id: str
    tokens: list[str]
    tags: list[str]
    """Universal and Penn tag together, as `VERB VBN`."""
    heads: list[int]
    """1-based, with 0 for the root."""
    relations: list[str]


def treebank(data: Path, name: str) -> list[GoldTree]:
    """The trees of a CoNLL-U set, named like `ewt.dev`."""
    trees = []
    with gzip.open(data / "syntax" / f"{name}.conllu.gz", "rt", encoding="utf-8") as file:
        for sentence in conllu.parse_incr(file):
            words = [word for word in sentence if isinstance(word["id"], int)]
            trees.append(
                GoldTree(
                    sentence.metadata["sent_id"],
                    [word["form"] for word in words],
                    [f"{word['upos']} {word['xpos']}" for word in words],
                    [word["head"] for word in words],
                    [word["deprel"] for word in words],
                )
            )
    return trees
