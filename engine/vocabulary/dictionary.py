"""The learner's dictionary, with the user's own entries laid over it."""

from collections.abc import Iterator, Mapping
from functools import cache
from string import ascii_lowercase

from plainly.engine.vocabulary.forms import bases, normal_form
from plainly.engine.vocabulary.sense import PARTS_OF_SPEECH, Sense
from plainly.engine.vocabulary.user_dictionary import (
    set_user_entry,
    stored,
    user_dictionary_problem,
    user_entries,
)
from plainly.resources import RESOURCES

__all__ = [
    "PARTS_OF_SPEECH",
    "Sense",
    "headword",
    "look_up",
    "set_user_entry",
    "user_dictionary_problem",
    "user_entries",
]

Entries = Mapping[str, tuple[Sense, ...]]

FOLDER = RESOURCES / "dictionary"
POS_NAMES = {
    "NOUN": "noun",
    "VERB": "verb",
    "AUX": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "ADP": "preposition",
    "SCONJ": "conjunction",
    "CCONJ": "conjunction",
}


def look_up(word: str) -> tuple[Sense, ...]:
    """The senses of a word or term in any form or case, commonest first."""
    return tuple(sense for _, sense in filed_senses(word, stored().by_form))


def headword(word: str) -> str:
    """The dictionary form: "mice" gives "mouse". An unknown word comes back in lower case."""
    typed = " ".join(word.lower().split())
    found = next((head for head, _ in filed_senses(word, stored().by_form)), None)
    if found is None:
        form = normal_form(word)
        lemmas = [lemma for lemma, pos in bases(form) if (lemma, pos) in bases(lemma)]
        found = form if form in lemmas or not lemmas else lemmas[0]
    return typed if found == normal_form(word) else found


def filed_senses(word: str, own: Entries) -> Iterator[tuple[str, Sense]]:
    """Each sense with its headword: the form's own, then those of the words that it inflects."""
    form = normal_form(word).removesuffix("'s")
    for sense in entry(form, own):
        yield form, sense
    start, space, last = form.rpartition(" ")
    for lemma, pos in dict.fromkeys(bases(last)):
        head = start + space + lemma
        if head != form:
            yield from ((head, s) for s in entry(head, own) if s.pos == POS_NAMES.get(pos))


def entry(head: str, own: Entries) -> tuple[Sense, ...]:
    """`head` is in normal form, and `own` holds the user's entries."""
    if head in own or not head or head[0] not in ascii_lowercase:
        return own.get(head, ())
    return letter_entries(head[0]).get(head, ())


@cache
def letter_entries(letter: str) -> Entries:
    """Headwords are stored in normal form, so that loading a letter takes a few milliseconds."""
    entries: dict[str, tuple[Sense, ...]] = {}
    for line in (FOLDER / f"{letter}.tsv").read_text("utf-8").splitlines():
        head, pos, definition, listed, example = line.split("\t")
        sense = Sense(pos, definition, tuple(listed.split(", ")) if listed else (), example)
        entries[head] = (*entries.get(head, ()), sense)
    return entries


@cache
def loose_headwords() -> frozenset[str]:
    """Those whose substitutes are only near in meaning, which the swap model weighs."""
    return frozenset((FOLDER / "loose.txt").read_text("utf-8").split())


def all_entries() -> dict[str, tuple[Sense, ...]]:
    """The shipped dictionary, without the user's entries."""
    return {h: senses for letter in ascii_lowercase for h, senses in letter_entries(letter).items()}
