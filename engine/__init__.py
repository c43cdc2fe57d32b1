"""Plainly's engine. The names exported here are its public interface; all else is internal."""

from plainly.engine.document import Document, DocumentError, open_document
from plainly.engine.options import Options as _Options
from plainly.engine.readers import find_reader as _find_reader
from plainly.engine.report import Finding, Report, Sentence, Suggestion, Summary
from plainly.engine.text import layout as _layout

__all__ = [
    "Document",
    "DocumentError",
    "Finding",
    "Report",
    "Sentence",
    "Suggestion",
    "Summary",
    "analyze",
    "open_document",
]


def analyze(text: str | Document, reader: int | str = 8, *, markdown: bool = False) -> Report:
    """Scores a text or an opened document, and finds what to flag for the reader.

    `reader` is a grade from 2 to 12, "adult", or "A2" to "C1". `markdown` says how to read a
    string; a document knows its own format.
    """
    # Imported late, so that the window can show before the models load.
    from plainly.engine.reporting import build_report

    if isinstance(text, str):
        markup = _layout.Markup.MARKDOWN if markdown else _layout.Markup.PLAIN
        text = Document(text, layout=_layout.Layout(markup))
    elif not isinstance(text, Document):
        raise TypeError(f"analyze takes a string or a Document, not {type(text).__name__}")
    return build_report(text, _Options(_find_reader(reader)))
