"""Prints each speed figure beside its baseline. Needs a display, such as Xvfb's."""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).parent
LAUNCHES = 5


def output(python: str, script: str, *arguments: object) -> str:
    with tempfile.TemporaryDirectory() as home:
        command = [python, str(HERE / script), *map(str, arguments)]
        return subprocess.check_output(command, text=True, env=os.environ | {"PLAINLY_HOME": home})


def seconds_to_lines(python: str, script: str, *arguments: object) -> list[float]:
    """The median time from launch to each line that a script prints."""
    runs = []
    for _ in range(LAUNCHES):
        with tempfile.TemporaryDirectory() as home:
            command, started = (
                [python, str(HERE / script), *map(str, arguments)],
                time.perf_counter(),
            )
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, env=os.environ | {"PLAINLY_HOME": home}
            ) as child:
                runs.append([time.perf_counter() - started for _ in child.stdout or ()])
    return [statistics.median(times) for times in zip(*runs, strict=True)]


def throughput(data: Path, peer: str) -> None:
    for book in sorted((data / "books").glob("the-*.md")):
        seconds, words = map(float, output(sys.executable, "engine_run.py", book).split())
        theirs = float(output(peer, "peer.py", book, "whole").split()[-1])
        print(f"{book.stem}: {words / seconds:,.0f} words/s; spaCy {words / theirs:,.0f}")


def launch(book: Path, peer: str) -> None:
    typing, marks = seconds_to_lines(sys.executable, "launch.py", book)
    (bare,) = seconds_to_lines(sys.executable, "launch.py")
    (theirs,) = seconds_to_lines(peer, "peer.py", book)
    print(f"Launch to typing: {typing:.2f} s; bare window {bare:.2f}")
    print(f"Launch to marks: {marks:.2f} s; spaCy {theirs:.2f}")


def window(book: Path) -> None:
    got = json.loads(output(sys.executable, "window_run.py", book))
    print(f"Keystroke p95: {got['keystroke']:.1f} ms; bare editor {got['bare keystroke']:.1f}")
    print(f"  (the analysis was {got['analysed while typing']:.0%} done when the typing ended)")
    print(f"Pause to fresh marks, p95: {got['fresh marks']:.0f} ms")
    for name in ("opening", "scrolling", "reader", "layer"):
        print(f"Longest stall, {name}: {got[f'stall: {name}']:.0f} ms")
    print(f"Peak memory: {got['peak memory']:.0f} MB")
    print(f"Over 10,000 edits: {got['memory before']:.0f} MB to {got['memory after']:.0f} MB")
    print(f"Idle: {got['idle']:.1f}% of a core")


def scaling(data: Path) -> None:
    """The novels are too few, so this takes textbook paragraphs, and every tenth of them."""
    with gzip.open(data / "unlabelled" / "openstax.jsonl.gz", "rt", encoding="utf-8") as file:
        found = dict.fromkeys(
            part for line in file for part in json.loads(line)["text"].split("\n\n")
        )
    paragraphs: list[str] = []
    words = 0
    for paragraph in found:
        if (words := words + len(paragraph.split())) > 800_000:
            break
        paragraphs.append(paragraph.replace("\n", " "))
    results = []
    with tempfile.TemporaryDirectory() as folder:
        # The short text is timed before and after the long one, as a machine's speed drifts.
        for step in (10, 1, 10):
            (path := Path(folder, "text.txt")).write_text("\n\n".join(paragraphs[::step]), "utf-8")
            results.append(
                [float(n) for n in output(sys.executable, "engine_run.py", path).split()]
            )
    (before, few), (long, many), (after, _) = results
    short = (before + after) / 2
    print(f"{many / few:.1f} times the text ({many:,.0f} words): {long / short:.1f} times the time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--peer", required=True, help="a Python with spaCy and en_core_web_sm")
    parser.add_argument("--only", nargs="+", choices=("throughput", "launch", "window", "scaling"))
    given = parser.parse_args()
    book = given.data / "books" / "the-secret-garden.md"
    parts = {
        "throughput": lambda: throughput(given.data, given.peer),
        "launch": lambda: launch(book, given.peer),
        "window": lambda: window(book),
        "scaling": lambda: scaling(given.data),
    }
    for name in given.only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
