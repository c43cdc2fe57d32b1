"""Mends what typesetting did to a text: line wraps, hyphens and ligatures."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"([^\W\d_][\w-]*)[-‐]$")
_HEAD = re.compile(r"[^\W\d_]+")
# These begin a word of their own far less often than the first half of one.
_PREFIXES = frozenset(
    "be con de dis ex for in inter mis non over out pre pro re sub super trans un under".split()
)
_SUFFIXES = frozenset("able age ally ant ate er est ing ion ism less like ment ness ship".split())


def spell_out_ligatures(text: str) -> str:
    return text.translate(_LIGATURES)


class Mender:
    def __init__(self, text: str) -> None:
        """The whole text's own spellings decide whether a hyphen at a line end belongs."""
        self._words = set(_WORD.findall(spell_out_ligatures(text).lower()))

    def unwrap(self, lines: Iterable[str]) -> str:
        parts: list[str] = []
        for line in filter(None, (spell_out_ligatures(line).strip() for line in lines)):
            if parts:
                parts[-1] = self._ending(parts[-1], line)
            parts.append(line)
        return "".join(parts).replace("\u00ad", "")

    def _ending(self, above: str, below: str) -> str:
        if above.endswith("\u00ad"):
            return above
        broken, head = _BROKEN.search(above[-60:]), _HEAD.match(below)
        if broken and head:
            if head[0] in {"and", "or"} and not self._is_word(broken[1].lower() + head[0]):
                return above + " "
            return above if self._keeps_hyphen(broken[1], head[0]) else above[:-1]
        return above if re.fullmatch(r"\S[-‐—–/]", above[-2:]) else above + " "

    def _keeps_hyphen(self, first: str, second: str) -> bool:
        if second[0].isupper() and not first.isupper():
            return True
        whole, second = first.lower(), second.lower()
        first = whole.rpartition("-")[2]
        if f"{whole}-{second}" in self._words:
            return True
        if self._is_word(first + second) or first in _PREFIXES or second in _SUFFIXES:
            return False
        return first != whole or (_in_dictionary(first) and _in_dictionary(second))

    def _is_word(self, word: str) -> bool:
        return word in self._words or _in_dictionary(word)


@lru_cache(maxsize=16_384)
def _in_dictionary(word: str) -> bool:
    from lemminflect import getAllLemmas

    return word in _everyday_words() or bool(getAllLemmas(word))


@lru_cache(maxsize=1)
def _everyday_words() -> frozenset[str]:
    """The dictionary of inflections lacks the words that do not inflect."""
    from plainly.resources import RESOURCES

    return frozenset((RESOURCES / "dale_chall.txt").read_text("utf-8").split())
