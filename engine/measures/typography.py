"""Restores ordinary capitals and stops, so that how a sentence was typed does not move a score."""

import re

from plainly.engine.measures.lexicon import norms, word_key
from plainly.engine.text.sentences import ends_sentence

_WORD = re.compile(r"(?<![\w'’])[^\W\d_]+")
# Corpora that were tokenised for a treebank spell these marks out.
_SPELLED_MARKS = {"``": ' "', "''": '" ', "-LRB-": "  (  ", "-RRB-": "  )  "}
_SPELLED = re.compile("|".join(_SPELLED_MARKS), re.IGNORECASE)
_FEWEST_TITLE_WORDS = 4
_OPEN_ENDINGS = tuple(",:;-–—\"'”’")


def restored(text: str) -> str:
    """Every word keeps its offset. Most sentences come back as they are."""
    text = _SPELLED.sub(lambda match: _SPELLED_MARKS[match[0].upper()], text)
    first = _WORD.search(text)
    if first is None:
        return text
    if _case_says_nothing(text):
        lower = "".join(char if len(char.lower()) > 1 else char.lower() for char in text)
        text = _WORD.sub(_usual_case, lower)
    if not any(map(str.isalnum, text[: first.start()])):
        text = text[: first.start()] + _capitalised(text[first.start() :])
    return text if ends_sentence(text) or text.rstrip().endswith(_OPEN_ENDINGS) else text + "."


def _case_says_nothing(text: str) -> bool:
    if text.islower() or text.isupper():
        return True
    if not all(match[0][0].isupper() for match in _WORD.finditer(text)):
        return False
    return len(_WORD.findall(text)) >= _FEWEST_TITLE_WORDS


def _usual_case(match: re.Match[str]) -> str:
    return _capitalised(match[0]) if norms(word_key(match[0])).capitalised > 0.5 else match[0]


def _capitalised(text: str) -> str:
    capital = text[0].upper()
    return capital + text[1:] if len(capital) == 1 else text
