"""Marks adverbs that add little, or that prop up a plain verb or adjective."""

from collections.abc import Iterator
from functools import cache

from plainly.engine.inflection import inflect, lemma
from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding, Suggestion
from plainly.engine.rules.base import Profile
from plainly.engine.rules.mending import asks, cut, is_negated, neighbours, swap
from plainly.engine.rules.style_tables import style_table
from plainly.engine.syntax.tree import Parse, Token

# The lists in this file are model-written.
_VERY = frozenset("very really extremely incredibly terribly awfully exceedingly hugely".split())
_INTENSIFIERS = _VERY | frozenset(
    "absolutely totally utterly truly tremendously immensely dreadfully frightfully".split()
)
# In "the very first", "very few" and "very well", the intensifier changes the sense.
_NEEDS_INTENSIFIER = frozenset(
    """first last next same own best least most latest much many few little well nearly more
    less""".split()
)
_SPEECH_VERBS = frozenset(
    """say ask answer reply remark cry exclaim inquire enquire demand add whisper shout mutter
    murmur insist protest suggest explain repeat continue object agree admit declare announce
    respond retort observe interrupt""".split()
)
_GESTURE_VERBS = frozenset("look walk smile laugh nod stare glance sigh frown shrug grin".split())
# Adverbs of time, frequency, degree, focus and viewpoint state facts that no verb could carry.
_NOT_MANNER = frozenset(
    """only early daily weekly monthly yearly hourly nightly annually likely unlikely finally
    eventually recently lately previously formerly currently presently shortly initially originally
    subsequently ultimately immediately instantly usually generally normally typically commonly
    frequently occasionally rarely regularly repeatedly constantly continually continuously hardly
    barely scarcely nearly partly partially mostly mainly largely merely simply solely entirely
    completely exactly precisely approximately roughly especially particularly specifically probably
    possibly certainly definitely surely actually really apparently evidently obviously clearly
    reportedly allegedly supposedly presumably fortunately unfortunately hopefully respectively
    directly indirectly publicly privately officially formally legally illegally jointly separately
    similarly differently accordingly consequently additionally alternatively equally correctly
    incorrectly wrongly rightly falsely properly accidentally deliberately simultaneously
    increasingly temporarily permanently naturally personally explicitly consistently slightly
    fully basically literally essentially undoubtedly honestly frankly invariably
    involuntarily""".split()
)


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        parse = sentence.parse
        for token in parse.tokens:
            if token.pos != "ADV" or not token.lower.endswith(("ly", "very")):
                continue
            head = _modified(parse, token)
            if head is None or token.relation != "advmod" or not _stands_alone(parse, token):
                continue
            if token.lower in _INTENSIFIERS and head.pos != "VERB":
                yield from _intensifier(paragraph, sentence, token)
            elif head.pos == "VERB" and head.relation != "amod" and token.lower != "very":
                yield from _manner(paragraph, sentence, token, head, profile.strictness)


def _modified(parse: Parse, adverb: Token) -> Token | None:
    """In “Go,” she said bitterly, the parser may hang the adverb on the verb in the quotation."""
    before, after = neighbours(parse, adverb, adverb)
    ends_tag = before and before.pos == "VERB" and (after is None or after.pos == "PUNCT")
    return before if ends_tag else parse.head(adverb)


def _stands_alone(parse: Parse, adverb: Token) -> bool:
    """Not in "so quietly that", "slowly and sadly", "tightly-knit", a title or a denial."""
    before, after = neighbours(parse, adverb, adverb)
    return not (
        any(child.pos != "PUNCT" for child in parse.children(adverb))
        or any(token and token.text == "-" for token in (before, after))
        or (after and after.lower in {"and", "or"} and adverb.head > adverb.index)
        or (before and before.lower in {"so", "as", "too", "how", "more", "less", "most", "almost"})
        or (before and before.pos != "PUNCT" and not adverb.text.islower())
        or is_negated(parse, adverb)
    )


def _intensifier(
    paragraph: Paragraph, sentence: MeasuredSentence, adverb: Token
) -> Iterator[Finding]:
    _, word = neighbours(sentence.parse, adverb, adverb)
    if word is None or word.pos not in {"ADJ", "ADV"} or word.index != adverb.head:
        return
    if word.lower in _NEEDS_INTENSIFIER or word.tag in {"JJS", "RBS"} or not word.text.islower():
        return
    if any(
        token.lower == adverb.lower for token in sentence.parse.children(word) if token != adverb
    ):
        return
    # "The very old" names a group.
    if word.pos == "ADJ" and word.relation != "amod" and sentence.parse.children(word, "det"):
        return
    # In a question, "really" asks whether it is so.
    if adverb.lower in {"really", "truly"} and (asks(sentence.parse) or word.lower == "up"):
        return
    _, after = neighbours(sentence.parse, word, word)
    # The stronger word may not take the same preposition: "fascinated in".
    is_bound = after is not None and after.lower in {"-", "in", "to", "of", "for", "on"}
    replaceable = adverb.lower in _VERY and word.tag == "JJ" and not is_bound
    stronger = _stronger_adjectives().get(word.lower, ()) if replaceable else ()
    fixes = [fix for new in stronger for fix in swap(paragraph, sentence, adverb, word, new)]
    yield Finding(
        "adverb",
        *sentence.span(adverb),
        f"“{adverb.text}” adds little to “{word.text}”. Cut it, or find one stronger word.",
        "intensifier",
        (*cut(paragraph, sentence, adverb, adverb), *fixes),
    )


def _manner(
    paragraph: Paragraph, sentence: MeasuredSentence, adverb: Token, verb: Token, strictness: int
) -> Iterator[Finding]:
    base = lemma(verb.text, "VERB")
    stronger = _verb_adverbs().get((base, adverb.lower))
    fixes = _stronger_verbs(paragraph, sentence, adverb, verb, stronger or ())
    if stronger == ():
        kind, why = "redundant", f"repeats what “{verb.text}” already says. Cut it."
    elif fixes:
        kind, why = "manner", f"props up “{verb.text}”. One exact verb can do the work of both."
    elif adverb.lower in _NOT_MANNER or strictness < 0:
        return
    elif adverb.lower == "suddenly":
        kind, why = "manner", "announces a surprise, which lands harder without the warning."
    elif base in _SPEECH_VERBS and _tags_speech(sentence.parse, verb, adverb):
        kind, why = "speech", "tells how the words were said. Let the words or an action show it."
    elif strictness > 0 or (base in _GESTURE_VERBS and _is_gesture(sentence.parse, verb, adverb)):
        kind, why = "manner", f"leans on “{verb.text}”. An exact verb or a detail would show more."
    else:
        return
    fixes += cut(paragraph, sentence, adverb, adverb)
    yield Finding("adverb", *sentence.span(adverb), f"“{adverb.text}” {why}", kind, fixes)


def _tags_speech(parse: Parse, verb: Token, adverb: Token) -> bool:
    near = parse.tokens[max(0, verb.index - 3) : adverb.index + 4]
    return 0 < adverb.index - verb.index <= 3 and any(token.text in "“”\"‘’'" for token in near)


def _is_gesture(parse: Parse, verb: Token, adverb: Token) -> bool:
    """Told as a story tells it: not "looked oddly calm", nor "we must look closely at costs"."""
    told = verb.tag in {"VBD", "VBG", "VBZ"} and not parse.children(verb, "xcomp", "aux")
    return told and abs(adverb.index - verb.index) <= 4


def _stronger_verbs(
    paragraph: Paragraph,
    sentence: MeasuredSentence,
    adverb: Token,
    verb: Token,
    stronger: tuple[str, ...],
) -> tuple[Suggestion, ...]:
    parse = sentence.parse
    # The new verb may not take the old one's particle or listener: "murmured of", "gulped up".
    if not stronger or abs(adverb.index - verb.index) != 1 or verb.voice:
        return ()
    if parse.children(verb, "xcomp", "compound:prt") or (
        lemma(verb.text, "VERB") in {"run", "walk"} and parse.children(verb, "obj")
    ):
        return ()
    first, last = sorted((adverb, verb), key=lambda token: token.index)
    forms = filter(None, (inflect(new, verb.tag) for new in stronger))
    return tuple(fix for form in forms for fix in swap(paragraph, sentence, first, last, form))


@cache
def _stronger_adjectives() -> dict[str, tuple[str, ...]]:
    return {word: tuple(others.split()) for word, others in style_table("stronger_adjectives")}


@cache
def _verb_adverbs() -> dict[tuple[str, str], tuple[str, ...]]:
    return {
        (verb, adverb): tuple(" ".join(stronger).split())
        for verbs, adverbs, *stronger in style_table("verb_adverbs")
        for verb in verbs.split()
        for adverb in adverbs.split()
    }
