"""Gives a non-defining relative clause a sentence of its own."""

from collections.abc import Iterator, Sequence

from plainly.engine.rewrites.antecedents import (
    anchor_of,
    antecedent,
    describe,
    named_person,
    rivals,
)
from plainly.engine.rewrites.cut import Aside, Cut, find_aside, lift_after
from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import NEGATIONS, TIMES, View, has_any, trimmed
from plainly.engine.rewrites.reference import (
    is_amount,
    is_person,
    noun_again,
    number_of,
)
from plainly.engine.rewrites.scope import SAYING, aside_scope, is_reporting
from plainly.engine.rewrites.verbs import (
    FINITE,
    Number,
    base_form,
    finite_verb,
    is_past,
    shown_number,
)
from plainly.engine.syntax.tree import Token

_RELATIVES = frozenset({"which", "who", "whom", "whose", "where", "when"})
_WHEN = TIMES | {"later", "earlier", "ago"}
_PLACING = frozenset("in at to into on throughout inside near through".split())
_WORKS = frozenset("research study work team paper findings book".split())
_DEEDS = frozenset("try grant decide announce want plan refuse agree hire pay buy sell".split())
_ABOUT_EVENTS = frozenset(
    """mean make cause lead allow result help give leave explain suggest indicate enable prevent
    force prompt increase reduce raise create bring happen contradict imply emphasize highlight
    demonstrate reflect pose surprise occur require translate amount equal put""".split()
)


def relative_cuts(view: View) -> Iterator[Cut]:
    for verb in view.tokens:
        if verb.base_relation not in {"acl", "advcl", "parataxis"} or verb.head > verb.index:
            continue
        clause = view.phrase(verb)
        pronoun = next((t for t in clause[:4] if t.lower in _RELATIVES), None)
        is_set_off = view.word(clause[0].index - 1) in {",", "–", "—", "-", "--"}
        if pronoun is None or not is_set_off or not view.parse.is_finite(verb):
            continue
        aside = find_aside(view, verb, aside_scope(view, verb))
        sentences = _relative(view, verb, pronoun, aside) if aside else ()
        trust = 0.8 if pronoun.lower in {"who", "which"} else 0.75
        # Lifting it past a later clause would tell things out of order.
        is_followed = aside and view.word(aside.tokens[-1].index + 2) in {"and", "but", "so"}
        yield Cut(clause[0], trust - 0.3 * bool(is_followed), sentences)


def _relative(view: View, verb: Token, pronoun: Token, aside: Aside) -> tuple[Pieces, ...]:
    noun, tokens = anchor_of(view, verb), aside.tokens
    rest = tokens[pronoun.index - tokens[0].index + 1 :]
    if not rest or (has_any(rest, {pronoun.lower}) and _repeats(view, rest, pronoun)):
        return ()
    if tokens[0].lower == "after" and tokens[1].lower == "which" and aside.is_last:
        return lift_after(view, aside, noun, [*new("after that,"), *view.keep(trimmed(rest))])
    if [t.lower for t in tokens[:2]] == ["in", "which"]:
        return _setting(view, verb, aside, rest)
    if _is_needed(view, pronoun, aside):
        return ()
    if pronoun is not tokens[0]:
        return _partitive(view, verb, pronoun, aside)
    if pronoun.lower in {"where", "when"}:
        return _place_or_time(view, noun, verb, aside)
    if pronoun.lower == "whose":
        return _possessive(view, noun, verb, aside)
    if claim := _claimed(view, aside):
        return claim
    if view.subject(verb) is not pronoun:
        return _object(view, noun, verb, aside)
    if rest[0].pos not in {"VERB", "AUX", "ADV", "ADP"} and rest[0].text != ",":
        return ()
    # In "which only a few achieve", the parser may miss the true subject.
    lead = [token for token in rest if token.index < verb.index]
    if rest[0].pos == "ADV" and len(lead) > 1 and lead[1].pos in {"DET", "NOUN", "PRON"}:
        return ()
    # In "Ann Lee from Acme, which", it is not Ann Lee that is meant.
    is_parted = has_any(view.tokens[noun.index : pronoun.index], {"from", "of", "at"})
    if pronoun.lower == "which" and view.children(noun, "flat") and is_parted and not aside.is_last:
        return ()
    # "Which refers to" is about the word, and not the thing.
    if base_form(verb) in {"refer", "describe"} and pronoun.lower == "which" and not verb.voice:
        is_term = aside.is_last and shown_number(view, verb) is Number.ONE
        return lift_after(view, aside, noun, [*new("this"), *view.keep(rest)]) if is_term else ()
    if (name := _name_in_apposition(view, aside)) and base_form(verb) not in _ABOUT_EVENTS:
        named = noun_again(view, name)
        if named and shown_number(view, verb) in {None, named.number}:
            return lift_after(view, aside, noun, [*named.pieces, *view.keep(rest)])
    # A bare verb is plural whatever its tag, as in "receptors, which in turn signal".
    is_bare = finite_verb(view, verb) is verb and verb.lower == base_form(verb)
    if is_bare and verb.tag == "VBZ":
        return ()
    agrees = shown_number(view, verb) in {None, number_of(view, noun)}
    is_nominal = verb.base_relation == "acl" and agrees
    if pronoun.lower == "which" and aside.is_last and _may_be_event(view, verb, is_nominal):
        return lift_after(view, aside, noun, [*new("this", pronoun), *view.keep(rest)])
    if is_nominal and (sentences := describe(view, noun, aside, view.keep(rest))):
        return sentences
    return _by_pronoun(view, noun, verb, aside, is_nominal)


def _is_needed(view: View, pronoun: Token, aside: Aside) -> bool:
    """ "Any settlers, the locals, who" defines, and "calls it, which is odd, art" is unfinished."""
    before = view.tokens[max(0, pronoun.index - 12) : pronoun.index - 1]
    if pronoun.lower == "who" and has_any(before, {"any", "every"}) and has_any(before, {","}):
        return True
    # In "Sam Lee, the son of Jo Lee, who", either may be meant.
    names = [t for t in before if t.relation == "flat"]
    if pronoun.lower == "who" and len(names) > 1 and before[-1] is names[-1]:
        between = view.tokens[names[-2].index : names[-1].index]
        if has_any(between, {","}) and has_any(between, {"of"}):
            return True
    # In "A, which is X, and B, which is Y", the list goes on inside the clause.
    links = [t.index for t in aside.tokens if t.lower == "and" and view.word(t.index - 1) == ","]
    if links and has_any(view.tokens[links[0] : aside.tokens[-1].index], {pronoun.lower}):
        return True
    # "Which are both" gathers up more than the nearest noun.
    if has_any(aside.tokens[1:3], {"both"}) and not has_any(aside.tokens, {"and"}):
        return True
    is_naming = any(t.lower in {"call", "calls", "considers"} for t in before[-4:])
    return is_naming and aside.is_last and has_any(aside.tokens, {","})


def _name_in_apposition(view: View, aside: Aside) -> Token | None:
    """In "the club's president, Ann Lee, who", the clause can only be about Ann Lee."""
    name = view.tokens[aside.tokens[0].index - 2]
    name = view.tokens[name.head] if name.relation == "flat" else name
    if aside.tokens[0].lower == "who":
        is_role = name.relation == "appos" and name.pos == "NOUN"
        if is_role and view.tokens[name.head].pos == "PROPN" and aside.is_last:
            return view.tokens[name.head]
    is_renaming = name.relation == "appos" and view.tokens[name.head].pos == "NOUN"
    return name if name.pos == "PROPN" and is_renaming and aside.is_last else None


def _claimed(view: View, aside: Aside) -> tuple[Pieces, ...]:
    """ "Which they say is unfair" becomes "they say this is unfair"."""
    pronoun, tokens = aside.tokens[0], aside.tokens
    place = next((n for n, t in enumerate(tokens[:-1]) if t.tag in FINITE), 0)
    if place < 2 or pronoun.lower != "which" or not aside.is_last or aside.scope.before:
        return ()
    said, verb = tokens[place], tokens[place + 1]
    word = {"VBZ": "this", "VBP": "these"}.get(
        verb.tag, "these" if verb.lower == "were" else "this"
    )
    if not is_reporting(said) or verb.tag not in FINITE or has_any(tokens[:place], {","}):
        return ()
    clause = [*view.keep(tokens[1 : place + 1]), *new(word), *view.keep(tokens[place + 1 :])]
    return lift_after(view, aside, said, clause)


def _repeats(view: View, rest: Sequence[Token], pronoun: Token) -> bool:
    return any(t.lower == pronoun.lower and view.word(t.index - 1) in {"and", "but"} for t in rest)


def _is_deliberate(verb: Token) -> bool:
    """ "This" cannot stand for the body that tries, grants or decides."""
    return not verb.voice and base_form(verb) in _DEEDS


def _may_be_event(view: View, verb: Token, is_nominal: bool) -> bool:
    """Whether "which" may stand for all that went before, as "this" does."""
    noun = view.tokens[verb.head]
    if shown_number(view, verb) is Number.MANY or _is_deliberate(verb):
        return False
    if verb.base_relation != "acl":
        return True
    is_one = shown_number(view, verb) is Number.ONE or number_of(view, noun) is Number.ONE
    has_effect = base_form(verb) in _ABOUT_EVENTS and not verb.voice and noun.pos != "PROPN"
    return is_one and (has_effect or not is_nominal)


def _by_pronoun(
    view: View, noun: Token, verb: Token, aside: Aside, is_nominal: bool
) -> tuple[Pieces, ...]:
    """Where several nouns could be meant, a pronoun leaves the choice as open as it was."""
    pronoun, rest = aside.tokens[0], view.keep(aside.tokens[1:])
    number = shown_number(view, verb) or number_of(view, noun)
    is_after_plural = view.tokens[pronoun.index - 2].tag in {"NNS", "NNPS"}
    is_one = pronoun.lower == "who" and shown_number(view, verb) is not Number.MANY
    if is_one and (named := named_person(view, aside)) and not is_after_plural:
        return lift_after(view, aside, noun, [*named.pieces, *rest])
    if pronoun.lower == "who" and number is Number.ONE and is_nominal:
        is_full_name = view.children(noun, "flat") and noun.pos == "PROPN"
        others = [
            other
            for other in rivals(view, noun, aside)
            if is_person(view, other) or (other.pos == "PROPN" and not is_full_name)
        ]
        named = noun_again(view, noun) if noun.pos == "PROPN" or is_person(view, noun) else None
        if named and not others and noun.relation != "conj":
            return lift_after(view, aside, noun, [*named.pieces, *rest])
        return ()
    if not aside.is_last or number is None or (pronoun.lower == "who" and number is Number.ONE):
        return ()
    is_body = noun.pos == "PROPN" and not verb.voice and bool(view.children(verb, "obj"))
    if number is Number.ONE and (noun.relation == "conj" or _is_deliberate(verb) or is_body):
        return ()
    # Where the verb shows no number, the pronoun must suit every noun that could be meant.
    others = rivals(view, noun, aside) if shown_number(view, verb) is None else []
    if pronoun.lower == "which" and any(number_of(view, other) is not number for other in others):
        return ()
    word = "this" if number is Number.ONE else "they" if pronoun.lower == "who" else "these"
    return lift_after(view, aside, noun, [*new(word, pronoun), *rest])


def _partitive(view: View, verb: Token, pronoun: Token, aside: Aside) -> tuple[Pieces, ...]:
    """ "Some of which" becomes "some of these"."""
    noun, subject = view.tokens[verb.head], view.subject(verb)
    lead = view.tokens[aside.tokens[0].index : pronoun.index]
    if (
        not aside.is_last
        or lead[-1].lower != "of"
        or subject not in lead
        or pronoun.lower == "whose"
    ):
        return ()
    if number_of(view, noun) is not Number.MANY or not is_amount(lead[-2]):
        return ()
    word = new("them" if pronoun.lower == "whom" else "these", pronoun)
    rest = aside.tokens[len(lead) + 1 :]
    return lift_after(view, aside, noun, [*view.keep(lead), *word, *view.keep(rest)])


def _place_or_time(view: View, noun: Token, verb: Token, aside: Aside) -> tuple[Pieces, ...]:
    pronoun = aside.tokens[0]
    if not aside.is_last or not view.is_clause(verb) or aside.tokens[1].pos in {"VERB", "AUX"}:
        return ()
    if pronoun.lower == "where":
        link = "there," if not view.children(verb, "expl") else "in that place,"
        if aside.scope.before or noun.pos not in {"NOUN", "PROPN", "VERB"}:
            return ()
        if not _follows_place(view, pronoun):
            return _setting(view, verb, aside, aside.tokens[1:])
    elif view.tokens[pronoun.index - 2].tag == "NNS":
        return ()
    elif view.tokens[pronoun.index - 2].pos == "NUM" or view.word(pronoun.index - 2) in _WHEN:
        link = f"that {'was' if is_past(view, verb) else 'is'} when"
    else:
        return ()
    return lift_after(view, aside, noun, [*new(link), *view.keep(trimmed(aside.tokens[1:]))])


def _setting(view: View, verb: Token, aside: Aside, rest: Sequence[Token]) -> tuple[Pieces, ...]:
    """ "Here" suits any setting, as in "a process, in which", unless that is only imagined."""
    before = view.tokens[: aside.tokens[0].index]
    is_unreal = has_any(before, NEGATIONS) or any(token.tag == "MD" for token in before[-8:])
    is_inverted = rest[0].pos in {"VERB", "AUX"} or view.children(verb, "expl")
    if (
        not aside.is_last
        or aside.scope.before
        or is_unreal
        or is_inverted
        or before[-2].pos == "NUM"
    ):
        return ()
    return lift_after(view, aside, verb, [*new("here,"), *view.keep(trimmed(rest))])


def _follows_place(view: View, pronoun: Token) -> bool:
    """ "Where" also follows abstractions, as in "a process, where"."""
    for token in view.ancestors(view.tokens[pronoun.index - 2])[:3]:
        if token.pos == "PROPN" or view.has_child(token, "case", _PLACING):
            return True
    return False


def _possessive(view: View, noun: Token, verb: Token, aside: Aside) -> tuple[Pieces, ...]:
    named = antecedent(view, noun, aside)
    subject = view.subject(verb)
    if subject is not None and subject.lower in _WORKS:
        named = named_person(view, aside) or named
    if named is None or subject is None or aside.tokens[0].head != subject.index:
        return ()
    if noun.pos == "PRON":
        return ()
    apostrophe = "'" if "'" in view.parse.text else "’"
    is_plural = named.number is Number.MANY and named.pieces[-1].text.endswith("s")
    owner = [*named.pieces, *new(apostrophe if is_plural else apostrophe + "s")]
    return lift_after(view, aside, noun, [*owner, *view.keep(aside.tokens[1:])])


def _object(view: View, noun: Token, verb: Token, aside: Aside) -> tuple[Pieces, ...]:
    """ "Which he built in May" becomes "he built this in May"."""
    pronoun = aside.tokens[0]
    if view.children(verb, "obj") != [pronoun] or view.children(verb, "conj", "ccomp"):
        return ()
    if base_form(verb) in SAYING or not view.is_clause(verb):
        return ()
    named = antecedent(view, noun, aside)
    if verb.base_relation != "acl" or noun.index + 2 != pronoun.index:
        return ()
    if not aside.is_last and noun.base_relation != "nsubj":
        return ()
    is_thing = pronoun.lower == "which" and aside.is_last and noun.relation != "conj"
    if named is None and not (is_thing and number_of(view, noun) is Number.ONE):
        return ()
    words = named.pieces if named else new("this")
    place = (
        verb.index
        + 1
        + (view.tokens[verb.index + 1 :][:1] == tuple(view.children(verb, "compound:prt")))
    )
    before = view.tokens[pronoun.index + 1 : place]
    after = view.tokens[place : aside.tokens[-1].index + 1]
    return lift_after(view, aside, noun, [*view.keep(before), *words, *view.keep(after)])
