"""Marks the verb group of a passive, unless it is a set phrase that nobody would rewrite."""

from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rewrites.active import make_active
from plainly.engine.rules.base import Profile
from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Parse, Token

_ALWAYS_SET = frozenset(
    "born reborn located situated headquartered based nicknamed titled subtitled dubbed termed"
    " married divorced widowed orphaned accustomed acquainted destined reputed rumoured rumored"
    " pronounced spelled spelt seated stranded".split()
)
_SET_PAIRS = frozenset(
    tuple(pair.split("+"))
    for pair in """
    supposed+to meant+to bound+to obliged+to entitled+to engaged+to set+to scheduled+to slated+to
    known+as known+for named+after named+for made+of made+up composed+of comprised+of related+to
    associated+with involved+in concerned+with concerned+about interested+in dressed+in
    compared+to compared+with opposed+to referred+to derived+from descended+from faced+with
    dedicated+to devoted+to committed+to
    """.split()
)
_NAMING = frozenset({"called", "named", "renamed", "entitled"})
_NOT_A_NAME = frozenset({"ADP", "PART", "SCONJ", "CCONJ", "ADV"})

_WITH_DOER = (
    "Passive: the doer comes after the action. That is fine if the sentence is about what it was"
    " done to. Otherwise readers follow more easily when the doer comes first."
)
_WITHOUT_DOER = (
    "Passive: it does not say who did this. That is fine if the doer is unknown or does not"
    " matter. If readers need to know, name the doer and put them first."
)
_SHORTENED = (
    "A shortened passive: words such as “that was” are left out, so new readers can take this for"
    " the main verb. If they might, say who did it, or give it a sentence of its own."
)


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        for passive in sentence.passives:
            if is_set_phrase(sentence.parse, passive):
                continue
            start, end = sentence.span(passive.first, passive.verb)
            active = make_active(paragraph, sentence, passive) if passive.agent else None
            rewrites = (active,) if active else ()
            yield Finding("passive", start, end, _message(passive), passive.kind, rewrites)


def is_set_phrase(parse: Parse, passive: Passive) -> bool:
    verb = passive.verb
    if verb.lower in {"born", "based", "located", "situated"}:
        return True
    if not passive.agent and _is_hyphenated(parse, verb):
        return True  # A compound such as "short-lived" describes a state.
    if passive.agent:
        return verb.lower == "followed" and passive.kind == "reduced"
    following = parse.tokens[verb.index + 1 : verb.index + 2]
    if verb.lower in _NAMING and following:
        is_name = following[0].pos not in _NOT_A_NAME and following[0].text not in ".,;"
        if is_name or (parse.children(verb, "xcomp") and following[0].lower != "to"):
            return True
    return verb.lower in _ALWAYS_SET or any((verb.lower, t.lower) in _SET_PAIRS for t in following)


def _is_hyphenated(parse: Parse, verb: Token) -> bool:
    before = parse.tokens[verb.index - 1]
    return before.text == "-" and before.end == verb.start


def _message(passive: Passive) -> str:
    if passive.kind == "reduced":
        return _SHORTENED
    return _WITH_DOER if passive.agent else _WITHOUT_DOER
