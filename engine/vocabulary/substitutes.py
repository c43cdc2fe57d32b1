"""Chooses the simpler words that can stand for a hard one in its sentence."""

from collections.abc import Iterator

from plainly.engine.readers import Reader
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.dictionary import Entries, filed_senses
from plainly.engine.vocabulary.grammar import Swap, fitted
from plainly.engine.vocabulary.levels import hardness
from plainly.engine.vocabulary.meaning import Reading
from plainly.engine.vocabulary.swap_model import sense_chance, swap_chance

LEAST_CHANCE = 0.8
"""A wrong swap is worse than none. Of the swaps above this, over nine in ten are right."""

_LEAST_OWN_SENSE = 0.55
_RIVAL_SENSE = 0.3
_CLEARLY_EASIER = 0.6
# Between swaps that are about as safe, prefer the dictionary's order, and words that are not hard.
_LATER_CHOICE, _STILL_HARD = 0.03, 0.08
_MOST_OFFERED = 3


def substitutes(
    parse: Parse, token: Token, reading: Reading, reader: Reader, own: Entries
) -> list[Swap]:
    """Best first. The user's own substitutes are trusted to be easier and to suit the phrase."""
    if not reading.same_pos or _is_named(parse, token) or _is_in_term(parse, token, own):
        return []
    if reading.head in own:
        listed = reading.senses[0].substitutes
        likely = [word for word in listed if sense_chance(reading, word) >= _LEAST_OWN_SENSE]
        return [swap for word in likely if (swap := fitted(parse, token, reading.head, word))]
    ranked = []
    for place, (word, swap) in enumerate(candidates(parse, token, reading, reader)):
        chance = swap_chance(parse, token, reading, word)
        if chance >= LEAST_CHANCE:
            is_hard = _difficulty(word, reader) > 0
            ranked.append((chance - _LATER_CHOICE * place - _STILL_HARD * is_hard, swap))
    return [swap for _, swap in sorted(ranked, key=lambda pair: -pair[0])][:_MOST_OFFERED]


def candidates(
    parse: Parse, token: Token, reading: Reading, reader: Reader
) -> Iterator[tuple[str, Swap]]:
    """The substitutes of the likely senses that are easier and can take the word's form."""
    least = min(_RIVAL_SENSE, reading.chances[0])
    senses = [
        s for s, chance in zip(reading.senses, reading.chances, strict=True) if chance >= least
    ]
    limit = max(0.0, hardness(token.lower, reader) - _CLEARLY_EASIER)
    for word in dict.fromkeys(word for sense in senses for word in sense.substitutes):
        if _difficulty(word, reader) <= limit and (
            swap := fitted(parse, token, reading.head, word)
        ):
            yield word, swap


def _difficulty(substitute: str, reader: Reader) -> float:
    return max(hardness(word, reader) for word in substitute.split())


def _is_in_term(parse: Parse, token: Token, own: Entries) -> bool:
    """Whether the word and a neighbour have an entry together, as "civil war" has."""
    for first in (token.index - 1, token.index):
        pair = parse.tokens[max(first, 0) : first + 2]
        if len(pair) == 2 and any(filed_senses(f"{pair[0].text} {pair[1].text}", own)):
            return True
    return False


def _is_named(parse: Parse, token: Token) -> bool:
    """Whether the text speaks of the word itself: "this is called erosion", or in quotes."""
    before = [t.lower for t in parse.tokens[max(0, token.index - 4) : token.index]]
    after = parse.text[token.end : token.end + 2].lstrip(",.")[:1]
    if before and before[-1] in "\"“‘'" and after and after in "\"”’'":
        return True
    phrase = " ".join(word for word in before if word not in {"a", "an", "the"})
    cues = ("called", "termed", "known as", "referred to as", "term", "word")
    return (
        any(f" {cue} " in f" {phrase} "[-len(cue) - 16 :] for cue in cues) and token.pos != "VERB"
    )
