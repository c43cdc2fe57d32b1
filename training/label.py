"""Labels sentences in the terminal, and measures how far two label files agree.

python -m training.label new TEXT LABELS.jsonl [--task split|passive]
python -m training.label kappa FIRST.jsonl SECOND.jsonl
"""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from sklearn.metrics import cohen_kappa_score

from plainly.engine import DocumentError, analyze, open_document

VERSION = 1
TASKS = {
    "split": {"0": "leave whole", "1": "can be split", "2": "should be split"},
    "passive": {"0": "active", "1": "passive"},
}

# A label for each pair of a task and a sentence.
Labels = dict[tuple[str, str], int]


class LabelError(Exception):
    """A label file that cannot be used. The message names the file and the cause."""


def read_labels(path: Path) -> Labels:
    """A later line about the same sentence corrects an earlier one."""
    labels: Labels = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            if row["version"] != VERSION:
                raise LabelError(f"{path}, line {number}: unknown version {row['version']!r}")
            labels[row["task"], row["text"]] = int(row["label"])
        except (ValueError, KeyError, TypeError) as error:
            raise LabelError(f"{path}, line {number}: not a line of labels") from error
    return labels


def label(sentences: Sequence[str], path: Path, task: str, ask: Callable[[str], str]) -> None:
    """Asks about each sentence that the file lacks, and saves each answer as it is given."""
    known = read_labels(path) if path.exists() else {}
    pending = [text for text in dict.fromkeys(sentences) if (task, text) not in known]
    choices = {**TASKS[task], "s": "skip", "b": "back", "q": "quit"}
    menu = ", ".join(f"{key} {meaning}" for key, meaning in choices.items())
    with path.open("a", encoding="utf-8") as file:
        if path.read_bytes()[-1:] not in {b"", b"\n"}:
            file.write("\n")
        index = 0
        while index < len(pending):
            answer = ask(f"\n[{index + 1}/{len(pending)}] {pending[index]}\n{menu}: ").strip()
            if answer == "q":
                return
            if answer in TASKS[task]:
                row = {"version": VERSION, "task": task, "text": pending[index]}
                print(json.dumps({**row, "label": int(answer)}), file=file, flush=True)
            if answer in choices:
                index = max(index - 1, 0) if answer == "b" else index + 1


def agreement(first: Path, second: Path) -> list[str]:
    """A line for each task, about the sentences that both files label."""
    ours, theirs = read_labels(first), read_labels(second)
    lines = []
    for task in TASKS:
        shared = [key for key in ours if key in theirs and key[0] == task]
        if not shared:
            continue
        a, b = [ours[key] for key in shared], [theirs[key] for key in shared]
        same = sum(ours[key] == theirs[key] for key in shared) / len(shared)
        one_label = len({*a, *b}) == 1
        kappa = "undefined, as all are alike" if one_label else f"{cohen_kappa_score(a, b):.3f}"
        lines.append(f"{task}: {len(shared)} sentences, {same:.0%} agree, Cohen's kappa {kappa}")
    if not lines:
        raise LabelError(f"{first} and {second} label no sentence in common")
    return lines


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training.label")
    commands = parser.add_subparsers(dest="command", required=True)
    new = commands.add_parser("new", help="label the sentences of a text, or carry on doing so")
    new.add_argument("text", type=Path, help="any file that Plainly opens")
    new.add_argument("labels", type=Path, help="the JSON Lines file to add to")
    new.add_argument("--task", choices=list(TASKS), default="split")
    kappa = commands.add_parser("kappa", help="report Cohen's kappa between two label files")
    kappa.add_argument("first", type=Path)
    kappa.add_argument("second", type=Path)
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _arguments(argv)
    try:
        if arguments.command == "kappa":
            print(*agreement(arguments.first, arguments.second), sep="\n")
            return 0
        report = analyze(open_document(arguments.text))
        sentences = [" ".join(sentence.text.split()) for sentence in report.sentences]
        if not sentences:
            raise LabelError(f"{arguments.text} holds no sentences")
        label(sentences, arguments.labels, arguments.task, input)
    except (EOFError, KeyboardInterrupt):
        print()
    except DocumentError as error:
        print(f"{arguments.text}: {error}", file=sys.stderr)
        return 2
    except (LabelError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
