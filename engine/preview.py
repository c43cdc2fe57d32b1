"""What a suggestion would do to its sentence."""

import re
from dataclasses import dataclass

from plainly.engine.compare import Change, changes
from plainly.engine.measures.readability import ari, count_sentence, total
from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Suggestion
from plainly.engine.text.blocks import HIDDEN
from plainly.engine.text.layout import Layout, Markup, find_blocks
from plainly.engine.text.sentences import sentence_spans

_HIDDEN_LINES = re.compile(f"{HIDDEN}[{HIDDEN} ]*{HIDDEN}")


@dataclass(frozen=True, slots=True)
class Preview:
    before: str
    after: str
    changes: list[Change]
    ari_before: float | None
    ari_after: float | None


def preview(paragraph: Paragraph, suggestion: Suggestion, markup: Markup) -> Preview:
    touched = [
        s for s in paragraph.sentences if s.start <= suggestion.end and s.end >= suggestion.start
    ]
    start = min([suggestion.start, *(sentence.start for sentence in touched)])
    end = max([suggestion.end, *(sentence.end for sentence in touched)])
    source = paragraph.source
    before = source[start:end]
    after = source[start : suggestion.start] + suggestion.replacement + source[suggestion.end : end]
    if markup == Markup.SUBTITLES:
        # Cue times lie inside the sentence. Rewrites leave them whole, so they can be cut out.
        for hidden in _HIDDEN_LINES.finditer(paragraph.masked, start, end):
            if "\n" in (times := source[hidden.start() : hidden.end()]):
                before, after = before.replace(times, " "), after.replace(times, " ")
    before, after = _prose(before, markup), _prose(after, markup)
    return Preview(before, after, changes(before, after), _ari(before), _ari(after))


def _prose(source: str, markup: Markup) -> str:
    if markup != Markup.MARKDOWN:
        return " ".join(source.split())
    return " ".join(block.prose for block in find_blocks(source, Layout(markup)))


def _ari(prose: str) -> float | None:
    return ari(total(count_sentence(prose[start:end]) for start, end in sentence_spans(prose)))
