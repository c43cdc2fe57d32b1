"""Dictionary forms and inflected forms, from LemmInflect, which is loaded on first use."""

from functools import lru_cache

_INFLECTING = frozenset({"NOUN", "VERB", "AUX", "ADJ", "ADV"})
# Any adjective can be given "-er" by rule, but few take it, so those come from the tables only.
_COMPARED = frozenset({"JJR", "JJS", "RBR", "RBS"})
_BASE = frozenset({"NN", "VB", "JJ", "RB"})
_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ"})
# Where LemmInflect's first answer is wrong or out of use: the past, then the past participle.
_PAST_FORMS = {
    verb: dict(zip(("VBD", "VBN"), forms, strict=True))
    for verb, *forms in (
        entry.split("/")
        for entry in """
        babysit/babysat/babysat bear/bore/borne bid/bid/bid blend/blended/blended
        broadcast/broadcast/broadcast forecast/forecast/forecast heave/heaved/heaved
        lean/leaned/leaned light/lit/lit overeat/overate/overeaten overshoot/overshot/overshot
        overwrite/overwrote/overwritten proofread/proofread/proofread quit/quit/quit
        redo/redid/redone relay/relayed/relayed ski/skied/skied smell/smelled/smelled
        spell/spelled/spelled spoil/spoiled/spoiled wake/woke/woken weave/wove/woven
        """.split()
    )
}


@lru_cache(maxsize=50_000)
def lemma(word: str, pos: str) -> str:
    """The dictionary form in lower case. `pos` is a Universal tag; a name is its own lemma."""
    lower = word.lower()
    if pos not in _INFLECTING or not lower.isascii() or not lower.replace("-", "").isalpha():
        return lower
    import lemminflect

    if pos == "NOUN" and lower.endswith(("species", "series")):
        return lower
    found = lemminflect.getLemma(lower, pos)
    # A plural in "-ves" is far more often of "leaf" than of "leave".
    if pos == "NOUN" and lower.endswith("ves") and lower[:-3] + "f" in found:
        return lower[:-3] + "f"
    # LemmInflect makes up "ringe" for "ringed", though it knows "ring".
    if found and found[0].endswith("e") and _is_made_up(found[0], pos):
        return str(found[0][:-1])
    return str(found[0]) if found and found[0] else lower


def _is_made_up(base: str, pos: str) -> bool:
    import lemminflect

    if pos != "VERB" or lemminflect.getAllLemmas(base):
        return False
    return base[:-1] in lemminflect.getAllLemmas(base[:-1], pos).get(pos, ())


@lru_cache(maxsize=20_000)
def inflect(lemma: str, tag: str) -> str | None:
    """The form for a Penn tag, or None where there is none, as for "beautiful" and `JJR`."""
    if tag in _BASE:
        return lemma
    if tag == "VBP":
        return "are" if lemma == "be" else lemma
    if tag in _PAST_FORMS.get(lemma, ()):
        return _PAST_FORMS[lemma][tag]
    if not lemma or tag not in _INFLECTED | _COMPARED:
        return None
    import lemminflect

    found = lemminflect.getInflection(lemma, tag, inflect_oov=tag not in _COMPARED)
    if tag == "VBG":
        return next((str(form) for form in found if form != lemma), lemma + "ing")
    return str(found[0]) if found else None


@lru_cache(maxsize=20_000)
def is_common_word(word: str) -> bool:
    """Whether the tables list it in lower case: "federal", but not "Australian"."""
    import lemminflect

    return bool(lemminflect.getAllLemmas(word.lower()))
