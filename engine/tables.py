"""Reports as CSV."""

import csv
from collections.abc import Iterable
from dataclasses import astuple, fields
from typing import TextIO

from plainly.engine.report import Report, Sentence, Summary

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(reports: Iterable[Report], file: TextIO, *, summary: bool) -> None:
    """A row for each sentence, or with `summary` for each report."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["path", *(field.name for field in fields(Summary if summary else Sentence))])
    for report in reports:
        for row in (report.summary,) if summary else report.sentences:
            writer.writerow(map(_cell, (report.path, *astuple(row))))


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    # A spreadsheet would run such text as a formula. Numbers are not text, and keep their sign.
    if isinstance(value, str) and len(value) > 1 and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
