"""Rewrites a text's sentence through the real parser, whether or not a reader would be told to."""

from plainly.engine.measuring import measure
from plainly.engine.rewrites.active import make_active
from plainly.engine.rewrites.split import find_splits
from plainly.engine.text.layout import Layout, Markup, find_blocks


def measured(text, markup=Markup.MARKDOWN):
    (block,) = find_blocks(text, Layout(markup))
    return block, measure([block])[0]


def applied(text, block, suggestion):
    start, end = block.start + suggestion.start, block.start + suggestion.end
    return text[:start] + suggestion.replacement + text[end:]


def splits(text, markup=Markup.MARKDOWN):
    """The text after each split that is offered."""
    block, paragraph = measured(text, markup)
    offers = [s for each in paragraph.sentences for s in find_splits(paragraph, each).suggestions]
    return [applied(text, block, suggestion) for suggestion in offers]


def actives(text, markup=Markup.MARKDOWN):
    block, paragraph = measured(text, markup)
    offers = [make_active(paragraph, s, p) for s in paragraph.sentences for p in s.passives]
    return [applied(text, block, suggestion) for suggestion in offers if suggestion]
