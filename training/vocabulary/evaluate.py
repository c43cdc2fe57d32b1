"""Measures the word model, the dictionary's coverage and the substitutes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from plainly.engine.readers import find_reader
from plainly.engine.vocabulary.levels import is_hard, word_level
from training.data import command_line
from training.figures import Figure
from training.vocabulary.ratings import ages, cefr_levels, held_out


def level_figures(data: Path) -> Iterator[Figure]:
    rated = {word: age for word, age in ages(data).items() if held_out(word)}
    levels, truth = [word_level(word) for word in rated], list(rated.values())
    yield Figure(
        f"Age of acquisition, Spearman, {len(rated):,} held-out lemmas",
        spearmanr([level.age for level in levels], truth).statistic,
        "frequency",
        spearmanr([-level.zipf for level in levels], truth).statistic,
    )

    listed = {word: level for word, level in cefr_levels(data).items() if held_out(word)}
    reader = find_reader("B1")
    # The baseline marks as many of the words as the model does, rarest first.
    marked = sum(is_hard(word, reader) for word in listed)
    rarest = set(sorted(listed, key=lambda word: word_level(word).zipf)[:marked])
    for name, wanted in (("C1 and C2", {5, 6}), ("A1 and A2", {1, 2})):
        words = [word for word, level in listed.items() if level in wanted]
        yield Figure(
            f"Share marked for B1, {len(words)} held-out {name} words",
            float(np.mean([is_hard(word, reader) for word in words])),
            "frequency",
            float(np.mean([word in rarest for word in words])),
        )


def figures(data: Path) -> Iterator[Figure]:
    yield from level_figures(data)


if __name__ == "__main__":
    for figure in figures(command_line(__doc__).parse_args().data):
        print(figure)
