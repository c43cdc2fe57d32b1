"""Whether the two sides of a conjunction keep their sense when they are parted."""

from collections.abc import Sequence

from plainly.engine.rewrites.phrases import TIMES, View, has_any, trimmed
from plainly.engine.rewrites.reference import PRONOUNS
from plainly.engine.rewrites.scope import SAYING, Scope, is_reporting
from plainly.engine.rewrites.verbs import FINITE, auxiliaries, base_form, is_past
from plainly.engine.syntax.tree import Token

CONJUNCTIONS = frozenset({"and", "but", "yet", "so", "for"})
_HEDGES = frozenset(
    "perhaps maybe probably possibly sometimes allegedly reportedly apparently supposedly".split()
)
_IDIOMS = frozenset({("now", "then"), ("now", "again"), ("here", "there")})
_FINDING = frozenset({"believe", "think", "find", "show"})
_PAIRED = frozenset({"either", "neither", "whether"})


def stands_alone(
    view: View, earlier: list[Token], verb: Token, first: Sequence[Token], rest: Sequence[Token]
) -> bool:
    """Whether nothing in the first part governs the second, and nothing in the second the first."""
    host, last = earlier[0], earlier[-1]
    has_comma = first[-1].text == ","
    if _is_entangled(view, verb, first, rest):
        return False
    if last is not host and not view.children(last, "cc"):
        return False
    if view.children(host, "cc:preconj") or (has_any(first, _PAIRED) and not has_comma):
        return False
    if _has_degree(view, first) and not has_any(first, {"that"}) and has_any(rest, {"that"}):
        return False
    if any(t.lower in {"not", "n't"} and view.word(t.index + 1) in {"only", "just"} for t in first):
        return False
    hedges = [t for t in view.children(host, "advmod") if t.lower in _HEDGES]
    # A hedge that follows its subject does not reach a clause with another subject.
    subject = view.subject(host)
    is_inside = hedges and subject and subject.index < hedges[0].index and view.is_clause(verb)
    if hedges and rest[0].lower != "but" and not (is_inside and has_comma):
        return False
    is_contrast = rest[0].lower in {"but", "yet"} and view.is_clause(verb)
    if view.has_condition(first) and not (has_comma and view.is_clause(verb)):
        return False
    # In "she wonders whether", nothing is a condition.
    conditions = [t for t in rest if t.lower != "whether" or view.word(t.index + 1) == "or"]
    if view.has_condition(conditions) and not (has_comma or is_contrast):
        return False
    for clause in view.children(host, "advcl"):
        is_general = not is_past(view, host) and view.phrase(clause)[0].lower in {"when", "once"}
        if (
            is_general
            and clause.index < host.index
            and rest[0].lower == "and"
            and not has_any(rest[:2], {"when"})
        ):
            return False
    if not trimmed(first) or _is_unfinished(view, trimmed(first), rest):
        return False
    ending = trimmed(first)[-1]
    if ending.tag in {"IN", "TO", "DT", "MD"} and not (has_comma and view.is_clause(verb)):
        return False
    if view.is_clause(verb):
        opening = rest[rest[0].lower in CONJUNCTIONS]
        is_stray = opening.tag in {"VBD", "VBN", "WP"} or (opening.tag == "VBG" and not has_comma)
        is_stray |= opening.lower in {"that", "those"} and view.word(opening.index + 1) == "of"
        # With no comma, a present tense in a story is more likely a plural noun.
        is_stray |= not has_comma and is_past(view, host) and verb.tag == "VBZ"
        is_stray |= has_any(rest[:3], {"whether"}) or (ending.lower, opening.lower) in _IDIOMS
        if is_stray and opening.relation != "amod":
            return False
    elif not has_comma:
        is_own_tense = auxiliaries(view, verb) or is_past(view, host) == is_past(view, verb)
        is_own_tense = is_own_tense or verb.lower == "says"
        if ending.pos == "VERB" or not is_own_tense:
            return False
    return not _could_be_embedded(view, last, verb, ending, has_comma)


def _is_entangled(view: View, verb: Token, first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """Signs in the words themselves that the parser has joined the wrong things."""
    # "The day that she came and ..., we were glad" has its main clause last.
    if view.word(1) in TIMES and view.word(2) in {"that", "when"}:
        return True
    if (
        view.word(0) == "during"
        and view.word(2) == "time"
        and has_any(rest[1:2], {"before", "after"})
    ):
        return True
    # Neither "so like her mother" nor "and shops, need help" opens a clause.
    is_item = (
        len(rest) > 3 and rest[1].pos == "NOUN" and rest[2].text == "," and rest[3].pos == "VERB"
    )
    if is_item or (rest[0].lower == "so" and has_any(rest[1:2], {"like", "unlike"})):
        return True
    # "Is not one dish but a set of antennas" has one verb, whatever the antennas do.
    is_corrected = rest[0].lower == "but" and has_any(rest[1:2], {"a", "an"})
    if is_corrected and has_any(first, {"not", "n't"}):
        return True
    # "Who made, but does not live in, the house" shares its object.
    if any(t.pos == "ADP" and t.tag == "IN" and view.word(t.index + 1) == "," for t in rest):
        return True
    is_relative = has_any(rest[1:2], {"that"}) and any(t.pos in {"VERB", "AUX"} for t in rest[2:3])
    if is_relative and any(t.lower == "that" and t.pos == "PRON" for t in first[1:]):
        return True
    if any(t.lower in {"said", "says"} and view.word(t.index - 1) == "which" for t in first):
        return True
    # A list of clauses may go on from "a place where".
    is_listed = rest[0].lower not in CONJUNCTIONS and view.is_clause(verb)
    if is_listed and any(t.tag[0] == "W" and view.word(t.index - 1) != "," for t in first[1:]):
        return True
    # In "and, with debts left behind, worked", the debts are no subject.
    commas, subject = [t.index for t in rest if t.text == ","], view.subject(verb)
    is_inset = len(commas) > 1 and commas[0] == rest[0].index + 1
    return is_inset and subject is not None and subject.index < commas[1]


def _is_unfinished(view: View, first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """ "Just as" waits for its "so", and "..., and shops, cafés" for the end of its list."""
    if rest[0].lower == "so" and has_any(first[:2], {"as"}):
        return True
    links = [t.index for t in first if t.pos == "CCONJ" and view.word(t.index - 1) == ","]
    tail = first[links[-1] + 2 :] if links else ()
    return has_any(tail, {","}) and not any(token.tag in FINITE for token in tail)


def _has_degree(view: View, tokens: Sequence[Token]) -> bool:
    """ "So big" and "such a way" wait for their "that"."""
    return any(
        (t.lower == "such" and view.word(t.index + 1) != "as")
        or (t.lower == "so" and t.head == t.index + 1 and view.word(t.head) != "far")
        for t in tokens
    )


def _could_be_embedded(
    view: View, last: Token, verb: Token, ending: Token, has_comma: bool
) -> bool:
    """Whether the first part ends in an inner clause, which the second part might continue."""
    for inner in view.ancestors(ending):
        if inner is last or inner.index < last.index:
            break
        if not view.parse.is_finite(inner) or view.depths[inner.index]:
            continue
        if inner.relation == "ccomp":
            speaks_again = is_reporting(verb) or base_form(verb) in SAYING
            if not speaks_again and (view.is_clause(verb) or not has_comma):
                is_said = base_form(view.tokens[inner.head]) in SAYING | _FINDING
                is_turn = view.has_child(verb, "cc", {"but"}) and is_past(view, inner) != is_past(
                    view, verb
                )
                return (is_said or not has_comma) and not is_turn
        elif not has_comma and is_past(view, inner) == is_past(view, verb):
            is_turn = view.has_child(verb, "cc", {"but"}) and view.is_clause(verb)
            return not is_turn and not view.has_child(verb, "advmod", {"then", "later"})
    return False


def leaves_report(view: View, scope: Scope, first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """In "she said A and B", B is hers too, wherever the parser hung it."""
    if scope.before or scope.after or rest[0].lower != "and" or first[-1].text in ",;":
        return False
    verbs = [t for t in first if t.tag in FINITE and not view.depths[t.index]]
    has_said = any(base_form(verb) in SAYING and verb.pos == "VERB" for verb in verbs[:-1])
    has_said |= any(is_reporting(verb) and view.word(verb.index + 1) == "that" for verb in verbs)
    return has_said and not any(is_reporting(t) and t.tag in FINITE for t in rest)


def ends_in_list(view: View, first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """In "pens, paper, and the ink" the "and" closes a list, though a verb comes later."""
    if rest[0].lower != "and" or first[-1].text != "," or view.word(rest[0].index + 1) in PRONOUNS:
        return False
    commas = [token.index for token in first[:-1] if token.text == ","]
    if not commas or view.tokens[commas[-1] - 1].pos not in {"NOUN", "PROPN"}:
        return False
    item = first[commas[-1] + 1 : -1]
    is_bare = all(token.pos in {"NOUN", "ADJ", "DET", "SYM", "PUNCT"} for token in item)
    return is_bare and any(token.pos == "NOUN" and token.relation != "appos" for token in item)


def has_splice(view: View, first: Sequence[Token]) -> bool:
    """The "A, B" of "A, B, and C" is no sentence."""
    for verb in first:
        is_beside = verb.relation == "parataxis" and verb.head < verb.index and view.is_clause(verb)
        if is_beside and not view.depths[verb.index] and not is_reporting(verb):
            subject = view.phrase(view.subject(verb) or verb)[0]
            if view.word(subject.index - 1) == ",":
                return True
    return False
