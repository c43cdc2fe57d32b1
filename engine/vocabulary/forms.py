"""The dictionary forms that a word may have, judged without its sentence."""

from functools import lru_cache

from plainly.engine.vocabulary.levels import plain_form
from plainly.engine.vocabulary.variants import american

_REGULAR = (
    ("ies", "y", "NOUN VERB"),
    ("s", "", "NOUN VERB"),
    ("es", "", "NOUN VERB"),
    ("ied", "y", "VERB"),
    ("ed", "e", "VERB"),
    ("ed", "", "VERB"),
    ("ing", "e", "VERB"),
    ("ing", "", "VERB"),
    ("ae", "a", "NOUN"),
    ("i", "us", "NOUN"),
    ("ia", "ium", "NOUN"),
    ("ria", "rion", "NOUN"),
    ("ses", "sis", "NOUN"),
)
_SHORTEST_STEM = 3


def normal_form(text: str) -> str:
    """How a word or term is filed: in lower case and American spelling, with single spaces."""
    return " ".join(map(american, plain_form(text).split()))


@lru_cache(maxsize=50_000)
def bases(word: str) -> tuple[tuple[str, str], ...]:
    """Pairs of a lemma and its Universal tag, for a word in normal form.

    For a word that LemmInflect does not list they are guesses, and most are no words at all.
    """
    import lemminflect

    listed = lemminflect.getAllLemmas(word)
    if listed:
        return tuple((american(lemma), pos) for pos, some in listed.items() for lemma in some)
    return tuple(
        (word.removesuffix(ending) + restored, pos)
        for ending, restored, kinds in _REGULAR
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM
        for pos in kinds.split()
        if not word.endswith("ss")
    )


@lru_cache(maxsize=100_000)
def family(word: str) -> str:
    """One name for all the forms of a word: its shortest listed lemma, else the word itself."""
    import lemminflect

    form = normal_form(word)
    listed = [lemma for some in lemminflect.getAllLemmas(form).values() for lemma in some]
    return american(min(sorted(listed), key=len, default=form))
