"""Measures the shipped specificity model and the word norms."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr
from sklearn.linear_model import RidgeCV
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from plainly.engine.measures.predictor import Array
from plainly.engine.measures.specificity import score_specificity
from plainly.engine.syntax.tokens import tokenize
from plainly.engine.text.words import words
from training.data import command_line
from training.figures import Figure
from training.specificity import lexicon
from training.specificity.contrasts import LONG_AND_VAGUE, SHORT_AND_EXACT
from training.specificity.experiment import DEV_SETS, MIDDLE, instantiations, ratings
from training.specificity.stacking import tidy_parses
from training.specificity.views import Views

_RETYPINGS: dict[str, Callable[[str], str]] = {
    "other quotation marks": lambda text: text.translate(str.maketrans("“”‘’\"'", "\"\"''”’")),
    "no full stop": lambda text: text.removesuffix("."),
    "spaces between tokens": lambda text: " ".join(tokenize(text)),
    "lower case": str.lower,
    "capitals": str.upper,
}


def specificities(texts: Sequence[str]) -> Array:
    return np.array([score.value for score in score_specificity(tidy_parses(texts))])


def word_counts(texts: Sequence[str]) -> Array:
    return np.array([len(words(text)) for text in texts], float)


def spearman(first: Array, second: Array) -> float:
    return float(spearmanr(first, second)[0])


def _shallow_ridge(data: Path, texts: Sequence[str]) -> Array:
    known, answers = ratings(data, "rated/model_labelled.train")
    ridge = make_pipeline(StandardScaler(), RidgeCV()).fit(Views(data, known).shallow, answers)
    return np.asarray(ridge.predict(Views(data, texts).shallow))


def _agreement(data: Path, name: str) -> Iterator[Figure]:
    texts, gold = ratings(data, DEV_SETS[name])
    scores, lengths, ridge = specificities(texts), word_counts(texts), _shallow_ridge(data, texts)
    title, baseline = ("shallow ridge", ridge) if name == "rated" else ("word count", lengths)
    yield Figure(
        f"Specificity Spearman, {name} dev", spearman(scores, gold), title, spearman(baseline, gold)
    )
    clear = gold != MIDDLE
    specific = gold[clear] > MIDDLE
    areas = [roc_auc_score(specific, values[clear]) for values in (scores, baseline)]
    yield Figure(f"Specificity AUC, {name} dev", areas[0], title, areas[1])
    right = [np.mean(says[clear] == specific) for says in (scores > 0.5, ridge > MIDDLE)]
    yield Figure(f"Specificity accuracy at 0.5, {name} dev", right[0], "shallow ridge", right[1])


def _behaviour(data: Path) -> Iterator[Figure]:
    pairs, _ = instantiations(data)
    order = [float(np.mean(v[::2] < v[1::2])) for v in (specificities(pairs), word_counts(pairs))]
    yield Figure("Instantiation pairs put in order", order[0], "word count", order[1])
    below = [
        float(np.mean(measure(LONG_AND_VAGUE)[:, None] < measure(SHORT_AND_EXACT)))
        for measure in (specificities, word_counts)
    ]
    yield Figure("Long vague below short exact, model-written", below[0], "word count", below[1])
    texts, _ = ratings(data, DEV_SETS["rated"])
    scores = specificities(texts)
    for share in (10, 50, 90):
        yield Figure(f"Specificity percentile {share}, rated dev", np.percentile(scores, share))
    for name, retype in _RETYPINGS.items():
        changed = [index for index, text in enumerate(texts) if retype(text) != text]
        moved = specificities([retype(texts[index]) for index in changed]) - scores[changed]
        yield Figure(f"Specificity's mean change with {name}, rated dev", np.abs(moved).mean())


def figures(data: Path) -> Iterator[Figure]:
    for name in DEV_SETS:
        yield from _agreement(data, name)
    yield from _behaviour(data)
    yield from lexicon.figures(data)


if __name__ == "__main__":
    print(*figures(command_line(__doc__).parse_args().data), sep="\n")
