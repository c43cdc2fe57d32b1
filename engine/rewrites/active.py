"""Turns a passive into an active sentence. The doer is the writer's: none is ever invented."""

from functools import lru_cache

from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding, Suggestion
from plainly.engine.rewrites.doer import Doer, named_doer, typed_doer
from plainly.engine.rewrites.draft import new, plain_text
from plainly.engine.rewrites.passive_clauses import rearranged
from plainly.engine.rewrites.phrases import view_of
from plainly.engine.rewrites.source import suggest
from plainly.engine.rewrites.verbs import Number
from plainly.engine.rewrites.whole import keeps_facts
from plainly.engine.syntax.parser import MAX_TOKENS, parse
from plainly.engine.syntax.passives import Passive

_LABEL = "Make it active"
_ANYONE = Doer(new("Kim"), Number.ONE, is_particular=True)


def make_active(
    paragraph: Paragraph, sentence: MeasuredSentence, passive: Passive
) -> Suggestion | None:
    """The rewrite of a passive that names its doer."""
    if len(sentence.parse.tokens) > MAX_TOKENS:
        return None
    view = view_of(paragraph, sentence)
    doer = named_doer(view, passive)
    pieces = rearranged(view, passive.verb, doer) if doer else []
    text = plain_text(sentence.parse.text, pieces)
    if not pieces or not keeps_facts(sentence.parse, text):
        return None
    suggestion = suggest(paragraph, sentence, pieces, _LABEL)
    return suggestion if suggestion and _is_still_clause(sentence, text) else None


def can_take_agent(paragraph: Paragraph, finding: Finding) -> bool:
    """Whether to ask "Who did it?". It parses nothing. The finding's offsets are the block's."""
    return _with_doer(paragraph, finding, _ANYONE) is not None


def with_agent(paragraph: Paragraph, finding: Finding, agent: str) -> Suggestion | None:
    """The active sentence, with the user's answer to "Who did it?" as its subject."""
    doer = typed_doer(agent)
    return _with_doer(paragraph, finding, doer, is_checked=True) if doer else None


def _with_doer(
    paragraph: Paragraph, finding: Finding, doer: Doer, is_checked: bool = False
) -> Suggestion | None:
    found = _passive_of(paragraph, finding)
    if found is None:
        return None
    sentence, passive = found
    view = view_of(paragraph, sentence)
    # The parser sometimes misses the doer, and the sentence must not end up with two.
    parts = [part for obj in view.children(passive.verb, "obj") for part in view.children(obj)]
    if passive.agent or any(view.has_child(part, "case", {"by"}) for part in parts):
        return None
    pieces = rearranged(view, passive.verb, doer)
    if not pieces:
        return None
    if is_checked and not _is_still_clause(sentence, plain_text(view.parse.text, pieces)):
        return None
    return suggest(paragraph, sentence, pieces, _LABEL)


def _passive_of(paragraph: Paragraph, finding: Finding) -> tuple[MeasuredSentence, Passive] | None:
    for sentence in paragraph.sentences:
        is_here = finding.rule == "passive" and sentence.start <= finding.start < sentence.end
        if is_here and len(sentence.parse.tokens) <= MAX_TOKENS:
            for passive in sentence.passives:
                if sentence.span(passive.verb)[1] == finding.end:
                    return sentence, passive
    return None


def _is_still_clause(sentence: MeasuredSentence, text: str) -> bool:
    return not sentence.parse.is_clause() or _reads_as_clause(text)


@lru_cache(maxsize=4096)
def _reads_as_clause(text: str) -> bool:
    """Parsing is the only slow step. Caching it by the text keeps no old paragraph alive."""
    parsed = parse(text)
    # The parser often takes the present tense after a plural for an infinitive.
    is_plural_verb = parsed.root.tag == "VB" and not parsed.children(parsed.root, "aux", "mark")
    return parsed.is_clause() or is_plural_verb
