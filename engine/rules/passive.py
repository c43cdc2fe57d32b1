"""Marks the verb group of a passive."""

from collections.abc import Iterator

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile, Rule


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    for sentence in paragraph.sentences:
        for passive in sentence.passives:
            start, end = sentence.span(passive.first, passive.verb)
            yield Finding("passive", start, end, "Passive voice.", passive.kind)


RULE = Rule("passive", "Passive", "The subject has the action done to it.", check)
