"""Rearranges the clause around a passive, so that the doer is its subject."""

from collections.abc import Sequence

from plainly.engine.rewrites.doer import Doer, has_aside, in_case
from plainly.engine.rewrites.draft import (
    Pieces,
    has_sentence_capital,
    new,
    with_capital,
    without_capital,
)
from plainly.engine.rewrites.passive_parts import (
    after_verb,
    finished,
    is_heavy,
    object_again,
    shifts_scope,
    verbs_of,
)
from plainly.engine.rewrites.passive_subject import (
    can_move,
    leans_on_subject,
    loses_pronoun,
    nearest_subject,
    subject_phrase,
)
from plainly.engine.rewrites.phrases import View, has_any
from plainly.engine.rewrites.reduced import expanded
from plainly.engine.rewrites.reference import AS_OBJECT, PRONOUNS
from plainly.engine.rewrites.shared_subject import shared_auxiliaries, with_subject
from plainly.engine.rewrites.verbs import BE, FINITE, auxiliaries, base_form
from plainly.engine.rewrites.voice import active_group
from plainly.engine.syntax.tree import Token

# "It has to be signed by him" says the same as "he has to sign it". "Wants to" would not.
_RAISING = frozenset(
    """have need ought go seem appear tend continue begin expect likely unlikely due set
    use""".split()
)
_MOVABLE = frozenset("up down out off over away in".split())
# "He is said to be ill" has no form "they say him to be ill".
_NEVER_ACTIVE_WITH_TO = frozenset(
    "say think rumor rumour claim allege report suppose see hear make suggest argue hope".split()
)
_FEELINGS = frozenset("honor honour humble touch survive".split())
_SHARES = frozenset("largely mainly mostly primarily chiefly partly".split())
_ABOUT_THE_DOER = frozenset(
    "only solely entirely either both not part"
    " and or but especially particularly notably even".split()
)


def rearranged(view: View, verb: Token, doer: Doer) -> Pieces:
    """The whole sentence in the active, or nothing."""
    verbs = verbs_of(view, verb)
    head = verbs[0]
    if (doer.taken and doer.taken.start <= verbs[-1].index) or _is_feeling(view, verb):
        return []
    # "Only by robots" speaks of the doer, and would be left speaking of the verb.
    before_doer = view.word(doer.taken.start - 1) if doer.taken else ""
    if before_doer in _ABOUT_THE_DOER:
        return []
    # In "was left damaged by the war", the war goes with the later participle.
    if any(t.tag == "VBN" for t in view.tokens[verbs[-1].index + 1 : doer.taken.start]):
        return []
    is_tensed = any(t.tag in FINITE for t in auxiliaries(view, head))
    if before_doer in _SHARES and not (is_tensed and view.child(head, "nsubj:pass")):
        return []
    if not is_tensed and head.relation not in {"xcomp", "conj"}:
        return expanded(view, verbs, doer)
    clause = head
    if head.relation == "xcomp" and base_form(view.tokens[head.head]) in _RAISING:
        clause = view.tokens[head.head]
    subject = view.child(clause, "expl") or nearest_subject(view, clause)
    # The parser sometimes gives the subject to "got".
    for helper in auxiliaries(view, clause):
        subject = subject or view.subject(helper)
    if leans_on_subject(view, clause, head) or _is_echoed(view, head):
        return []
    if subject is None:
        return _second_verb(view, verbs, doer) if head.relation == "conj" else []
    if subject.index > clause.index or subject.base_relation == "csubj":
        return []
    if subject.tag in {"WDT", "WP"} or (subject.lower == "that" and clause.relation == "acl:relcl"):
        return _relative(view, subject, clause, verbs, doer)
    # In "dust that is here and that is swept up", the second "that" is a relative too.
    if (
        subject.lower == "that"
        and clause.relation == "conj"
        and has_any(view.tokens[: subject.index], {"that"})
    ):
        return []
    if view.word(view.stop).startswith("?") and clause.head < 0:
        return []
    return _plain(view, subject, clause, verbs, doer)


def _is_feeling(view: View, verb: Token) -> bool:
    """ "I am honoured by it" tells how someone feels, and has no natural active."""
    subject = view.subject(verb)
    return base_form(verb) in _FEELINGS and (subject is None or subject.pos == "PRON")


def _is_echoed(view: View, verb: Token) -> bool:
    """In "A is made by B, as is C", the second clause borrows the passive verb."""
    return any(
        token.lower in BE
        and (
            view.word(token.index - 1) in {"as", "so", "than"}
            or view.word(token.index + 1) in {"by", "too", "."}
        )
        for token in view.tokens[verb.index + 1 :]
    )


def _plain(view: View, subject: Token, clause: Token, verbs: Sequence[Token], doer: Doer) -> Pieces:
    phrase = subject_phrase(view, subject, clause)
    start, end = phrase[0].index, phrase[-1].index + 1
    is_set_off = has_aside(view, phrase) or (view.word(end) == "," and has_any(phrase, {","}))
    helpers = view.tokens[end + (is_set_off and view.word(end) == ",") : verbs[0].index]
    # A stray comma after the subject is dropped.
    helpers = helpers[has_any(helpers[:1], {","}) and not has_any(helpers[1:], {","}) :]
    # "Is caused mainly by" is read as "is mainly caused by".
    share = [
        t for t in view.tokens[verbs[-1].index + 1 : doer.taken.start][-1:] if t.lower in _SHARES
    ]
    group = active_group(view, [*helpers, *share], verbs, doer.number)
    if not group or not can_move(view, phrase, verbs[0], doer):
        return []
    rest = [token for token in after_verb(view, verbs, doer) if token not in share]
    particles = _particles(verbs[-1], rest, subject)
    rest = rest[len(particles) :]
    goes_on = bool(rest) and rest[0].pos not in {"PUNCT", "CCONJ"}
    if shifts_scope(phrase, helpers, doer) or (
        goes_on and not is_set_off and _is_open(view, phrase)
    ):
        return []
    if loses_pronoun(view, subject, clause, doer):
        return []
    if subject.relation == "expl" and (subject.lower != "it" or not goes_on):
        return []
    if base_form(verbs[0]) in _NEVER_ACTIVE_WITH_TO and has_any(rest[:1], {"to"}):
        return []
    done_to = [] if subject.relation == "expl" else in_case(view, phrase, subject, AS_OBJECT)
    doing = doer.pieces
    if start and phrase[0].text[0].isupper() and view.tokens[start - 1].text in "“\"‘':(":
        doing = with_capital(doing)
        if done_to and has_sentence_capital(view.parse, phrase[0]):
            done_to = without_capital(done_to)
    tail = _tail(view, clause, verbs, rest, doer)
    if tail is None:
        return []
    middle = [*view.keep(particles), *done_to, *new("," * (is_set_off and goes_on))]
    return finished(view, [*view.keep(view.tokens[:start]), *doing, *group, *middle, *tail], doer)


def _is_open(view: View, phrase: Sequence[Token]) -> bool:
    """Whether it ends in a clause, to which the words after it would seem to belong."""
    above = view.ancestors(phrase[-1])
    return any(t.base_relation == "acl" and t in phrase for t in above)


def _particles(verb: Token, rest: list[Token], subject: Token) -> list[Token]:
    """What goes between the verb and its object: "picked up the box", but "picked it up"."""
    found: list[Token] = []
    for word in rest:
        has_object = word.relation in {"case", "mark"} and any(t.index == word.head for t in rest)
        is_particle = word.pos == "ADP" or (word.lower in _MOVABLE and word.head == verb.index)
        if word.index != verb.index + 1 + len(found) or not is_particle or has_object:
            break
        found.append(word)
    is_movable = len(found) == 1 and found[0].lower in _MOVABLE
    return [] if is_movable and subject.lower in PRONOUNS else found


def _tail(
    view: View, clause: Token, verbs: Sequence[Token], rest: list[Token], doer: Doer
) -> Pieces | None:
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
    # After the change, "they" or "it" would be read as the doer, if it could be.
    pronouns = [PRONOUNS[piece.text] for piece in second[:2] if piece.text in {"they", "it"}]
    if doer.number in pronouns:
        return None
    comma = new("" if place and rest[place - 1].text == "," else ",")
    return [*view.keep(rest[:place]), *comma, *view.keep([link]), *second] if second else None


def _relative(
    view: View, pronoun: Token, clause: Token, verbs: Sequence[Token], doer: Doer
) -> Pieces:
    """ "That was built by Jack" becomes "that Jack built"."""
    group = active_group(view, view.tokens[pronoun.index + 1 : verbs[0].index], verbs, doer.number)
    if (
        not group
        or is_heavy(view, doer)
        or not clause.relation.endswith("relcl")
        or view.children(verbs[0], "obj")
    ):
        return []
    # In ", which is followed by", "which" often stands for the whole clause before it.
    is_sequel = pronoun.lower == "which" and verbs[0].lower in {"followed", "preceded"}
    if is_sequel or view.word(doer.taken.start - 1) in _SHARES:
        return []
    if any(t not in verbs and not view.subject(t) for t in view.children(clause, "conj")):
        return []
    word = new("whom", pronoun) if pronoun.lower == "who" else view.keep([pronoun])
    rest = view.keep(after_verb(view, verbs, doer))
    lead = view.keep(view.tokens[: pronoun.index])
    return finished(view, [*lead, *word, *doer.pieces, *group, *rest], doer)


def _second_verb(view: View, verbs: Sequence[Token], doer: Doer) -> Pieces:
    """ "She ran and was seen by Tom" becomes "she ran, and Tom saw her"."""
    verb, host = verbs[0], view.tokens[verbs[0].head]
    subject, link = view.subject(host), view.child(verb, "cc")
    # The earlier verbs of a list of three lean on this one's "and".
    if subject is None or link is None or view.children(host, "conj") != [verb]:
        return []
    done_to, shared = object_again(view, subject), shared_auxiliaries(view, host, verb)
    if not done_to or shared is None or link.lower not in {"and", "but"}:
        return []
    if view.tokens[link.index - 1].pos == "ADP":
        return []
    if host.base_relation == "acl" or link.index - host.index < 2 or view.is_negated(host):
        return []
    if shared and view.is_negated(verb):
        return []
    helpers = [*shared, *view.tokens[link.index + 1 : verb.index]]
    group, rest = active_group(view, helpers, verbs, doer.number), after_verb(view, verbs, doer)
    if not group or _particles(verb, rest, verb):
        return []
    group = [piece if piece.start > link.index else new(piece.text)[0] for piece in group]
    comma = new("" if view.word(link.index - 1) == "," else ",")
    lead = [*view.keep(view.tokens[: link.index]), *comma, *view.keep([link])]
    return finished(view, [*lead, *doer.pieces, *group, *done_to, *view.keep(rest)], doer)
