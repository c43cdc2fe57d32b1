"""Drops the findings that the user has asked not to see."""

import re
from collections.abc import Iterable, Iterator

from plainly.engine.options import Options
from plainly.engine.report import Finding
from plainly.engine.rules import RULES
from plainly.engine.text.blocks import HIDDEN
from plainly.engine.text.words import words

_CONTEXT_WORDS = 3
_CONTEXT_REACH = 120
# A quotation that runs on into the next paragraph has no closing mark.
_QUOTATION = re.compile(
    r"""“[^”]*(?:”|\Z)|"[^"]*(?:"|\Z)"""
    r"|(?<![^\s(\0])[‘'](?=[A-Z])(?:[^’']|[’'](?=\w))*[’']"
)
_SENTENCE_END = re.compile(r"[.!?]")


def flagged_words(masked: str, start: int, end: int) -> str:
    return " ".join(words(masked[start:end].replace(HIDDEN, ""))).replace("’", "'").lower()


def dismissal_context(masked: str, start: int, end: int) -> str:
    """Names a finding by its words and their neighbours in the sentence, not by its place.

    Users' settings hold these, so what this returns for a given text must never change.
    """
    before = _SENTENCE_END.split(masked[max(0, start - _CONTEXT_REACH) : start])[-1]
    after = _SENTENCE_END.split(masked[end - 1 : end + _CONTEXT_REACH])[0][1:]
    left = flagged_words(before, 0, len(before)).split()[-_CONTEXT_WORDS:]
    right = flagged_words(after, 0, len(after)).split()[:_CONTEXT_WORDS]
    return " ".join([*left, f"[{flagged_words(masked, start, end)}]", *right])


def wanted(findings: Iterable[Finding], masked: str, options: Options) -> Iterator[Finding]:
    """Offsets count from the start of `masked`."""
    quotations = [m.span() for m in _QUOTATION.finditer(masked)] if options.skip_quotations else []
    terms = _term_spans(masked, options.key_terms) if options.key_terms else []
    for finding in findings:
        rule, start, end = finding.rule, finding.start, finding.end
        if RULES[rule].about_words and any(first < end and start < last for first, last in terms):
            continue
        place = start if finding.point is None else finding.point
        if rule != "spelling" and any(first <= place < last for first, last in quotations):
            continue
        if (
            RULES[rule].about_words
            and (rule, flagged_words(masked, start, end)) in options.ignored_words
        ):
            continue
        if options.dismissed and (rule, dismissal_context(masked, start, end)) in options.dismissed:
            continue
        yield finding


def _term_spans(masked: str, terms: frozenset[str]) -> list[tuple[int, int]]:
    # Imported late, as it loads the word model and the window reads this module before it shows.
    from plainly.engine.vocabulary.term_spans import term_spans

    return term_spans(masked, terms)
