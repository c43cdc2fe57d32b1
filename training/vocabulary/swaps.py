"""Learns which swaps are right from the labelled ones, and writes `models/words.swaps.joblib`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from plainly.engine.vocabulary.meaning import read
from plainly.engine.vocabulary.substitutes import LEAST_CHANCE
from plainly.engine.vocabulary.swap_model import swap_names, swap_signals
from training.data import SEED, command_line
from training.export import save, to_arrays
from training.parses import parsed
from training.vocabulary.swap_labels import Label, labels, sentences

# A name is met only a few times, so it is scaled up to escape most of the penalty on weights.
_NAME_SCALE = 3.0
_FOLDS = 5


def examples(data: Path) -> Iterator[tuple[Label, dict[str, float], list[str]]]:
    """Leaves out a label whose swap the dictionary no longer lists."""
    marked, texts = labels(), sentences(data)
    for label, parse in zip(marked, parsed([texts[m.sentence] for m in marked]), strict=True):
        token = next((t for t in parse.tokens if t.start == label.start), None)
        reading = token and read(parse, token, token.text, {})
        if token and reading and any(label.substitute in s.substitutes for s in reading.senses):
            swap = (parse, token, reading, label.substitute)
            yield label, swap_signals(*swap), swap_names(*swap)


def _learner() -> Any:
    return LogisticRegression(C=0.1, solver="liblinear", intercept_scaling=10, random_state=SEED)


def _report(rows: Any, marked: Sequence[Label]) -> None:
    truth = np.array([label.is_right for label in marked])
    print(f"{len(truth):,} labelled swaps, of which {truth.mean():.1%} are right")
    for unit in ("sentence", "head"):
        chances = cross_val_predict(
            _learner(),
            rows,
            truth,
            groups=[getattr(label, unit) for label in marked],
            cv=GroupKFold(_FOLDS, shuffle=True, random_state=SEED),
            method="predict_proba",
        )[:, 1]
        kept = chances >= LEAST_CHANCE
        print(
            f"Held out by {unit}: AUC {roc_auc_score(truth, chances):.3f}, "
            f"{kept.mean():.1%} kept, of which {truth[kept].mean():.1%} are right"
        )


def main() -> None:
    found = list(examples(command_line(__doc__).parse_args().data))
    marked = [label for label, _, _ in found]
    columns = DictVectorizer()
    rows = columns.fit_transform(
        {name: float(value) for name, value in signals.items()} | dict.fromkeys(names, _NAME_SCALE)
        for _, signals, names in found
    )
    # LIBLINEAR takes only 32-bit indexes.
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    _report(rows, marked)
    learner = _learner().fit(rows, [label.is_right for label in marked])
    model = to_arrays(learner, rows[:50].toarray())
    scaled = {name for _, _, names in found for name in names}
    scales = [_NAME_SCALE if name in scaled else 1 for name in columns.feature_names_]
    weights = (model["weights"] * scales).astype(np.float16)
    names = "\n".join(columns.feature_names_)
    save("words.swaps", {"names": names, "weights": weights, "bias": model["bias"]})


if __name__ == "__main__":
    main()
