from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.syntax import decode
from plainly.engine.syntax.decode import best_tree
from plainly.engine.syntax.parser import parse, parse_all, shared_parser
from plainly.engine.syntax.tokens import tokenize


def is_tree(heads):
    """Heads count from 1, with 0 for the root."""
    for word in range(1, len(heads) + 1):
        for _ in heads:
            word = word and heads[word - 1]
        if word:
            return False
    return list(heads).count(0) == 1


def test_tokens_follow_the_treebanks():
    assert tokenize("Mr. Hale’s well-fed dog can't e-mail 3.5%!") == (
        "Mr. Hale ’s well - fed dog ca n't e-mail 3.5 % !".split()
    )


def test_a_simple_sentence_gets_its_tree():
    tokens = parse("The dog chased a ball.").tokens
    assert [(t.pos, t.head, t.relation) for t in tokens] == [
        ("DET", 1, "det"),
        ("NOUN", 2, "nsubj"),
        ("VERB", -1, "root"),
        ("DET", 4, "det"),
        ("NOUN", 2, "obj"),
        ("PUNCT", 2, "punct"),
    ]


@pytest.mark.parametrize("seed", range(25))
def test_the_decoder_finds_the_best_tree(seed):
    arcs = np.random.default_rng(seed).normal(size=(6, 6))
    trees = filter(is_tree, product(range(6), repeat=5))
    assert tuple(best_tree(arcs)) == max(trees, key=lambda heads: arcs[range(1, 6), heads].sum())


@given(st.text(min_size=1, max_size=60))
def test_any_text_gets_a_tree_of_exact_tokens(text):
    tokens = parse(text).tokens
    assert all(text[token.start : token.end] == token.text for token in tokens)
    assert not tokens or is_tree([token.head + 1 for token in tokens])


def test_a_sentence_too_long_for_the_model_is_one_tree():
    tokens = parse("the crew mended the xqzjkvwy sails, and " * 90 + "the ship was sold.").tokens
    assert is_tree([token.head + 1 for token in tokens])
    assert tokens[-2].voice == "be"


def test_scores_do_not_depend_on_neighbours():
    texts = [f"The {count} owls flew over the barn." for count in range(16)]
    assert (
        list(ThreadPoolExecutor(4).map(parse, texts))[3].scores
        == shared_parser().parse(texts[3]).scores
    )


def test_sentences_parsed_together_get_what_each_gets_alone():
    texts = [f"{count} wrens were seen {'and heard ' * count}by Ann." for count in range(70)]
    texts += ["", texts[5]]
    for text, together in zip(texts, parse_all(texts), strict=True):
        alone = shared_parser().parse(text)
        assert (together.tokens, together.scores) == (alone.tokens, alone.scores)


def test_heads_are_known_for_a_tree_or_not():
    for heads in product(range(5), repeat=4):
        assert decode.is_tree(list(heads)) == is_tree(heads)


def test_clipped_words_of_dialect_are_read_as_the_words_they_stand_for():
    tokens = parse("He fed th’ hens an’ took a cup o’ tea at one o’clock.").tokens
    found = {token.text: token.pos for token in tokens}
    assert [found[word] for word in ("th’", "an’", "o’")] == ["DET", "CCONJ", "ADP"]
    assert "o’clock" in found
