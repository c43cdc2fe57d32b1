"""What the rewrites of full and of reduced passives share."""

from collections.abc import Sequence

from plainly.engine.rewrites.doer import Doer
from plainly.engine.rewrites.draft import Pieces, new, with_capital
from plainly.engine.rewrites.phrases import NEGATIONS, View, has_any, word_count
from plainly.engine.rewrites.reference import AS_OBJECT, subject_again
from plainly.engine.rewrites.verbs import FINITE
from plainly.engine.syntax.tree import Token

_QUANTIFIERS = frozenset(
    "all every each many some most several both either any anyone anybody anything".split()
)
_BACK_POINTING = frozenset("its their his her another latter".split())
_HEAVIEST_INNER_DOER = 16


def verbs_of(view: View, verb: Token) -> Sequence[Token]:
    """Takes in "designed and built", where the two share their doer."""
    start = end = verb.index
    if view.word(start - 1) in {"and", "or"} and verb.head == start - 2:
        start -= 2 * bool(view.tokens[verb.head].voice)
    elif view.word(end + 1) in {"and", "or"}:
        end += 2 * any(t.index == end + 2 and t.voice != "" for t in view.children(verb, "conj"))
    return view.tokens[start : end + 1]


def after_verb(view: View, verbs: Sequence[Token], doer: Doer) -> list[Token]:
    return [t for t in view.tokens[verbs[-1].index + 1 :] if t.index not in doer.taken]


def is_heavy(view: View, doer: Doer) -> bool:
    """A long doer inside a relative clause would be harder to read than the passive was."""
    tokens = view.tokens[doer.taken.start : doer.taken.stop]
    return word_count(tokens) > _HEAVIEST_INNER_DOER or any(t.tag in FINITE for t in tokens)


def shifts_scope(subject: Sequence[Token], helpers: Sequence[Token], doer: Doer) -> bool:
    """ "Many were not seen by him" is not "he did not see many"."""
    doing = [word.lower() for piece in doer.pieces for word in piece.text.split()]
    opening, is_denied = subject[:2], has_any(helpers, NEGATIONS)
    if has_any(subject[:1], {"not", "neither", "nor", "whose", "what", "which", "whatever"}):
        return True
    if (is_denied or has_any(opening, NEGATIONS)) and not _QUANTIFIERS.isdisjoint(doing):
        return True
    if is_denied and doing[0] in {"one", "a", "an"}:
        return True
    if is_denied and has_any(opening, _QUANTIFIERS):
        return True
    if has_any(subject[:1], {"each", "every"}) and doing[0] in {"a", "an", "one", "two"}:
        return True
    # "Only 12% are represented by a union" speaks of no one union.
    if doing[0] in {"a", "an"} and has_any(subject[:4], {"only", "few", "%", "percent"}):
        return True
    if has_any(opening, NEGATIONS) and has_any(helpers, {"ever", "yet"}):
        return True
    if has_any(subject[:3], {"how"}) or has_any(subject[-1:], {"which", "whom"}):
        return True
    points_back = not _BACK_POINTING.isdisjoint(doing[:2]) or doing[-1] in {"it", "them"}
    return points_back and bool(doer.taken) and subject[0].pos != "PRON"


def object_again(view: View, subject: Token) -> Pieces:
    again = subject_again(view, subject)
    if again is None:
        return []
    pronoun = AS_OBJECT.get(again.pieces[0].text.lower()) if len(again.pieces) == 1 else None
    return new(pronoun) if pronoun else again.pieces


def finished(view: View, pieces: Pieces, doer: Doer) -> Pieces:
    """An abbreviation's dot can also be the full stop, so moving one loses or doubles it."""
    if doer.taken.stop == len(view.tokens) and view.tokens[-1].text.endswith("."):
        pieces = [*pieces, *new(".")]
    if len(pieces) > 1 and pieces[-1].text == "." and pieces[-2].text.endswith("."):
        pieces = pieces[:-1]
    return with_capital(pieces) if view.parse.text[0].isupper() or view.word(view.stop) else pieces
