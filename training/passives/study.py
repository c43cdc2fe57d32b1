"""Compares the passive classifier of Marujo (2010) with the parser's own answers."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from plainly.engine.measures.predictor import Array
from plainly.engine.measures.sentence_features import Cues, feature_groups
from plainly.engine.syntax.passives import find_passives, voice_in_tree
from plainly.engine.syntax.tree import Parse
from training.data import SEED, command_line, rows
from training.parses import parsed
from training.passives.evaluate import DEV_SETS, dev_set
from training.splitting.learners import Vote
from training.splitting.study import markdown

# Modals, auxiliaries in the present, past and gerund, and linking words.
CUES = Cues(
    [
        "ought to",
        *"""can could may might must shall should will would
        be am is are was were been being have has had having do does did done doing
        become becomes became becoming appear appears appeared appearing feel feels felt feeling
        get gets got gotten getting remain remains remained remaining seem seems seemed seeming
        by who that which""".split(),
    ]
)
# About the size of the paper's training set.
_TRAINING_SENTENCES = 7000


def _table(parses: Sequence[Parse]) -> Array:
    return np.hstack(list(feature_groups(parses, CUES).values()))


def _answers(parses: Sequence[Parse], vote: Vote) -> dict[str, Sequence[bool]]:
    learners = vote.log_odds(_table(parses))
    return {
        "Shipped": [bool(find_passives(parse)) for parse in parses],
        "Voice head alone": [any(token.voice for token in parse.tokens) for parse in parses],
        "Tree alone": [any(voice_in_tree(p, token) for token in p.tokens) for p in parses],
        **{f"Paper: {name}": (values > 0).tolist() for name, values in learners.items()},
    }


def study(data: Path) -> str:
    pool = [row for n in ("ewt", "gum_open") for row in rows(data, f"syntax/{n}_passive.train")]
    train = random.Random(SEED).sample(pool, _TRAINING_SENTENCES)
    labels = np.array([row["passive"] for row in train])
    vote = Vote(_table(parsed([row["text"] for row in train])), labels)

    sets = {name: dev_set(data, name) for name in DEV_SETS}
    scores: dict[str, list[float]] = {}
    for found, parses in sets.values():
        for method, answers in _answers(parses, vote).items():
            scores.setdefault(method, []).append(f1_score([r["passive"] for r in found], answers))
    return markdown(["Method", *sets], [[method, *values] for method, values in scores.items()])


if __name__ == "__main__":
    print(study(command_line(__doc__).parse_args().data))
