"""Counts syllables by spelling, with a table of the words that spelling gets wrong."""

import re
import unicodedata
from functools import cache, lru_cache

from plainly.resources import RESOURCES

_VOWELS = re.compile(r"[aeiouy]+")
_SILENT = re.compile(
    r"[aeiouy][^aeiouy]+e(?:ly|ful|less|ness|ments?)?$|[^tdaeiouy]ed$|[^cgsxzhaeiouy]es$|[gq]ue$"
)
_SOUNDED = re.compile(
    r"[^aeiouyl]l(?:e|ed|es)$|[^cgst]i[ao]|[^gq]ua|iu|[aeiouy]ing|isms?$|n't(?<=[dsz]n't)$"
)


def by_spelling(word: str) -> int:
    """A guess for a lower-case word without accents."""
    groups = len(_VOWELS.findall(word))
    return max(1, groups - bool(_SILENT.search(word)) + len(_SOUNDED.findall(word)))


@cache
def _exceptions() -> dict[str, int]:
    lines = (RESOURCES / "syllables.tsv").read_text("utf-8").splitlines()
    return {word: int(count) for word, count in (line.split("\t") for line in lines)}


@lru_cache(maxsize=50_000)
def syllables(word: str) -> int:
    """A number counts as one syllable."""
    bare = unicodedata.normalize("NFKD", word.lower().replace("’", "'").replace("‑", "-"))
    parts = bare.encode("ascii", "ignore").decode().split("-")
    return sum(_exceptions().get(part) or by_spelling(part) for part in parts)
