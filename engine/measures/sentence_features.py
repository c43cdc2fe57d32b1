"""The feature groups of Marujo (2010), "Voting Combination of Sentence Splitting Classifiers"."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from plainly.engine.measures.predictor import Array
from plainly.engine.pacing import paced
from plainly.engine.syntax.phrases import KINDS, find_phrases
from plainly.engine.syntax.tree import Parse
from plainly.engine.text.words import WORD

SPLIT_CUES = (
    *"""accordingly, actually, additionally, afterwards, although, as a matter of fact, before, but,
    clearly, consequently, even so, hence, in addition, in case, in comparison, in contrast,
    in fact, in general, namely, nevertheless, nor, now, on the other hand, or, posteriorly,
    regarding, similarly, since, so that, speaking of, that, then, thereby, this way, thus, to,
    until, which, with, yet, and, as, despite, however, said, say, says, where, who, while,
    i, you, he, she, it, we, they""".split(","),
    *',;?!:"',
)
TAGS = """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SYM TO
    UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB $ '' `` , . : -LRB- -RRB- HYPH""".split()
RELATIONS = """acl acl:relcl advcl advcl:relcl advmod amod appos aux aux:pass case cc cc:preconj
    ccomp compound compound:prt conj cop csubj csubj:pass dep det det:predet discourse dislocated
    expl fixed flat iobj list mark nmod nmod:desc nmod:poss nmod:unmarked nsubj nsubj:outer
    nsubj:pass nummod obj obl obl:agent obl:unmarked orphan parataxis punct root vocative
    xcomp""".split()

_TAG_COLUMNS = {tag: column for column, tag in enumerate(TAGS)}
_RELATION_COLUMNS = {relation: column for column, relation in enumerate(RELATIONS)}
_PHRASE_COLUMNS = {kind: column for column, kind in enumerate(KINDS)}
_STRAIGHT = {"“": '"', "”": '"'}

# A sentence's row, a feature's column, and a value to average.
_Hit = tuple[int, int, float]


class Cues:
    """A list of cue phrases, ready to be found."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self.phrases = [" ".join(phrase.split()) for phrase in phrases]
        self._by_first_word: dict[str, list[tuple[int, list[str]]]] = {}
        for column, words in enumerate(map(str.split, phrases)):
            self._by_first_word.setdefault(words[0], []).append((column, words))

    def find(self, parse: Parse) -> Iterator[tuple[int, int]]:
        """For each occurrence, which phrase it is and the index of its first token."""
        words = [_STRAIGHT.get(token.text) or token.text.lower() for token in parse.tokens]
        for index, word in enumerate(words):
            for column, phrase in self._by_first_word.get(word, ()):
                if words[index : index + len(phrase)] == phrase:
                    yield column, index


SPLITTING = Cues(SPLIT_CUES)


def feature_groups(parses: Sequence[Parse], cues: Cues = SPLITTING) -> dict[str, Array]:
    """Each group by name, with a row for each sentence.

    A position is the number of words before a token over the sentence's words, averaged over the
    feature's occurrences. It is zero where there are none.
    """
    lexical: list[tuple[int, int, int]] = []
    tags: list[_Hit] = []
    phrases: list[_Hit] = []
    cue_hits: list[_Hit] = []
    relations: list[_Hit] = []
    for row, parse in enumerate(paced(parses)):
        ends = [word.end() for word in WORD.finditer(parse.text)]
        places = [bisect_right(ends, token.start) / (len(ends) or 1) for token in parse.tokens]
        names = 0
        for token, place in zip(parse.tokens, places, strict=True):
            if (column := _TAG_COLUMNS.get(token.tag)) is not None:
                tags.append((row, column, 0))
            if (column := _RELATION_COLUMNS.get(token.relation)) is not None:
                relations.append((row, column, place))
            names += token.pos == "PROPN" and token.relation not in {"compound", "flat"}
        lexical.append((len(unicodedata.normalize("NFC", parse.text)), len(ends), names))
        phrases += [(row, _PHRASE_COLUMNS[kind], size) for kind, _, size in find_phrases(parse)]
        cue_hits += [(row, column, places[index]) for column, index in cues.find(parse)]

    count = len(parses)
    cue_counts, cue_places = _tally(cue_hits, count, len(cues.phrases))
    relation_counts, relation_places = _tally(relations, count, len(RELATIONS))
    return {
        "lexical": np.array(lexical, np.float64).reshape(count, 3),
        "tags": _tally(tags, count, len(TAGS))[0],
        "phrases": np.hstack(_tally(phrases, count, len(KINDS))),
        "cues": cue_counts,
        "cue positions": cue_places,
        "dependencies": relation_counts,
        "dependency positions": relation_places,
    }


def _tally(hits: Iterable[_Hit], height: int, width: int) -> tuple[Array, Array]:
    """How many hits each cell has, and the mean of their values."""
    rows, columns, values = np.fromiter(chain.from_iterable(hits), np.float64).reshape(-1, 3).T
    cells = (rows * width + columns).astype(np.intp)
    counts = np.bincount(cells, minlength=height * width).astype(np.float64)
    means = np.bincount(cells, values, minlength=height * width) / np.maximum(counts, 1)
    return counts.reshape(height, width), means.reshape(height, width)
