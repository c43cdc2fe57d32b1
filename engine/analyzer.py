"""Measures blocks and applies the rules, remembering both by the block's text."""

import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import chain

from plainly.engine.filters import wanted
from plainly.engine.measuring import measure
from plainly.engine.options import Options
from plainly.engine.pacing import CHECKPOINT, MANY, paced
from plainly.engine.paragraph import Paragraph, Reviewed
from plainly.engine.report import Finding
from plainly.engine.rules import RULES
from plainly.engine.rules.base import Profile, Rule
from plainly.engine.text.blocks import Block, Role

_Key = tuple[Role, str, str]
# Enough that undoing a deletion finds its paragraphs still measured.
_SPARE_ENTRIES = 200
_SHARE_CHARACTERS = 3000
# One thread is always waiting for Python's lock, so there are more of them than cores.
_THREADS = min((os.cpu_count() or 1) + 1, 6)


@dataclass(slots=True)
class _Entry:
    paragraph: Paragraph
    by_rule: dict[str, tuple[Profile, tuple[Finding, ...]]] = field(default_factory=dict)
    options: Options | None = None
    findings: tuple[Finding, ...] = ()


def _key(block: Block) -> _Key:
    return block.role, block.source, block.masked


def _shares(blocks: Sequence[Block]) -> Iterator[Sequence[Block]]:
    first = size = 0
    for index, block in enumerate(blocks, 1):
        size += len(block.source)
        if size >= _SHARE_CHARACTERS or index == len(blocks):
            yield blocks[first:index]
            first, size = index, 0


def active_rules(options: Options) -> list[tuple[Rule, Profile]]:
    return [
        (rule, Profile(options.reader, options.strictness.get(name, 0), options.dialect))
        for name, rule in RULES.items()
        if options.rules.get(name, rule.on_by_default)
    ]


def shifted(finding: Finding, by: int) -> Finding:
    return replace(
        finding,
        start=finding.start + by,
        end=finding.end + by,
        point=None if finding.point is None else finding.point + by,
        suggestions=tuple(
            replace(s, start=s.start + by, end=s.end + by) for s in finding.suggestions
        ),
    )


class Analyzer:
    """For one caller at a time."""

    def __init__(self, threads: int = _THREADS) -> None:
        self._threads = threads
        self._entries: dict[_Key, _Entry] = {}

    def last_review(self, block: Block) -> Reviewed | None:
        """What is known without any work. Its findings may be for earlier options."""
        entry = self._entries.get(_key(block))
        return Reviewed(block, entry.paragraph, entry.findings) if entry else None

    def is_current(self, block: Block, options: Options) -> bool:
        """Options are compared by identity, as this is asked of every block after each edit."""
        entry = self._entries.get(_key(block))
        return entry is not None and entry.options is options

    def review(self, blocks: Sequence[Block], options: Options) -> list[Reviewed]:
        """Long work is shared among threads, so the encoder runs while Python does the rest."""
        shares = list(_shares(blocks))
        if len(shares) < 3 or self._threads < 2:
            return self._review(blocks, options)
        # The first share loads the models, which the threads would otherwise each do.
        first = self._review(shares.pop(0), options) if not self._entries else []
        with ThreadPoolExecutor(
            self._threads, "review", CHECKPOINT.set, (CHECKPOINT.get(),)
        ) as pool:
            rest = pool.map(lambda share: self._review(share, options), shares)
            return [*first, *chain.from_iterable(rest)]

    def _review(self, blocks: Sequence[Block], options: Options) -> list[Reviewed]:
        new = {_key(block): block for block in blocks if _key(block) not in self._entries}
        paragraphs = measure(list(new.values()))
        for key, paragraph in zip(new, paragraphs, strict=True):
            self._entries.setdefault(key, _Entry(paragraph))
        rules = active_rules(options)
        reviews = []
        for block in blocks:
            entry = self._entries[_key(block)]
            if entry.options is not options:
                found = self._check(entry, rules) if rules and not entry.paragraph.foreign else ()
                kept = wanted(found, block.masked, options)
                entry.findings = tuple(sorted(kept, key=lambda f: (f.start, -f.end)))
                entry.options = options
            reviews.append(Reviewed(block, entry.paragraph, entry.findings))
        return reviews

    def forget_all_but(self, blocks: Iterable[Block]) -> None:
        live = set(map(_key, paced(blocks, MANY)))
        for key in [key for key in paced(self._entries, MANY) if key not in live][:-_SPARE_ENTRIES]:
            del self._entries[key]

    def forget_findings(self) -> None:
        for entry in self._entries.values():
            entry.by_rule, entry.options = {}, None

    def _check(self, entry: _Entry, rules: list[tuple[Rule, Profile]]) -> Iterator[Finding]:
        # Imported late, so that the first tints do not wait for the rules' code.
        from plainly.engine.rules.checks import PARAGRAPH_CHECKS

        for rule, profile in paced(rules):
            if rule.name not in PARAGRAPH_CHECKS:
                continue
            known = entry.by_rule.get(rule.name)
            if known is None or known[0] != profile:
                known = profile, tuple(PARAGRAPH_CHECKS[rule.name](entry.paragraph, profile))
                entry.by_rule[rule.name] = known
            yield from known[1]


def with_text_findings(reviews: Sequence[Reviewed], options: Options) -> list[Reviewed]:
    """Adds the findings of rules that look across paragraphs, each to the block it starts in."""
    from plainly.engine.rules.checks import TEXT_CHECKS

    pairs = [(review.block, review.paragraph) for review in reviews]
    found = [
        finding
        for rule, profile in active_rules(options)
        if rule.name in TEXT_CHECKS
        for finding in TEXT_CHECKS[rule.name](pairs, profile)
    ]
    result, index = list(reviews), 0
    for finding in sorted(found, key=lambda finding: finding.start):
        while result[index].block.end <= finding.start:
            index += 1
        review = result[index]
        kept = wanted([shifted(finding, -review.block.start)], review.block.masked, options)
        merged = sorted([*review.findings, *kept], key=lambda f: (f.start, -f.end))
        result[index] = replace(review, findings=tuple(merged))
    return result
