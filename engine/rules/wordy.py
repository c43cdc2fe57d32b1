"""Marks phrases that take several words to do the work of one, and offers the plain form."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from plainly.engine.inflection import inflect, lemma
from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile
from plainly.engine.rules.mending import neighbours, swap
from plainly.engine.syntax.tree import Parse, Token
from plainly.resources import RESOURCES

_VERBAL = frozenset({"verb", "that", "alone"})
_TALKED_OF = frozenset(
    """advice argument ask claim complain complaint concern debate decision detail discussion doubt
    information law letter question report rule speak statement talk theory worry write""".split()
)
_PLACING = frozenset("put keep set get place list arrange rank sort be".split())


class Phrase(NamedTuple):
    words: tuple[str, ...]
    guard: str
    plain: str


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        for first, last, plain in _wordy(sentence.parse):
            written = sentence.parse.text[first.start : last.end]
            message = f"“{written}” is a long way to say “{plain}”."
            fixes = swap(paragraph, sentence, first, last, plain)
            yield Finding("wordy", *sentence.span(first, last), message, suggestions=fixes)


def _wordy(parse: Parse) -> Iterator[tuple[Token, Token, str]]:
    words, table, done = tuple(token.lower for token in parse.tokens), phrases(), 0
    for first in parse.tokens:
        for phrase in table.get(words[first.index + 1 : first.index + 2], ()):
            # Most phrases fail this, the cheapest of the tests in `_plain_form`.
            if phrase.words[0] != first.lower and first.pos != "VERB":
                continue
            stop = first.index + len(phrase.words)
            if first.index < done or words[first.index + 1 : stop] != phrase.words[1:]:
                continue
            last, plain = parse.tokens[stop - 1], _plain_form(phrase, first)
            if (
                plain
                and _is_plain_text(parse, first, last)
                and GUARDS[phrase.guard](parse, first, last)
            ):
                yield first, last, plain
                done = stop


def _plain_form(phrase: Phrase, first: Token) -> str | None:
    """None unless the token is the phrase's first word. A verb passes on its tense."""
    if phrase.guard not in _VERBAL:
        return phrase.plain if first.lower == phrase.words[0] else None
    if first.pos != "VERB" or first.voice or lemma(first.text, "VERB") != phrase.words[0]:
        return None
    verb, *rest = phrase.plain.split()
    form = inflect(verb, first.tag)
    return form and " ".join([form, *rest])


def _is_plain_text(parse: Parse, first: Token, last: Token) -> bool:
    """Not part of a title, a name or a hyphenated word."""
    before, after = neighbours(parse, first, last)
    joined = any(token and token.text == "-" for token in (before, after))
    return not joined and parse.text[first.end : last.end].islower()


def _goes_on(parse: Parse, first: Token, last: Token) -> bool:
    """Not "prior to, and during, the war", and not "the use of X and of Y"."""
    _, after = neighbours(parse, first, last)
    if after is None or after.pos in {"PUNCT", "CCONJ"}:
        return False
    later = parse.tokens[last.index + 2 : last.index + 14]
    return last.lower not in {"of", "to"} or not any(
        token.lower == last.lower
        and token.pos == "ADP"
        and parse.tokens[token.index - 1].pos == "CCONJ"
        for token in later
    )


def _is_purpose(parse: Parse, first: Token, last: Token) -> bool:
    """Not "put the files in order to save time"."""
    _, after = neighbours(parse, first, last)
    earlier = parse.tokens[max(0, first.index - 4) : first.index]
    placed = first.lower == "in" and any(
        token.pos == "VERB" and not token.voice and lemma(token.text, "VERB") in _PLACING
        for token in earlier
    )
    return after is not None and after.pos in {"VERB", "AUX", "ADV"} and not placed


def _is_clause(parse: Parse, first: Token, last: Token) -> bool:
    """Not "he died in the event that started the war", or "the delay is due to the fact that"."""
    before, after = neighbours(parse, first, last)
    is_linked = before is not None and before.pos == "AUX"
    return (
        after is not None and last.pos != "PRON" and not is_linked and _goes_on(parse, first, last)
    )


def _is_preposition(parse: Parse, first: Token, last: Token) -> bool:
    before, after = neighbours(parse, first, last)
    is_noun_phrase = (
        before is not None and before.pos in {"DET", "ADJ"} and before.head >= first.index
    )
    is_infinitive = last.pos == "PART" or (after is not None and after.tag == "VB")
    return not is_noun_phrase and not is_infinitive and _goes_on(parse, first, last)


def _is_before_noun(parse: Parse, first: Token, last: Token) -> bool:
    _, after = neighbours(parse, first, last)
    return _is_preposition(parse, first, last) and after is not None and after.tag in {"VBG", "NN"}


def _is_topic(parse: Parse, first: Token, last: Token) -> bool:
    """ "A question with regard to pay", but not "it moves with respect to the stars"."""
    before, _ = neighbours(parse, first, last)
    spoken = before is not None and lemma(before.text, before.pos) in _TALKED_OF
    return spoken and _goes_on(parse, first, last)


def _is_adverb(parse: Parse, first: Token, last: Token) -> bool:
    """Not "at a later stage of life" or "on many occasions when it rained"."""
    _, after = neighbours(parse, first, last)
    return after is None or not (
        after.lower in {"of", "to", "than", "when", "that", "which", "where"}
        or last.relation in {"compound", "amod"}
    )


def _is_quantity(parse: Parse, first: Token, last: Token) -> bool:
    """Not "a number of the pupils" or "quite a number of"."""
    before, after = neighbours(parse, first, last)
    is_bare = after is not None and after.pos in {"NOUN", "ADJ"}
    is_modified = before is not None and (
        before.lower in {"quite", "such", "only"} or before.pos in {"DET", "ADJ", "ADV"}
    )
    return is_bare and not is_modified and _goes_on(parse, first, last)


def _is_plural(parse: Parse, first: Token, last: Token) -> bool:
    """Also not "a number of boats is", where the verb would have to change."""
    if not _is_quantity(parse, first, last):
        return False
    noun = parse.tokens[last.index + 1]
    while noun.relation in {"amod", "compound"} and noun.head > noun.index:
        noun = parse.tokens[noun.head]
    subject = next(
        (t for t in parse.tokens[first.index : last.index] if "subj" in t.relation), None
    )
    verb = subject and parse.head(subject)
    verbs = [verb, *parse.children(verb, "aux", "cop")] if verb else []
    return noun.tag == "NNS" and not any(v.tag == "VBZ" or v.lower == "was" for v in verbs)


def _is_able(parse: Parse, first: Token, last: Token) -> bool:
    """ "Can" has no infinitive, and cannot share its "is" with "and is happy"."""
    _, after = neighbours(parse, first, last)
    heads = parse.tokens[first.index : last.index]
    shared = any(parse.children(token, "conj") for token in heads)
    has_subject = any(parse.children(token, "nsubj") for token in heads)
    is_needed = parse.tokens[last.index - 1].lower == "required" and not _has_person(parse, heads)
    is_finite = first.tag in {"VBZ", "VBP"} and has_subject and not is_needed
    return is_finite and not shared and after is not None and after.tag == "VB"


def _has_person(parse: Parse, heads: tuple[Token, ...]) -> bool:
    """ "You are required to sign" is a duty; "water is required to live" is not."""
    subjects = [subject for token in heads for subject in parse.children(token, "nsubj")]
    people = ("i", "you", "we", "he", "she", "students", "pupils", "people", "members")
    return any(s.lower in people or s.lower.endswith(("ers", "ees", "ants")) for s in subjects)


def _is_verb(parse: Parse, first: Token, last: Token) -> bool:
    _, after = neighbours(parse, first, last)
    return _goes_on(parse, first, last) and not (
        last.lower == "to" and after and after.tag == "VBG"
    )


def _stands_alone(parse: Parse, first: Token, last: Token) -> bool:
    return not parse.children(last, "nmod", "acl", "conj") and _is_adverb(parse, first, last)


def _is_whole(parse: Parse, first: Token, last: Token) -> bool:
    """ "A long period of time" can be "a long time", but "a period of time" is not "a time"."""
    before, _ = neighbours(parse, first, last)
    is_measured = before is not None and before.lower in {"long", "short", "same", "this", "that"}
    return is_measured if first.lower == "period" else not (before and before.pos == "NOUN")


GUARDS: dict[str, Callable[[Parse, Token, Token], bool]] = {
    "able": _is_able,
    "adverb": _is_adverb,
    "alone": _stands_alone,
    "amount": _is_quantity,
    "clause": _is_clause,
    "noun": _is_before_noun,
    "plain": _is_whole,
    "plural": _is_plural,
    "preposition": _is_preposition,
    "purpose": _is_purpose,
    "that": lambda parse, first, last: last.pos == "SCONJ",
    "topic": _is_topic,
    "verb": _is_verb,
}


@cache
def phrases() -> dict[tuple[str, ...], list[Phrase]]:
    """By second word, as the first may be inflected. The longest come first."""
    lines = (RESOURCES / "wordy.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    found = [
        Phrase(tuple(phrase.split()), guard, plain)
        for guard, plain, listed in rows
        for phrase in listed.split(", ")
    ]
    table: dict[tuple[str, ...], list[Phrase]] = {}
    for phrase in sorted(found, key=lambda phrase: -len(phrase.words)):
        table.setdefault(phrase.words[1:2], []).append(phrase)
    return table
