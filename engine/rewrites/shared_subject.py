"""Makes a clause of a verb phrase that shared its subject: "she sat down *and read*"."""

from collections.abc import Sequence

from plainly.engine.rewrites.draft import Pieces
from plainly.engine.rewrites.phrases import View, has_any
from plainly.engine.rewrites.reference import subject_again
from plainly.engine.rewrites.verbs import (
    BE,
    FINITE,
    HAVE,
    Number,
    auxiliaries,
    base_form,
    finite_verb,
    form,
    shown_number,
)
from plainly.engine.syntax.tree import Token


def with_subject(
    view: View,
    earlier: list[Token],
    verb: Token,
    rest: Sequence[Token],
) -> Pieces:
    """The second of two verb phrases, with the subject and any helping verbs that they shared."""
    owner = next((t for t in reversed(earlier) if view.subject(t)), None)
    # The parser may chain the third verb of a list to the second, which has no subject.
    if owner is None and earlier[0].relation == "conj" and not view.children(earlier[0], "cc"):
        first = view.tokens[earlier[0].head]
        owner = first if view.subject(first) and view.parse.is_finite(verb) else None
    if view.subject(verb) or view.children(earlier[0], "expl"):
        return []
    if owner is None:
        is_command = earlier[0].relation == "root" and {earlier[0].tag, verb.tag} == {"VB"}
        return view.keep(rest) if is_command and not view.is_negated(earlier[0]) else []
    subject = view.subject(owner)
    # "It was because the maid came and ..." goes on about the maid.
    inner = view.tokens[owner.index + 1 : rest[0].index]
    is_empty = has_any(view.children(owner, "nsubj"), {"it"})
    if is_empty and (len(view.children(owner, "nsubj")) > 1 or any(t.tag in FINITE for t in inner)):
        return []
    again = subject_again(view, subject) if subject else None
    shared = shared_auxiliaries(view, earlier[-1], verb)
    if again is None or shared is None or (shared and rest[0].lower in {"not", "never"}):
        return []
    if shown_number(view, verb) not in {None, again.number} and again.number is not Number.SPEAKER:
        return []
    place = min(t.index for t in [verb, *auxiliaries(view, verb)])
    while place > rest[0].index and view.tokens[place - 1].pos == "ADV":
        place -= 1
    place += view.word(place) in {"then", "so", "yet"} and place == rest[0].index
    lead = [t for t in rest if t.index < place]
    # After "for them," come either the verb or a subject that the parser has missed.
    is_adverbial = all(t.pos == "ADV" for t in lead) or (
        lead[0].pos == "ADP" and not has_any(lead, {","})
    )
    # In "and there, on the wall, sat a robin", the subject comes after the verb.
    if not is_adverbial and (lead[-1].text != "," or lead[0].lower in {"there", "here"}):
        return []
    return [*view.keep(lead), *again.pieces, *view.copy(shared), *view.keep(rest[len(lead) :])]


def shared_auxiliaries(view: View, host: Token, verb: Token) -> list[Token] | None:
    """None where it is unclear which helping verbs, if any, the second verb leans on."""
    helpers = auxiliaries(view, host)
    opening = [*auxiliaries(view, verb), verb][0]
    if opening.tag in FINITE:
        may_be_passive = (
            host.voice and opening is verb and verb.lower.endswith(("ed", "t", "ld", "de", "nd"))
        )
        may_be_bare = opening.tag == "VBP" and any(h.tag == "MD" for h in helpers)
        # In "we have to stop, rest and eat", "rest" shares the "to".
        earlier = view.tokens[host.index : opening.index]
        is_listed = opening is verb and not view.has_child(verb, "cc", {"but"})
        may_be_bare |= opening.tag == "VBP" and is_listed and any(t.tag == "TO" for t in earlier)
        if (may_be_passive and not view.children(verb, "obj", "ccomp", "xcomp")) or (
            may_be_bare and opening.lower not in {"are", "do", "have"}
        ):
            return None
        return None if view.has_child(host, "advmod", {"never", "rarely", "seldom"}) else []
    base = base_form(opening)
    looks_past = opening.lower == form(base, "VBD")
    if opening.tag == "VBN" and looks_past and opening.lower != form(base, "VBN"):
        return []
    between = view.tokens[host.index + 1 : opening.index]
    is_next = view.word(opening.index - 1) in {"now", "then"} and not verb.voice
    if is_next and opening.tag == "VBN" and looks_past:
        return [] if view.word(opening.index - 1) == "now" else None
    # "Let" and "put" look the same in the past, and the parser may take them for infinitives.
    is_past_too = host.tag == "VBD" and looks_past
    if is_past_too and not verb.voice and not any(t.pos in {"VERB", "AUX"} for t in between):
        return []
    if view.is_negated(host) or not finite_verb(view, host) or view.children(verb, "mark"):
        return None
    if any(t.tag == opening.tag for t in between) or any(h.text[0] in "'’" for h in helpers):
        return None
    # In "is facing the prospect of drought and paying", the paying may be a prospect too.
    if opening.tag == "VBG" and has_any(between, {"of"}):
        return None
    for count, helper in reversed(list(enumerate(helpers, 1))):
        takes_participle = helper.lower in (BE if verb.voice and opening is verb else HAVE)
        if (
            (opening.tag == "VB" and helper.tag == "MD")
            or (opening.tag == "VBN" and takes_participle)
            or (opening.tag == "VBG" == host.tag and helper.lower in BE)
        ):
            return helpers[:count]
    return None
