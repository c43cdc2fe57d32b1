"""Puts a page's text in reading order, column by column, without its page furniture."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from plainly.engine.formats.pdf.pages import Page, Stretch

_PAGE_NUMBER = re.compile(
    r"\W*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\d{1,4})?\W*", re.IGNORECASE
)
_MARGIN = 0.13
_TABLE_GAP = 2.5
_DEEPEST_COLUMNS = 4
_SHORTEST_PROSE_LINE = 18


def rows(stretches: list[Stretch]) -> list[list[Stretch]]:
    found: list[list[Stretch]] = []
    for stretch in sorted(stretches, key=lambda s: s.baseline):
        if found and stretch.baseline - found[-1][0].baseline < 0.5 * stretch.size:
            found[-1].append(stretch)
        else:
            found.append([stretch])
    return [sorted(row, key=lambda s: s.left) for row in found]


def without_furniture(pages: list[Page], body_size: float) -> tuple[list[list[Stretch]], bool]:
    """Each page's text less page numbers and running heads, and whether there were any."""
    edges = [_edge_rows(page) for page in pages]
    repeats = Counter(key for found in edges for key in {_key(row) for row, _ in found})
    kept = []
    for page, found in zip(pages, edges, strict=True):
        dropped = {
            id(stretch)
            for row, in_margin in found
            if (len(row) == 1 and _PAGE_NUMBER.fullmatch(row[0].text))
            or (in_margin and row[0].size <= 1.25 * body_size and repeats[_key(row)] > 1)
            for stretch in row
        }
        kept.append([stretch for stretch in page.stretches if id(stretch) not in dropped])
    return kept, any(len(a) < len(b.stretches) for a, b in zip(kept, pages, strict=True))


def _edge_rows(page: Page) -> list[tuple[list[Stretch], bool]]:
    """The first or last rows that stand apart from the rest, and whether each is in a margin."""
    every = [row for row in rows(page.stretches) if row[0].baseline < page.height + 100]
    found = []
    for ordered in (every, every[::-1]):
        for index, row in enumerate(ordered[:2]):
            inner = ordered[index + 1 : index + 3]
            gaps = [
                abs(b[0].baseline - a[0].baseline)
                for a, b in zip([row, *inner], inner, strict=False)
            ]
            if not gaps or gaps[0] > min(2.4 * row[0].size, max(1.6 * row[0].size, 1.2 * gaps[-1])):
                for apart in ordered[: index + 1]:
                    place = apart[0].baseline / max(page.height, 1)
                    found.append((apart, not _MARGIN < place < 1 - _MARGIN))
                break
            if _PAGE_NUMBER.fullmatch(row[0].text) and not index and len(row) == 1:
                found.append((row, False))
    return found


def _key(row: list[Stretch]) -> tuple[str, int]:
    words = re.sub(r"\d+", " ", " ".join(stretch.text for stretch in row)).split()
    return " ".join(words), round(row[0].baseline / 6)


def columns(stretches: list[Stretch], depth: int = 0) -> list[list[Stretch]]:
    """The page's columns in reading order, each with its lines from the top."""
    gutter = _gutter(stretches) if depth < _DEEPEST_COLUMNS else None
    if gutter is None:
        return [[_line(row) for row in rows(stretches)]] if stretches else []
    found: list[list[Stretch]] = []
    across: list[Stretch] = []
    for crosses, group in groupby(
        rows(stretches), lambda r: any(s.left < gutter < s.right for s in r)
    ):
        band = [stretch for row in group for stretch in row]
        left, right = [s for s in band if s.left < gutter], [s for s in band if s.left >= gutter]
        if crosses or not (_is_prose(left) and _is_prose(right)):
            across += band
            continue
        # Columns may lie inside what crosses this gutter, as under a picture two columns wide.
        found += [
            *columns(across, depth + 1),
            *columns(left, depth + 1),
            *columns(right, depth + 1),
        ]
        across = []
    return found + columns(across, depth + 1 if found else _DEEPEST_COLUMNS)


def _is_prose(side: list[Stretch]) -> bool:
    long = sum(len(stretch.text) >= _SHORTEST_PROSE_LINE for stretch in side)
    return long >= max(1, 0.3 * len(side)) and len(side) > 1


def _gutter(stretches: list[Stretch]) -> float | None:
    """The vertical line with the most prose on both sides of it, and the least across it."""
    prose = [s for s in stretches if len(s.text) >= _SHORTEST_PROSE_LINE]
    lefts, rights = sorted(s.left for s in prose), sorted(s.right for s in prose)

    def worth(x: float) -> float:
        before, after = bisect_right(rights, x), len(lefts) - bisect_left(lefts, x)
        return min(before, after) and min(before, after) - 0.01 * (len(prose) - before - after)

    best = max((left - 2 for left in lefts), key=worth, default=None)
    return best if best is not None and worth(best) > 0.5 else None


def _widest_space(row: list[Stretch]) -> float:
    """In font sizes. Justified prose has wide gaps as a table does, but they are all alike."""
    gaps = [(after.left - before.right) / after.size for before, after in pairwise(row)]
    if len(gaps) < 2 or max(gaps) <= _TABLE_GAP:
        return _TABLE_GAP
    if max(gaps) - min(gaps) < 0.3 and any(s.text.islower() for s in row):
        return max(gaps)
    return 0.9


def _line(row: list[Stretch]) -> Stretch:
    """Tabs stand for the wide gaps of a table."""
    text = row[0].text
    widest_space = _widest_space(row)
    for before, stretch in pairwise(row):
        gap = (stretch.left - before.right) / stretch.size
        text += ("\t" if gap > widest_space else " " if gap > 0.1 else "") + stretch.text
    main = max(row, key=lambda stretch: len(stretch.text))
    bold = all(stretch.bold for stretch in row)
    return replace(main, text=text, left=row[0].left, right=row[-1].right, bold=bold)
