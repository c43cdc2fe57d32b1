"""One job's analysis, in the order that the user will want it. Runs in the worker's thread."""

import os
import time
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from plainly.engine.analyzer import Analyzer, with_text_findings
from plainly.engine.options import Options
from plainly.engine.pacing import MANY, paced
from plainly.engine.rules import ALL_OFF
from plainly.engine.text.blocks import Block
from plainly.engine.text.layout import find_blocks
from plainly.engine.vocabulary.dictionary import user_dictionary_problem
from plainly.gui.snapshot import Job, Snapshot, take_snapshot

# One core is left to the window.
_THREADS = min(3, max(1, (os.cpu_count() or 1) - 1))
_CHUNK_CHARACTERS = 4000 * _THREADS
_FIRST_REPORT_SECONDS = 0.05
_REPORT_SECONDS = 0.6


class Analysis:
    def __init__(self, visible: Callable[[], tuple[int, int]]) -> None:
        self.analyzer = Analyzer(_THREADS)
        self._visible = visible
        self._is_cold = True

    def snapshots(self, job: Job) -> Iterator[Snapshot]:
        analyzer = self.analyzer
        blocks = find_blocks(job.text, job.layout)
        pending = [b for b in paced(blocks, MANY) if not analyzer.is_current(b, job.options)]
        analyzer.forget_all_but(blocks)
        if pending and self._is_cold:
            # The rules take a second to load their word tables, and the tints need not wait.
            analyzer.review(self._next_chunk(pending.copy()), Options(rules=ALL_OFF))
            self._is_cold = False
            yield self._snapshot(job, blocks, pending)
        report_at = time.monotonic() + _FIRST_REPORT_SECONDS
        while pending:
            analyzer.review(self._next_chunk(pending), job.options)
            if pending and time.monotonic() > report_at:
                started = time.monotonic()
                yield self._snapshot(job, blocks, pending)
                # On a huge text a snapshot is itself slow, and must not crowd out the analysis.
                finished = time.monotonic()
                report_at = finished + max(_REPORT_SECONDS, 20 * (finished - started))
        yield self._snapshot(job, blocks, pending)

    def _next_chunk(self, pending: list[Block]) -> list[Block]:
        """Takes the blocks on screen, else the next ones after them, else the ones before."""
        top, bottom = self._visible()
        first = min(bisect_left(pending, top, key=lambda block: block.end), len(pending) - 1)
        if pending[first].end < top:
            limit = pending[first].end - _CHUNK_CHARACTERS
            first = bisect_left(pending, limit, key=lambda block: block.end)
        reach = bottom if top <= pending[first].end and pending[first].start <= bottom else 0
        reach = reach or pending[first].start + _CHUNK_CHARACTERS
        end = max(first + 1, bisect_left(pending, reach + 1, key=lambda block: block.start))
        chunk = pending[first:end]
        del pending[first:end]
        return chunk

    def _snapshot(self, job: Job, blocks: Sequence[Block], pending: Sequence[Block]) -> Snapshot:
        reviews = list(filter(None, map(self.analyzer.last_review, paced(blocks, MANY))))
        if not pending:
            whole = take_snapshot(job, blocks, with_text_findings(reviews, job.options), 1.0)
            return replace(whole, dictionary_problem=user_dictionary_problem() or "")
        left = sum(len(block.source) + 1 for block in pending)
        return take_snapshot(job, blocks, reviews, 1 - left / (len(job.text) + 1))
