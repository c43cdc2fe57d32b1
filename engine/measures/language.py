"""Tells text that is clearly not English, which the models cannot judge."""

from plainly.engine.syntax.parser import shared_parser
from plainly.engine.text.prose import normal_spelling
from plainly.engine.text.words import words

# Model-written. Words that neighbouring languages share ("a", "in", "is", "was") are left out.
_ENGLISH = frozenset(
    """the and of to that it for with you this are be have has had not but they from at by or we
    he she his her their there were been which would can could what when who if its my""".split()
)
_LAST_LATIN = "\u024f"


def is_foreign(text: str) -> bool:
    """Short or doubtful text passes as English."""
    sample = text[:2000]
    if not sample.isascii() and _is_in_another_script(sample):
        return True
    found = words(sample)
    if sum(word.lower() in _ENGLISH for word in found) > 0.06 * len(found):
        return False
    # The encoder's vocabulary is English, so it has to break foreign words into pieces. Long
    # words prove nothing, since it breaks technical English too.
    short = {word for word in found if word.islower() and word.isalpha() and len(word) < 9}
    broken = sum(len(shared_parser().wordpiece.split(word)) > 1 for word in short)
    return len(short) >= 6 and broken > max(2, len(short) / 4)


def _is_in_another_script(text: str) -> bool:
    letters = [char for char in normal_spelling(text) if char.isalpha()]
    return len(letters) >= 4 and sum(char > _LAST_LATIN for char in letters) > len(letters) / 2
