"""The shipped int8 parser on gold tokens, and sentence boundaries from raw text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from pathlib import Path

import sentencex
from nltk.tokenize.punkt import PunktSentenceTokenizer

from plainly.engine.syntax.parser import shared_parser
from plainly.engine.text.blocks import mask_plain
from plainly.engine.text.prose import Prose
from plainly.engine.text.sentences import sentence_spans
from training.data import GoldTree, rows, treebank
from training.figures import Figure

Splitter = Callable[[str], Iterable[int]]


def figures(data: Path) -> Iterator[Figure]:
    training = treebank(data, "ewt.train")
    for name in ("ewt", "gum"):
        yield from _parser_figures(f"{name.upper()} dev", treebank(data, f"{name}.dev"), training)
    yield from _boundary_figures(data)


def _commonest(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, label in pairs:
        counts[word.lower()][label] += 1
    return {word: labels.most_common(1)[0][0] for word, labels in counts.items()}


def _parser_figures(name: str, trees: list[GoldTree], training: list[GoldTree]) -> Iterator[Figure]:
    """Punctuation counts, and relations must match with their subtypes."""
    usual_tag = _commonest(
        (word, tag.split()[0]) for t in training for word, tag in zip(t.tokens, t.tags, strict=True)
    )
    usual_relation = _commonest(
        p for t in training for p in zip(t.tokens, t.relations, strict=True)
    )
    right: Counter[str] = Counter()
    for tree in trees:
        starts = accumulate((len(word) + 1 for word in tree.tokens), initial=0)
        spans = [
            (start, start + len(word)) for word, start in zip(tree.tokens, starts, strict=False)
        ]
        parse = shared_parser().parse(" ".join(tree.tokens), spans)
        for token, tag, head, relation in zip(
            parse.tokens, tree.tags, tree.heads, tree.relations, strict=True
        ):
            word, pos, follows = token.text.lower(), tag.split()[0], head == token.index + 2
            right["words"] += 1
            right["tags"] += token.pos == pos
            right["usual tags"] += usual_tag.get(word, "NOUN") == pos
            right["heads"] += token.head + 1 == head
            right["next word"] += follows
            right["arcs"] += token.head + 1 == head and token.relation == relation
            right["usual arcs"] += follows and usual_relation.get(word) == relation
    share = {key: count / right["words"] for key, count in right.items()}
    yield Figure(f"Universal tags, {name}", share["tags"], "commonest tag", share["usual tags"])
    yield Figure(f"Parser UAS, {name}", share["heads"], "next word", share["next word"])
    yield Figure(f"Parser LAS, {name}", share["arcs"], "next word", share["usual arcs"])


def _boundary_figures(data: Path) -> Iterator[Figure]:
    paragraphs = []
    for row in rows(data, "syntax/gum_boundaries.dev"):
        start = 0
        for text in row["text"].split("\n\n"):
            inner = {end - start for _, end in row["sentences"] if start < end < start + len(text)}
            paragraphs.append((text, inner))
            start += len(text) + 2

    def f1(splitter: Splitter) -> float:
        pairs = [(set(splitter(text)) - {len(text)}, gold) for text, gold in paragraphs]
        return 2 * sum(len(a & b) for a, b in pairs) / sum(len(a) + len(b) for a, b in pairs)

    punkt = PunktSentenceTokenizer(" ".join(r["text"] for r in rows(data, "unlabelled/wikinews")))
    ours, name = f1(_plainly), "Sentence boundaries F1, GUM dev"
    yield Figure(name, ours, "sentencex", f1(_sentencex))
    yield Figure(
        name, ours, "NLTK Punkt", f1(lambda text: (end for _, end in punkt.span_tokenize(text)))
    )


def _plainly(text: str) -> Iterator[int]:
    prose = Prose.of(mask_plain(text))
    return (prose.span(start, end)[1] for start, end in sentence_spans(prose.text))


def _sentencex(text: str) -> Iterator[int]:
    found = sentencex.get_sentence_boundaries("en", text)
    return (len(text[: boundary["end_index"]].rstrip()) for boundary in found)
