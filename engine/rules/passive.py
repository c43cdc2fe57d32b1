"""Marks the verb group of a passive, unless it is a set phrase that nobody would rewrite."""

from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rewrites.active import make_active
from plainly.engine.rules.base import Profile
from plainly.engine.rules.set_phrases import is_set_phrase
from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Parse

# Below this, more than half of the be passives with no doer in a novel were states.
_LEAST_CHANCE = 0.95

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
            if is_set_phrase(sentence.parse, passive) or _is_misread(sentence.parse, passive):
                continue
            start, end = sentence.span(passive.first, passive.verb)
            active = make_active(paragraph, sentence, passive) if passive.agent else None
            rewrites = (active,) if active else ()
            yield Finding("passive", start, end, _message(passive), passive.kind, rewrites)


def _is_misread(parse: Parse, passive: Passive) -> bool:
    """Where the parser is known to take an active verb or an adjective for a passive."""
    is_doubtful = parse.passive_chances[passive.verb.index] < _LEAST_CHANCE
    if passive.kind == "be" and not passive.agent and is_doubtful:
        return True
    if passive.first.lower == "'s" and not passive.agent:
        # In "he's told the nurse", it stands for "has".
        return bool(parse.children(passive.verb, "obj", "iobj"))
    # A shortened passive is not the main verb, and "the cars passed by" has no doer to come.
    following = parse.tokens[passive.verb.index + 1 :][:2]
    is_stranded = len(following) == 2 and following[0].lower == "by" and following[1].text in ".,;"
    return passive.kind == "reduced" and (passive.verb.head < 0 or is_stranded)


def _message(passive: Passive) -> str:
    if passive.kind == "reduced":
        return _SHORTENED
    return _WITH_DOER if passive.agent else _WITHOUT_DOER
