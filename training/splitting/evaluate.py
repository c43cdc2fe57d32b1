"""Measures the shipped split model and the editor's flag on the dev sets."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score, precision_recall_curve, roc_auc_score

from plainly.engine import Document, analyze
from plainly.engine.measures.splitting import score_splitting
from plainly.engine.readers import find_reader
from plainly.engine.rules.base import Profile
from plainly.engine.rules.split_threshold import worth_splitting
from plainly.engine.text.layout import Layout, Markup
from plainly.engine.text.words import words
from training.data import command_line, rows
from training.figures import Figure
from training.parses import parsed
from training.splitting import corpora
from training.splitting.corpora import Labelled


def lengths(texts: Sequence[str]) -> NDArray[np.int_]:
    return np.array([len(words(text)) for text in texts])


def _length_f1(train: Labelled, dev: Labelled) -> float:
    """Flags every sentence from the length that does best on the training set."""
    precision, recall, cuts = precision_recall_curve(train.labels, lengths(train.texts))
    best = cuts[np.argmax((precision * recall / (precision + recall + 1e-9))[:-1])]
    return float(f1_score(dev.labels, lengths(dev.texts) >= best))


def figures(data: Path) -> Iterator[Figure]:
    can, should = (corpora.rated(data, "dev", least) for least in (1, 2))
    report = analyze(Document("\n".join(can.texts), layout=Layout(Markup.LINES)), reader=6)
    flagged = {finding.start for finding in report.findings if finding.rule == "split"}
    for name, least, dev, answers in (
        ("Splittable", 1, can, [sentence.splittable for sentence in report.sentences]),
        ("Split flag at grade 6", 2, should, [s.start in flagged for s in report.sentences]),
    ):
        baseline = _length_f1(corpora.rated(data, "train", least), dev)
        yield Figure(f"{name} F1, rated dev", f1_score(dev.labels, answers), "word count", baseline)

    for name, dev in (
        ("rated dev", can),
        ("DeSSE dev", corpora.desse(data, "dev")),
        ("OneStop dev, advanced to elementary", corpora.onestop(data, "dev")),
        ("ASSET dev", corpora.asset(data)),
    ):
        # Rounded as in a report, where ties could cost something.
        scores = [round(s.probability, 4) for s in score_splitting(parsed(dev.texts))]
        value, baseline = (roc_auc_score(dev.labels, s) for s in (scores, lengths(dev.texts)))
        yield Figure(f"Split probability AUC, {name}", value, "word count", baseline)

    dev_rows = rows(data, "rated/model_labelled.dev")
    fiction = score_splitting(parsed([r["text"] for r in dev_rows if r["genre"] == "fiction"]))
    for reader in map(find_reader, ("3", "6", "8", "12", "adult")):
        share = np.mean([worth_splitting(s, Profile(reader)) for s in fiction])
        yield Figure(f"Share flagged, rated dev fiction, {reader.label.lower()}", float(share))


if __name__ == "__main__":
    for figure in figures(command_line(__doc__).parse_args().data):
        print(figure)
