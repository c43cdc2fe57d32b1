"""Cuts or replaces words in a sentence, and mends the capitals, commas and article around them."""

import re

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Suggestion
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.text.blocks import HIDDEN

_NEGATIONS = frozenset(
    "not n't never no nor neither none nobody nothing hardly scarcely without".split()
)
_NEGATION_REACH = 4
_CLOSING = frozenset(".!?…;:)]—–”’")
_OPENING = frozenset(";:([—–“‘\"'.…")
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|once|one\b|u[bcfklrstv][aeiou]|uni(?![dmn])|unanim)[aeiou]|h(?:eir|onest|ono|our)|8|1[18]\b"
)


def is_negated(parse: Parse, token: Token) -> bool:
    """ "Not very big" does not mean "not big", so the word is doing work."""
    for before in reversed(parse.tokens[max(0, token.index - _NEGATION_REACH) : token.index]):
        if before.pos in {"PUNCT", "CCONJ"} and before.lower != "nor":
            break
        if before.lower in _NEGATIONS:
            return True
    head: Token | None = token
    for _ in range(3):
        head = head and parse.head(head)
        if head and any(
            child.lower in _NEGATIONS and child.index < token.index
            for child in parse.children(head)
        ):
            return True
        if head and head.base_relation in {"conj", "advcl", "parataxis", "acl"}:
            break
    return False


def asks(parse: Parse) -> bool:
    return any(token.text == "?" for token in parse.tokens[-3:])


def neighbours(parse: Parse, first: Token, last: Token) -> tuple[Token | None, Token | None]:
    tokens = parse.tokens
    return (
        tokens[first.index - 1] if first.index else None,
        tokens[last.index + 1] if last.index + 1 < len(tokens) else None,
    )


def cut(
    paragraph: Paragraph, sentence: MeasuredSentence, first: Token, last: Token
) -> tuple[Suggestion, ...]:
    """The suggestion to delete the words, or none where that would harm markup or leave nothing."""
    parse = sentence.parse
    label = f"Cut “{parse.text[first.start : last.end]}”"
    capital = first.text[0].isupper() and (first.text != "I" or _opens(parse, first))
    first, last = _with_commas(parse, first, last)
    before, after = neighbours(parse, first, last)
    ends = after is None or _closes(after, last) or after.text == ","
    if ends and _opens(parse, first):
        return ()
    start, end = sentence.span(first, last)
    masked, source = paragraph.masked, paragraph.source
    space_before = start > 0 and masked[start - 1] == " "
    if first.text == ",":
        pass
    elif not ends and (source[end : end + 1] == " " or (not space_before and masked[end] == " ")):
        end += len(masked[end:]) - len(masked[end:].lstrip(" "))
    elif space_before and before:
        start = len(masked[:start].rstrip(" "))
    else:
        return ()
    if HIDDEN in masked[start:end] or (
        "\n" in source[start:end] and masked[end : end + 1] == HIDDEN
    ):
        return ()

    kept = ""
    if after and not ends:
        if capital and after.text.islower():
            letter, stop = sentence.prose.span(after.start, after.start + 1)
            kept, end = source[end:letter] + source[letter:stop].upper(), stop
        start, kept = _with_article(paragraph, sentence, before, start, kept, after.text)
    return (Suggestion(start, end, kept, label),)


def swap(
    paragraph: Paragraph, sentence: MeasuredSentence, first: Token, last: Token, new: str
) -> tuple[Suggestion, ...]:
    """The suggestion to put `new` for the words, or none where markup stands among them."""
    start, end = sentence.span(first, last)
    if HIDDEN in paragraph.masked[start:end]:
        return ()
    label = f"Use “{new}”"
    if first.text[0].isupper():
        # A lone capital, as in "A" or "I", does not show that the text is in capitals.
        shown = sentence.parse.text[first.start : last.end]
        is_shouted = (shown if len(shown) > 1 else sentence.parse.text).isupper()
        if is_shouted:
            new = new.upper()
        elif first.text != "I" or _opens(sentence.parse, first):
            new = new[0].upper() + new[1:]
    before, _ = neighbours(sentence.parse, first, last)
    start, new = _with_article(paragraph, sentence, before, start, new, new)
    return (Suggestion(start, end, new, label),)


def _opens(parse: Parse, token: Token) -> bool:
    return not token.index or (
        parse.tokens[token.index - 1].text[0] in _OPENING
        and (parse.tokens[token.index - 1].pos == "PUNCT")
    )


def _closes(token: Token, previous: Token) -> bool:
    return token.text[0] in _CLOSING or (token.text[0] in "\"'-" and token.start == previous.end)


def _with_commas(parse: Parse, first: Token, last: Token) -> tuple[Token, Token]:
    """Takes in the commas that are there only to set the words off."""
    before, after = neighbours(parse, first, last)
    if before and before.text == ",":
        if after is None or _closes(after, last):
            return before, last
        if after.text == ",":
            return (first if _needs_comma(parse, before, after) else before), after
    elif (
        after
        and after.text == ","
        and (_opens(parse, first) or (before and before.pos in {"CCONJ", "SCONJ"}))
    ):
        return first, after
    return first, last


def _needs_comma(parse: Parse, opening: Token, closing: Token) -> bool:
    """Compare "If it rains, of course, we stay" with "It is, of course, true"."""
    left, right = neighbours(parse, opening, closing)
    if left is None or right is None or right.pos in {"CCONJ", "PUNCT"}:
        return True
    if left.pos in {"CCONJ", "SCONJ", "ADP"} or right.lower == "that":
        return False
    if left.pos in {"AUX", "VERB"}:
        # The comma is not needed if the clause on the left goes on after it.
        verb = (parse.head(left) or left) if left.base_relation in {"aux", "cop"} else left
        following = [verb, *parse.children(verb, "obj", "xcomp", "obl")]
        return all(token.index < closing.index for token in following)
    # Before a verb it is needed only to close an earlier aside.
    is_verb = right.pos in {"AUX", "VERB"} and right.tag not in {"VBG", "VBN"}
    return not is_verb or any(token.text == "," for token in parse.tokens[: opening.index])


def _with_article(
    paragraph: Paragraph,
    sentence: MeasuredSentence,
    before: Token | None,
    start: int,
    replacement: str,
    next_word: str,
) -> tuple[int, str]:
    """Widens an edit to take in an "a" or "an" that no longer suits the next word."""
    if before is None or before.lower not in {"a", "an"} or before.pos != "DET":
        return start, replacement
    article = before.text[0] + ("n" if _VOWEL_SOUND.match(next_word.lower()) else "")
    if article.lower() == before.lower:
        return start, replacement
    article_start, article_end = sentence.span(before)
    return article_start, article + paragraph.source[article_end:start] + replacement
