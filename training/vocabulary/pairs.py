"""Counts neighbouring words in the training text, and writes `models/words.pairs.joblib`."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np

from plainly.engine.vocabulary.forms import family
from plainly.engine.vocabulary.pairs import SKIPPED, STEPS_PER_DOUBLING, pair_key
from training.data import command_line
from training.export import save
from training.vocabulary.corpora import genres

_RUN = re.compile(r"[a-z][a-z' -]*")


def main() -> None:
    words: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    for texts in genres(command_line(__doc__).parse_args().data).values():
        for run in _RUN.findall("\n".join(texts).lower().replace("’", "'")):
            names = [family(word) for word in run.replace("-", " ").split() if word not in SKIPPED]
            words.update(names)
            pairs.update(pairwise(names))
    counts = {pair_key(*pair): count for pair, count in pairs.items() if count > 1}
    counts |= {pair_key(word): count for word, count in reversed(words.most_common()) if count > 1}
    keys = sorted(counts)
    # The gaps between keys, stored a byte at a time, compress to a third of the keys themselves.
    gaps = np.diff(keys, prepend=0).astype("<u4").view(np.uint8).reshape(-1, 4).T.copy()
    steps = np.log2([counts[key] for key in keys]) * STEPS_PER_DOUBLING
    save("words.pairs", {"gaps": gaps, "counts": steps.round().astype("u1"), "size": words.total()})
    print(f"Stored {len(keys):,} counts from {words.total():,} words")


if __name__ == "__main__":
    main()
