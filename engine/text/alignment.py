"""Traces each line of an edited text back to the lines that were opened.

The editor's styles and the .docx writer both follow this, so what shows is what is saved.
"""

import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from plainly.engine.text.diff import Match, matches

_TOKEN = re.compile(r"\w+|.", re.DOTALL)
_WORD = re.compile(r"\w+")
# This many words in a row are no coincidence.
_TELLING_RUN = 4
_LONGEST_SWAP = 7
_PAIRING_REACH = 12


class Part(NamedTuple):
    """A stretch of an edited line, which is `old[line][start:end]` or stands in its place."""

    text: str
    line: int
    start: int
    end: int
    kept: bool


class Origin(NamedTuple):
    line: int
    """The old line that gave the most, or -1 for a line that was added."""
    parts: tuple[Part, ...] = ()
    """Empty for a line that is unchanged or added."""
    moved: bool = False


_Link = tuple[int, int]


def align(old: Sequence[str], new: Sequence[str]) -> list[Origin]:
    """An origin for each new line. Those that have not moved keep the old order."""
    origins = [Origin(-1)] * len(new)
    changes: list[tuple[range, range]] = []
    i = j = 0
    for a, b, size in [*_same_lines(old, new), (len(old), len(new), 0)]:
        changes.append((range(i, a), range(j, b)))
        origins[b : b + size] = map(Origin, range(a, a + size))
        i, j = a + size, b + size

    gone: dict[str, deque[int]] = {}
    for i in (i for olds, _ in changes for i in olds if old[i].strip()):
        gone.setdefault(old[i], deque()).append(i)
    for j in (j for _, news in changes for j in news):
        if gone.get(new[j]):
            origins[j] = Origin(gone[new[j]].popleft(), moved=True)
    moved = {origin.line for origin in origins if origin.moved}

    for old_range, new_range in changes:
        olds = [i for i in old_range if i not in moved]
        news = [j for j in new_range if not origins[j].moved]
        if olds and news:
            found = _align_change(tuple(old[i] for i in olds), tuple(new[j] for j in news))
            for j, origin in zip(news, found, strict=True):
                if origin.line >= 0:
                    parts = tuple(Part(p.text, olds[p.line], *p[2:]) for p in origin.parts)
                    origins[j] = Origin(olds[origin.line], parts)
    return origins


def _same_lines(old: Sequence[str], new: Sequence[str]) -> Iterator[Match]:
    for a, b, size in matches(old, new):
        # Blank lines are all alike, so alone they would tie unrelated places together.
        if size > 3 or any(old[a : a + size]):
            yield a, b, size


@lru_cache(maxsize=16_384)
def _align_change(old: tuple[str, ...], new: tuple[str, ...]) -> list[Origin]:
    origins = [Origin(-1)] * len(new)
    links = {} if len(old) == len(new) == 1 else _links(old, new)
    for group in _groups(sorted([*links, *_rewritten(old, new, sorted(links))])):
        olds, news = sorted({i for i, _ in group}), sorted({j for _, j in group})
        found = _align_words(tuple(old[i] for i in olds), tuple(new[j] for j in news))
        for j, parts in zip(news, found, strict=True):
            given: Counter[int] = Counter()
            for part in parts:
                given[part.line] += len(part.text) * part.kept
            placed = tuple(Part(p.text, olds[p.line], *p[2:]) for p in parts)
            origins[j] = Origin(olds[given.most_common(1)[0][0]], placed)
    return origins


def _links(old: Sequence[str], new: Sequence[str]) -> dict[_Link, int]:
    """The pairs of lines that share too many words for chance."""
    old_words, old_lines = _words(old)
    new_words, new_lines = _words(new)
    shared: Counter[_Link] = Counter()
    telling: set[_Link] = set()
    for a, b, size in matches(old_words, new_words, ends_first=False):
        run = Counter(zip(old_lines[a : a + size], new_lines[b : b + size], strict=True))
        shared.update(run)
        telling.update(link for link, count in run.items() if count >= _TELLING_RUN)
    old_sizes, new_sizes = Counter(old_lines), Counter(new_lines)
    return {
        (i, j): count
        for (i, j), count in shared.items()
        if (i, j) in telling
        or count > 0.7 * min(old_sizes[i], new_sizes[j])
        or count >= max(2, 0.5 * new_sizes[j])
        or count >= 0.4 * max(old_sizes[i], new_sizes[j])
    }


def _words(lines: Sequence[str]) -> tuple[list[str], list[int]]:
    found = [_WORD.findall(line.lower()) for line in lines]
    return [w for words in found for w in words], [n for n, ws in enumerate(found) for _ in ws]


def _rewritten(old: Sequence[str], new: Sequence[str], links: list[_Link]) -> Iterator[_Link]:
    """Pairs the lines that share little, by their place and length."""
    for (i, j), (x, y) in zip([(-1, -1), *links], [*links, (len(old), len(new))], strict=True):
        olds, news = range(i + 1, x), range(j + 1, y)
        if len(olds) <= len(news):
            yield from _pair_by_length(olds, news, old, new)
        else:
            yield from ((a, b) for b, a in _pair_by_length(news, olds, new, old))


def _pair_by_length(
    few: range, many: range, few_lines: Sequence[str], many_lines: Sequence[str]
) -> Iterator[_Link]:
    first = many.start
    for n in few:
        size = len(few_lines[n]) + 1
        choices = range(first, many.stop - (few.stop - n) + 1)[:_PAIRING_REACH]
        ratios = [(len(many_lines[m]) + 1) / size for m in choices]
        best = min(zip((max(ratio, 1 / ratio) for ratio in ratios), choices, strict=True))[1]
        yield n, best
        first = best + 1


def _groups(links: list[_Link]) -> Iterator[list[_Link]]:
    """Lines that were split from or joined to each other."""
    group: list[_Link] = []
    for i, j in links:
        if group and i != group[-1][0] and j != group[-1][1]:
            yield group
            group = []
        group.append((i, j))
    if group:
        yield group


@lru_cache(maxsize=32_768)
def _align_words(old: tuple[str, ...], new: tuple[str, ...]) -> list[list[Part]]:
    """The parts of each new line. Each has at least one, and all are in the old order."""
    old_text, new_text = "\n".join(old), "\n".join(new)
    lines: list[list[Part]] = [[]]
    line = line_start = i = j = 0
    for a, b, size in [*_same_text(old_text, new_text), (len(old_text), len(new_text), 0)]:
        for start, end, text, kept in (
            (i, a, new_text[j:b], False),
            (a, a + size, new_text[b : b + size], True),
        ):
            column = start - line_start
            for n, piece in enumerate(text.split("\n")):
                if n:
                    lines.append([])
                    if kept:
                        line, line_start, column = line + 1, line_start + len(old[line]) + 1, 0
                stop = column + len(piece) if kept else min(end - line_start, len(old[line]))
                lines[-1].append(Part(piece, line, column, stop, kept))
                column = stop
            while line_start + len(old[line]) < end:
                line, line_start = line + 1, line_start + len(old[line]) + 1
        i, j = a + size, b + size
    return [[part for part in parts if part.text] or parts[:1] for parts in lines]


def _same_tokens(before: list[str], after: list[str]) -> Iterator[Match]:
    """A word that only changed its case is replaced, but still ties the two texts together."""
    for a, b, size in matches([t.lower() for t in before], [t.lower() for t in after]):
        recased = [n for n in range(size) if before[a + n] != after[b + n]]
        for last, stop in pairwise([-1, *recased, size]):
            if stop > last + 1:
                yield a + last + 1, b + last + 1, stop - last - 1


def _same_text(old: str, new: str) -> Iterator[Match]:
    """The whole words and marks that were kept, in characters."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    old_at = list(accumulate(map(len, before), initial=0))
    new_at = list(accumulate(map(len, after), initial=0))
    i = j = 0
    for a, b, size in [*_same_tokens(before, after), (len(before), len(after), 0)]:
        at_edge = a == b == 0 or (a + size, b + size) == (len(before), len(after))
        beside_tie = a > 0 < b and before[a - 1].lower() == after[b - 1].lower()
        if not (at_edge or beside_tie) and before[a : a + size] == [" "]:
            continue
        if a - i == b - j <= _LONGEST_SWAP:
            # A few words swapped one for one each keep their own formatting.
            spaces = (n for n in range(a - i) if before[i + n] == after[j + n] == " ")
            yield from ((old_at[i + n], new_at[j + n], 1) for n in spaces)
        if size:
            yield old_at[a], new_at[b], old_at[a + size] - old_at[a]
        i, j = a + size, b + size
