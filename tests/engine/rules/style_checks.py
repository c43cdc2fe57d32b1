"""Runs one of the rules that are off by default, through the whole analysis."""

from plainly.engine.analyzer import shifted
from plainly.engine.options import Options
from plainly.engine.reporting import review_text
from plainly.engine.rules import RULES
from plainly.engine.text.layout import Layout, Markup


def findings(rule, text, strictness=0, dialect="en_US"):
    switches = {name: name == rule for name in RULES}
    options = Options(rules=switches, strictness={rule: strictness}, dialect=dialect)
    reviews = review_text(text, Layout(Markup.MARKDOWN), options)
    return [shifted(finding, r.block.start) for r in reviews for finding in r.findings]


def marked(rule, text, **settings):
    return [text[finding.start : finding.end] for finding in findings(rule, text, **settings)]


def fixed(rule, text):
    """The text after each suggestion of its only finding."""
    (finding,) = findings(rule, text)
    return [text[: s.start] + s.replacement + text[s.end :] for s in finding.suggestions]
