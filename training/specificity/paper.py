"""Prints our counterparts of the paper's Tables 1 and 3, and draws its Figure 1."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import binomtest
from sklearn.metrics import precision_recall_fscore_support

from plainly.engine.measures.features import profiles
from plainly.engine.measures.predictor import Array
from plainly.engine.measures.stack import feature_rows, head_scores, run
from training.data import ROOT, command_line
from training.specificity.cotraining import Labels, Stage
from training.specificity.evaluate import spearman, specificities
from training.specificity.experiment import STARTS, Experiment, Part, final
from training.specificity.stacking import tidy_parses
from training.specificity.train import HEADS, candidates

_LINES = (("Shallow", "--"), ("Clusters and vectors", ":"), ("Combined", "-"))


def table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *lines))


def _right(posteriors: Array, part: Part) -> Labels:
    places, specific = part.two_classes()
    return np.asarray((posteriors[places] > 0.5) == specific)


def sign_test(first: Labels, second: Labels) -> str:
    """`+` or `-` where the first system is right more or less often, at 95% confidence."""
    wins, losses = int((first & ~second).sum()), int((second & ~first).sum())
    if wins == losses or binomtest(wins, wins + losses).pvalue >= 0.05:
        return ""
    return "+" if wins > losses else "-"


def _results(
    experiment: Experiment, systems: Mapping[str, Array], rival: Array | None = None
) -> str:
    """Accuracy on each dev set, then precision, recall and F of the general class on the first."""
    parts, lines = list(experiment.dev.values()), []
    places, specific = parts[0].two_classes()
    for name, posteriors in systems.items():
        cells = [name]
        for part in parts:
            right = _right(posteriors, part)
            mark = "" if rival is None else sign_test(right, _right(rival, part))
            cells.append(f"{100 * right.mean():.1f}{mark}")
        general = posteriors[places] <= 0.5
        shares = precision_recall_fscore_support(~specific, general, average="binary")[:3]
        lines.append([*cells, *(f"{100 * share:.1f}" for share in shares)])
    return table(["", *experiment.dev, "P", "R", "F"], lines)


def _replicate(experiment: Experiment, start: str) -> tuple[str, list[Stage]]:
    views = experiment.views
    kinds = {
        "Surface": views.surface,
        "Word properties": views.word_properties,
        "Shallow": views.shallow,
        "Brown clusters": views.clusters,
        "Word vectors": views.embeddings,
        "Clusters and vectors": views.lexical,
        "Word identity": views.word_counts,
    }
    trained = {name: experiment.supervised(start, view) for name, view in kinds.items()}
    alone = {name: classifier.posteriors for name, classifier in trained.items()}
    pair = [trained["Shallow"], trained["Clusters and vectors"]]
    stages = experiment.cotrained(start, pair)
    with_words = [experiment.supervised(start, views.shallow), trained["Word identity"]]
    rich = feature_rows(profiles(tidy_parses(experiment.labelled_texts)))
    rival = experiment.supervised(start, rich).posteriors
    last = final(stages)
    together = {
        "Combined": last.combined,
        "Shallow": last.posteriors[0],
        "Clusters and vectors": last.posteriors[1],
        "Word identity": final(experiment.cotrained(start, with_words)).posteriors[1],
        "Parsed features, supervised": rival,
        "Shipped model": specificities(experiment.labelled_texts),
    }
    change = {"Before": stages[0].combined, "After": last.combined}
    report = (
        f"Table 1, from {start}",
        _results(experiment, alone),
        f"Table 3, from {start}: {last.added:,} added, alphas {[c.alpha for c in pair]}",
        _results(experiment, together, rival),
        "The combined pair, before and after co-training",
        _results(experiment, change, stages[0].combined),
    )
    return "\n\n".join(report), stages


def _draw(experiment: Experiment, runs: Mapping[str, Sequence[Stage]], path: Path) -> None:
    figure = Figure(figsize=(9, 4.6), layout="constrained")
    grid = figure.subplots(len(runs), len(experiment.dev), sharex=True, squeeze=False)
    for row, (start, stages) in zip(grid, runs.items(), strict=True):
        for axes, (name, part) in zip(row, experiment.dev.items(), strict=True):
            systems = zip(*((*stage.posteriors, stage.combined) for stage in stages), strict=True)
            for (label, style), history in zip(_LINES, systems, strict=True):
                accuracy = [100 * _right(posteriors, part).mean() for posteriors in history]
                axes.plot([stage.added / 1000 for stage in stages], accuracy, style, label=label)
            axes.set_title(f"From {start}, on {name}", fontsize=10)
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    figure.supxlabel("Unlabelled sentences added, in thousands", fontsize=10)
    figure.supylabel("Accuracy, %", fontsize=10)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90)


def _combinations(
    data: Path, experiment: Experiment, runs: Mapping[str, Sequence[Stage]]
) -> Iterator[list[str]]:
    found = profiles(tidy_parses(experiment.labelled_texts))
    systems = {f"Co-trained pair, from {s}": final(runs[s]).combined[: len(found)] for s in runs}
    systems["Mean of the encoder's two heads"] = head_scores(found, HEADS).mean(axis=1)
    for name, model in candidates(data).items():
        systems[name] = run(model, found, feature_rows(found))[0]
    for name, values in systems.items():
        parts = experiment.dev.values()
        yield [name, *(f"{spearman(values[part.places], part.ratings):.3f}" for part in parts)]


def main(data: Path) -> None:
    experiment, runs = Experiment(data), {}
    for name, part in experiment.dev.items():
        specific = part.two_classes()[1]
        print(f"{name}: {len(specific)} sentences, {specific.mean():.1%} specific")
    for start in STARTS:
        report, runs[start] = _replicate(experiment, start)
        print(f"\n{report}\n", flush=True)
    _draw(experiment, runs, ROOT / "docs" / "images" / "cotraining.png")
    print(table(["Spearman", *experiment.dev], _combinations(data, experiment, runs)))


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().data)
