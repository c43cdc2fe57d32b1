"""Reads the arguments and starts a command. Each is imported late, so `check` never loads Qt."""

import argparse
import os
import sys
from pathlib import Path

from plainly.cli.console import complain, prepare_streams
from plainly.engine.readers import Reader, find_reader

_COMMANDS = {
    "check": "score files or folders, and list what to fix",
    "handout": "make a PDF or Word handout",
    "selftest": "open the window on the sample, check its analysis and exit",
}
# As a shell reports the signals.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def run(arguments: list[str]) -> int:
    prepare_streams()
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try the same output again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        return complain(error.filename or "the output could not be written", str(error.strerror))
    return status


def _dispatch(arguments: list[str]) -> int:
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if command == "check":
        from plainly.cli.check import check

        return check(_check_parser().parse_intermixed_args(rest))
    if command == "handout":
        from plainly.cli.handout import handout

        return handout(_handout_parser().parse_args(rest))

    testing = command == "selftest"
    chosen = (
        _selftest_parser().parse_args(rest) if testing else _editor_parser().parse_args(arguments)
    )
    if chosen.version:
        from importlib.metadata import version

        print(f"Plainly {version('plainly')}")
        return 0

    from plainly.gui.display import display_problem, speed_up_imports

    if problem := display_problem(needs_screen=not testing):
        return complain("the editor cannot open", problem)
    speed_up_imports()
    if testing:
        from plainly.gui.selftest import selftest

        return selftest(chosen.screenshot)
    from plainly.gui.app import run_editor

    return run_editor(chosen.files)


def _reader(name: str) -> Reader:
    try:
        return find_reader(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _parser(command: str) -> argparse.ArgumentParser:
    # An abbreviation that works today would break when a flag with the same start is added.
    return argparse.ArgumentParser(
        f"plainly {command}", description=_COMMANDS[command], allow_abbrev=False
    )


def _add_reader(parser: argparse.ArgumentParser) -> None:
    about = "a grade from 2 to 12, adult, or A2 to C1 (default: 8)"
    parser.add_argument("--reader", type=_reader, metavar="R", help=about)


def _editor_parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  plainly {name:<10}{about}" for name, about in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        "plainly",
        description="Opens the editor.",
        epilog=f"other commands, each with its own --help:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def _check_parser() -> argparse.ArgumentParser:
    parser = _parser("check")
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    add("--format", choices=("text", "json", "csv"), default="text")
    _add_reader(parser)
    add("--lines", action="store_true", help="treat each non-empty line as one sentence")
    add("--summary", action="store_true", help="give a row for each file in text and CSV")
    add("--settings", type=Path, metavar="FILE", help="use the rules and dismissals of this file")
    add("--fail-above-level", action="store_true", help="exit with 1 if a text is too hard")
    return parser


def _handout_parser() -> argparse.ArgumentParser:
    parser = _parser("handout")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf|OUT.docx")
    _add_reader(parser)
    parser.add_argument("--paper", choices=("letter", "a4"), default="letter")
    return parser


def _selftest_parser() -> argparse.ArgumentParser:
    parser = _parser("selftest")
    parser.add_argument("--screenshot", type=Path, metavar="OUT.png")
    parser.set_defaults(version=False)
    return parser
