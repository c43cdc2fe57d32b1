"""Whether a clause is asserted outright, or by a speaker who must be named again, or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass

from plainly.engine.rewrites.draft import Pieces, new
from plainly.engine.rewrites.phrases import CONDITIONS, PAUSES, View, has_any, trimmed, word_count
from plainly.engine.rewrites.reference import subject_again
from plainly.engine.rewrites.verbs import auxiliaries, base_form
from plainly.engine.syntax.tree import Token

SAYING = frozenset(
    """say tell add argue claim warn report explain note state insist admit announce write allege
    maintain stress concede acknowledge confirm declare assert contend complain conclude reply
    remark observe point""".split()
)
_REPORTING = SAYING | frozenset(
    """believe think suggest find show estimate predict hope fear feel expect reveal indicate
    suspect agree propose know realize realise learn discover hear mean""".split()
)
_LONGEST_CLAIM = 5


@dataclass(frozen=True, slots=True)
class Scope:
    """What must be said again around a clause that becomes a sentence."""

    end: int
    """Where the statement ends: at a closing "she said", or else at the full stop."""
    before: tuple[Pieces, ...] = ()
    after: tuple[Pieces, ...] = ()

    def around(self, clause: Pieces) -> Pieces:
        return [piece for part in (*self.before, clause, *self.after) for piece in part]


def is_reporting(verb: Token) -> bool:
    return verb.pos == "VERB" and base_form(verb) in _REPORTING


def _is_conditional(view: View, verb: Token) -> bool:
    """Whether the clause opens with a condition, which governs all that follows."""
    for clause in view.children(verb, "advcl"):
        opening = view.phrase(clause)[:3]
        is_inverted = opening[0].lower in {"had", "should", "were"}
        is_limit = [t.lower for t in opening[1:]] == ["long", "as"]
        if clause.index < verb.index and (view.has_condition(opening) or is_inverted or is_limit):
            return True
    return False


def is_bound(view: View, point: Token) -> bool:
    """Whether the point is inside a phrase, a defining clause or a condition, with no pause."""
    if view.word(point.index - 1) in PAUSES:
        return False
    # With no comma, "when" and "as" define the time or the case that the statement holds for.
    if point.lower in {"when", "as"}:
        return True
    # "By sorting and counting" joins two phrases, and no clauses.
    joined = view.tokens[point.head]
    while joined.relation == "conj" and not view.parse.is_finite(joined):
        joined = view.tokens[joined.head]
    if point.pos == "CCONJ" and joined.head >= 0 and not view.parse.is_finite(joined):
        return True
    for above in view.ancestors(point)[1:]:
        opening = view.phrase(above)[0].index
        is_defining = above.relation == "acl:relcl" and view.word(opening - 1) not in PAUSES
        is_condition = has_any(view.children(above, "mark"), CONDITIONS)
        if opening < point.index and (is_defining or is_condition):
            return True
    return False


def host_clause(view: View, token: Token, start: int) -> Token | None:
    """The nearest main or reported clause above the token, if its verb comes before `start`."""
    path = view.ancestors(token)[1:]
    host = None
    for above in reversed(path):
        is_reported = above.relation == "ccomp" and is_reporting(view.tokens[above.head])
        if above.base_relation not in {"root", "conj", "parataxis"} and not is_reported:
            break
        if above.pos == "VERB" or view.children(above, "cop", "aux", "nsubj"):
            host = above
    return host if host and host.index < start else None


def clause_scope(view: View, verb: Token) -> Scope | None:
    """For what follows a cut in this clause. None if it is not a main or a reported clause."""
    for token in view.ancestors(verb):
        if token.base_relation not in {"root", "conj", "parataxis", "ccomp"}:
            return None
        if token.relation == "ccomp" and not is_reporting(view.tokens[token.head]):
            return None
        if _is_conditional(view, token):
            return None
    return _attribution(view, verb, with_source=True)


def closing_speaker(view: View) -> Token | None:
    """The name in "..., says Ann Lee". What follows it is the writer's, and not the speaker's."""
    root = view.parse.root
    name = view.subject(root)
    if name is None or root.lower not in {"says", "said"} or name.index < root.index:
        return None
    is_name = name.pos == "PROPN" and not view.children(name, "det", "conj")
    return name if is_name and not any(view.depths[root.index : view.stop]) else None


def aside_scope(view: View, token: Token) -> Scope | None:
    """For an aside, which holds even where the clause around it is denied or only wished for."""
    speaker = closing_speaker(view)
    if speaker and speaker.index < token.index:
        return Scope(view.stop)
    for above in view.ancestors(token):
        if has_any(view.children(above, "mark"), CONDITIONS):
            return None
    return _attribution(view, token, with_source=False)


def _attribution(view: View, token: Token, with_source: bool) -> Scope | None:
    path = view.ancestors(token)
    reported = [t for t in path if t.relation == "ccomp" and is_reporting(view.tokens[t.head])]
    if len(reported) > 1:
        return None
    if reported:
        verb = view.tokens[reported[0].head]
        if verb.index > reported[0].index:
            return _closing(view, verb, view.phrase(reported[0])[-1].index + 1)
        if with_source or base_form(verb) in SAYING:
            return _opening(view, verb, reported[0])
    for tag in view.children(path[-1], "parataxis"):
        if is_reporting(tag) and tag not in path and not view.children(tag, "ccomp", "obj"):
            return _closing(view, tag, view.phrase(tag)[0].index)
    return _source(view, with_source)


def _speaker(view: View, verb: Token) -> Pieces | None:
    subject = view.subject(verb)
    if subject is None and verb.relation == "conj":
        subject = view.subject(view.tokens[verb.head])
    if subject is None or view.is_negated(verb) or not view.parse.is_finite(verb):
        return None
    again = subject_again(view, subject)
    return again.pieces if again else None


def _opening(view: View, verb: Token, said: Token) -> Scope | None:
    speaker = _speaker(view, verb)
    if speaker is None or verb.base_relation not in {"root", "conj", "parataxis"}:
        return None
    start = min(t.index for t in [verb, *auxiliaries(view, verb)])
    words = list(view.tokens[start : verb.index + 1])
    for part in view.children(verb, "iobj", "obj", "compound:prt"):
        words += view.phrase(part)
    if words[0].tag == "MD" or view.has_child(verb, "obj", {"this", "that", "it"}):
        return None
    if word_count(words) > _LONGEST_CLAIM or words[0].text[0] in "'’" or has_any(words, {","}):
        return None
    that = new("that" if view.has_child(said, "mark", {"that"}) else "")
    opening = view.tokens[max(t.index for t in words) + 1 :][:1]
    if has_any(opening, {"how", "what", "why", "who", "where", "which", "of", "about"}):
        return None
    return Scope(view.stop, before=(speaker, view.copy(words), that))


def _closing(view: View, verb: Token, start: int) -> Scope | None:
    """For ", she said", which must run from `start` to the end of the sentence."""
    speaker = _speaker(view, verb)
    start -= view.word(start - 1) == ","
    if speaker is None or view.word(start) != "," or view.depths[start]:
        return None
    if view.phrase(verb)[-1].index + 1 < view.stop or base_form(verb) in {"tell", "point"}:
        return None
    # After a colon or a semicolon, the words before it may not be the speaker's.
    if any(t.text in {":", ";"} and not view.depths[t.index] for t in view.tokens[:start]):
        return None
    said = view.copy([*auxiliaries(view, verb), verb])
    return Scope(start, after=(new(","), speaker, said))


def _source(view: View, is_repeated: bool) -> Scope | None:
    """For "according to", at either end of the sentence."""
    start = next((t.index for t in view.tokens if t.lower == "according"), None)
    if start is None or view.depths[start]:
        return Scope(view.stop)
    phrase: Sequence[Token] = trimmed(view.phrase(view.tokens[max(0, view.tokens[start].head)]))
    # "Set according to the rate" names no source.
    is_manner = start > 1 and view.tokens[start - 1].pos != "PUNCT"
    if is_manner and not any(token.pos == "PROPN" for token in phrase):
        return Scope(view.stop)
    is_last = phrase[-1].index + 1 == view.stop and view.word(start - 1) == ","
    end = start - 1 if is_last else view.stop
    # With no comma before it, it is the source of its own clause alone.
    if is_manner or not is_repeated:
        return Scope(end)
    if phrase[0].index != start or word_count(phrase) > 7 or has_any(phrase, {"a", "an", ","}):
        return None
    return Scope(end, after=(new(","), view.copy(phrase)))
