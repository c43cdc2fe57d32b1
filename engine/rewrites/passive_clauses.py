"""Rearranges the clause around a passive, so that the doer is its subject."""

from collections.abc import Sequence

from plainly.engine.rewrites.doer import AS_OBJECT, Doer, has_aside, in_case
from plainly.engine.rewrites.draft import (
    Pieces,
    has_sentence_capital,
    new,
    with_capital,
    without_capital,
)
from plainly.engine.rewrites.joined import shared_auxiliaries, with_subject
from plainly.engine.rewrites.passive_parts import (
    after_verb,
    finished,
    is_heavy,
    object_again,
    verbs_of,
)
from plainly.engine.rewrites.phrases import NEGATIONS, View, has_any, word_count
from plainly.engine.rewrites.reduced import expanded
from plainly.engine.rewrites.reference import PRONOUNS
from plainly.engine.rewrites.verbs import FINITE, auxiliaries, base_form
from plainly.engine.rewrites.voice import active_group
from plainly.engine.syntax.tree import Token

# "It has to be signed by him" says the same as "he has to sign it". "Wants to" would not.
_RAISING = frozenset(
    "have need ought go seem appear tend continue begin expect likely unlikely due set use".split()
)
_NO_SUBJECT_NEEDED = frozenset(
    "using including according following resulting causing leading making based depending"
    " leaving allowing creating giving meaning prompting forcing producing suggesting compared".split()
)
_QUANTIFIERS = frozenset("all every each many some most several both any anyone anybody anything".split())
# "He is said to be ill" has no form "they say him to be ill".
_NEVER_ACTIVE_WITH_TO = frozenset(
    "say think rumor rumour claim allege report suppose see hear make suggest argue hope".split()
)
_HEAVIEST_OBJECT = 20


def rearranged(view: View, verb: Token, doer: Doer) -> Pieces:
    """The whole sentence in the active, or nothing."""
    verbs = verbs_of(view, verb)
    head = verbs[0]
    if any(t.index < verbs[-1].index + 1 for t in view.tokens[doer.taken.start : doer.taken.stop]):
        return []
    is_tensed = any(t.tag in FINITE for t in auxiliaries(view, head))
    if not is_tensed and head.relation not in {"xcomp", "conj"}:
        return expanded(view, verbs, doer)
    clause = head
    if head.relation == "xcomp" and base_form(view.tokens[head.head]) in _RAISING:
        clause = view.tokens[head.head]
    subject = view.child(clause, "expl") or view.child(clause, "nsubj:pass") or view.subject(clause)
    if _leans_on_subject(view, clause, verbs):
        return []
    if subject is None:
        return _second_verb(view, verbs, doer) if head.relation == "conj" else []
    if subject.index > clause.index or subject.base_relation == "csubj":
        return []
    if subject.tag in {"WDT", "WP"} or subject.lower == "that" and clause.relation == "acl:relcl":
        return _relative(view, subject, clause, verbs, doer)
    if view.word(view.stop).startswith("?") and clause.head < 0:
        return []
    return _plain(view, subject, clause, verbs, doer)


def _leans_on_subject(view: View, clause: Token, verbs: Sequence[Token]) -> bool:
    """In "after stealing it, he was caught", the thief is whoever the subject is."""
    for part in [*view.children(clause, "advcl", "obl"), *view.children(verbs[0], "advcl")]:
        opening = view.phrase(part)[0].lower
        if part.base_relation == "obl":
            is_role = opening in {"as", "like", "unlike"} or "age" in {part.lower, opening}
            if part.index < clause.index and is_role and part.lower not in {"result", "such", "part"}:
                return True
        elif not view.is_clause(part) and part.lower not in _NO_SUBJECT_NEEDED:
            if opening not in {"to", "for", "by", "as", "with", "in"} or part.index < clause.index:
                return True
    return False


def _plain(view: View, subject: Token, clause: Token, verbs: Sequence[Token], doer: Doer) -> Pieces:
    phrase = view.phrase(subject)
    start, end = phrase[0].index, phrase[-1].index + 1
    is_set_off = has_aside(view, phrase)
    helpers = view.tokens[end + (is_set_off and view.word(end) == ",") : verbs[0].index]
    group = active_group(view, helpers, verbs, doer.number)
    if not group or not view.is_unbroken(subject) or word_count(phrase) > _HEAVIEST_OBJECT:
        return []
    if view.depths[start] != view.depths[verbs[0].index] or _shifts_scope(view, phrase, helpers, doer):
        return []
    if doer.taken and view.depths[doer.taken.start] != view.depths[start]:
        return []
    rest = after_verb(view, verbs, doer)
    particles = _particles(view, verbs[-1], rest, subject)
    rest = rest[len(particles) :]
    goes_on = bool(rest) and rest[0].pos not in {"PUNCT", "CCONJ"}
    if goes_on and not is_set_off and any(t.base_relation == "acl" for t in phrase):
        return []
    if subject.relation == "expl" and (subject.lower != "it" or not goes_on):
        return []
    if base_form(verbs[0]) in _NEVER_ACTIVE_WITH_TO and rest and rest[0].lower == "to":
        return []
    done_to = [] if subject.relation == "expl" else in_case(view, phrase, subject, AS_OBJECT)
    doing = doer.pieces
    if start and phrase[0].text[0].isupper() and view.tokens[start - 1].text in "“\"‘':(":
        doing = with_capital(doing)
        if done_to and has_sentence_capital(view.parse, phrase[0]):
            done_to = without_capital(done_to)
    tail = _tail(view, clause, verbs, rest)
    if tail is None:
        return []
    middle = [*view.keep(particles), *done_to, *new("," * (is_set_off and goes_on))]
    return finished(view, [*view.keep(view.tokens[:start]), *doing, *group, *middle, *tail], doer)


def _particles(view: View, verb: Token, rest: list[Token], subject: Token) -> list[Token]:
    """What goes between the verb and its object: "picked up the box", but "picked it up"."""
    count = 0
    while count < len(rest) and rest[count].index == verb.index + 1 + count:
        word = rest[count]
        has_object = word.relation in {"case", "mark"} and word.head > word.index and word.head in {t.index for t in rest}
        if word.pos != "ADP" or has_object:
            break
        count += 1
    found = rest[:count]
    is_movable = len(found) == 1 and found[0].lower in {"up", "down", "out", "off", "over", "away", "in"}
    return [] if is_movable and subject.lower in PRONOUNS else found


def _shifts_scope(view: View, subject: Sequence[Token], helpers: Sequence[Token], doer: Doer) -> bool:
    """ "Many were not seen by him" is not "he did not see many"."""
    doing = {word.lower() for piece in doer.pieces for word in piece.text.split()}
    denied = has_any(helpers, NEGATIONS)
    if has_any(subject[:1], {"not", "neither", "nor"}) or has_any(subject, {"whose"}):
        return True
    if (denied or has_any(subject, NEGATIONS)) and not doing.isdisjoint(_QUANTIFIERS | {"either"}):
        return True
    if denied and has_any(subject, _QUANTIFIERS):
        return True
    if has_any(subject[:1], {"each", "every"}) and not doing.isdisjoint({"a", "an", "one", "two"}):
        return True
    points_back = not doing.isdisjoint({"its", "their", "his", "her", "another", "latter", "them"})
    return points_back and bool(doer.taken) and subject[0].pos != "PRON"


def _tail(view: View, clause: Token, verbs: Sequence[Token], rest: list[Token]) -> Pieces | None:
    """The rest of the sentence. A later verb that shared the old subject has it named again."""
    sharing = [
        other
        for member in {clause, verbs[0], verbs[-1]}
        for other in view.children(member, "conj")
        if other not in verbs and not view.subject(other)
    ]
    if clause.relation == "conj":
        later = view.children(view.tokens[clause.head], "conj")
        sharing += [t for t in later if t.index > clause.index and not view.subject(t)]
    if not sharing:
        return view.keep(rest)
    link = view.child(sharing[0], "cc")
    if len(sharing) > 1 or link is None or link not in rest or link.lower not in {"and", "but"}:
        return None
    place = rest.index(link)
    second = with_subject(view, [clause], sharing[0], rest[place + 1 :])
    comma = new("" if place and rest[place - 1].text == "," else ",")
    return [*view.keep(rest[:place]), *comma, *view.keep([link]), *second] if second else None


def _relative(view: View, pronoun: Token, clause: Token, verbs: Sequence[Token], doer: Doer) -> Pieces:
    """ "That was built by Jack" becomes "that Jack built"."""
    group = active_group(view, view.tokens[pronoun.index + 1 : verbs[0].index], verbs, doer.number)
    if not group or is_heavy(view, doer) or not clause.relation.endswith("relcl") or view.children(verbs[0], "obj"):
        return []
    if any(other not in verbs for other in view.children(clause, "conj")):
        return []
    word = new("whom", pronoun) if pronoun.lower == "who" else view.keep([pronoun])
    rest = view.keep(after_verb(view, verbs, doer))
    lead = view.keep(view.tokens[: pronoun.index])
    return finished(view, [*lead, *word, *doer.pieces, *group, *rest], doer)


def _second_verb(view: View, verbs: Sequence[Token], doer: Doer) -> Pieces:
    """ "She ran and was seen by Tom" becomes "she ran, and Tom saw her"."""
    verb, host = verbs[0], view.tokens[verbs[0].head]
    # The earlier verbs of a list of three lean on this one's "and".
    if any(t is not verb and not view.children(t, "cc") for t in view.children(host, "conj")):
        return []
    subject, link = view.subject(host), view.child(verb, "cc")
    if subject is None or link is None or view.children(host, "conj")[-1] is not verb:
        return []
    done_to, shared = object_again(view, subject), shared_auxiliaries(view, host, verb)
    if not done_to or shared is None or link.lower not in {"and", "but"}:
        return []
    if host.base_relation == "acl":
        return []
    group = active_group(view, [*shared, *view.tokens[link.index + 1 : verb.index]], verbs, doer.number)
    rest = after_verb(view, verbs, doer)
    if not group or _particles(view, verb, rest, verb):
        return []
    group = [piece if piece.start > link.index else new(piece.text)[0] for piece in group]
    comma = new("" if view.word(link.index - 1) == "," else ",")
    lead = [*view.keep(view.tokens[: link.index]), *comma, *view.keep([link])]
    return finished(view, [*lead, *doer.pieces, *group, *done_to, *view.keep(rest)], doer)
