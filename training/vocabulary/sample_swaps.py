"""Prints random swaps for grade 4 in sentences that have no label, to be read and judged."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from plainly.engine import analyze
from plainly.engine.rules.hard_word import EXPLAIN
from plainly.engine.vocabulary.dictionary import look_up
from training.data import SEED, command_line, rows
from training.vocabulary.swap_labels import labels, sentence_key

_SHORTEST, _LONGEST = 40, 260


def _sources(data: Path) -> list[list[str]]:
    names = ("wikipedia", "openstax", "abc_news")
    texts = [[row["text"] for row in rows(data, f"unlabelled/{name}")] for name in names]
    graded = rows(data, "simplification/onestop_sentences.dev")
    texts.append(sorted({row["original"] for row in graded if row["source_level"] == "advanced"}))
    labelled = {label.sentence for label in labels()}

    def is_fresh(line: str) -> bool:
        return _SHORTEST < len(line) < _LONGEST and sentence_key(line) not in labelled

    return [
        [line for text in some for line in text.split("\n") if is_fresh(line)] for some in texts
    ]


def swaps(data: Path, seed: int, baseline: bool) -> Iterator[str]:
    """The baseline is a marked word's first listed substitute, whatever the sentence."""
    chance, sources = random.Random(seed), _sources(data)
    while True:
        text = chance.choice(chance.choice(sources))
        for finding in (f for f in analyze(text, 4).findings if f.rule == "hard-word"):
            start, end = finding.start, finding.end
            if baseline:
                edits = [(start, w) for s in look_up(text[start:end]) for w in s.substitutes]
            else:
                edits = [
                    (s.start, s.replacement) for s in finding.suggestions if s.label != EXPLAIN
                ]
            for first, new in edits[:1]:
                yield f"{text[:first]}[{text[first:end]} > {new}]{text[end:]}"


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--baseline", action="store_true", help="ignore the sentence")
    options = parser.parse_args()
    found = swaps(options.data, options.seed, options.baseline)
    for number, swap in enumerate(islice(found, options.count), 1):
        print(number, swap)


if __name__ == "__main__":
    main()
