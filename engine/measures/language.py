"""Tells text that is clearly not English, which the models cannot judge."""

from plainly.engine.syntax.parser import shared_parser
from plainly.engine.text.words import words

# Model-written. Words that neighbouring languages share ("a", "in", "is", "was") are left out.
_ENGLISH = frozenset(
    """the and of to that it for with you this are be have has had not but they from at by or we
    he she his her their there were been which would can could what when who if its my""".split()
)


def is_foreign(text: str) -> bool:
    """Short or doubtful text passes as English."""
    sample = text[:2000]
    letters = [char for char in sample if char.isalpha()]
    if (
        len(letters) >= 4
        and sum(char > "\u024f" and not "\ufb00" <= char <= "\ufb06" for char in letters)
        > len(letters) / 2
    ):
        return True
    found = words(sample)
    common = [word for word in found if word.islower() and word.isalpha()]
    if len(common) < 5 or sum(word.lower() in _ENGLISH for word in found) > 0.06 * len(found):
        return False
    # The encoder's vocabulary is English, so it has to break foreign words into pieces.
    split = shared_parser().wordpiece.split
    short = [word for word in common if len(word) < 9]
    return sum(len(split(word)) > 1 for word in short) > max(1.0, 0.25 * len(short))
