"""`plainly check`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from tqdm import tqdm

from plainly.cli.console import BAD_INPUT, complain
from plainly.cli.listing import print_findings, print_json, print_summaries
from plainly.engine.advice import above_level
from plainly.engine.batch import Failure, check_document, check_files, find_documents
from plainly.engine.document import DocumentError, document_from_bytes
from plainly.engine.options import Options
from plainly.engine.report import Report
from plainly.engine.storage.settings import read_settings
from plainly.engine.tables import write_csv

STANDARD_INPUT = "-"
TOO_HARD = 1


def check(arguments: Namespace) -> int:
    try:
        options = read_settings(arguments.settings).options() if arguments.settings else Options()
    except DocumentError as error:
        return complain(str(arguments.settings), str(error))
    options = replace(options, reader=arguments.reader or options.reader)

    results = list(_results(arguments.paths, options, arguments.lines))
    reports = [result for result in results if isinstance(result, Report)]
    failures = [result for result in results if isinstance(result, Failure)]
    for failure in failures:
        complain(failure.path, failure.message)
    if arguments.format == "json":
        print_json(reports, failures)
    elif arguments.format == "csv":
        write_csv(reports, sys.stdout, summary=arguments.summary)
    elif arguments.summary:
        print_summaries(reports)
    else:
        print_findings(reports, options.reader)

    if failures:
        return BAD_INPUT
    too_hard = any(above_level(report.summary, options.reader) for report in reports)
    return TOO_HARD if arguments.fail_above_level and too_hard else 0


def _results(given: list[str], options: Options, lines: bool) -> Iterator[Report | Failure]:
    paths: list[str | Failure] = []
    for path in given:
        is_folder = path != STANDARD_INPUT and os.path.isdir(path)  # noqa: PTH112 (it never raises)
        paths += find_documents(path) if is_folder else [path]
    files = [path for path in paths if path != STANDARD_INPUT]
    quiet = len(paths) < 2 or not sys.stderr.isatty()
    with closing(check_files(files, options, lines)) as checked:
        for item in tqdm(paths, unit="file", leave=False, disable=quiet):
            yield _check_standard_input(options, lines) if item == STANDARD_INPUT else next(checked)


def _check_standard_input(options: Options, lines: bool) -> Report | Failure:
    try:
        document = document_from_bytes(sys.stdin.buffer.read() if sys.stdin else b"", "input.txt")
    except DocumentError as error:
        return Failure(STANDARD_INPUT, str(error))
    return check_document(STANDARD_INPUT, document, options, lines)
