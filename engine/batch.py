"""Checks many files, on all cores."""

import multiprocessing
import os
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from pathlib import Path

from plainly.engine.crash_log import log_error, log_path
from plainly.engine.document import READABLE, Document, DocumentError, open_document
from plainly.engine.options import Options
from plainly.engine.report import Report
from plainly.engine.reporting import build_report
from plainly.engine.storage.adaptation import SUFFIX, open_adaptation
from plainly.engine.text.layout import Layout, Markup

# Each process takes a second to load the models, which less text than this does not repay.
_BYTES_WORTH_PROCESSES = 200_000
# Each holds its own models, so this bounds the memory.
_MOST_PROCESSES = 16


@dataclass(frozen=True, slots=True)
class Failure:
    path: str
    message: str


def find_documents(folder: str) -> list[str | Failure]:
    """Every document in a folder and below, in order, without hidden files or Word's lock files."""
    found: list[str | Failure] = []

    def unreadable(error: OSError) -> None:
        found.append(Failure(error.filename, f"The folder cannot be read: {error.strerror}."))

    # An old .doc is listed, so that its owner hears why it has no score.
    suffixes = {*READABLE, SUFFIX, ".doc"}
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [
            str(Path(parent, name))
            for name in sorted(names)
            if Path(name).suffix.lower() in suffixes and not name.startswith((".", "~$"))
        ]
    return found or [Failure(folder, "The folder holds no documents that Plainly can read.")]


def check_file(path: str | Failure, options: Options, lines: bool = False) -> Report | Failure:
    if isinstance(path, Failure):
        return path
    try:
        if Path(path).suffix.lower() == SUFFIX:
            adaptation = open_adaptation(Path(path))
            document = replace(adaptation.original, text=adaptation.level_for(options.reader).text)
            options = replace(options, key_terms=adaptation.key_terms)
        else:
            document = open_document(path)
    except DocumentError as error:
        return Failure(path, str(error))
    return check_document(path, document, options, lines)


def check_document(
    name: str, document: Document, options: Options, lines: bool
) -> Report | Failure:
    if lines:
        document = replace(document, layout=Layout(Markup.LINES))
    try:
        return replace(build_report(document, options), path=name)
    except Exception as error:  # One file must not cost the results of the others.
        log_error(error)
        cause = type(error).__name__
        return Failure(name, f"It could not be analysed ({cause}). Details are in {log_path()}.")


def check_files(
    paths: Sequence[str | Failure], options: Options, lines: bool = False
) -> Generator[Report | Failure, None, None]:
    """A result for each path, in order. Closing the generator abandons the rest."""
    processes = min(os.cpu_count() or 1, len(paths), _MOST_PROCESSES)
    if processes < 2 or _total_size(paths) < _BYTES_WORTH_PROCESSES:
        yield from (check_file(path, options, lines) for path in paths)
        return
    # A forked child would inherit the locks of the window's and the encoder's threads.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"))
    try:
        futures = [pool.submit(check_file, path, options, lines) for path in paths]
        for path in paths:
            try:
                yield futures.pop(0).result()
            except BrokenProcessPool:
                yield check_file(path, options, lines)
    finally:
        # Quitting would otherwise wait for whatever books are half done.
        workers = list(pool._processes.values())
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()


def _total_size(paths: Iterable[str | Failure]) -> int:
    files = [Path(path) for path in paths if isinstance(path, str) and os.access(path, os.R_OK)]
    return sum(file.stat().st_size for file in files)
