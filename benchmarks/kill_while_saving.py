"""Kills a process at random moments while it saves, and checks that the file is always whole.

python benchmarks/kill_while_saving.py [--kills 200] [--in-place]
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

_LINES = 100_000
_SAVER = """
import itertools, pathlib, sys
from plainly.engine import Document
path, lines, in_place = pathlib.Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "True"
texts = ["The new text.\\n" * lines, "The older text.\\n" * lines]
print(flush=True)
for text in itertools.cycle(texts):
    path.write_bytes(text.encode()) if in_place else Document("").save(text, path)
"""


def kill_while_saving(folder: Path, kills: int, *, in_place: bool = False) -> Counter[str]:
    """How often the file was left old, new or broken. `in_place` is the plain-write baseline."""
    path = folder / "killed.txt"
    old, new = b"The older text.\n" * _LINES, b"The new text.\n" * _LINES
    moments = random.Random(0)
    outcomes: Counter[str] = Counter(old=0, new=0, broken=0)
    for _ in range(kills):
        path.write_bytes(old)
        command = [sys.executable, "-c", _SAVER, str(path), str(_LINES), str(in_place)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            assert saver.stdout
            saver.stdout.readline()
            time.sleep(moments.uniform(0, 0.1))
            if saver.poll() is not None:
                raise RuntimeError("The saving process ended before it was killed.")
            saver.kill()
        outcomes[{old: "old", new: "new"}.get(path.read_bytes(), "broken")] += 1
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--in-place", action="store_true", help="write straight over the file")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        outcomes = kill_while_saving(Path(folder), arguments.kills, in_place=arguments.in_place)
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    return int(outcomes["broken"] > 0)


if __name__ == "__main__":
    sys.exit(main())
