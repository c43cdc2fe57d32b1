"""Moves an opening purpose or reason to a sentence of its own, after the main clause."""

from collections.abc import Iterator

from plainly.engine.rewrites.cut import Cut, divide
from plainly.engine.rewrites.draft import new
from plainly.engine.rewrites.phrases import View, has_any, word_count
from plainly.engine.rewrites.scope import Scope, clause_scope, is_reporting
from plainly.engine.rewrites.verbs import auxiliaries, base_form, is_past
from plainly.engine.syntax.tree import Token

_REASONS = ("despite ", "in spite of ", "because of ", "due to ", "thanks to ")
_PURPOSES = ("to ", "in order to ", "in an attempt to ", "in an effort to ", "in a bid to ")
# "To be fair" and "to make matters worse" are comments, and give no purpose.
_COMMENTS = frozenset("be put say tell make sum give use take add quote begin return".split())
_NEEDS = frozenset("have need require take want".split())
_BACK_POINTING = frozenset("he she it they his her its their him them this these".split())
_SHORTEST = 7


def opening_cuts(view: View) -> Iterator[Cut]:
    root = view.parse.root
    head = next(iter(view.children(root)), None)
    if head is None or head.base_relation not in {"advcl", "obl"} or not view.is_clause(root):
        return
    phrase = view.phrase(head)
    end = phrase[-1].index + 1
    subject = view.subject(root)
    if subject is None or view.phrase(subject)[0].index != end + 1 or view.word(end) != ",":
        return
    link, main = _link(view, head), view.tokens[end + 1 : view.stop]
    if not link or phrase[0].index or word_count(phrase) < _SHORTEST or view.depths[0]:
        return
    # "This" must follow one plain statement, which cannot lean on words that now come after it.
    is_plain = clause_scope(view, root) == Scope(view.stop) and not is_reporting(root)
    has_more = view.children(root, "conj", "parataxis", "ccomp") or has_any(main, {";", ":"})
    if is_plain and not (has_more or has_any(main, _BACK_POINTING) or view.has_condition(main)):
        second = [*new(link), *view.keep(phrase)]
        yield Cut(main[0], 0.45, divide(view, Scope(view.stop), main, [], second))


def _link(view: View, head: Token) -> str:
    root, opening = view.parse.root, " ".join(token.lower for token in view.tokens[:5])
    link = "this was" if is_past(view, root) else "this is"
    if opening.startswith(_REASONS):
        return link
    is_purpose = opening.startswith(_PURPOSES) and any(t.tag == "TO" for t in view.tokens[:4])
    is_done = root.pos == "VERB" and not any(t.tag == "MD" for t in auxiliaries(view, root))
    if not (is_purpose and is_done) or view.is_negated(root):
        return ""
    return "" if head.pos == "ADJ" or head.lower in _COMMENTS or base_form(root) in _NEEDS else link
