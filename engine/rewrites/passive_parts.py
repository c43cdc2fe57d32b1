"""What the rewrites of full and of reduced passives share."""

from collections.abc import Sequence

from plainly.engine.rewrites.doer import AS_OBJECT, Doer
from plainly.engine.rewrites.draft import Pieces, new, with_capital
from plainly.engine.rewrites.phrases import View, word_count
from plainly.engine.rewrites.reference import subject_again
from plainly.engine.rewrites.verbs import FINITE
from plainly.engine.syntax.tree import Token

_HEAVIEST_INNER_DOER = 14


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
    return with_capital(pieces) if view.parse.text[0].isupper() else pieces
