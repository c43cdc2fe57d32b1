"""All that the window shows about one state of the text. Built in the worker, then only read."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from plainly.engine.advice import too_hard
from plainly.engine.filters import flagged_words
from plainly.engine.options import Options
from plainly.engine.outline import Section, sections
from plainly.engine.pacing import MANY, paced
from plainly.engine.paragraph import MeasuredSentence, Reviewed
from plainly.engine.report import Finding, Summary
from plainly.engine.summary import analysis_notices, summarize
from plainly.engine.text.blocks import Block
from plainly.engine.text.layout import Layout
from plainly.gui.offsets import Units

MOST_LISTED = 200


@dataclass(frozen=True, slots=True)
class Job:
    revision: int
    text: str
    layout: Layout
    options: Options


class Placed(NamedTuple):
    """A sentence, with its place in the whole text."""

    start: int
    end: int
    sentence: MeasuredSentence
    review: Reviewed

    @property
    def flags(self) -> list["Flag"]:
        own = range(self.sentence.start, self.sentence.end)
        return [Flag.of(f, self.review) for f in self.review.findings if f.start in own]


class Flag(NamedTuple):
    """A finding, with its place in the whole text. The finding's own offsets are in its block."""

    start: int
    end: int
    finding: Finding
    review: Reviewed

    @classmethod
    def of(cls, finding: Finding, review: Reviewed) -> "Flag":
        base = review.block.start
        return cls(base + finding.start, base + finding.end, finding, review)

    @property
    def place(self) -> int:
        """Where its mark is."""
        point = self.finding.point
        return self.start if point is None else self.review.block.start + point

    @property
    def words(self) -> str:
        return flagged_words(self.review.block.masked, self.finding.start, self.finding.end)


class HardWord(NamedTuple):
    word: str
    times: int
    first: Flag
    meaning: str
    """Only for those that the panel lists."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    job: Job
    units: Units
    blocks: Sequence[Block]
    reviews: Sequence[Reviewed]
    """In order. Until `progress` is 1, only some of the blocks have one."""
    progress: float
    summary: Summary
    notices: tuple[str, ...]
    sentences: Sequence[Placed]
    flags: Sequence[Flag]
    fix_first: Sequence[Placed]
    hard_words: Sequence[HardWord]
    sections: Sequence[Section]
    dictionary_problem: str = ""

    @property
    def complete(self) -> bool:
        return self.progress >= 1

    def sentences_in(self, start: int, end: int) -> Sequence[Placed]:
        first = bisect_right(self.sentences, start, key=lambda placed: placed.end)
        return self.sentences[first : bisect_left(self.sentences, end, key=lambda p: p.start)]

    def reviews_in(self, start: int, end: int) -> Sequence[Reviewed]:
        first = bisect_left(self.reviews, start, key=lambda review: review.block.end)
        return self.reviews[first : bisect_right(self.reviews, end, key=lambda r: r.block.start)]

    def blocks_in(self, start: int, end: int) -> Sequence[Block]:
        first = bisect_left(self.blocks, start, key=lambda block: block.end)
        return self.blocks[first : bisect_right(self.blocks, end, key=lambda block: block.start)]

    def sentence_at(self, offset: int) -> Placed | None:
        """The cursor counts as in a sentence up to one space after its end."""
        index = bisect_right(self.sentences, offset, key=lambda placed: placed.start) - 1
        if index < 0:
            return None
        placed = self.sentences[index]
        return placed if offset <= min(placed.end + 1, placed.review.block.end) else None

    def flags_at(self, offset: int) -> list[Flag]:
        """Narrowest first."""
        near = [Flag.of(f, r) for r in self.reviews_in(offset, offset) for f in r.findings]
        found = [flag for flag in near if flag.start <= offset <= flag.end]
        return sorted(found, key=lambda flag: flag.end - flag.start)


def take_snapshot(
    job: Job, blocks: Sequence[Block], reviews: Sequence[Reviewed], progress: float
) -> Snapshot:
    sentences = [
        Placed(review.block.start + s.start, review.block.start + s.end, s, review)
        for review in paced(reviews, MANY)
        for s in review.paragraph.sentences
    ]
    flags = [
        Flag.of(finding, review) for review in paced(reviews, MANY) for finding in review.findings
    ]
    hard = [
        placed for placed in paced(sentences, MANY) if too_hard(placed.sentence, job.options.reader)
    ]
    return Snapshot(
        job,
        Units(job.text),
        blocks,
        reviews,
        progress,
        summarize([placed.sentence for placed in sentences]),
        analysis_notices(reviews) if progress >= 1 else (),
        sentences,
        flags,
        sorted(hard, key=lambda placed: -placed.sentence.simplify.value),
        _hard_words(flags),
        sections(reviews),
    )


def _hard_words(flags: Sequence[Flag]) -> list[HardWord]:
    marked = [(flag.words, flag) for flag in paced(flags, MANY) if flag.finding.rule == "hard-word"]
    firsts = dict(reversed(marked))
    counts = Counter(word for word, _ in marked)
    ranked = counts.most_common()
    meanings = _meanings([word for word, _ in ranked[:MOST_LISTED]]) if ranked else {}
    return [HardWord(word, times, firsts[word], meanings.get(word, "")) for word, times in ranked]


def _meanings(words: Sequence[str]) -> dict[str, str]:
    from plainly.engine.vocabulary.dictionary import filed_senses
    from plainly.engine.vocabulary.user_dictionary import stored

    # Asked for once, since each time looks at the file on disk.
    own = stored().by_form
    return {
        word: "; ".join(sense.definition for _, sense in islice(filed_senses(word, own), 2))
        for word in paced(words)
    }
