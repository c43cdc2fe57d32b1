"""Trains the word model and writes its predictions to `models/words.joblib`.

Ridge regressions read each rating from a word's vector. Trees then join those readings with the
word's counts and the ratings of its neighbours and stems.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingRegressor
from sklearn.linear_model import Ridge

from plainly.engine.vocabulary.levels import SPELLING_SLOTS, STEPS_PER_UNIT, spelling_slots
from training.data import SEED, command_line
from training.export import save
from training.vocabulary.features import Describer, Matrix
from training.vocabulary.ratings import Ratings, lemmas, training_ratings

_NEIGHBOURS = 12
_FOLDS = 10
_PENALTY = 8.0
_RARE_ZIPF = 2.2


def ridge_reading(inputs: Matrix, rated: list[int], values: Matrix) -> Matrix:
    """A prediction for every row. A rated row gets the one made without it, as a new word would."""
    known, centred = inputs[rated], values - values.mean()
    gram = (known.T @ known).astype(np.float64) + _PENALTY * np.eye(inputs.shape[1])
    inverse = np.linalg.inv(gram).astype(np.float32)
    reading: Matrix = inputs @ (inverse @ (known.T @ centred))
    leverage = ((known @ inverse) * known).sum(axis=1)
    reading[rated] = centred - (centred - reading[rated]) / (1 - leverage)
    return reading


def neighbour_reading(vectors: Matrix, rated: list[int], values: Matrix) -> Matrix:
    """The weighted mean rating of the nearest other words, and how near the nearest is."""
    known, indexes, found = vectors[rated], np.array(rated), []
    for start in range(0, len(vectors), 2000):
        near = vectors[start : start + 2000] @ known.T
        own = np.flatnonzero((indexes >= start) & (indexes < start + 2000))
        near[indexes[own] - start, own] = -1
        best = np.argpartition(near, -_NEIGHBOURS, axis=1)[:, -_NEIGHBOURS:]
        closeness = np.take_along_axis(near, best, axis=1)
        weights = np.exp(12 * closeness)
        mean = (weights * values[best]).sum(axis=1) / weights.sum(axis=1)
        found.append(np.column_stack([mean, closeness.max(axis=1)]))
    return np.concatenate(found)


def cluster_reading(clusters: list[int], rated: list[int], values: Matrix) -> Matrix:
    """The mean rating of the other words that are used like each word, shrunk towards zero."""
    groups = np.unique(clusters, return_inverse=True)[1]
    centred = values - values.mean()
    sums = np.bincount(groups[rated], centred, groups.max() + 1)[groups]
    sizes = np.bincount(groups[rated], minlength=groups.max() + 1)[groups]
    # Leaving out only its own rating would let trees read that rating from the change in the mean.
    folds = np.arange(len(rated)) % _FOLDS
    reading = sums / (sizes + 5)
    for fold in range(_FOLDS):
        own, others = np.array(rated)[folds == fold], groups[rated][folds != fold]
        total = np.bincount(others, centred[folds != fold], groups.max() + 1)
        size = np.bincount(others, minlength=groups.max() + 1)
        reading[own] = (total / (size + 5))[groups[own]]
    return np.asarray(reading, np.float32)


def spelling_matrix(words: Sequence[str]) -> sparse.csr_matrix:
    slots = [spelling_slots(word) for word in words]
    starts = np.cumsum([0, *map(len, slots)])
    parts = (np.ones(starts[-1], np.float32), np.concatenate(slots), starts)
    return sparse.csr_matrix(parts, shape=(len(words), SPELLING_SLOTS))


def predict_levels(words: list[str], describer: Describer, lists: dict[str, Ratings]) -> Matrix:
    counts, vectors = describer.counts(words), describer.vectors(words)
    standard = (counts - counts.mean(axis=0)) / counts.std(axis=0)
    # A whole word's vector says far more than the mean of its pieces, so each has its own weights.
    whole = np.array([[describer.is_one_piece(word)] for word in words], np.float32)
    inputs = np.hstack([standard, 3 * vectors * whole, 2 * vectors * (1 - whole), whole, 1 - whole])
    relatives = [(describer.stem(word), *describer.halves(word)) for word in words]
    clusters = [describer.clusters.get(word, 0) for word in words]
    columns, targets = [counts], {}
    for name, ratings in lists.items():
        rated = [index for index, word in enumerate(words) if word in ratings]
        values = np.array([ratings[words[index]] for index in rated], np.float32)
        columns.append(ridge_reading(inputs, rated, values)[:, None])
        if name in {"age", "cefr"}:
            targets[name] = rated, values
            columns.append(neighbour_reading(vectors, rated, values))
            columns.append(cluster_reading(clusters, rated, values)[:, None])
            columns.append(np.array([[ratings.get(r, 0) for r in some] for some in relatives]))
    features = np.hstack(columns)
    age = _fit_trees(features, *targets["age"])
    return np.column_stack([age, _fit_trees(np.column_stack([features, age]), *targets["cefr"])])


def _fit_trees(features: Matrix, rated: list[int], values: Matrix) -> Matrix:
    boosted = HistGradientBoostingRegressor(
        learning_rate=0.04, max_iter=400, max_features=0.3, early_stopping=False, random_state=SEED
    )
    forest = ExtraTreesRegressor(100, min_samples_leaf=2, max_features=0.33, random_state=SEED)
    first, second = (m.fit(features[rated], values).predict(features) for m in (boosted, forest))
    return np.asarray(0.4 * first + 0.6 * second, np.float32)


def main() -> None:
    data = command_line(__doc__).parse_args().data
    describer, lists = Describer(data), training_ratings(data)
    forms = describer.vocabulary
    words = sorted({*forms, *(m for w in forms for m in lemmas(w)), *lists["age"], *lists["cefr"]})
    predicted = dict(zip(words, predict_levels(words, describer, lists), strict=True))

    # A form is as easy as the easiest word that it can be: "found" is "find".
    families = [(form, *lemmas(form)) for form in forms]
    levels = np.array([np.min([predicted[word] for word in some], axis=0) for some in families])
    zipf = np.array([max(map(describer.zipf, some)) for some in families])
    table = np.column_stack([levels, zipf]) * STEPS_PER_UNIT

    rare = [word for word in lists["age"] if describer.zipf(word) < _RARE_ZIPF]
    answers = [(lists["age"][word], predicted[word][1]) for word in rare]
    unseen = Ridge(alpha=30).fit(spelling_matrix(rare), answers)
    contents = {
        "words": "\n".join(forms),
        "levels": table.T.round().clip(0, 255).astype(np.uint8).copy(),
        "spelling": unseen.coef_.T.astype(np.float32),
        "bias": unseen.intercept_,
    }
    save("words", contents)
    print(f"Stored levels for {len(forms):,} word forms")


if __name__ == "__main__":
    main()
