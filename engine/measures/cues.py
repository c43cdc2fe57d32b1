"""The kinds of word that the sentence models count, and that their reasons point at."""

import re
from functools import lru_cache

from plainly.engine.measures.lexicon import norms, word_key
from plainly.engine.measures.syllables import syllables
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.levels import word_level

# Model-written, as are the other lists here.
_VAGUE = frozenset(
    """thing things stuff something anything everything somehow somewhat someone somebody anyone
    anybody everyone everybody somewhere anywhere everywhere sometimes often usually generally
    always many much some several few various numerous lot lots plenty certain different other
    others people way ways kind kinds sort sorts aspect aspects factor factors issue issues matter
    matters situation situations overall whatever perhaps maybe quite rather very really
    important""".split()
)
_DATES = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may
    june july august september october november december jan feb aug sept oct nov dec""".split()
)
_TIMES = frozenset({"yesterday", "tomorrow", "tonight", "noon", "midnight", "a.m.", "p.m."})
_YEAR = re.compile(r"(?:1[0-9]|20)\d\ds?")
_PERSONAL = frozenset({"i", "me", "my", "we", "us", "our", "you", "your"})
_NEGATIONS = frozenset({"not", "n't", "no", "never", "nothing", "nor"})
_CONTENT = frozenset({"NOUN", "VERB", "ADJ", "ADV"})
_CLAUSES = frozenset({"advcl", "acl", "ccomp", "csubj", "parataxis"})
_PAUSES = frozenset({",", ";", ":", "(", "—", "–", "--"})
_BY_POS = {"ADP": "prepositions", "ADJ": "adjectives", "ADV": "adverbs", "NOUN": "nouns"}
_BY_TAG = {"MD": "modals", "NNS": "plurals", "VBD": "past", "VBZ": "present", "VBP": "present"}
_BY_RELATION = {"appos": "asides", "compound": "compounds", "conj": "joins", "mark": "links"}

CUES = (
    *("words", "content", "names", "numbers", "dates", "vague", "pronouns", "personal"),
    *("negations", "opinions", "concrete", "abstract", "rare", "hard", "advanced", "long"),
    *("clauses", "passives", "pauses", "handles", "addresses"),
    *dict.fromkeys([*_BY_POS.values(), *_BY_TAG.values(), *_BY_RELATION.values()]),
)


def find_cues(parse: Parse) -> dict[str, list[Token]]:
    """The tokens of each kind. A kind with none is left out."""
    found: dict[str, list[Token]] = {}
    before = ""
    for token in parse.tokens:
        pos = "PROPN" if token.pos == "ADJ" and _opens_name(parse, token) else token.pos
        cues = _cues(token.text, pos, token.tag, token.relation)
        if before in ("@", "<") and "words" in cues:
            # A user's handle, or the placeholder that a corpus puts for one or for a link.
            cues = ("addresses",) if token.lower == "url" else ("handles",)
        elif token.voice:
            cues += ("passives",)
        for cue in cues:
            found.setdefault(cue, []).append(token)
        before = token.text
    return found


def _opens_name(parse: Parse, token: Token) -> bool:
    """The treebanks tag the "New" of "New York" as an adjective."""
    head = parse.head(token)
    return token.index > 0 and token.text.istitle() and head is not None and head.pos == "PROPN"


@lru_cache(maxsize=100_000)
def _cues(text: str, pos: str, tag: str, relation: str) -> tuple[str, ...]:
    if not any(map(str.isalnum, text)):
        return ("pauses",) if text in _PAUSES else ()
    key, base = word_key(text), relation.partition(":")[0]
    is_date = (key in _DATES and pos == "PROPN") or key in _TIMES or bool(_YEAR.fullmatch(text))
    tests = {
        "words": True,
        "dates": is_date,
        "names": pos == "PROPN" and not is_date and not text[0].isdigit(),
        "numbers": (text[0].isdigit() or (pos == "NUM" and key != "one")) and not is_date,
        "vague": key in _VAGUE and pos != "PROPN",
        "pronouns": pos == "PRON" and tag not in ("WDT", "WP", "EX") and key not in _PERSONAL,
        "personal": pos == "PRON" and key in _PERSONAL,
        "negations": key in _NEGATIONS,
        "clauses": base in _CLAUSES or (base == "conj" and pos == "VERB"),
    }
    if pos in _CONTENT and text[0].isalpha():
        tests |= _content_tests(key, pos)
    listed = (_BY_POS.get(pos), _BY_TAG.get(tag), _BY_RELATION.get(base))
    return (*(cue for cue, passed in tests.items() if passed), *filter(None, listed))


def _content_tests(key: str, pos: str) -> dict[str, bool]:
    word, level = norms(key), word_level(key)
    return {
        "content": True,
        "opinions": word.subjectivity > 0.4,
        "concrete": pos == "NOUN" and word.concreteness > 3.9 and key not in _VAGUE,
        "abstract": pos == "NOUN" and word.concreteness < 2.7,
        "rare": word.idf > 5.5 and level.zipf < 4 and level.age > 7,
        "hard": level.age > 9.5,
        "advanced": level.cefr > 4,
        "long": syllables(key) >= 3,
    }
