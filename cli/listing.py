"""Prints reports as text or JSON."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import asdict

from plainly.cli.console import one_line
from plainly.engine.advice import above_level, cefr_name
from plainly.engine.batch import Failure
from plainly.engine.counting import counted
from plainly.engine.readers import Reader
from plainly.engine.report import Report
from plainly.engine.summary import FEWEST_WORDS

JSON_VERSION = 1


def print_json(reports: Sequence[Report], failures: Sequence[Failure]) -> None:
    errors, documents = [asdict(f) for f in failures], [asdict(report) for report in reports]
    print(json.dumps({"version": JSON_VERSION, "errors": errors, "documents": documents}))


def print_findings(reports: Sequence[Report], reader: Reader) -> None:
    for report in reports:
        line_starts = [0, *(match.end() for match in re.finditer("\n", report.text))]
        for finding in report.findings:
            line = bisect_right(line_starts, finding.start)
            column = finding.start - line_starts[line - 1] + 1
            print(one_line(f"{report.path}:{line}:{column}: {finding.message} [{finding.rule}]"))
        for remark in (*report.notices, *_verdict(report, reader)):
            print(one_line(f"{report.path}: {remark}"))


def print_summaries(reports: Sequence[Report]) -> None:
    row = "{:>8} {:>9} {:>6} {:>14} {:>4} {:>11} {:>7} {:>6}  {}".format
    print(
        row(
            "words",
            "sentences",
            "ARI",
            "Flesch-Kincaid",
            "CEFR",
            "specificity",
            "passive",
            "flags",
            "path",
        )
    )
    for report in reports:
        summary = report.summary
        print(
            row(
                summary.words,
                summary.sentences,
                _shown(summary.ari, "{:.1f}"),
                _shown(summary.flesch_kincaid, "{:.1f}"),
                "-" if summary.difficulty is None else cefr_name(summary.difficulty),
                _shown(summary.specificity, "{:.2f}"),
                _shown(summary.passive_percent, "{:.0f}%"),
                len(report.findings),
                one_line(str(report.path)),
            )
        )


def _shown(value: float | None, pattern: str) -> str:
    return "-" if value is None else pattern.format(value)


def _verdict(report: Report, reader: Reader) -> list[str]:
    summary = report.summary
    if summary.ari is None:
        return []
    fit = "above" if above_level(summary, reader) else "within"
    caution = " Too short to score reliably." if summary.words < FEWEST_WORDS else ""
    return [
        f"ARI {summary.ari:.1f}, {fit} the goal of {reader.grade} ({reader.label}). "
        f"{counted(summary.words, 'word')}, {counted(summary.sentences, 'sentence')}, "
        f"{counted(len(report.findings), 'flag')}.{caution}"
    ]
