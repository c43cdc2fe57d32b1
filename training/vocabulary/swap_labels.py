"""The model-labelled swaps. A label names its corpus sentence by a hash, and holds none of it."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from training.data import rows

_FILE = Path(__file__).with_suffix(".tsv")


class Label(NamedTuple):
    head: str
    substitute: str
    sentence: str
    start: int
    """The word's offset in the parsed sentence."""
    is_right: bool


def sentence_key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def labels() -> list[Label]:
    lines = _FILE.read_text("utf-8").splitlines()
    fields = [line.split("\t") for line in lines if not line.startswith("#")]
    return [Label(h, new, key, int(start), mark == "1") for h, new, key, start, mark in fields]


def sentences(data: Path) -> dict[str, str]:
    """Every sentence that a label may name, by its key. None is from a dev file."""
    names = ("wikipedia", "openstax", "abc_news", "wikinews")
    texts = [row["text"] for name in names for row in rows(data, f"unlabelled/{name}")]
    texts += [row["original"] for row in rows(data, "simplification/onestop_sentences.train")]
    return {sentence_key(line): line for text in texts for line in text.split("\n")}
