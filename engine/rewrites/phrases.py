"""A sentence as the rewrites see it: its phrases, and what quotation marks and brackets enclose."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.rewrites.draft import Pieces, copy, keep
from plainly.engine.syntax.tree import Parse, Token

DASHES = frozenset({"—", "–", "--", "-"})
PAUSES = DASHES | {",", ";", ":"}
NEGATIONS = frozenset(
    "not n't never no none nobody nothing nowhere neither nor hardly scarcely barely rarely"
    " seldom".split()
)
CONDITIONS = frozenset("if unless whenever provided assuming suppose whether".split())
DATES = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may
    june july august september october november december""".split()
)
TIMES = DATES | frozenset(
    """time day week month year decade century morning afternoon evening night noon midnight dawn
    days weeks months years decades centuries hours minutes today yesterday tomorrow tonight then
    now end spring summer autumn winter""".split()
)

_ENCLOSING = re.compile(r"""[“”"‘’'()\[\]]""")
_CLOSERS = {"”": '“"', '"': '“"', "’": "‘'", "'": "‘'", ")": "(", "]": "["}


@lru_cache(maxsize=8)
def _enclosures(masked: str) -> tuple[list[int], list[int]]:
    """The offsets of the marks that open, and of those that close, each in order."""
    opened: list[tuple[str, int]] = []
    pairs = []
    for match in _ENCLOSING.finditer(masked):
        mark, at = match[0], match.start()
        before = masked[max(0, at - 4) : at].rstrip("\0")[-1:] or " "
        after = masked[at + 1 : at + 5].lstrip("\0")[:1] or " "
        if mark in "“‘([" or (mark in "\"'" and before in " ([—“" and after != " "):
            opened.append((mark, at))
        elif mark in "’'" and after.isalnum():
            continue
        else:
            # A straight apostrophe that nothing closed, as in 'em, opened no quotation.
            while opened and opened[-1][0] in "‘'" and mark not in "’'":
                opened.pop()
            if opened and opened[-1][0] in _CLOSERS[mark]:
                pairs.append((opened.pop()[1], at))
            elif mark in '”"' and not before.isdigit():
                pairs.append((pairs[-1][1] if pairs else -1, at))
    # A quotation that runs on into the next paragraph has no closing mark.
    pairs += [(at, len(masked)) for mark, at in opened if mark != "'" or at == 0]
    return sorted(start for start, _ in pairs), sorted(end for _, end in pairs)


class View:
    def __init__(self, parse: Parse, depths: Sequence[int] = ()) -> None:
        self.parse = parse
        self.tokens = parse.tokens
        self.children = parse.children
        self.depths = depths or [0] * len(parse.tokens)
        """How many quotations and brackets enclose the gap before each token."""
        self.stop = len(self.tokens)
        """Where the closing punctuation starts, unless that is inside a quotation."""
        while self.stop and not self.tokens[self.stop - 1].text.strip(".!?:;…"):
            self.stop -= 1

    def word(self, index: int) -> str:
        """In lower case, or empty beyond the sentence's ends."""
        return self.tokens[index].lower if 0 <= index < len(self.tokens) else ""

    def child(self, token: Token, *relations: str) -> Token | None:
        return next(iter(self.children(token, *relations)), None)

    def has_child(self, token: Token, relation: str, words: Iterable[str]) -> bool:
        return not {child.lower for child in self.children(token, relation)}.isdisjoint(words)

    def subject(self, verb: Token) -> Token | None:
        return self.child(verb, "nsubj", "csubj")

    def is_clause(self, verb: Token) -> bool:
        return self.parse.is_finite(verb) and bool(self.children(verb, "nsubj", "csubj", "expl"))

    def is_negated(self, verb: Token) -> bool:
        """Whether the clause is negative, by its verb, its subject or its object."""
        parts = self.children(verb, "advmod", "nsubj", "obj", "cc:preconj", "det")
        inner = [word for part in parts for word in self.children(part, "det", "advmod")]
        return any(token.lower in NEGATIONS for token in [*parts, *inner])

    def has_condition(self, tokens: Iterable[Token]) -> bool:
        """Outside quotations and brackets. "As if" sets no condition."""
        found = (t for t in tokens if t.lower in CONDITIONS and not self.depths[t.index])
        return any(self.word(t.index - 1) != "as" and not t.voice for t in found)

    def ancestors(self, token: Token) -> list[Token]:
        """The token, its head, and so on up to the root."""
        path = [token]
        while path[-1].head >= 0:
            path.append(self.tokens[path[-1].head])
        return path

    def phrase(self, token: Token) -> Sequence[Token]:
        """From the first word under the token to the last, without pauses at the ends."""
        under = self.parse.subtree(token)
        words = [t for t in under if t.text not in PAUSES and t.index < self.stop] or [token]
        start, end = words[0].index, words[-1].index + 1
        # The parser often hangs one mark of a pair elsewhere.
        while end < self.stop and self.depths[end] > self.depths[start]:
            if self.tokens[end].pos != "PUNCT":
                break
            end += 1
        if start and self.depths[start - 1] < self.depths[start] > min(
            self.depths[start : end + 1]
        ):
            start -= 1
        return self.tokens[start:end]

    def is_unbroken(self, token: Token) -> bool:
        """Whether its phrase holds no word of another, and closes all the marks that it opens."""
        phrase, under = self.phrase(token), {t.index for t in self.parse.subtree(token)}
        whole = all(t.index in under or t.pos == "PUNCT" for t in phrase)
        return whole and self.is_balanced(phrase)

    def is_balanced(self, tokens: Sequence[Token]) -> bool:
        start, end = tokens[0].index, tokens[-1].index + 1
        after = self.depths[end] if end < len(self.tokens) else 0
        return min(self.depths[start:end]) == self.depths[start] == after

    def keep(self, tokens: Sequence[Token]) -> Pieces:
        return keep(self.parse, tokens)

    def copy(self, tokens: Sequence[Token]) -> Pieces:
        return copy(self.parse, tokens)


def view_of(paragraph: Paragraph, sentence: MeasuredSentence) -> View:
    """A quotation may have opened in an earlier sentence, so this takes the paragraph."""
    opens, closes = _enclosures(paragraph.masked)
    places = [sentence.prose.places[token.start] for token in sentence.parse.tokens]
    return View(sentence.parse, [bisect_left(opens, at) - bisect_left(closes, at) for at in places])


def word_count(tokens: Iterable[Token]) -> int:
    return sum(token.pos != "PUNCT" for token in tokens)


def trimmed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without commas, dashes and the like at either end."""
    start, end = 0, len(tokens)
    while start < end and tokens[start].text in PAUSES:
        start += 1
    while start < end and tokens[end - 1].text in PAUSES:
        end -= 1
    return tokens[start:end]


def has_any(tokens: Iterable[Token], words: Iterable[str]) -> bool:
    return not {token.lower for token in tokens}.isdisjoint(words)
