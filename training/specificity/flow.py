"""Counts the flow rule's findings in samples of real text."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from plainly.engine import analyze
from training.data import command_line, rows


def _samples(data: Path) -> Iterator[tuple[str, list[str]]]:
    for source, step in (("wikinews", 9), ("openstax", 80), ("student_essays", 5)):
        texts = [row["text"] for row in rows(data, f"unlabelled/{source}")[::step]]
        yield source, ["\n\n".join(p.replace("\n", " ") for p in t.split("\n\n")) for t in texts]
    novel = data / "books" / "the-wonderful-wizard-of-oz.md"
    yield novel.stem, [novel.read_text("utf-8")]


def main(data: Path) -> None:
    for source, texts in _samples(data):
        reports = [analyze(text, markdown=True) for text in texts]
        kinds = Counter(f.kind for report in reports for f in report.findings if f.rule == "flow")
        words = sum(report.summary.words for report in reports)
        print(f"{source}: {len(texts)} texts, {words:,} words, {dict(kinds)}")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().data)
