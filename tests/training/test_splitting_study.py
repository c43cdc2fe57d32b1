import random

import numpy as np
import pytest
from scipy.special import expit, logit

from training.splitting.corpora import is_whole_rewrite
from training.splitting.learners import cross_validate, product_rule
from training.splitting.typos import with_typos


def test_the_vote_is_the_normalised_product_of_probabilities():
    vote = product_rule(logit(np.array([[0.9], [0.4]])))
    assert expit(vote) == pytest.approx([0.9 * 0.4 / (0.9 * 0.4 + 0.1 * 0.6)])


def test_the_vote_answers_where_a_product_would_underflow():
    assert product_rule(np.array([[-900.0], [901.0]])) == pytest.approx([1])


def test_every_learner_and_the_vote_learn_an_easy_rule():
    table = np.random.default_rng(0).normal(size=(300, 3))
    labels = table[:, 0] > 0
    answers = cross_validate(table, labels, np.arange(300).astype(str))
    assert len(answers) == 7
    assert all(np.mean((values > 0) == labels) > 0.9 for values in answers.values())


@pytest.mark.parametrize(
    ("rewrite", "was_split", "kept"),
    [
        ("The sun set. The owls woke.", True, True),
        ("The sun set, and the owls woke.", False, True),
        ("The sun set.", False, False),
        ("The sun set the owls woke", False, False),
    ],
)
def test_a_cut_off_or_unpunctuated_rewrite_is_not_trained_on(rewrite, was_split, kept):
    row = {"original": "The sun set, and the owls woke.", "rewrite": rewrite}
    assert is_whole_rewrite({**row, "was_split": was_split}) == kept


def test_typos_change_letters_and_nothing_else():
    text = "Seven swans swam to the bank, 12 at a time."
    typed = with_typos(text, 1, random.Random(0))
    assert typed != text
    assert [c for c in typed if not c.isalpha()] == [c for c in text if not c.isalpha()]
    assert with_typos(text, 0, random.Random(0)) == text
