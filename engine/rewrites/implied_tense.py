"""The tense that a reduced passive leaves unsaid. The word lists are model-written."""

from plainly.engine.rewrites.doer import Doer
from plainly.engine.rewrites.phrases import DATES, View, has_any
from plainly.engine.rewrites.reference import is_person
from plainly.engine.rewrites.verbs import base_form, is_past
from plainly.engine.syntax.tree import Token

_LASTING = frozenset(
    """own surround dominate hold represent run control cover share occupy inhabit border bound
    connect separate govern operate manage need require face head support back line enclose
    maintain drive power use favor favour enjoy fund manufacture reflect owe pose serve recognize
    recognise""".split()
)
_DONE_ONCE = frozenset(
    """invent found write build publish develop design discover commission launch paint direct
    compose establish choose announce propose sign draft order undertake conduct drill father
    prepare pioneer coin introduce inspire devastate destroy kill submit appoint approve
    compile""".split()
)
# In a sentence about the present, these tell what always happens.
_RECURRING = frozenset(
    """cause produce form secrete emit absorb release provide experience generate create exert
    carry transmit spread supply influence determine offer give send receive consume eat expend
    charge pay earn demand perform define mark trigger stimulate heat illuminate impose confer
    sense play display exhibit employ make encode catalyze radiate indicate describe
    regulate print expel eject initiate accelerate threaten raise throw sing synthesize""".split()
)
_MAKING = frozenset("create make impose give send offer".split())
_NEWS_WORDS = frozenset("says say has just according denied new latest recent".split())
_TIMES_PAST = DATES | {"yesterday", "ago", "last", "earlier", "century"}
_ONCE = frozenset("previously originally first once formerly recently".split())


def was_done(view: View, verb: Token, doer: Doer) -> bool | None:
    """True for the past and False for the present. None where the sentence does not tell."""
    base, is_story = base_form(verb), is_past(view, verb)
    is_dated = any(map(_is_date, view.phrase(verb))) or view.word(verb.index - 1) in _ONCE
    if base in _DONE_ONCE or is_dated:
        return True
    # "It would have been a lake" is about the past, with no past tense.
    if any(t.tag == "MD" and view.word(t.index + 1) == "have" for t in view.tokens):
        return None
    if base in _LASTING:
        # An aside may tell what is still so, and a date nearby what no longer is.
        is_aside = view.word(view.phrase(verb)[0].index - 1) == ","
        is_unclear = is_aside if is_story else any(map(_is_date, view.tokens[verb.index :]))
        return None if is_unclear else is_story
    is_general = _is_general(view, doer)
    if has_any(view.tokens, {"will", "tomorrow"}):
        return False if is_general and base in _RECURRING else None
    # "Each year" goes on, and "the damage caused by the blaze" was done once.
    if has_any(view.phrase(verb), {"each", "every"}) and is_story:
        return None
    if base == "cause" and not is_story and _is_event(view, doer):
        return None
    if is_story:
        # "They used histamines, compounds produced by tissues" defines them in the present.
        is_defining = view.tokens[verb.head].base_relation in {"appos", "conj"}
        return None if is_general and is_defining and base in _RECURRING else True
    is_news = any(t.tag == "VBD" or t.lower in _NEWS_WORDS or _is_date(t) for t in view.tokens)
    if doer.is_particular:
        return True if base in _MAKING or (is_news and base not in {"lead", "define"}) else None
    if view.parse.root.tag == "VBG":
        return None
    # "Diseases carried by animals" is a general truth, even in the news.
    if is_general and (not is_news or view.tokens[verb.head].tag == "NNS"):
        return False if base in _RECURRING or base == "affect" else None
    return False if base in _RECURRING and not is_news else None


def _is_general(view: View, doer: Doer) -> bool:
    """Whether the doer is a bare kind of thing, such as "stars" or "wind and rain"."""
    words = view.tokens[doer.taken.start + 1 : doer.taken.stop]
    is_bare = all(t.pos in {"NOUN", "ADJ", "CCONJ", "PUNCT"} and t.text == t.lower for t in words)
    return bool(words) and is_bare and not any(is_person(view, word) for word in words)


def _is_event(view: View, doer: Doer) -> bool:
    """Whether the doer is as short and definite as "the drought"."""
    return view.word(doer.taken.start + 1) in {"the", "this", "that"} and len(doer.taken) <= 4


def _is_date(token: Token) -> bool:
    is_year = token.text.isdigit() and len(token.text) == 4
    return is_year or token.lower in _TIMES_PAST
