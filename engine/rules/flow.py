"""Advice on the flow between general and specific sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean

from plainly.engine.pacing import MANY, paced
from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile
from plainly.engine.text.blocks import Block, Role

_SHORTEST_RUN = 8
_SPECIFIC, _RUN_MEAN = 0.5, 0.75
_FEWEST_CLAIMS, _FEWEST_WORDS = 4, 50
_DETAIL, _CLAIMS_MEAN = 0.4, 0.25
# Speech opens with a quotation mark or a dash, or closes with a mark after its own punctuation.
_SPEECH = re.compile(r"""^[“"‘'«—–]|[,.!?…—][”"’'»]|[,:] [“"‘'«][A-Z]""")
_EXAMPLE = re.compile(r"\d|\b(?:examples?|for instance|such as|including|e\.g)\b", re.IGNORECASE)
_NO_DETAIL = (
    "This paragraph makes general claims with no detail. Unless it opens or sums up a topic, "
    "back one of them with an example, a name or a number."
)

_Placed = tuple[Block, MeasuredSentence]


def check_text(blocks: Sequence[tuple[Block, Paragraph]], profile: Profile) -> Iterator[Finding]:
    for is_prose, stretch in groupby(paced(blocks, MANY), lambda pair: _is_running_prose(*pair)):
        if is_prose:
            paragraphs = list(stretch)
            placed = [(block, s) for block, paragraph in paragraphs for s in paragraph.sentences]
            yield from _specific_runs(placed, _SHORTEST_RUN - profile.strictness)
            for block, paragraph in paced(paragraphs, MANY):
                if _is_all_claims(paragraph, profile.strictness) and not _is_speech(block):
                    yield _finding((block, paragraph.sentences[0]), "general-paragraph", _NO_DETAIL)


def _is_running_prose(block: Block, paragraph: Paragraph) -> bool:
    return block.role == Role.PARAGRAPH and bool(paragraph.sentences)


def _is_speech(block: Block) -> bool:
    return bool(_SPEECH.search(block.prose))


def _specific_runs(placed: Sequence[_Placed], shortest: int) -> Iterator[Finding]:
    for specific, group in groupby(placed, lambda pair: pair[1].specificity.value > _SPECIFIC):
        # Looking for speech costs the most, so it is done only within a run that is long enough.
        if specific and len(candidate := list(group)) >= shortest:
            for run in _outside_speech(candidate):
                mean = fmean(sentence.specificity.value for _, sentence in run)
                if len(run) >= shortest and mean >= _RUN_MEAN:
                    message = (
                        f"{len(run)} sentences in a row give details, starting here. Add a general "
                        "sentence that says what they show, or drop some of the details."
                    )
                    yield _finding(run[0], "specific-run", message)


def _outside_speech(placed: Sequence[_Placed]) -> Iterator[list[_Placed]]:
    blocks = {block.start: block for block, _ in placed}
    speech = {start for start, block in blocks.items() if _is_speech(block)}
    for spoken, run in groupby(placed, lambda pair: pair[0].start in speech):
        if not spoken:
            yield list(run)


def _is_all_claims(paragraph: Paragraph, strictness: int) -> bool:
    sentences = paragraph.sentences
    if len(sentences) < _FEWEST_CLAIMS or paragraph.counts.words < _FEWEST_WORDS:
        return False
    values, leeway = [sentence.specificity.value for sentence in sentences], 0.04 * strictness
    if max(values) >= _DETAIL + leeway or fmean(values) >= _CLAIMS_MEAN + leeway:
        return False
    if any(map(_gives_example, sentences)):
        return False
    # A story told in plain words scores as general too, but it makes no claims.
    told = sum(any(token.tag == "VBD" for token in s.parse.tokens) for s in sentences)
    return 2 * told < len(sentences)


def _gives_example(sentence: MeasuredSentence) -> bool:
    """One name or example backs a claim, though it may barely raise its sentence's score."""
    return bool(_EXAMPLE.search(sentence.prose.text)) or any(
        token.pos == "PROPN" or (token.lower, token.pos) == ("like", "ADP")
        for token in sentence.parse.tokens
    )


def _finding(placed: _Placed, kind: str, message: str) -> Finding:
    block, sentence = placed
    return Finding("flow", block.start + sentence.start, block.start + sentence.end, message, kind)
