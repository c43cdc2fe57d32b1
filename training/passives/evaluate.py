"""Measures passive detection from raw text: by sentence, by kind, and the doer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from sklearn.metrics import f1_score

from plainly.engine.syntax.passives import find_passives
from plainly.engine.syntax.tree import Parse
from training.data import Row, command_line, rows
from training.figures import Figure
from training.parses import parsed

KINDS = ("be", "get", "reduced")
DEV_SETS = {"EWT dev": "ewt_passive", "GUM dev": "gum_passive", "CoLA": "passivepy_cola"}

_PATTERN = re.compile(r"\b(am|is|are|was|were|be|been|being) (\w+ly |not )?\w+(ed|en)\b", re.I)


def dev_set(data: Path, name: str) -> tuple[list[Row], list[Parse]]:
    found = rows(data, f"syntax/{DEV_SETS[name]}.dev")
    return found, parsed([row["text"] for row in found])


def _verb_figures(name: str, found: Sequence[Row], parses: Sequence[Parse]) -> Iterator[Figure]:
    """Verbs are matched by their spelling, as masking an address can shift the offsets."""
    gold = Counter(
        (index, verb["verb"], verb["kind"])
        for index, row in enumerate(found)
        for verb in row["passives"]
    )
    passives = [(i, passive) for i, parse in enumerate(parses) for passive in find_passives(parse)]
    ours = Counter((index, passive.verb.text, passive.kind) for index, passive in passives)
    for kind in KINDS:
        wanted, flagged, right = (
            sum(count for key, count in verbs.items() if key[2] == kind)
            for verbs in (gold, ours, gold & ours)
        )
        counts = f"{wanted} labelled, {flagged} found, {right} right"
        yield Figure(f"Verb F1, {kind}, {name} ({counts})", 2 * right / (wanted + flagged))

    with_doer = {
        (index, verb["verb"])
        for index, row in enumerate(found)
        for verb in row["passives"]
        if verb["has_agent"]
    }
    named = [(index, passive.verb.text) in with_doer for index, passive in passives]
    before_by = [
        any(token.lower == "by" for token in parses[index].tokens[passive.verb.index :])
        for index, passive in passives
    ]
    value = f1_score(named, [passive.agent is not None for _, passive in passives])
    label = f"Doer F1 on the passives found, {name} ({sum(named)} labelled)"
    yield Figure(label, value, 'a later "by"', f1_score(named, before_by))


def figures(data: Path) -> Iterator[Figure]:
    for name in DEV_SETS:
        found, parses = dev_set(data, name)
        gold = [row["passive"] for row in found]
        value = f1_score(gold, [bool(find_passives(parse)) for parse in parses])
        baseline = f1_score(gold, [bool(_PATTERN.search(row["text"])) for row in found])
        yield Figure(f"Passive F1, {name}", value, "be + -ed or -en", baseline)
        if "passives" in found[0]:
            yield from _verb_figures(name, found, parses)


if __name__ == "__main__":
    for figure in figures(command_line(__doc__).parse_args().data):
        print(figure)
