"""Divides a paragraph into sentences, by offset, in one linear pass.

Libraries were tried first: sentencex keeps a quotation of several sentences whole and breaks
after "et al.", pySBD can hang, and Punkt's English tables are a download. The word lists here
are model-written.
"""

import re

from plainly.engine.text.blocks import OPAQUE

_CLOSERS = "\"'”’»)]"
_STOP = re.compile(
    r"""(?P<stop>[.!?…]+(?:[ ]\.(?!\w))*|[:—–-](?=["”]))
        (?P<closers>["'”’»)\]]*)
        (?P<notes>(?:[ ]?\[(?:[\d ,–-]{1,80}|[a-z]|citation[ ]needed)\]|[⁰¹²³⁴-⁹])*)""",
    re.VERBOSE,
)
_NEXT = re.compile(
    r""" ?(?P<openers>(?:["'“‘«(\[¿¡—–…-]|\.{2,}| |[^\x00-\u25ff\w\ufffc]){0,8})(?P<word>\w*)"""
)
_LAST_WORD = re.compile(r"[\w.&'’]*$")
_INITIALS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_ITEM_NUMBER = re.compile(r"\(?(?:\d{1,3}(?:\.\d+)*|[IVX]{2,4}|[ivx]{1,4}|[a-z])")
_HAS_WORD = re.compile(r"[^\W_]")

# These come before a name or an example, so never end a sentence.
_LEADING = frozenset(
    """Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Fr Hon Pres Gov Sen Rep Gen Brig Maj Col Lt
    Capt Cmdr Adm Sgt Cpl Pvt Supt Insp Det Mt Ft e.g E.g i.e I.e eg ie cf Cf viz v vs""".split()
)
# These can end one: the next word decides.
_ABBREVIATIONS = frozenset(
    """al etc inc ltd corp co bros jr sr esq st ave blvd rd dept univ assn govt approx est ed eds
    jan feb apr aug sep sept oct nov dec calif fla conn ph.d ibid vol vols pp fig figs eq ch
    lb lbs oz ft sq mt spp""".split()
)
# These are abbreviations only in front of a number, and words elsewhere.
_BEFORE_NUMBER = frozenset(
    "no nos art sec chap mar jun jul ca op para ref tel ext pg pt ver".split()
)
_STARTERS = frozenset(
    """A An The This That These Those There Here It Its He His She Her They Their We Our You Your I
    My But And Or So Yet However Then Now Today Also Still Thus Therefore Meanwhile Instead In On
    At By For From With As If When While After Before Although Though Because Since Once What Why
    How Who Where Which Some Many Most All Both Each Every No Not One Other Others Such Do Does Did
    Is Are Was Were Please Let To During Despite According Later Even""".split()
)
DANGLING_WORDS = frozenset(
    """a an the of to in on at by for from with and or but that as than is are was were be been has
    have had his her its their our my your into between said""".split()
)
"""Words that no sentence or heading ends on."""
_SPEECH_TAG = re.compile(
    r" (?:(?:Mrs?|Ms|Dr)\.? )?(?:[A-Z]\w* ){1,2}"
    r"(?:said|says|asked|asks|cried|shouted|called|replied|answered|whispered|exclaimed|yelled"
    r"|inquired|demanded|wondered|muttered|screamed)(?: \w+){0,3}[.,;]"
)


def ends_sentence(text: str) -> bool:
    """Whether the text closes with a full stop or its like, under any quotes and note marks."""
    tail = re.sub(r"(?: ?\[[^\]]*\]|[⁰¹²³⁴-⁹])+$", "", text[-60:].rstrip())
    return tail.rstrip(_CLOSERS + "*_").endswith((".", "!", "?", "…"))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Ordered spans that cover all but the spaces. Each has a word, so bare marks give none."""
    spans: list[tuple[int, int]] = []
    start = len(text) - len(text.lstrip())
    word = _HAS_WORD.search(text)
    for stop in _STOP.finditer(text):
        if word is None or word.start() > stop.start():
            continue
        if _is_boundary(text, start, stop):
            spans.append((start, stop.end()))
            start = stop.end() + text.startswith(" ", stop.end())
            word = _HAS_WORD.search(text, start)
    end = len(text.rstrip())
    if word:
        spans.append((start, end))
    elif spans:
        spans[-1] = (spans[-1][0], end)
    return spans


def _is_boundary(text: str, start: int, stop: re.Match[str]) -> bool:
    following = _NEXT.match(text, stop.end())
    assert following  # Every part of the pattern is optional.
    word, mark = following["word"], stop["stop"]
    if not word and not text.startswith(OPAQUE, following.end()):
        return False
    last = _LAST_WORD.search(text[max(start, stop.start() - 24) : stop.start()])
    before = last[0].lstrip(".'’") if last else ""
    if not text.startswith(" ", stop.end()):
        return _is_run_together(before, stop, following)
    if mark == "." and not stop["closers"]:
        if stop.start() - start < 8 and _ITEM_NUMBER.fullmatch(text, start, stop.start()):
            return False
        return _full_stop_ends(before, word, following["openers"])
    if word[:1].islower() or (word[:1].isdigit() and "(" in following["openers"]):
        return False
    if mark[0] in ".…" and mark != ".":
        return word[:1].isupper() and word != "I"
    if mark in ":—–-":
        return word[:1].isupper() and not _SPEECH_TAG.match(text, stop.end())
    if mark[0] in "!?" and stop["closers"] and not following["openers"]:
        return not _SPEECH_TAG.match(text, stop.end())
    # "(Smith et al.) Jones" runs on, where "(It rained.) Jones" does not.
    return mark != "." or not _is_abbreviation(before) or _opens(word, following["openers"])


def _is_abbreviation(word: str) -> bool:
    return (
        word.lower() in _ABBREVIATIONS
        or (len(word) == 1 and word.isalpha())
        or bool(_INITIALS.fullmatch(word))
    )


def _opens(word: str, openers: str) -> bool:
    return word in _STARTERS or (word[:1].isupper() and any(mark in openers for mark in '"“'))


def _full_stop_ends(before: str, word: str, openers: str) -> bool:
    if before in _LEADING or (
        before.isupper() and len(before) > 1 and before.title() in {"Mr", "Mrs", "Dr", "Gen"}
    ):
        return False
    if before == "I" or before.lower() in {"etc", "a.m", "p.m"}:
        # These end sentences far more often than they stand before a name.
        return word[:1].isupper() and not (
            (len(word) == 1 and word not in _STARTERS)
            or (before[1:2] == "." and ((word.isupper() and len(word) > 1) or word.endswith("day")))
        )
    if _is_abbreviation(before):
        return _opens(word, openers) and not (len(before) == 1 and word == "A")
    if word[:1].isdigit():
        return before.lower() not in _BEFORE_NUMBER
    if word.islower():
        # Careless typing, unless the stop may belong to an abbreviation that is not listed.
        return len(before) > 3 and before.islower() and not openers
    return True


def _is_run_together(before: str, stop: re.Match[str], following: re.Match[str]) -> bool:
    """Pasted text often loses the space between sentences: "on Friday.Farmers arrive"."""
    word = following["word"]
    if stop["stop"] not in ".!?" or not (word.istitle() or word in _STARTERS):
        return False
    if len(word) == 1 and not following.string.startswith((" ", "'", "’"), following.end()):
        return False
    if following["openers"].strip("“‘") or "." in before or before in _LEADING:
        return False
    if stop["stop"] == "." and (_is_abbreviation(before) or word in {"Net", "Com", "Org"}):
        return False
    return bool(stop["closers"] or stop["notes"]) or before[-1:].islower() or before[-1:].isdigit()
