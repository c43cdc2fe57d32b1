"""Finds what two sequences share, in time close to linear.

difflib is quadratic on long inputs, so they are first cut at their rarest common items.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

Match = tuple[int, int, int]
"""Where a shared stretch starts in the old and in the new sequence, and its length."""

_SMALL = 10_000
_DEEPEST_ANCHORING = 8


def matches(old: Sequence[str], new: Sequence[str], *, ends_first: bool = True) -> list[Match]:
    """In order. Without `ends_first`, a long stretch wins over a short one at either end."""
    joined: list[Match] = []
    for a, b, size in _match(old, new, 0, 0, 0, ends_first):
        if joined and (last := joined[-1])[0] + last[2] == a and last[1] + last[2] == b:
            joined[-1] = (last[0], last[1], last[2] + size)
        elif size:
            joined.append((a, b, size))
    return joined


def _match(
    old: Sequence[str], new: Sequence[str], a: int, b: int, depth: int, trim: bool
) -> Iterator[Match]:
    head = tail = 0
    if trim:
        shorter = min(len(old), len(new))
        while head < shorter and old[head] == new[head]:
            head += 1
        while tail < shorter - head and old[-1 - tail] == new[-1 - tail]:
            tail += 1
    yield a, b, head
    old_end, new_end = len(old) - tail, len(new) - tail
    if head < old_end and head < new_end:
        yield from _middle(old[head:old_end], new[head:new_end], a + head, b + head, depth, trim)
    yield a + old_end, b + new_end, tail


def _middle(
    old: Sequence[str], new: Sequence[str], a: int, b: int, depth: int, trim: bool
) -> Iterator[Match]:
    if set(old).isdisjoint(new):
        return
    if len(old) * len(new) <= _SMALL:
        for i, j, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
            yield a + i, b + j, size
        return
    cuts = _anchors(old, new) if depth < _DEEPEST_ANCHORING else []
    step = 1 if cuts else 0
    i = j = 0
    for x, y in cuts or [(len(old) // 2, len(new) // 2)]:
        if x > i and y > j:
            yield from _match(old[i:x], new[j:y], a + i, b + j, depth + 1, trim)
        yield a + x, b + y, step
        i, j = x + step, y + step
    yield from _match(old[i:], new[j:], a + i, b + j, depth + 1, trim)


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The longest chain, in the same order on both sides, of the rarest shared items."""
    in_old, in_new = Counter(old), Counter(new)
    balanced = {item: count for item, count in in_old.items() if in_new[item] == count}
    rarest = min(balanced.values(), default=0)
    places: dict[str, list[int]] = {}
    for j in reversed(range(len(new))):
        if balanced.get(new[j]) == rarest:
            places.setdefault(new[j], []).append(j)
    pairs = [(i, places[item].pop()) for i, item in enumerate(old) if item in places]

    ends: list[int] = []
    last: list[int] = []
    before: list[int] = []
    for index, (_, j) in enumerate(pairs):
        length = bisect_left(ends, j)
        before.append(last[length - 1] if length else -1)
        ends[length : length + 1], last[length : length + 1] = [j], [index]
    chain = []
    index = last[-1] if last else -1
    while index >= 0:
        chain.append(pairs[index])
        index = before[index]
    return chain[::-1]
