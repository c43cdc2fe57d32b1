"""Measures blocks, sentence by sentence. Nothing here depends on the reader."""

from collections.abc import Sequence

from plainly.engine.measures.difficulty import score_difficulty
from plainly.engine.measures.language import is_foreign
from plainly.engine.measures.readability import count_sentence, total
from plainly.engine.measures.simplify import score_simplify
from plainly.engine.measures.specificity import score_specificity
from plainly.engine.measures.splitting import score_splitting
from plainly.engine.pacing import paced
from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.syntax.parser import parse_all
from plainly.engine.syntax.passives import find_passives
from plainly.engine.text.blocks import HIDDEN, Block, Role
from plainly.engine.text.prose import Prose
from plainly.engine.text.sentences import ends_sentence, sentence_spans

_BATCH = 48
# A line this long is prose even if the parser finds no main clause in it.
_LONGEST_FRAGMENT = 20


def measure(blocks: Sequence[Block]) -> list[Paragraph]:
    foreign = [block.role != Role.CODE and is_foreign(block.prose) for block in paced(blocks)]
    pending = [
        (index, prose)
        for index, block in enumerate(paced(blocks))
        if block.role == Role.LINE or not foreign[index]
        for prose in _divide(block)
    ]
    sentences: list[list[MeasuredSentence]] = [[] for _ in blocks]
    for start in range(0, len(pending), _BATCH):
        batch = pending[start : start + _BATCH]
        parses = parse_all([prose.text for _, prose in batch])
        specificity = score_specificity(parses)
        difficulty = score_difficulty(parses)
        simplify = score_simplify(parses, specificity, difficulty)
        splitting = score_splitting(parses)
        for n, (index, prose) in enumerate(paced(batch)):
            sentences[index].append(
                MeasuredSentence(
                    *_source_span(blocks[index], prose),
                    prose,
                    parses[n],
                    count_sentence(prose.text),
                    find_passives(parses[n]),
                    specificity[n],
                    splitting[n],
                    simplify[n],
                    difficulty[n],
                )
            )

    paragraphs = []
    for block, found, is_other in zip(blocks, sentences, foreign, strict=True):
        kept = () if _is_fragment(block, found) else tuple(found)
        counts = total(sentence.counts for sentence in kept)
        paragraphs.append(Paragraph(block.source, block.masked, kept, counts, is_other))
    return paragraphs


def _divide(block: Block) -> list[Prose]:
    if block.role in {Role.HEADING, Role.CODE}:
        return []
    prose = Prose.of(block.masked)
    if block.role == Role.LINE:
        return [prose]
    return [prose.slice(start, end) for start, end in sentence_spans(prose.text)]


def _source_span(block: Block, prose: Prose) -> tuple[int, int]:
    if block.role == Role.LINE:
        return 0, len(block.source)
    start, end = prose.span(0, len(prose.text))
    return _past_markup(block, start - 1, -1) + 1, _past_markup(block, end, 1)


def _past_markup(block: Block, first: int, step: int) -> int:
    """Markup that clings to a sentence, such as the stars of emphasis, belongs to it."""
    place, inside = first, range(len(block.masked))
    while place in inside and block.masked[place] == HIDDEN and block.source[place] != "\n":
        place += step
    is_apart = place not in inside or block.source[place].isspace()
    return (
        place
        if is_apart and (place == first or not block.source[place - step].isspace())
        else first
    )


def _is_fragment(block: Block, sentences: Sequence[MeasuredSentence]) -> bool:
    """Whether the block is a label or a scrap, such as most list items and table cells."""
    if block.role == Role.LINE or len(sentences) != 1:
        return False
    only = sentences[0]
    if ends_sentence(only.prose.text) or only.counts.words > _LONGEST_FRAGMENT:
        return False
    in_list = block.role != Role.PARAGRAPH
    return in_list and (only.counts.words < 3 or not only.parse.is_clause())
