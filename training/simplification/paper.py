"""Prints our counterparts of the paper's Tables 4, 5 and 6: specificity and simplification."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from pathlib import Path

import numpy as np
from scipy.stats import wilcoxon
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from plainly.engine.measures.perplexity import log_perplexities
from plainly.engine.measures.predictor import Array
from plainly.engine.measures.readability import count_sentence, formulas, total
from plainly.engine.text.sentences import sentence_spans
from plainly.engine.text.words import words
from training.data import SEED, command_line, rows
from training.simplification.examples import aligned, swipe
from training.specificity.corpus import keys
from training.specificity.evaluate import spearman, specificities
from training.specificity.paper import table

_MAIN = ("ari", "specificity", "length", "perplexity")
_FOOTNOTE = ("flesch_kincaid", "coleman_liau", "flesch_reading_ease", "gunning_fog")
_ATTRIBUTES = (*_MAIN, *_FOOTNOTE, "lix", "smog", "rix")

Side = Sequence[str]
Pair = tuple[Side, Side]


def attributes(sides: Sequence[Side]) -> dict[str, Array]:
    """Each attribute's value for each side of a pair, which may have several sentences."""
    sentences = [sentence for side in sides for sentence in side]
    surprises = log_perplexities([keys(sentence) for sentence in sentences])
    scored = iter(zip(specificities(sentences), surprises, strict=True))
    found = []
    for side in sides:
        counts = [count_sentence(sentence) for sentence in side]
        lengths = [count.words for count in counts]
        # Equation 1: a sentence counts by its length.
        specificity, surprise = np.average(list(islice(scored, len(side))), 0, lengths)
        own = {"specificity": specificity, "perplexity": np.exp(surprise)}
        found.append({**formulas(total(counts)), **own, "length": np.mean(lengths)})
    return {name: np.array([values[name] for values in found]) for name in _ATTRIBUTES}


def _onestop_pairs(data: Path, target: str) -> list[Pair]:
    found = aligned(data, "dev", "advanced", target)
    return [
        ([r["original"]], r["simple"]) for r in found if r["operation"] in ("rewritten", "split")
    ]


def _asset_pairs(data: Path) -> Iterator[Pair]:
    """Stands in for SWiPE, whose sentences come without their rewrites."""
    for row in rows(data, "simplification/asset.dev"):
        if (simple := row["references"][0]) != row["original"]:
            yield [row["original"]], [simple[start:end] for start, end in sentence_spans(simple)]


def _drops(pairs: Sequence[Pair]) -> list[str]:
    """For each attribute: the share of pairs that fall, and the simple and original means."""
    worded = [pair for pair in pairs if all(words(" ".join(side)) for side in pair)]
    original, simple = (attributes(sides) for sides in zip(*worded, strict=True))
    cells = []
    for name in _ATTRIBUTES:
        before, after = original[name], simple[name]
        fell = after > before if name == "flesch_reading_ease" else after < before
        mark = "" if wilcoxon(before, after).pvalue < 0.01 else " (n.s.)"
        digits = {"specificity": 2, "perplexity": 0}.get(name, 1)
        means = f"{after.mean():.{digits}f} / {before.mean():.{digits}f}"
        cells.append(f"{100 * fell.mean():.1f}%, {means}{mark}")
    return cells


def _targets(data: Path) -> dict[str, tuple[list[str], list[str]]]:
    """Sentences that were simplified, and all others: those kept, and the simplified ones."""
    corpora = {"OneStop": aligned(data, "dev", "advanced", "intermediate"), "SWiPE": swipe(data)}
    return {
        name: (
            [row["original"] for row in found if row["was_simplified"]],
            [row["original"] for row in found if not row["was_simplified"]]
            + [text for row in found if row["was_simplified"] for text in row.get("simple", ())],
        )
        for name, found in corpora.items()
    }


def _precisions(positives: Mapping[str, Array], negatives: Mapping[str, Array]) -> Iterator[str]:
    """Of a logistic regression on each attribute alone, with the larger class downsampled."""
    rng, sizes = np.random.default_rng(SEED), [len(side["ari"]) for side in (positives, negatives)]
    kept = [rng.choice(size, min(sizes), replace=False) for size in sizes]
    gold = np.repeat([True, False], min(sizes))
    model = make_pipeline(StandardScaler(), LogisticRegression())
    folds = StratifiedKFold(10, shuffle=True, random_state=SEED)
    for name in _ATTRIBUTES:
        values = np.concatenate([positives[name][kept[0]], negatives[name][kept[1]]])[:, None]
        odds = cross_val_predict(model, values, gold, cv=folds, method="decision_function")
        yield f"{precision_score(gold, odds > 0):.3f} ({roc_auc_score(gold, odds):.3f})"


def _columns(corner: str, names: Sequence[str], columns: Mapping[str, Sequence[str]]) -> str:
    return table([corner, *columns], zip(names, *columns.values(), strict=True)) + "\n"


def main(data: Path) -> None:
    pairs = {f"OneStop {to}": _onestop_pairs(data, to) for to in ("intermediate", "elementary")}
    pairs["ASSET"] = list(_asset_pairs(data))
    drops = {f"{name}, {len(found):,} pairs": _drops(found) for name, found in pairs.items()}
    print(_columns("Table 4", _ATTRIBUTES, drops))
    measured = {
        name: [attributes([[text] for text in texts if words(text)]) for texts in classes]
        for name, classes in _targets(data).items()
    }
    precisions = {name: list(_precisions(*classes)) for name, classes in measured.items()}
    print(_columns("Table 5: precision (AUC)", _ATTRIBUTES, precisions))
    couples, correlations = list(combinations(_MAIN, 2)), {}
    for name, classes in measured.items():
        both = {key: np.concatenate([side[key] for side in classes]) for key in _MAIN}
        correlations[name] = [f"{spearman(both[a], both[b]):.3f}" for a, b in couples]
    print(_columns("Table 6", [", ".join(couple) for couple in couples], correlations))


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().data)
