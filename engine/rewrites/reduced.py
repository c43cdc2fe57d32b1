"""Makes an active clause of a passive that has no tense, as in "a book written by her"."""

from collections.abc import Sequence

from plainly.engine.rewrites.doer import Doer, in_case
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.implied_tense import was_done
from plainly.engine.rewrites.passive_parts import (
    after_verb,
    finished,
    is_heavy,
    object_again,
    shifts_scope,
)
from plainly.engine.rewrites.phrases import NEGATIONS, View, has_any, word_count
from plainly.engine.rewrites.reference import AS_OBJECT, is_amount, is_person, subject_again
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

_TAKES_RESULT = frozenset("have get want see keep leave hear feel need like".split())
_SHOWING = frozenset(
    """show indicate demonstrate illustrate suggest predict require describe propose note recommend
    claim report reveal define discuss explain outline""".split()
)
_NO_NATURAL_ACTIVE = frozenset(
    """followed accompanied known approached characterized characterised divided multiplied
    presented aided""".split()
)
_DONE_TO_PEOPLE = frozenset("lead aid join guide command".split())
_WHEN = frozenset("after before when if once until unless although though".split())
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
    timing = lead[1:] if has_any(lead[:1], {"only", "even"}) else lead
    if timing and timing[0].lower in _WHEN and verb.relation == "advcl":
        return _timed(view, verbs, doer, timing)
    if [t.lower for t in lead] == ["being"] and verb.relation == "acl" and doer.number:
        # "We risk it being seen" is about the seeing, and does not describe "it".
        if view.tokens[verb.head].base_relation != "nsubj" and view.word(verb.index - 2) != ",":
            return []
        be = new(conjugate("be", is_past(view, verb), doer.number))
        predicate = [*be, *new(reform(verb, "VBG"), verb)] if len(verbs) == 1 else []
        pronoun = new("which" if view.word(verb.index - 2) == "," else "that")
        return _inserted(view, verbs, doer, lead[0].index, pronoun, predicate)
    is_denied = [t.lower for t in lead] == ["not"] and len(verbs) == 1 and verb.head < verb.index
    if not is_denied and any(t.pos != "ADV" or t.lower in _NO_ADVERBS for t in lead):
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
    is_layout = base_form(verb) in {"surround", "own", "run"}
    if is_result and view.word(start - 1) != "," and not is_layout:
        return []
    if noun.index > verb.index or auxiliaries(view, verb) or _is_absolute(view, noun):
        return []
    if view.word(start - 1) == "," and not _is_aside_on(view, noun, start - 1):
        return []
    before = view.tokens[start - 1]
    is_someone = is_person(view, noun) or is_person(view, view.tokens[max(0, start - 2)])
    if before.text in {",", "(", "—", "–"}:
        is_someone = is_someone or noun.lower == "those" or bool(view.children(noun, "flat"))
        is_led = base_form(verb) in _DONE_TO_PEOPLE and noun.tag != "NN"
        pronoun = "" if is_someone or is_led or noun.tag == "NNPS" else "which"
        if is_led and (noun.tag == "NNPS" or is_person(view, noun)):
            pronoun = "whom"
    else:
        pronoun = "that" if before.pos in {"NOUN", "PROPN", "PRON", "NUM", "PUNCT"} else ""
    if not pronoun or before.lower == "that":
        return []
    if pronoun == "that" and doer.pieces[0].text.startswith("that "):
        pronoun = "which"
    past = was_done(view, verb, doer)
    group = [] if past is None else _group(view, verbs, past, doer)
    if group and has_any(adverbs, {"not"}):
        if shifts_scope([noun], adverbs, doer):
            return []
        helper = conjugate("do", bool(past), doer.number or Number.ONE)
        group = [*new(helper), *view.keep(adverbs), *new(reform(verb, "VB"), verb)]
        return _inserted(view, verbs, doer, start, new(pronoun), group)
    predicate = [*view.keep(adverbs), *group] if group else []
    return _inserted(view, verbs, doer, start, new(pronoun), predicate)


def _is_absolute(view: View, noun: Token) -> bool:
    """In "with costs met by the state", the participle is all that is said of the costs."""
    while noun.relation == "nmod" and is_amount(view.tokens[noun.head]):
        noun = view.tokens[noun.head]
    opening = view.phrase(noun)[0]
    if noun.lower in {"part", "half"} and not view.children(noun, "det"):
        return True
    if opening.lower == "with":
        return view.word(opening.index - 1) in {"", ",", "and", "but"}
    return not view.parse.is_clause() and noun.head < 0


def _is_aside_on(view: View, noun: Token, comma: int) -> bool:
    """After a comma, a participle may as well describe an earlier noun or the whole clause."""
    between = view.tokens[noun.index + 1 : comma]
    if noun.base_relation == "nsubj":
        return noun.head > comma
    if any(t.pos in {"ADP", "VERB"} for t in between) or noun.base_relation in {"nmod", "conj"}:
        return False
    # A phrase that opens the sentence, as in "according to the study", has no rival before it.
    return noun.base_relation != "obl" or noun.index < noun.head


def _timed(view: View, verbs: Sequence[Token], doer: Doer, lead: Sequence[Token]) -> Pieces:
    """ "After being seen by Tom" becomes "after Tom saw them"."""
    verb, host = verbs[0], view.tokens[verbs[0].head]
    subject = view.subject(host)
    if subject is None or [t.lower for t in lead[1:]] not in ([], ["being"]):
        return []
    # After a relative clause, the subject that is meant may be the outer one.
    done_to = [] if host.base_relation == "acl" else object_again(view, subject)
    if not done_to or (view.word(verbs[-1].index + 1) != "by" and doer.taken):
        return []
    if verb.index < host.index and subject.pos != "PRON" and not done_to[0].is_new:
        return []
    # "If written by her, it could help" may be about the past or the future.
    if has_any(auxiliaries(view, host), {"could", "would", "might"}):
        return []
    is_over = is_past(view, host) or (
        lead[0].lower == "after" and has_any(auxiliaries(view, host), {"has", "have"})
    )
    if not is_over and any(token.tag == "VBD" for token in view.tokens):
        return []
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
    past = was_done(view, verb, doer)
    group = [] if past is None else _group(view, verbs, past, doer)
    details = [t for t in after_verb(view, verbs, doer) if t.index < end]
    rest = view.tokens[named[-1].index + 1 :]
    if not group or rest[0].text[0] in "'’" or (details and details[0].relation == "compound:prt"):
        return []
    # The pronoun would be read as the doer.
    if again.pieces[0].is_new and again.number is doer.number:
        return []
    done_to = in_case(view, named, subject, AS_OBJECT)
    first = [*doer.pieces, *view.keep(adverbs), *group, *done_to, *view.keep(details)]
    return finished(view, [*first, *new(", and"), *again.pieces, *view.keep(rest)], doer)
