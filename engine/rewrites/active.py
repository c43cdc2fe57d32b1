"""Turns a passive into an active sentence."""

from plainly.engine.paragraph import Paragraph
from plainly.engine.report import Finding, Suggestion


def can_take_agent(paragraph: Paragraph, finding: Finding) -> bool:
    return False


def with_agent(paragraph: Paragraph, finding: Finding, agent: str) -> Suggestion | None:
    return None
