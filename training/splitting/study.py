"""Repeats the study of Marujo (2010), and prints its tables in Markdown."""

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.stats import chi2_contingency
from sklearn.metrics import f1_score, precision_recall_fscore_support

from plainly.engine.measures.joins import join_features
from plainly.engine.measures.predictor import Array
from plainly.engine.measures.sentence_features import feature_groups
from plainly.engine.measures.splitting import score_splitting
from plainly.engine.readers import find_reader
from plainly.engine.rules.base import Profile
from plainly.engine.rules.split_threshold import worth_splitting
from plainly.engine.syntax.passives import find_passives
from plainly.engine.syntax.tree import Parse
from plainly.engine.text.sentences import sentence_spans
from training.data import SEED, command_line, rows
from training.parses import parsed
from training.splitting.learners import VOTE, Vote, cross_validate

SAMPLE = 1500
_GROUPS = {
    "Basic": ("lexical", "tags", "phrases", "cues"),
    "Lexical": ("lexical",),
    "CPPR": ("cue positions",),
    "TD": ("dependencies",),
    "TDPR": ("dependency positions",),
    "Passive": ("passive",),
    "Joins": ("joins",),
}
_BEST = "Basic + CPPR + TD + TDPR"
_ABLATION = (
    *("Passive", "Lexical", "CPPR", "TD", "TDPR", "CPPR + TD + TDPR"),
    *("Basic", "Basic + CPPR", "Basic + TD", _BEST, f"{_BEST} + Passive", f"{_BEST} + Joins"),
)
_GENRES = {"News": {"news"}, "Textbooks": {"textbook"}, "Talks": {"speech", "talk"}}
_UNLABELLED = {"News": "abc_news", "Textbooks": "openstax", "Talks": "state_of_the_union"}

Groups = dict[str, Array]


def groups_of(parses: Sequence[Parse]) -> Groups:
    passive = np.array([[float(bool(find_passives(parse)))] for parse in parses])
    return {**feature_groups(parses), "passive": passive, "joins": join_features(parses)}


def table_of(groups: Groups, feature_set: str) -> Array:
    return np.hstack([groups[g] for name in feature_set.split(" + ") for g in _GROUPS[name]])


def markdown(header: Sequence[str], lines: Iterable[Sequence[object]]) -> str:
    cells = [[f"{c:.3f}" if isinstance(c, float) else str(c) for c in line] for line in lines]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *cells))


def _scores(gold: NDArray[np.bool_], answers: dict[str, Array]) -> list[float]:
    """Each learner's F1, then the vote's F1, precision and recall."""
    vote = precision_recall_fscore_support(
        gold, answers[VOTE] > 0, average="binary", zero_division=0
    )
    return [*(f1_score(gold, values > 0) for values in answers.values()), *vote[:2]]


def _undisputed(gold: NDArray[np.bool_], answers: dict[str, Array]) -> str:
    """What leaving out the hard sentences does to a figure, as the paper's underflow did."""
    says_split = np.array([values > 0 for values in answers.values()])
    agreed = says_split.all(axis=0) | ~says_split.any(axis=0)
    value = f1_score(gold[agreed], answers[VOTE][agreed] > 0)
    return f"Without the {1 - agreed.mean():.0%} on which the learners disagree: F1 {value:.3f}"


def _samples(data: Path) -> Iterator[dict[str, list[str]]]:
    """Sentences by text type, then by reading level."""

    def sample(sentences: Iterable[str]) -> list[str]:
        return random.Random(SEED).sample([s for s in sentences if s.strip()], SAMPLE)

    def lines(name: str, level: str | None = None) -> list[str]:
        found = [row["text"] for row in rows(data, name) if row.get("level") == level]
        return "\n".join(found).splitlines()

    yield {kind: sample(lines(f"unlabelled/{name}")) for kind, name in _UNLABELLED.items()}
    by_level = {
        level.capitalize(): [
            line[start:end]
            for line in lines("simplification/onestop_docs.dev", level)
            for start, end in sentence_spans(line)
        ]
        for level in ("elementary", "intermediate", "advanced")
    }
    yield {level: s if len(s) <= SAMPLE else sample(s) for level, s in by_level.items()}


def _shares(samples: dict[str, list[str]], vote: Vote) -> str:
    profile = Profile(find_reader(6))
    counts = []
    for texts in samples.values():
        parses = parsed(texts)
        shipped = score_splitting(parses)
        voted = vote.log_odds(table_of(groups_of(parses), _BEST))[VOTE] > 0
        flagged = sum(worth_splitting(splitting, profile) for splitting in shipped)
        counts.append([voted.sum(), sum(s.splittable for s in shipped), flagged])
    sizes = np.array([len(texts) for texts in samples.values()])
    tests = [chi2_contingency([found, sizes - found]) for found in np.transpose(counts)]
    lines = [
        [name, size, *(f"{count / size:.1%}" for count in row)]
        for name, size, row in zip(samples, sizes, counts, strict=True)
    ]
    lines.append(["Chi-square", "", *(f"{t.statistic:.0f}, p = {t.pvalue:.0e}" for t in tests)])
    return markdown(["", "Sentences", "The vote", "Splittable", "Flagged at grade 6"], lines)


def study(data: Path) -> Iterator[str]:
    train, dev = (rows(data, f"rated/model_labelled.{part}") for part in ("train", "dev"))
    groups, dev_groups = (groups_of(parsed([r["text"] for r in part])) for part in (train, dev))
    gold, dev_gold = (np.array([r["split"] >= 1 for r in part]) for part in (train, dev))
    documents = np.array([row["doc"] for row in train])

    ablation = {name: cross_validate(table_of(groups, name), gold, documents) for name in _ABLATION}
    columns = [*ablation[_BEST], "Vote's precision", "Vote's recall"]
    yield markdown(["Features", *columns], [[n, *_scores(gold, a)] for n, a in ablation.items()])
    yield _undisputed(gold, ablation[_BEST])

    table, lines = table_of(groups, _BEST), []
    for name, genres in _GENRES.items():
        used = np.array([row["genre"] in genres for row in train])
        answers = cross_validate(table[used], gold[used], documents[used])
        lines.append([name, used.sum(), *_scores(gold[used], answers)])
    vote = Vote(table, gold)
    dev_scores = _scores(dev_gold, vote.log_odds(table_of(dev_groups, _BEST)))
    yield markdown(
        ["Text", "Sentences", *columns], [*lines, ["All, on dev", len(dev), *dev_scores]]
    )

    for samples in _samples(data):
        yield _shares(samples, vote)


if __name__ == "__main__":
    for part in study(command_line(__doc__).parse_args().data):
        print(part, end="\n\n", flush=True)
