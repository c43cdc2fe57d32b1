"""Checks every dictionary entry for its form and for the level of its defining words."""

import re
import sys
from collections import Counter
from collections.abc import Iterator

from plainly.engine.text.words import words
from plainly.engine.vocabulary.dictionary import PARTS_OF_SPEECH, Sense, all_entries
from plainly.engine.vocabulary.forms import family, normal_form
from plainly.engine.vocabulary.levels import word_level

_WORDS = re.compile(r"[a-z]+(?:[- '][a-z]+)*")
_LONGEST_DEFINITION = 16
# Any entry may use a word that is learned by this age, and no entry one learned after the second.
_PLAIN_AGE, _OLDEST_AGE = 9.5, 12.0
# No easier word says these things truly.
_UNAVOIDABLE = frozenset(
    "acid ad app atom degree electron gene internet nuclear protein website".split()
)


def form_faults(head: str, senses: tuple[Sense, ...]) -> Iterator[str]:
    if not _WORDS.fullmatch(head) or head != normal_form(head):
        yield "the headword is not in lower case and American spelling"
    if len({(sense.pos, sense.definition) for sense in senses}) < len(senses):
        yield "a sense is repeated"
    rivals = Counter(sense.pos for sense in senses)
    for sense in senses:
        used = words(sense.definition.lower())
        if sense.pos not in PARTS_OF_SPEECH:
            yield f"{sense.pos!r} is not a part of speech"
        if not 2 <= len(used) <= _LONGEST_DEFINITION or re.search(r"[()]|\.$", sense.definition):
            yield f"{sense.definition!r} cannot stand in brackets in a sentence"
        if head in used:
            yield f"{sense.definition!r} uses the headword"
        if head in sense.substitutes or not all(map(_WORDS.fullmatch, sense.substitutes)):
            yield f"{sense.substitutes} are not other words in lower case"
        if rivals[sense.pos] > 1 and not sense.example:
            yield f"{sense.definition!r} needs an example, to tell it from the other senses"


def level_faults(head: str, senses: tuple[Sense, ...]) -> Iterator[str]:
    """By the word model's ages. Names, and the parts of a two-word term, are let through."""
    age = max(word_level(word).age for word in head.split())
    limit = min(max(age, _PLAIN_AGE), _OLDEST_AGE)
    own = {family(word) for word in head.split()} | _UNAVOIDABLE
    for sense in senses:
        for word in words(sense.definition.replace("'s", "")):
            is_let_through = not word.islower() or own & {family(word), word.removesuffix("s")}
            if not is_let_through and word_level(word).age > limit:
                yield f"{word!r} is too hard in {sense.definition!r}"


def main() -> None:
    entries = all_entries()
    faults = [
        f"{head}: {fault}"
        for head, senses in entries.items()
        for fault in (*form_faults(head, senses), *level_faults(head, senses))
    ]
    senses = [sense for some in entries.values() for sense in some]
    swaps = sum(any(sense.substitutes for sense in some) for some in entries.values())
    print(*faults, sep="\n")
    print(
        f"{len(entries):,} headwords, {len(senses):,} senses, {swaps:,} headwords with substitutes"
    )
    sys.exit(f"{len(faults)} faults" if faults else 0)


if __name__ == "__main__":
    main()
