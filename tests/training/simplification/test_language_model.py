import numpy as np
import pytest

from plainly.engine.measures.perplexity import BASE, BOUNDARY, log_probabilities
from training.simplification.language_model import fit


@pytest.fixture(scope="module")
def model():
    lines = np.random.default_rng(0).zipf(1.3, (3000, 8)) % 5000
    return fit(([BOUNDARY, BOUNDARY, *line, BOUNDARY] for line in lines.tolist()), fewest=2)


@pytest.mark.parametrize("history", [(1, 2), (BOUNDARY, BOUNDARY), (9000, 1), (9000, 9001)])
def test_probabilities_sum_to_one_after_seen_and_unseen_words(model, history):
    first, second = (np.full(BASE, word) for word in history)
    probabilities = np.exp(log_probabilities(model, first, second, np.arange(BASE)))
    assert probabilities.sum() == pytest.approx(1, abs=0.02)
    assert probabilities.min() > 0
