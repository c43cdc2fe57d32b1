"""Marks hedges, which soften a claim, and fillers, which add nothing to it."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from plainly.engine.inflection import lemma
from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile
from plainly.engine.rules.mending import asks, cut, is_negated, neighbours
from plainly.engine.rules.style_tables import style_table
from plainly.engine.syntax.tree import Parse, Token

_WHY = {
    "hedge": "softens the claim. If you are sure, say it straight; if not, keep it.",
    "doubt": "leaves room for doubt. Keep it if the doubt is real.",
    "filler": "is a filler here. The sentence says the same without it.",
}
_LEAST_STRICTNESS = {"filler": -2, "hedge": 0, "doubt": 1}
# With other verbs "just" may mean "a moment ago" or "only".
_FEELINGS = frozenset("want wish think feel need know love hate wonder seem hope keep".split())
_QUANTITIES = frozenset("few little much many more less lot bit so enough".split())


class _Phrase(NamedTuple):
    words: tuple[str, ...]
    kind: str
    use: str


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        parse = sentence.parse
        for phrase, first, last in _weak_phrases(parse):
            if profile.strictness < _LEAST_STRICTNESS[phrase.kind]:
                continue
            message = f"“{parse.text[first.start : last.end]}” {_WHY[phrase.kind]}"
            start, end = sentence.span(first, last)
            _, after = neighbours(parse, first, last)
            if (
                phrase.use == "opinion"
                and after
                and (after.lower, after.relation) == ("that", "mark")
            ):
                last = after
            fixes = cut(paragraph, sentence, first, last)
            yield Finding("hedge", start, end, message, phrase.kind, fixes)


def _weak_phrases(parse: Parse) -> Iterator[tuple[_Phrase, Token, Token]]:
    words = tuple(token.lower for token in parse.tokens)
    phrases, done = _phrases(), 0
    for index, word in enumerate(words):
        for phrase in phrases.get(word, ()) if index >= done else ():
            stop = index + len(phrase.words)
            if words[index:stop] != phrase.words:
                continue
            first, last = parse.tokens[index], parse.tokens[stop - 1]
            if _is_in_sentence(parse, first, last) and _USES[phrase.use](parse, first, last):
                yield phrase, first, last
                done = stop
                break


def _is_in_sentence(parse: Parse, first: Token, last: Token) -> bool:
    """Not a whole reply ("Of course," she said), a word being quoted, or part of a title."""
    before, after = neighbours(parse, first, last)
    if any(token and token.text == "-" for token in (before, after)):
        return False
    if before and before.pos != "PUNCT":
        return first.text.islower() or first.text == "I"
    following = parse.tokens[last.index + 1 : last.index + 3]
    if following and following[0].text == ",":
        following = following[1:]
    has_more = bool(following) and following[0].pos != "PUNCT" and following[0].lower != "not"
    return has_more or (before is not None and before.text == ",")


def _is_adverb(parse: Parse, first: Token, last: Token) -> bool:
    """Not "perhaps twenty", "a change of course", "more or less sugar" or "not literally"."""
    before, after = neighbours(parse, first, last)
    if _is_short_reply(parse, last) or _in_wh_clause(parse, first):
        return False
    if (after and after.pos == "CCONJ") or (
        before and (before.lower, last.lower) == ("but", "fact")
    ):
        return False
    if first.lower == "of":
        return not (before and before.pos == "NOUN") and not (after and after.pos == "NOUN")
    if first.lower in {"in", "to", "as", "for", "needless", "so"}:
        return not (after and after.lower in {"of", "that", "by"})
    head = parse.head(first)
    if head is None or first.pos != "ADV" or is_negated(parse, first):
        return False
    if (before and before.pos == "ADV" and before.head == first.index) or (
        before and before.lower in {"or", "almost", "most"}
    ):
        return False
    if first.lower in {"perhaps", "maybe"}:
        # Before a figure or a phrase it marks an estimate, which may be all that is known.
        estimates = after is not None and after.pos in {"NUM", "ADP", "SCONJ"}
        return parse.is_finite(head) and not estimates and not asks(parse)
    if (
        first.lower in {"literally", "obviously"}
        and head.pos == "VERB"
        and head.index < first.index
    ):
        return before is not None and before.text == ","
    return not (first.lower == "more" and after and after.pos in {"NOUN", "ADP", "SCONJ"})


def _is_degree(parse: Parse, first: Token, last: Token) -> bool:
    """Not "rather than", "a pretty girl", "a little old man", "treated fairly" or "not quite"."""
    before, word = neighbours(parse, first, last)
    if word is None or word.tag not in {"JJ", "RB"} or word.lower in _QUANTITIES | {"not", "too"}:
        return False
    if last.head != word.index or is_negated(parse, first):
        return False
    if before and before.lower in {"would", "'d", "or", "but", "just", "only"}:
        return False
    if first.lower == "a":
        return (
            word.tag == "JJ" and word.relation != "amod" and first.head in {last.index, word.index}
        )
    return last.pos == "ADV"


def _is_softener(parse: Parse, first: Token, last: Token) -> bool:
    """ "It kind of hurts", but not "a kind of bird" or "it was kind of you"."""
    before, after = neighbours(parse, first, last)
    return (
        (before is None or before.pos in {"AUX", "PRON", "VERB", "ADV", "PROPN", "CCONJ", "PART"})
        and not (before and before.lower in {"what", "that", "this", "which", "so", "very"})
        and not (before and before.tag in {"PRP$", "POS"})
        and after is not None
        and after.pos in {"ADJ", "VERB", "ADV"}
        and after.relation != "amod"
    )


def _is_aside(parse: Parse, first: Token, last: Token) -> bool:
    before, after = neighbours(parse, first, last)
    set_off = all(token is None or token.pos == "PUNCT" for token in (before, after))
    has_comma = any(token and token.text == "," for token in (before, after))
    if first.lower == "in" and last.lower in {"opinion", "view"}:
        return before is None or set_off
    # At the end of a sentence, "I mean" corrects what came before.
    corrects = last.lower == "mean" and not (after and after.text == ",")
    return set_off and has_comma and not corrects and not (after and after.text == "?")


def _is_opinion(parse: Parse, first: Token, last: Token) -> bool:
    """ "I think it works", but not "I think of you" or "I believe her"."""
    if _is_aside(parse, first, last):
        return True
    _, after = neighbours(parse, first, last)
    clauses = [clause for clause in parse.children(last, "ccomp") if clause.index > last.index]
    return (
        _is_opening(parse, first, last)
        and any(parse.is_finite(clause) for clause in clauses)
        and after is not None
        and after.lower not in {"like", "as", "so"}
    )


def _is_opening(parse: Parse, first: Token, last: Token) -> bool:
    before, _ = neighbours(parse, first, last)
    return before is None or before.pos in {"PUNCT", "CCONJ"}


def _is_with_verb(parse: Parse, first: Token, last: Token) -> bool:
    """Not "put simply", "simply because" or "what really happened"."""
    head = parse.head(first)
    _, after = neighbours(parse, first, last)
    return (
        head is not None
        and head.pos == "VERB"
        and head.index > first.index
        and after is not None
        and after.pos in {"VERB", "AUX"}
        and after.lower not in {"put", "stated"}
        and not asks(parse)
        and _is_adverb(parse, first, last)
    )


def _is_idle_just(parse: Parse, first: Token, last: Token) -> bool:
    following = parse.tokens[first.index + 1 : first.index + 3]
    if first.pos != "ADV" or len(following) < 2 or is_negated(parse, first):
        return False
    word, second = following
    if word.pos == "VERB":
        return word.tag != "VBN" and lemma(word.text, "VERB") in _FEELINGS and first.index > 0
    if word.pos == "AUX":
        return second.lower in {"n't", "not"}
    return word.lower in {"so", "too", "really", "very"} and second.pos == "ADJ"


def _is_short_reply(parse: Parse, last: Token) -> bool:
    """In "Of course she did" and "Perhaps I am", the phrase is the point."""
    following = parse.tokens[last.index + 1 : last.index + 5]
    clause = list(takewhile(lambda token: token.pos != "PUNCT", following))
    return 0 < len(clause) < 4 and clause[0].pos == "PRON"


def _in_wh_clause(parse: Parse, token: Token) -> bool:
    """ "What really happened" sets the truth against a belief."""
    before = parse.tokens[max(0, token.index - 4) : token.index]
    return any(word.lower in {"what", "who", "how", "why", "whether"} for word in before)


_USES: dict[str, Callable[[Parse, Token, Token], bool]] = {
    "adverb": _is_adverb,
    "aside": _is_aside,
    "degree": _is_degree,
    "just": _is_idle_just,
    "opening": _is_opening,
    "opinion": _is_opinion,
    "softener": _is_softener,
    "verb": _is_with_verb,
}


@cache
def _phrases() -> dict[str, list[_Phrase]]:
    """By first word, longest first."""
    found = [
        _Phrase(tuple(phrase.split()), kind, use)
        for kind, use, phrases in style_table("hedges")
        for phrase in phrases.split(", ")
    ]
    by_word: dict[str, list[_Phrase]] = {}
    for phrase in sorted(found, key=lambda phrase: -len(phrase.words)):
        by_word.setdefault(phrase.words[0], []).append(phrase)
    return by_word
