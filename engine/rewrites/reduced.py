"""Makes an active clause of a passive that has no tense, as in "a book written by her"."""

from collections.abc import Sequence

from plainly.engine.rewrites.doer import Doer, in_case
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.passive_parts import after_verb, finished, is_heavy, object_again
from plainly.engine.rewrites.phrases import DATES, NEGATIONS, View, has_any, word_count
from plainly.engine.rewrites.reference import AS_OBJECT, is_person, subject_again
from plainly.engine.rewrites.verbs import (
    Number,
    auxiliaries,
    base_form,
    conjugate,
    finite_form,
    is_past,
    reform,
)
from plainly.engine.syntax.tree import Token

_LASTING = frozenset(
    """own surround dominate hold represent run control cover share occupy inhabit border bound
    connect separate govern operate manage need require face head support back line enclose
    maintain drive power use favor favour enjoy fund manufacture reflect""".split()
)
_DONE_ONCE = frozenset(
    """invent found write build publish develop design discover commission launch paint direct
    compose establish choose""".split()
)
_TAKES_RESULT = frozenset("have get want see keep leave hear feel need like".split())
_SHOWING = frozenset(
    """show indicate demonstrate illustrate suggest predict require describe propose note recommend
    claim report reveal""".split()
)
_NEWS_WORDS = frozenset("says say has just according denied new latest recent".split())
_NO_NATURAL_ACTIVE = frozenset(
    """followed accompanied known approached characterized characterised divided multiplied
    presented""".split()
)
_TIMES_PAST = DATES | {"yesterday", "ago", "last", "earlier", "century"}
_WHEN = frozenset({"after", "before", "when", "if", "once", "until", "unless"})
_NO_ADVERBS = NEGATIONS | {
    "well",
    "as",
    "so",
    "much",
    "very",
    "both",
    "all",
    "worst",
    "best",
    "hardest",
}


def expanded(view: View, verbs: Sequence[Token], doer: Doer) -> Pieces:
    verb = verbs[0]
    start = max(view.phrase(verb)[0].index, verb.head + 1 if verb.head < verb.index else 0)
    lead = [t for t in view.tokens[start : verb.index] if t.pos != "PUNCT"]
    others = [t for t in view.children(verb, "conj", "obj", "nsubj") if t not in verbs]
    if others or verb.head < 0 or verb.lower in _NO_NATURAL_ACTIVE:
        return []
    if view.word(verb.index - 1) == "as" and base_form(verb) in _SHOWING:
        group = _group(view, verbs, is_past(view, verb), doer)
        return _inserted(view, verbs, doer, verb.index, [], group)
    if lead and lead[0].lower in _WHEN and verb.relation == "advcl":
        return _timed(view, verbs, doer, lead)
    if [t.lower for t in lead] == ["being"] and verb.relation == "acl" and doer.number:
        be = new(conjugate("be", is_past(view, verb), doer.number))
        predicate = [*be, *new(reform(verb, "VBG"), verb)] if len(verbs) == 1 else []
        pronoun = new("which" if view.word(verb.index - 2) == "," else "that")
        return _inserted(view, verbs, doer, lead[0].index, pronoun, predicate)
    if any(t.pos != "ADV" or t.lower in _NO_ADVERBS for t in lead):
        return []
    if verb.index == len(lead) and verb.index < verb.head:
        return _opening(view, verbs, doer, lead)
    return _describing(view, verbs, doer, lead) if verb.relation == "acl" else []


def _group(view: View, verbs: Sequence[Token], past: bool, doer: Doer) -> Pieces:
    if doer.number is None and not past:
        return []
    pieces: Pieces = []
    for word in verbs:
        form = finite_form(word, past, doer.number or Number.ONE)
        pieces += view.keep([word]) if word.pos == "CCONJ" else new(form, word)
    return pieces


def _inserted(
    view: View, verbs: Sequence[Token], doer: Doer, start: int, link: Pieces, predicate: Pieces
) -> Pieces:
    """The sentence with `link`, the doer and `predicate` in place of `start` up to the verb."""
    if not predicate or is_heavy(view, doer):
        return []
    before, rest = view.keep(view.tokens[:start]), view.keep(after_verb(view, verbs, doer))
    return finished(view, [*before, *link, *doer.pieces, *predicate, *rest], doer)


def _describing(view: View, verbs: Sequence[Token], doer: Doer, adverbs: Sequence[Token]) -> Pieces:
    """ "A book written by her" becomes "a book that she wrote"."""
    verb, noun = verbs[0], view.tokens[verbs[0].head]
    start = verb.index - len(adverbs)
    governor = view.parse.head(noun)
    is_result = noun.relation == "obj" and governor and base_form(governor) in _TAKES_RESULT
    if (
        noun.index > verb.index
        or (is_result and view.word(start - 1) != ",")
        or auxiliaries(view, verb)
    ):
        return []
    before = view.tokens[start - 1]
    is_someone = is_person(view, noun) or is_person(view, view.tokens[max(0, start - 2)])
    if before.text in {",", "(", "—", "–"}:
        is_someone = is_someone or noun.lower == "those" or bool(view.children(noun, "flat"))
        pronoun = "" if is_someone else "which"
    else:
        pronoun = "that" if before.pos in {"NOUN", "PROPN", "PRON", "NUM", "PUNCT"} else ""
    if not pronoun or before.lower == "that":
        return []
    past = _was_done(view, verb, doer)
    group = [] if past is None else _group(view, verbs, past, doer)
    predicate = [*view.keep(adverbs), *group] if group else []
    return _inserted(view, verbs, doer, start, new(pronoun), predicate)


def _was_done(view: View, verb: Token, doer: Doer) -> bool | None:
    """True for the past and False for the present. None where the sentence does not tell."""
    base, is_story = base_form(verb), is_past(view, verb)
    if base in _DONE_ONCE or any(map(_is_date, view.phrase(verb))):
        return True
    if base in _LASTING:
        # An aside may tell what is still so, and a date nearby what no longer is.
        is_aside = view.word(view.phrase(verb)[0].index - 1) == ","
        is_unclear = is_aside if is_story else any(map(_is_date, view.tokens[verb.index :]))
        return None if is_unclear else is_story
    if has_any(view.tokens, {"will", "tomorrow"}):
        return None
    if is_story or doer.is_particular:
        return is_story or base != "lead"
    is_news = any(t.tag == "VBD" or t.lower in _NEWS_WORDS or _is_date(t) for t in view.tokens)
    return None if is_news or view.parse.root.tag == "VBG" else False


def _is_date(token: Token) -> bool:
    is_year = token.text.isdigit() and len(token.text) == 4
    return is_year or token.lower in _TIMES_PAST


def _timed(view: View, verbs: Sequence[Token], doer: Doer, lead: Sequence[Token]) -> Pieces:
    """ "After being seen by Tom" becomes "after Tom saw them"."""
    verb, host = verbs[0], view.tokens[verbs[0].head]
    subject = view.subject(host)
    if subject is None or [t.lower for t in lead[1:]] not in ([], ["being"]):
        return []
    done_to = object_again(view, subject)
    is_early = verb.index < subject.index and subject.pos != "PRON"
    if not done_to or (view.word(verbs[-1].index + 1) != "by" and doer.taken):
        return []
    if is_early and not done_to[0].is_new:
        return []
    is_over = is_past(view, host) or (
        lead[0].lower == "after" and has_any(auxiliaries(view, host), {"has", "have"})
    )
    group = _group(view, verbs, is_over, doer)
    return _inserted(view, verbs, doer, lead[0].index + 1, [], group and [*group, *done_to])


def _opening(view: View, verbs: Sequence[Token], doer: Doer, adverbs: Sequence[Token]) -> Pieces:
    """ "Built by Jo, the mill is old" becomes "Jo built the mill, and it is old"."""
    verb, root = verbs[0], view.parse.root
    subject, end = view.subject(root), view.phrase(verb)[-1].index + 1
    if subject is None or view.word(end) != ",":
        return []
    named = view.tokens[end + 1 : view.phrase(subject)[-1].index + 1]
    again = subject_again(view, subject)
    if again is None or not 0 < word_count(named) <= 8 or has_any(named, {","}):
        return []
    if named[0] not in view.phrase(subject) or subject.index > root.index:
        return []
    group = _group(view, verbs, _was_done(view, verb, doer) is not False, doer)
    details = [t for t in after_verb(view, verbs, doer) if t.index < end]
    rest = view.tokens[named[-1].index + 1 :]
    if not group or rest[0].text[0] in "'’" or (details and details[0].relation == "compound:prt"):
        return []
    done_to = in_case(view, named, subject, AS_OBJECT)
    first = [*doer.pieces, *view.keep(adverbs), *group, *done_to, *view.keep(details)]
    return finished(view, [*first, *new(", and"), *again.pieces, *view.keep(rest)], doer)
