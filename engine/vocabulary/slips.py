"""Tells a misspelt everyday word from a hard one, by the word model's table alone."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from plainly.engine.inflection import is_common_word
from plainly.engine.vocabulary.dictionary import filed_senses
from plainly.engine.vocabulary.levels import listed_words, plain_form, word_level

# The table lists frequent misspellings too, but they are far rarer than the word meant.
_RARE_ZIPF, _COMMON_ZIPF, _LEAST_GAP = 3.4, 4.0, 1.8
# Most short words, and many rare ones, are one changed letter from a common word.
_SHORTEST, _LONG_WORD, _LONGEST = 4, 7, 20


@lru_cache(maxsize=50_000)
def is_slip(word: str) -> bool:
    """True for "recieve" and "goverment", which are for the spelling rule to mark."""
    form = plain_form(word)
    if not (_SHORTEST <= len(form) <= _LONGEST and form.isalpha()):
        return False
    zipf = word_level(form).zipf
    if zipf > _RARE_ZIPF or any(filed_senses(form, {})) or is_common_word(form):
        return False
    least = max(_COMMON_ZIPF, zipf + _LEAST_GAP)
    return any(near in listed_words() and word_level(near).zipf >= least for near in _near(form))


def _near(word: str) -> Iterator[str]:
    """The first and last letters are left, as a change there mostly makes another word."""
    for place in range(1, len(word)):
        left, letter, right = word[:place], word[place], word[place + 1 :]
        yield left + right[:1] + letter + right[1:]
        yield left + letter + letter + right
        if letter == left[-1]:
            single = left + right
            yield single
            # The wrong letter was doubled, as in "tommorow".
            yield from (single[: n + 1] + single[n:] for n in range(1, len(single)))
        if len(word) >= _LONG_WORD:
            yield from (left + other + letter + right for other in ascii_lowercase)
            if right:
                yield left + right
                yield from (left + vowel + right for vowel in "aeiou" if letter in "aeiou")
