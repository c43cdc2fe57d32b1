"""Masks the inline markup of a Markdown block.

markdown-it gives no offsets inside a block, so each of its rules is wrapped to note what it took.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from plainly.engine.text.blocks import HIDDEN, Emphasis, mask_plain, opaque

Rule = Callable[[StateInline, bool], bool]

_MARKUP = re.compile(r"[*_~`\[<&\\]")
_NOTE_MARK = re.compile(r"\[\^[^\]\s]{1,40}\]")
_BREAK_TAG = re.compile(r"</?(?:br|p|div|li|td|th|h\d)\b", re.IGNORECASE)


@dataclass
class _Found:
    source: str
    masks: list[tuple[int, str]] = field(default_factory=list)
    delimiters: list[tuple[int, int, Token]] = field(default_factory=list)


def _note(name: str, state: StateInline, start: int, made: list[Token], found: _Found) -> None:
    end = state.pos
    taken = state.src[start:end]
    if name in {"emphasis", "strikethrough"}:
        # Whether a delimiter is markup or a plain star is known only when the block is done.
        for token in reversed(made):
            if end > start:
                found.delimiters.append((end - len(token.content), end, token))
                end -= len(token.content)
    elif name == "link":
        label_end = state.md.helpers.parseLinkLabel(state, start, True)
        found.masks += [(start, HIDDEN), (label_end, HIDDEN * (end - label_end))]
    elif name == "escape":
        if taken[1:] == "\n" or (made and made[-1].content == taken[1:]):
            found.masks.append((start, HIDDEN))
    elif name == "entity":
        found.masks.append((start, made[-1].content[:1].ljust(len(taken), HIDDEN)))
    elif name == "autolink" or (name == "backticks" and taken.strip("`")):
        found.masks.append((start, opaque(len(taken))))
    elif name != "backticks":
        found.masks.append(
            (start, (" " if _BREAK_TAG.match(taken) else "").ljust(len(taken), HIDDEN))
        )


def _noting(name: str, rule: Rule) -> Rule:
    def wrapped(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        found = state.env["found"]
        # A picture's description is parsed as a text of its own, with other offsets.
        if not silent and state.src is found.source:
            _note(name, state, start, state.tokens[count:], found)
        return True

    return wrapped


def _build_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("strikethrough")
    parser.inline.ruler2.disable("fragments_join")
    rules: dict[str, Rule] = {
        "escape": rules_inline.escape,
        "backticks": rules_inline.backtick,
        "strikethrough": rules_inline.strikethrough.tokenize,
        "emphasis": rules_inline.emphasis.tokenize,
        "link": rules_inline.link,
        "image": rules_inline.image,
        "autolink": rules_inline.autolink,
        "html_inline": rules_inline.html_inline,
        "entity": rules_inline.entity,
    }
    for name, rule in rules.items():
        parser.inline.ruler.at(name, _noting(name, rule))
    return parser


_PARSER = _build_parser()


@lru_cache(maxsize=32_768)
def mask_inline(source: str, references: frozenset[str]) -> tuple[str, tuple[Emphasis, ...]]:
    """The masked text, and its bold and italic spans. `references` are the defined link labels."""
    if not _MARKUP.search(source):
        return mask_plain(source), ()
    found = _Found(source)
    links = {label: {"href": "", "title": ""} for label in references}
    _PARSER.inline.parse(source, _PARSER, {"found": found, "references": links}, [])
    found.masks += [(mark.start(), HIDDEN * len(mark[0])) for mark in _NOTE_MARK.finditer(source)]

    emphasis: list[Emphasis] = []
    opened: list[int] = []
    for start, end, token in sorted(found.delimiters, key=lambda delimiter: delimiter[0]):
        if token.type == "text" and token.content:
            continue
        found.masks.append((start, HIDDEN * (end - start)))
        if token.nesting > 0:
            opened.append(end)
        elif token.nesting < 0 and opened:
            emphasis.append(Emphasis(opened.pop(), start, token.tag == "strong", token.tag == "em"))

    characters = list(source)
    for start, mask in found.masks:
        characters[start : start + len(mask)] = mask
    shown = tuple(span for span in emphasis if span.bold or span.italic)
    return mask_plain("".join(characters)), shown
