import random
from contextvars import copy_context
from itertools import count

import pytest

from plainly.engine.analyzer import Analyzer
from plainly.engine.options import Options
from plainly.engine.pacing import CHECKPOINT, paced
from plainly.engine.readers import find_reader
from plainly.engine.text.layout import Layout, find_blocks

PARAGRAPH = (
    "On day {} the crew checked the ropes that held the mast, and the sails were mended by the mate"
    " before the ship left the harbour. The voyage was arduous. "
)
OPTIONS = Options(find_reader(4))


class StoppedError(Exception):
    pass


def stopping_after(calls):
    """A context whose checkpoint raises from that call on."""
    context, made = copy_context(), count()

    def checkpoint():
        if next(made) >= calls:
            raise StoppedError

    context.run(CHECKPOINT.set, checkpoint)
    return context


def results(reviews):
    return [(r.findings, [s.specificity for s in r.paragraph.sentences]) for r in reviews]


def test_a_checkpoint_comes_before_each_run_of_items():
    seen = []
    with pytest.raises(StoppedError):
        stopping_after(2).run(lambda: seen.extend(paced(range(10), 3)))
    assert seen == list(range(6))
    assert list(stopping_after(4).run(paced, range(10), 3)) == list(range(10))


def test_an_analysis_stopped_at_any_point_goes_on_to_the_same_result():
    blocks = find_blocks("\n\n".join(map(PARAGRAPH.format, range(3))), Layout())
    whole = results(Analyzer().review(blocks, OPTIONS))
    assert all(findings for findings, _ in whole)
    for calls in random.Random(1).sample(range(120), 15):
        analyzer = Analyzer()
        with pytest.raises(StoppedError):
            stopping_after(calls).run(analyzer.review, blocks, OPTIONS)
        assert results(analyzer.review(blocks, OPTIONS)) == whole


def test_the_threads_of_a_long_analysis_stop_too():
    first, *rest = find_blocks("\n\n".join(map(PARAGRAPH.format, range(100))), Layout())
    analyzer = Analyzer(threads=3)
    analyzer.review([first], OPTIONS)
    with pytest.raises(StoppedError):
        stopping_after(0).run(analyzer.review, rest, OPTIONS)
    assert not any(map(analyzer.last_review, rest))
