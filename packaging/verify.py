"""Runs a built executable as a user would, and compares its answers with the source's."""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2
from contents import ROOT, VERSION
from samples import SENTENCES, write_samples

from plainly.engine import open_document

_SOURCE = (sys.executable, str(ROOT / "main.py"))
_LESSONS = "mes leçons"
_PATIENCE_SECONDS = 600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the samples and run the program")
    parser.add_argument("program", nargs=argparse.REMAINDER, help="the command that starts it")
    arguments = parser.parse_args()
    folder, program = arguments.folder, arguments.program
    if not program:
        parser.error("give the program to run")
    if Path(program[0]).exists():
        program[0] = str(Path(program[0]).absolute())
    write_samples(folder / _LESSONS)
    (folder / _LESSONS / "sample.md").write_bytes((ROOT / "resources" / "sample.md").read_bytes())

    expect(VERSION in output(program, folder, "--version"), "--version gives the version")
    said = output(program, folder, "selftest", "--screenshot", "selftest.png")
    expect("passed" in said and (folder / "selftest.png").exists(), "selftest passes")
    verify_check(program, folder)
    verify_handouts(program, folder)


def verify_check(program: Sequence[str], folder: Path) -> None:
    command = ("check", _LESSONS, "--format", "json", "--reader", "4")
    built, source = (json.loads(output(each, folder, *command)) for each in (program, _SOURCE))
    (folder / "check.json").write_text(json.dumps(built), "utf-8")
    count = len(built["documents"])
    expect(count == len([*(folder / _LESSONS).iterdir()]), f"check reads all {count} files")
    expect(built == source, "every figure and finding equals the source run's")


def verify_handouts(program: Sequence[str], folder: Path) -> None:
    for name in ("élève.pdf", "élève.docx"):
        output(program, folder, "handout", f"{_LESSONS}/leçon.docx", "-o", name, "--reader", "4")
        text = open_document(folder / name).text
        expect(SENTENCES[0] in text, f"a Word file becomes a {Path(name).suffix} handout")
    with closing(pypdfium2.PdfDocument(folder / "élève.pdf")) as pdf:
        drawn = [each for page in pdf for each in page.get_objects()]
        expect(any(isinstance(each, pypdfium2.PdfImage) for each in drawn), "its picture is kept")


def output(program: Sequence[str], folder: Path, *arguments: str) -> str:
    done = subprocess.run(
        [*program, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_PATIENCE_SECONDS,
        check=False,
    )
    complaints = done.stderr.decode("ascii", "backslashreplace")
    sys.stderr.write(complaints)
    # A process of the pool that crashes leaves only its traceback: `check` does its work instead.
    if done.returncode or "Traceback" in complaints:
        sys.exit(f"FAILED: {arguments[0]}, with exit status {done.returncode}")
    return done.stdout.decode()


def expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


if __name__ == "__main__":
    main()
