"""Dictionary forms and inflected forms, from LemmInflect, which is loaded on first use."""

from functools import lru_cache

_INFLECTING = frozenset({"NOUN", "VERB", "AUX", "ADJ", "ADV"})
# Any adjective can be given "-er" by rule, but few take it, so those come from the tables only.
_COMPARED = frozenset({"JJR", "JJS", "RBR", "RBS"})
_BASE = frozenset({"NN", "VB", "JJ", "RB"})
_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBP", "VBZ"})


@lru_cache(maxsize=50_000)
def lemma(word: str, pos: str) -> str:
    """The dictionary form in lower case. `pos` is a Universal tag; a name is its own lemma."""
    lower = word.lower()
    if pos not in _INFLECTING or not lower.isascii() or not lower.replace("-", "").isalpha():
        return lower
    import lemminflect

    found = lemminflect.getLemma(lower, pos)
    return str(found[0]) if found and found[0] else lower


@lru_cache(maxsize=20_000)
def inflect(lemma: str, tag: str) -> str | None:
    """The form for a Penn tag, or None where there is none, as for "beautiful" and `JJR`."""
    if tag in _BASE:
        return lemma
    if not lemma or tag not in _INFLECTED | _COMPARED:
        return None
    import lemminflect

    found = lemminflect.getInflection(lemma, tag, inflect_oov=tag not in _COMPARED)
    return str(found[0]) if found else None
