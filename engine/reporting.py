"""Builds the public report for a whole document."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from plainly.engine.analyzer import Analyzer, shifted, with_text_findings
from plainly.engine.document import Document
from plainly.engine.measures.readability import ari
from plainly.engine.options import Options
from plainly.engine.paragraph import MeasuredSentence, Reviewed
from plainly.engine.report import Report, Sentence
from plainly.engine.summary import analysis_notices, summarize
from plainly.engine.text.blocks import Block
from plainly.engine.text.layout import Layout, find_blocks


@contextmanager
def _without_collection() -> Iterator[None]:
    """The analysis makes no cycles, and looking for them in a book takes a tenth of its time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@_without_collection()
def review_text(text: str, layout: Layout, options: Options) -> list[Reviewed]:
    return with_text_findings(Analyzer().review(find_blocks(text, layout), options), options)


@_without_collection()
def build_report(document: Document, options: Options) -> Report:
    reviews = review_text(document.text, document.layout, options)
    return Report(
        None if document.path is None else str(document.path),
        document.text,
        (*document.notices, *analysis_notices(reviews)),
        summarize(sentences_of(reviews)),
        tuple(_sentence(r.block, sentence) for r in reviews for sentence in r.paragraph.sentences),
        tuple(shifted(finding, r.block.start) for r in reviews for finding in r.findings),
    )


def sentences_of(reviews: Sequence[Reviewed]) -> list[MeasuredSentence]:
    return [sentence for review in reviews for sentence in review.paragraph.sentences]


def _sentence(block: Block, sentence: MeasuredSentence) -> Sentence:
    score = ari(sentence.counts)
    return Sentence(
        text=block.source[sentence.start : sentence.end],
        start=block.start + sentence.start,
        end=block.start + sentence.end,
        words=sentence.counts.words,
        ari=None if score is None else round(score, 2),
        specificity=round(sentence.specificity.value, 4),
        splittable=sentence.splitting.splittable,
        split_probability=round(sentence.splitting.probability, 4),
        passive=bool(sentence.passives),
        simplify_probability=round(sentence.simplify.value, 4),
        difficulty=round(sentence.difficulty.value, 3),
    )
