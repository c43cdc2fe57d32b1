"""Measures whether typing errors change the flags, and so whether to correct spelling first."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from sklearn.metrics import f1_score

from plainly.engine.measures.splitting import score_splitting
from plainly.engine.readers import find_reader
from plainly.engine.rules.base import Profile
from plainly.engine.rules.split_threshold import worth_splitting
from plainly.engine.syntax.passives import find_passives
from training.data import SEED, command_line, rows
from training.parses import parsed
from training.splitting import corpora
from training.splitting.study import markdown

_RATES = (0.02, 0.1)


def with_typos(text: str, rate: float, rng: random.Random) -> str:
    """Drops, doubles, replaces or swaps a letter in that share of the words of three or more."""

    def mistype(match: re.Match[str]) -> str:
        word = match[0]
        if rng.random() >= rate:
            return word
        at = rng.randrange(1, len(word) - 1)
        first, second = word[at], word[at + 1]
        slips = (second, first * 2 + second, rng.choice(ascii_lowercase) + second, second + first)
        return word[:at] + rng.choice(slips) + word[at + 2 :]

    return re.sub(r"[A-Za-z]{3,}", mistype, text)


def _answers(name: str, texts: list[str]) -> list[bool]:
    parses = parsed(texts)
    if name == "Passive":
        return [bool(find_passives(parse)) for parse in parses]
    if name == "Splittable":
        return [splitting.splittable for splitting in score_splitting(parses)]
    return [worth_splitting(s, Profile(find_reader(6))) for s in score_splitting(parses)]


def _lines(data: Path) -> Iterator[list[object]]:
    can, should = (corpora.rated(data, "dev", least) for least in (1, 2))
    voiced = rows(data, "syntax/gum_passive.dev")
    for name, texts, gold in (
        ("Splittable", can.texts, can.labels),
        ("Flag at grade 6", should.texts, should.labels),
        ("Passive", [row["text"] for row in voiced], np.array([row["passive"] for row in voiced])),
    ):
        clean = _answers(name, texts)
        line: list[object] = [name, f1_score(gold, clean)]
        for rate in _RATES:
            rng = random.Random(SEED)
            typed = _answers(name, [with_typos(text, rate, rng) for text in texts])
            line += [f1_score(gold, typed), f"{np.not_equal(clean, typed).mean():.1%}"]
        yield line


if __name__ == "__main__":
    columns = [name for rate in _RATES for name in (f"F1, {rate:.0%} mistyped", "Answers changed")]
    print(
        markdown(["", "F1 as written", *columns], _lines(command_line(__doc__).parse_args().data))
    )
