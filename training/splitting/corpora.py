"""The sets of sentences with a split label. Each label means something else."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from plainly.engine.text.words import words
from training.data import Row, held_back, rows

_WIDEST_STEP = ("advanced", "elementary")


@dataclass(frozen=True)
class Labelled:
    texts: list[str]
    labels: NDArray[np.bool_]
    held_back: NDArray[np.bool_]


def _labelled(found: list[Row], field: str, label: Callable[[Row], bool]) -> Labelled:
    return Labelled(
        [row[field] for row in found],
        np.array([label(row) for row in found]),
        np.array([held_back(row) for row in found]),
    )


def rated(data: Path, part: str, least: int) -> Labelled:
    """Model-labelled: at 1 a sentence can be split, and at 2 it should be."""
    found = rows(data, f"rated/model_labelled.{part}")
    return _labelled(found, "text", lambda row: row["split"] >= least)


def desse(data: Path, part: str) -> Labelled:
    """A crowd worker split it. Only the training part is cleaned."""
    found = rows(data, f"simplification/desse.{part}")
    kept = [row for row in found if part != "train" or is_whole_rewrite(row)]
    return _labelled(kept, "original", lambda row: row["was_split"])


def is_whole_rewrite(row: Row) -> bool:
    """Whether counting the rewrite's sentences tells what the worker meant.

    Some rewrites keep one clause and drop the rest, and some are splits without their full stops.
    Both count as one sentence, and so would teach that a compound sentence cannot be split.
    """
    original, rewrite = row["original"], row["rewrite"].strip()
    before, after = len(words(original)), len(words(rewrite))
    if row["was_split"]:
        return after >= 0.8 * before
    keeps_commas = rewrite.count(",") >= original.count(",") - 1
    return bool(
        0.85 * before <= after <= before + 1 and rewrite.endswith((".", "?", "!")) and keeps_commas
    )


def onestop(data: Path, part: str) -> Labelled:
    """A teacher split it. Training takes every pair of levels, and dev advanced to elementary."""
    found = [
        row
        for row in rows(data, f"simplification/onestop_sentences.{part}")
        if row["was_split"] is not None
        and (part == "train" or (row["source_level"], row["target_level"]) == _WIDEST_STEP)
    ]
    return _labelled(found, "original", lambda row: row["was_split"])


def asset(data: Path) -> Labelled:
    """At least half of ten crowd workers split it. Non-commercial, so for evaluation only."""
    found = rows(data, "simplification/asset.dev")
    return _labelled(found, "original", lambda row: row["split_share"] >= 0.5)
