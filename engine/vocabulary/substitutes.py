"""Chooses the simpler words that can stand for a hard one in its sentence."""

from collections import defaultdict

from plainly.engine.readers import Reader
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.dictionary import Entries, filed_senses, loose_headwords
from plainly.engine.vocabulary.grammar import Swap, fitted
from plainly.engine.vocabulary.levels import hardness
from plainly.engine.vocabulary.meaning import Reading
from plainly.engine.vocabulary.usage import usage_score

# A wrong swap is worse than none, so the senses that list a substitute must be this likely.
_SURE = 0.88
_SURE_IF_ATTESTED = 0.55
_LATER_CHOICE = 0.45
_CLEARLY_EASIER = 0.6


def substitutes(
    parse: Parse, token: Token, reading: Reading, reader: Reader, own: Entries
) -> list[Swap]:
    """Best first. The user's own substitutes are trusted to be easier and to suit the phrase."""
    if not reading.same_pos or _is_named(parse, token) or _is_in_term(parse, token, own):
        return []
    trusted = reading.head in own
    if not trusted and _is_label(parse, token):
        return []
    limit = max(0.0, hardness(token.lower, reader) - _CLEARLY_EASIER)
    # A participle before a noun often has a sense of its own, as in "combined forces".
    is_describing = token.pos == "VERB" and token.relation in {"amod", "nmod", "compound"}
    is_loose = not trusted and (is_describing or reading.head in loose_headwords())
    # In a compound, a known pair may show another sense: "water authority" is not "water power".
    attested = _SURE if parse.children(token, "compound") else _SURE_IF_ATTESTED
    ranked = []
    for substitute, (chance, place) in _candidates(reading).items():
        difficulty = max(hardness(word, reader) for word in substitute.split())
        usage = 0.0 if trusted else usage_score(parse, token, substitute)
        if usage is None or (difficulty > limit and not trusted):
            continue
        if chance < (attested if usage or trusted else _SURE) or (is_loose and not usage):
            continue
        if swap := fitted(parse, token, reading.head, substitute):
            still_hard = difficulty > 0 and not trusted
            ranked.append((chance + usage - _LATER_CHOICE * place - still_hard, swap))
    return [swap for _, swap in sorted(ranked, key=lambda pair: -pair[0])]


def _candidates(reading: Reading) -> dict[str, tuple[float, int]]:
    """For each substitute, the chance of a sense that lists it, and its place in the likeliest."""
    chances: dict[str, float] = defaultdict(float)
    for sense, chance in zip(reading.senses, reading.chances, strict=True):
        for substitute in sense.substitutes:
            chances[substitute] += chance
    return {word: (chances[word], n) for n, word in enumerate(reading.senses[0].substitutes)}


def _is_in_term(parse: Parse, token: Token, own: Entries) -> bool:
    """Whether the word and a neighbour have an entry together, as "civil war" has."""
    for first in (token.index - 1, token.index):
        pair = parse.tokens[max(first, 0) : first + 2]
        if len(pair) == 2 and any(filed_senses(f"{pair[0].text} {pair[1].text}", own)):
            return True
    return False


def _is_label(parse: Parse, token: Token) -> bool:
    """A noun that describes another ("policy changes"), or is numbered or abbreviated, is fixed."""
    if token.pos != "NOUN":
        return False
    following = parse.tokens[token.index + 1 : token.index + 3]
    marks = [t for t in following if t.text != "("][:1]
    is_numbered = any(t.pos == "NUM" or (t.pos == "PROPN" and t is not following[0]) for t in marks)
    is_paired = bool(following) and following[0].pos == "NOUN" and following[0].head != token.index
    return token.relation == "compound" or is_numbered or is_paired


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
