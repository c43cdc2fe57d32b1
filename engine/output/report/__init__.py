"""A report on a text: its figures, charts and marked text, as a web page or a PDF."""

from collections.abc import Sequence

from plainly.engine.output.report.facts import gather
from plainly.engine.paragraph import Reviewed
from plainly.engine.readers import Reader


def report_bytes(
    title: str,
    text: str,
    reviews: Sequence[Reviewed],
    reader: Reader,
    suffix: str,
    paper: str = "letter",
) -> bytes:
    """`reviews` are those of `text`. `suffix` is ".html" or ".pdf"."""
    facts = gather(title, text, reviews, reader)
    if suffix.lower() in {".html", ".htm"}:
        from plainly.engine.output.report.webpage import report_html

        return report_html(facts).encode("utf-8", "replace")
    if suffix.lower() == ".pdf":
        from plainly.engine.output.report.pdf import report_pdf

        return report_pdf(facts, paper)
    raise ValueError(f"A report is saved as .html or .pdf, not as {suffix or 'a bare name'}.")
