"""Measures the shipped needs-simplifying and difficulty models."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import textstat
from scipy.stats import pearsonr
from sklearn.metrics import roc_auc_score

from plainly.engine import analyze
from plainly.engine.measures.difficulty import score_difficulty
from plainly.engine.measures.predictor import Array
from plainly.engine.measures.readability import ari, count_sentence
from plainly.engine.measures.simplify import score_simplify
from plainly.engine.measures.specificity import score_specificity
from training.data import command_line, rows
from training.figures import Figure
from training.simplification.examples import aligned, elementary, swipe
from training.specificity.evaluate import word_counts
from training.specificity.stacking import tidy_parses

_CLEAR_FORMULAS = ("flesch_kincaid_grade", "ari", "smog", "dale_chall", "carec")
_SHORT = 8


def likelihoods(texts: Sequence[str]) -> Array:
    parses = tidy_parses(texts)
    scores = score_simplify(parses, score_specificity(parses), score_difficulty(parses))
    return np.array([score.value for score in scores])


def _aris(texts: Sequence[str]) -> Array:
    return np.array([ari(count_sentence(text)) or 0.0 for text in texts])


def _simplify(data: Path) -> Iterator[Figure]:
    sets = {
        "OneStop advanced to intermediate": aligned(data, "dev", "advanced", "intermediate"),
        "SWiPE": swipe(data),
    }
    for name, found in sets.items():
        texts, gold = ([row[field] for row in found] for field in ("original", "was_simplified"))
        ours, baseline = (roc_auc_score(gold, measure(texts)) for measure in (likelihoods, _aris))
        yield Figure(f"Needs simplifying AUC, {name} dev", ours, "ARI", baseline)
    easy = [row["text"] for row in elementary(data, "dev")]
    scores, title = likelihoods(easy), "Needs simplifying median, OneStop elementary dev"
    yield Figure(title, float(np.median(scores)))
    short = scores[word_counts(easy) <= _SHORT]
    yield Figure(f"{title}, up to {_SHORT} words", float(np.median(short)))


def _sentence_levels(data: Path) -> Iterator[Figure]:
    rated = rows(data, "readability/cefr_sp_wiki.dev")
    texts = [row["text"] for row in rated]
    gold = np.array([(row["level_a"] + row["level_b"]) / 2 for row in rated])
    levels = np.array([score.value for score in score_difficulty(tidy_parses(texts))])
    ours, baseline = (pearsonr(values, gold)[0] for values in (levels, _aris(texts)))
    yield Figure("Difficulty Pearson, CEFR-SP dev", ours, "ARI", baseline)
    ours, baseline = (np.abs(values - gold).mean() for values in (levels, np.median(gold)))
    yield Figure("Difficulty mean error in levels, CEFR-SP dev", ours, "median level", baseline)


def _text_levels(data: Path) -> Iterator[Figure]:
    excerpts = rows(data, "readability/clear.dev")
    summaries = [analyze(row["text"]).summary for row in excerpts]
    easiness = [row["easiness"] for row in excerpts]
    best = max(abs(pearsonr([r[name] for r in excerpts], easiness)[0]) for name in _CLEAR_FORMULAS)
    ours = -pearsonr([summary.difficulty for summary in summaries], easiness)[0]
    yield Figure("Difficulty Pearson with hardness, CLEAR dev", ours, "best formula", best)
    theirs = [textstat.automated_readability_index(row["text"]) for row in excerpts]
    agreement = pearsonr([summary.ari for summary in summaries], theirs)[0]
    yield Figure("ARI Pearson with textstat's ARI, CLEAR dev", agreement)


def figures(data: Path) -> Iterator[Figure]:
    yield from _simplify(data)
    yield from _sentence_levels(data)
    yield from _text_levels(data)


if __name__ == "__main__":
    print(*figures(command_line(__doc__).parse_args().data), sep="\n")
