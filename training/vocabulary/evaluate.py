"""Measures the word model, the dictionary's coverage and the substitutes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from plainly.engine import analyze
from plainly.engine.measuring import measure
from plainly.engine.readers import Reader, find_reader
from plainly.engine.rules import hard_word
from plainly.engine.rules.base import Profile
from plainly.engine.text.blocks import Block, Role, mask_plain
from plainly.engine.text.words import words
from plainly.engine.vocabulary.dictionary import all_entries, filed_senses
from plainly.engine.vocabulary.forms import family
from plainly.engine.vocabulary.levels import is_hard, word_level
from plainly.resources import RESOURCES
from training.data import Row, command_line, rows
from training.figures import Figure
from training.vocabulary.ratings import ages, cefr_levels, held_out

_ONESTOP_LEVELS = ("elementary", "advanced")
_UNGUARDED = "first listed, no context"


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
        some = [word for word, level in listed.items() if level in wanted]
        yield Figure(
            f"Share marked for B1, {len(some)} held-out {name} words",
            float(np.mean([is_hard(word, reader) for word in some])),
            "frequency",
            float(np.mean([word in rarest for word in some])),
        )


def _marked(texts: list[str], reader: str) -> tuple[list[str], int]:
    """The words that the rule marks, and the number of running words."""
    reports = [analyze(text, reader) for text in texts]
    marked = [r.text[f.start : f.end] for r in reports for f in r.findings if f.rule == "hard-word"]
    return marked, sum(report.summary.words for report in reports)


def text_figures(data: Path) -> Iterator[Figure]:
    documents = rows(data, "simplification/onestop_docs.dev")
    easy, hard = ([d["text"] for d in documents if d["level"] == n] for n in _ONESTOP_LEVELS)
    marked, size = _marked(easy, "B1")
    familiar = set((RESOURCES / "dale_chall.txt").read_text("utf-8").split())
    running = [word for text in easy for word in words(text) if word.isalpha() and word.islower()]
    yield Figure(
        "Share of running words marked for B1, OneStop elementary dev",
        len(marked) / size,
        "off the Dale-Chall list",
        sum(not familiar & {word, family(word)} for word in running) / size,
    )
    marked, _ = _marked(hard, "5")
    heads = all_entries()
    yield Figure(
        "Share of grade 5 hard words with a definition, OneStop advanced dev",
        float(np.mean([any(filed_senses(word, {})) for word in marked])),
        "exact form only",
        float(np.mean([word.lower() in heads for word in marked])),
    )


def _offered(row: Row, reader: Reader) -> tuple[str | None, str | None]:
    """The rule's first substitute, and the entry's first one whatever the sentence."""
    tokens = row["sentence"].split()
    text, start = " ".join(tokens), len(" ".join([*tokens[: row["token_index"]], ""]))
    paragraph = measure([Block(Role.LINE, 0, text, mask_plain(text))])[0]
    labels = [
        suggestion.label
        for finding in hard_word.check(paragraph, Profile(reader))
        for suggestion in finding.suggestions
        if finding.start == start and suggestion.label != hard_word.EXPLAIN
    ]
    listed = [word for _, sense in filed_senses(row["target"], {}) for word in sense.substitutes]
    return (
        labels[0].removeprefix("Use “").removesuffix("”") if labels else None,
        listed[0] if listed and is_hard(row["target"], reader) else None,
    )


def _is_among(answer: str, row: Row) -> bool:
    """By lemma, as the human answers are inflected in some rows and not in others."""
    human = [substitute["word"] for substitute in row["substitutes"]]
    return [*map(family, answer.split())] in [[*map(family, word.split())] for word in human]


def substitute_figures(data: Path) -> Iterator[Figure]:
    cases, reader = rows(data, "words/benchls.all"), find_reader(4)
    shares, hits = [], []
    for answers in zip(*(_offered(row, reader) for row in cases), strict=True):
        given = [(answer, row) for answer, row in zip(answers, cases, strict=True) if answer]
        shares.append(len(given) / len(cases))
        hits.append(float(np.mean([_is_among(answer, row) for answer, row in given])))
    marked = float(np.mean([is_hard(row["target"], reader) for row in cases]))
    yield Figure("Share of BenchLS targets that are hard for grade 4", marked)
    yield Figure("Share of BenchLS targets with a substitute", shares[0], _UNGUARDED, shares[1])
    yield Figure("First substitute is a human answer, BenchLS", hits[0], _UNGUARDED, hits[1])


def figures(data: Path) -> Iterator[Figure]:
    yield from level_figures(data)
    yield from text_figures(data)
    yield from substitute_figures(data)


if __name__ == "__main__":
    for figure in figures(command_line(__doc__).parse_args().data):
        print(figure)
