"""The unlabelled text, less every sentence and document that a dev set uses."""

import random
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from plainly.engine.measures.lexicon import word_key
from plainly.engine.syntax.tokens import tokenize
from training.data import SEED, rows

SOURCES = ("abc_news", "wikinews", "state_of_the_union", "student_essays", "openstax", "wikipedia")

Document = list[str]


@cache
def documents(data: Path, source: str) -> list[Document]:
    rated = rows(data, "rated/model_labelled.dev")
    dev_documents = {row["doc"] for row in rated}
    dev = {row["text"] for row in rated}
    dev |= {row["original"] for row in rows(data, "simplification/swipe_sentences.dev")}
    return [
        [line for line in row["text"].split("\n") if line and line not in dev]
        for row in rows(data, f"unlabelled/{source}")
        if row["doc"] not in dev_documents
    ]


def balanced(data: Path) -> Iterator[Document]:
    """Every document, but only a third of Wikipedia, which would outweigh the rest twice over."""
    for source in SOURCES:
        yield from documents(data, source)[:: 3 if source == "wikipedia" else 1]


@lru_cache(maxsize=1_000_000)
def _chunk_words(chunk: str) -> tuple[str, ...]:
    return tuple(token for token in tokenize(chunk) if any(map(str.isalnum, token)))


def word_tokens(sentence: str) -> list[str]:
    """The sentence's tokens without its punctuation."""
    return [token for chunk in sentence.split() for token in _chunk_words(chunk)]


_key = lru_cache(maxsize=1_000_000)(word_key)


def keys(sentence: str) -> list[str]:
    return list(map(_key, word_tokens(sentence)))


class WordCounts:
    def __init__(self, data: Path) -> None:
        self.documents = 0
        self.in_documents: Counter[str] = Counter()
        self.inside: Counter[str] = Counter()
        """Uses after the first word of a sentence."""
        self.capitalised: Counter[str] = Counter()
        forms: Counter[str] = Counter()
        for source in SOURCES:
            for document in documents(data, source):
                sentences = list(map(word_tokens, document))
                self.documents += 1
                self.in_documents.update(set(map(_key, set().union(*sentences))))
                forms.update([token for tokens in sentences for token in tokens[1:]])
        for form, count in forms.items():
            self.inside[_key(form)] += count
            self.capitalised[_key(form)] += count * form[0].isupper()


def pool(data: Path, size: int) -> list[str]:
    """Sentences to co-train on: all the news, as in the paper, topped up from the other genres."""
    news, other = (
        sorted({line for source in part for lines in documents(data, source) for line in lines})
        for part in (SOURCES[:2], SOURCES[2:])
    )
    random.Random(SEED).shuffle(other)
    return (news + other)[:size]
