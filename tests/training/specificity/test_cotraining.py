import random

import numpy as np

from training.specificity.clusters import brown_clusters
from training.specificity.cotraining import Classifier, cotrain, most_confident, threshold


def test_a_turn_adds_at_most_p_specific_and_n_general_sentences():
    specific, general = most_confident(np.linspace(0, 1, 20_000), alpha=0.8)
    assert sorted(specific) == list(range(19_000, 20_000))
    assert sorted(general) == list(range(1500))


def test_the_larger_class_is_cut_to_twice_the_smaller_and_doubtful_sentences_wait():
    specific, general = most_confident(np.array([0.9, 0.7, 0.3, 0.15, 0.1, 0.05]), alpha=0.8)
    assert (specific.tolist(), general.tolist()) == ([0], [5, 4])


def test_alpha_is_the_lowest_threshold_that_is_right_often_enough():
    posteriors = np.array([0.62, 0.38, 0.72, 0.28, 0.9, 0.1])
    assert threshold(posteriors, np.array([False, True, True, False, True, False])) == 0.65


def test_two_noisy_views_teach_each_other_and_then_stop():
    rng = np.random.default_rng(0)
    truth = np.arange(4000) % 2 == 0
    labelled, unlabelled = np.arange(40), np.arange(40, 3000)
    views = [rng.normal(size=(4000, 30)) + 0.5 * (truth[:, None] - 0.5) for _ in range(2)]
    pair = [Classifier(view, labelled, truth[labelled]) for view in views]
    first, *_, last = cotrain(pair, labelled, truth[labelled], unlabelled)
    before, after = (np.mean((s.combined > 0.5)[3000:] == truth[3000:]) for s in (first, last))
    assert 0 < last.added <= len(unlabelled)
    assert after > before + 0.02


def test_words_that_share_neighbours_share_a_cluster():
    rng, slots = random.Random(0), [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
    text = [[rng.choice(slot) for slot in slots] for _ in range(500)]
    classes = brown_clusters(text, words=9, count=4)
    assert {tuple(np.flatnonzero(classes == c)) for c in range(3)} == set(slots)
