"""Gives a participle clause a subject and a tense, so that it can stand as a sentence."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.antecedents import describe, rivals
from plainly.engine.rewrites.cut import (
    Aside,
    Cut,
    closed,
    divide,
    find_aside,
    is_set_off,
    lift_after,
)
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import View, has_any, word_count
from plainly.engine.rewrites.reference import (
    Reference,
    is_person,
    number_of,
    subject_again,
)
from plainly.engine.rewrites.scope import SAYING, aside_scope, clause_scope, host_clause
from plainly.engine.rewrites.verbs import (
    BE,
    HAVE,
    Number,
    auxiliaries,
    base_form,
    conjugate,
    finite_verb,
    form,
    is_past,
)
from plainly.engine.syntax.tree import Token

_PREPOSITIONS = frozenset(
    """including according following depending regarding concerning considering excluding assuming
    starting beginning ranging speaking judging barring given compared based provided granted
    combined coupled taken""".split()
)
_ALWAYS_RESULTS = frozenset(
    "result cause prompt mean lead spark trigger enable suggest indicate".split()
)
_RESULTS = _ALWAYS_RESULTS | frozenset(
    """make leave allow force create give raise bring reduce increase produce provide help prevent
    permit put lower end mark reflect ensure generate yield keep kill injure boost push pose open
    add threaten improve eliminate limit drive send turn render offer avoid induce stimulate
    decrease expose weaken strengthen promote activate""".split()
)
_EFFECTS = frozenset(
    """produce create force reduce increase prevent ensure generate allow boost improve eliminate
    limit reflect""".split()
)
# After these a participle more often describes the nearest noun than the subject.
_DESCRIBING = frozenset(
    """feature contain consist comprise cover measure involve link connect weigh form represent
    total lie stand run extend stretch span date range refer show depict belong surround
    see encompass""".split()
)
_STATES = frozenset(
    "known called located situated named made composed owned used found considered based".split()
)


def participle_cuts(view: View) -> Iterator[Cut]:
    for verb in view.tokens:
        if verb.tag not in {"VBG", "VBN"} or view.parse.is_finite(verb):
            continue
        if verb.base_relation not in {"advcl", "acl"} and not _is_loose(view, verb):
            continue
        clause = view.phrase(verb)
        if not _is_bare(view, verb, clause):
            continue
        if clause[0].index == 0 and view.word(clause[-1].index + 1) == ",":
            if clause[-1].index + 2 < view.stop:
                yield Cut(view.tokens[clause[-1].index + 2], 0.65, _leading(view, verb))
        elif is_set_off(view, clause[0].index) and verb.head < verb.index:
            is_adverbial = verb.relation != "acl" or base_form(verb) in _RESULTS | SAYING
            rewrite = _trailing if verb.tag == "VBG" and is_adverbial else _describing
            yield Cut(clause[0], 0.7, rewrite(view, verb))


def _is_loose(view: View, verb: Token) -> bool:
    """The parser may join "she walked, singing" as if both verbs had a tense."""
    host = view.parse.head(verb)
    if host is None or verb.relation != "conj" or verb.tag != "VBG" or host.tag == "VBG":
        return False
    return view.parse.is_finite(host) and not view.children(verb, "cc")


def _is_bare(view: View, verb: Token, clause: Sequence[Token]) -> bool:
    lead = [t for t in clause if t.index < verb.index]
    is_plain = all((t.pos == "ADV" and t.tag != "WRB") or t.lower == "having" for t in lead)
    return (
        is_plain
        and not has_any(lead, {"only"})
        and verb.lower not in _PREPOSITIONS
        and (verb.lower, view.word(verb.index + 1)) != ("building", "on")
        and not view.children(verb, "mark")
    )


def _tensed(view: View, host: Token, verb: Token, number: Number) -> str:
    """The participle in the tense of the clause that it hangs from. Empty if there is none."""
    finite, base = finite_verb(view, host), base_form(verb)
    if finite is None or finite.text[0] in "'’":
        return ""
    past = finite.tag == "VBD"
    if (
        finite.lower == "must"
        and base in _ALWAYS_RESULTS
        and not has_any(auxiliaries(view, host), HAVE)
    ):
        return conjugate(base, False, number)
    if finite.tag == "MD":
        is_simple = not has_any(auxiliaries(view, host), HAVE) and finite.lower not in {
            "must",
            "should",
        }
        return f"{finite.lower} {base}" if is_simple and finite.lower != "wo" else ""
    if base in SAYING or base in {"mean", "suggest", "indicate", "be", "have"} or finite is host:
        return conjugate(base, past, number)
    if finite.lower in HAVE and not past:
        return f"{conjugate('have', past, number)} {form(base, 'VBN')}"
    if finite.lower in BE and host.tag == "VBG":
        return f"{conjugate('be', past, number)} {verb.lower}"
    return conjugate(base, past, number)


def tensed_predicate(
    view: View, host: Token, verb: Token, tokens: Sequence[Token], number: Number
) -> Pieces:
    """The clause with each of its "-ing" verbs given a tense."""
    verbs = [verb, *(t for t in view.children(verb, "conj") if t.tag == "VBG")]
    joined = [
        t for t in tokens if t.tag == "VBG" and view.word(t.index - 1) in {"and", "but", "or", ","}
    ]
    if any(
        t not in verbs and t.base_relation in {"conj", "advcl"} for t in joined
    ) or view.is_negated(verb):
        return []
    linked = (t for t in tokens if t.lower.endswith("ing") and view.word(t.index - 1) == "and")
    if any(t not in verbs and t.relation == "amod" for t in linked):
        return []
    if len(verbs) <= len(view.children(verb, "conj")):
        return []
    pieces: Pieces = []
    done = tokens[0].index
    for each in verbs:
        tensed = _tensed(view, host, each, number)
        if not tensed or auxiliaries(view, each) or not each.lower.endswith("ing"):
            return []
        if each is not verb and " " in tensed:
            tensed = tensed.rpartition(" ")[2]
        pieces += [*view.keep(view.tokens[done : each.index]), *new(tensed, each)]
        done = each.index + 1
    return [*pieces, *view.keep(view.tokens[done : tokens[-1].index + 1])]


def _main_clause(view: View, verb: Token) -> Token:
    """ "This" can stand for any clause before it, so a result may hang from the wrong one."""
    host = view.tokens[verb.head]
    if base_form(verb) in _RESULTS:
        return host_clause(view, verb, verb.index) or host
    while host.relation == "xcomp":
        host = view.tokens[host.head]
    return host


def _trailing(view: View, verb: Token) -> tuple[Pieces, ...]:
    host = _main_clause(view, verb)
    aside = find_aside(view, verb, clause_scope(view, host))
    if (
        aside is None
        or not aside.is_last
        or view.is_negated(host)
        or view.has_condition(view.tokens)
    ):
        return ()
    if base_form(verb) in {"suggest", "indicate", "mean"} and aside.scope.before:
        return ()
    # "Making it the oldest known" may hold still, though the event is over.
    is_record = verb.lower == "making" and any(t.tag in {"JJS", "RBS"} for t in aside.tokens)
    if is_record and aside.scope.before:
        return ()
    doer = _doer(view, host, verb)
    if doer is None:
        return ()
    # After "including", it may be one more item of the list.
    if has_any(view.tokens[host.index : verb.index], {"including"}) and doer.pieces != new("this"):
        return ()
    # In reported speech it is too unclear who does it: the speaker, or the subject.
    if aside.scope.before and doer.pieces != new("this"):
        return ()
    predicate = tensed_predicate(view, host, verb, aside.tokens, doer.number)
    return lift_after(view, aside, host, [*doer.pieces, *predicate]) if predicate else ()


def _doer(view: View, host: Token, verb: Token) -> Reference | None:
    """Either the main clause's subject does it, or the whole event has it as a result."""
    subject = view.subject(host)
    if subject is None and host.relation == "conj":
        subject = view.subject(view.tokens[host.head])
    base = base_form(verb)
    if subject is None:
        return Reference(new("this"), Number.ONE) if base in _ALWAYS_RESULTS else None
    is_someone = is_person(view, subject) or subject.pos == "PROPN"
    has_effect = base in _ALWAYS_RESULTS or view.has_child(verb, "advmod", {"thus", "thereby"})
    if base == "add" and view.children(verb, "ccomp"):
        return subject_again(view, subject)
    # Someone who is "producing his keys" or "leaving the room" does it himself.
    is_personal = any(token.tag == "PRP$" for token in view.phrase(verb))
    has_effect |= base in _EFFECTS and bool(view.children(verb, "obj")) and not is_personal
    left = view.children(verb, "obj") if base == "leave" else []
    has_effect |= any(view.children(thing, "nummod") for thing in left)
    if has_effect or (
        base in _RESULTS and (not is_someone or host.voice or view.children(verb, "xcomp"))
    ):
        return Reference(new("this"), Number.ONE)
    if view.children(host, "expl") or (base not in SAYING and view.children(host, "ccomp")):
        return None
    if base_form(host) in _DESCRIBING | {"include", "have"} and base not in SAYING:
        return None
    # After "the moon rose, and there was a light", it is the light that is "trembling".
    between = view.tokens[host.index + 1 : verb.index]
    if any(t.pos == "CCONJ" and view.word(t.index - 1) in {",", ";"} for t in between):
        return None
    if base in _RESULTS | _DESCRIBING or (host.voice and base not in SAYING):
        return None
    return subject_again(view, subject)


def _passive_be(view: View, verb: Token, noun: Token, number: Number) -> Pieces:
    """A state lasts as long as the main clause. A dated event is over."""
    clause = view.phrase(verb)
    is_dated = any(t.pos == "NUM" and len(t.text) == 4 and t.text.isdigit() for t in clause)
    is_over = (is_dated and verb.lower not in {"known", "called"}) or verb.lower in {
        "born",
        "founded",
        "built",
        "published",
        "written",
        "released",
    }
    if is_over or is_past(view, noun):
        return new(conjugate("be", True, number))
    is_general = not any(t.pos == "PROPN" for t in clause)
    return new(conjugate("be", False, number)) if verb.lower in _STATES or is_general else []


def _describing(view: View, verb: Token) -> tuple[Pieces, ...]:
    """ "The bridge, built in 1900, is closed"."""
    noun = view.tokens[verb.head]
    aside = find_aside(view, verb, aside_scope(view, verb))
    if aside is None or verb.tag != "VBN" or auxiliaries(view, verb):
        return ()
    if verb.lower == "followed" and aside.is_last and view.word(verb.index + 1) == "by":
        return _after_this(view, verb, aside)
    number = number_of(view, noun)
    if verb.relation != "acl" or number is None or rivals(view, noun, aside):
        return _naming(view, verb, aside)
    be = _passive_be(view, verb, noun, number)
    return describe(view, noun, aside, [*be, *view.keep(aside.tokens)]) if be else ()


def _naming(view: View, verb: Token, aside: Aside) -> tuple[Pieces, ...]:
    """Whichever noun is "known as" something, the name shows whether it is one or many."""
    is_name = verb.lower == "called" or (verb.lower, view.word(verb.index + 1)) == ("known", "as")
    name = view.child(verb, "xcomp", "obl", "obj")
    if not (is_name and aside.is_last and name and name.tag in {"NN", "NNS"}):
        return ()
    link = "these are" if name.tag == "NNS" else "this is"
    return lift_after(view, aside, verb, [*new(link), *view.keep(aside.tokens)])


def _after_this(view: View, verb: Token, aside: Aside) -> tuple[Pieces, ...]:
    this = new("this " + conjugate("be", is_past(view, verb), Number.ONE))
    return lift_after(view, aside, verb, [*this, *view.keep(aside.tokens)])


def _leading(view: View, verb: Token) -> tuple[Pieces, ...]:
    """ "Built in 1900, the bridge is closed"."""
    host, clause = view.parse.root, view.phrase(verb)
    subject, scope = view.subject(host), clause_scope(view, host)
    if subject is None or scope is None or scope.after or view.depths[0]:
        return ()
    named = view.tokens[clause[-1].index + 2 : view.phrase(subject)[-1].index + 1]
    again = subject_again(view, subject)
    if again is None or not 0 < word_count(named) <= 8 or named[0] not in view.phrase(subject):
        return ()
    if (
        has_any(named, {","})
        or view.is_negated(host)
        or view.children(host, "expl")
        or auxiliaries(view, verb)
    ):
        return ()
    if verb.tag == "VBN":
        be = _passive_be(view, verb, host, again.number)
        predicate = [*be, *view.keep(clause)] if be else []
    else:
        is_doer = not host.voice and (is_person(view, subject) or subject.pos == "PROPN")
        # "Orbiting the Earth, it has shown" does not mean that the orbiting is over.
        is_doer &= verb.lower == "using" or not auxiliaries(view, host)
        predicate = tensed_predicate(view, host, verb, clause, again.number) if is_doer else []
    rest = view.tokens[named[-1].index + 1 : scope.end]
    if not predicate or not rest or rest[0].text[0] in "'’":
        return ()
    _, second = divide(view, scope, clause, [], [*again.pieces, *view.keep(rest)])
    return closed([*view.keep(named), *predicate]), second
