"""Places, joins and removes whole paragraphs without making a Word document invalid."""

from collections.abc import Iterator
from copy import deepcopy

from plainly.engine.formats.archive import Element, local_name
from plainly.engine.formats.docx.build import Builder
from plainly.engine.formats.docx.package import (
    attribute,
    child,
    is_property,
    mark_is_deleted,
    neighbour,
    properties,
    remove,
)


def between(first: Element, last: Element) -> Iterator[Element]:
    """The paragraphs from `first` to `last`, or as far as paragraphs follow each other."""
    paragraph: Element | None = first
    while paragraph is not None:
        yield paragraph
        paragraph = None if paragraph is last else neighbour(paragraph)


def can_join(first: Element, last: Element) -> bool:
    span = list(between(first, last))
    return (
        span[-1] is last
        and child(first, "pPr", "sectPr") is None
        and not any(holds_objects(paragraph) for paragraph in span[1:-1])
    )


def holds_objects(paragraph: Element) -> bool:
    objects = paragraph.iter("{*}drawing", "{*}pict", "{*}object", "{*}oMath", "{*}sectPr")
    breaks = paragraph.iter("{*}br")
    return next(objects, None) is not None or any(attribute(b, "type") == "page" for b in breaks)


def merge(span: list[Element], like: Element) -> None:
    """Makes one paragraph with the style of `like`."""
    last = span[-1]
    section = child(last, "pPr", "sectPr")
    if like is not last:
        remove(child(last, "pPr"))
        if (settings := child(like, "pPr")) is not None:
            last.insert(0, deepcopy(settings))
            _undelete_mark(last)
        if section is not None:
            settings = properties(last, "pPr")
            settings.insert(len(settings) - (child(settings, "pPrChange") is not None), section)
    _prepend(last, [node for paragraph in span[:-1] for node in _content(paragraph)])
    for paragraph in span[:-1]:
        remove(paragraph)


def dissolve(paragraph: Element) -> bool:
    """Removes an emptied paragraph if it can go, handing its anchors to a neighbour."""
    above, below = neighbour(paragraph, before=True), neighbour(paragraph)
    if above is not None:
        above.extend(_content(paragraph))
        if below is not None and not mark_is_deleted(paragraph):
            _undelete_mark(above)
    elif below is not None:
        _prepend(below, _content(paragraph))
    elif _content(paragraph) or not _is_spare(paragraph):
        return False
    remove(paragraph)
    return True


def _is_spare(paragraph: Element) -> bool:
    """Cells and the body must end with a paragraph, and two tables need one between them."""
    after = paragraph.getnext()
    first = all(is_property(sibling) for sibling in paragraph.itersiblings(preceding=True))
    return first and after is not None and local_name(after) in {"tbl", "sdt"}


def make_plain(paragraph: Element) -> None:
    """Keeps an emptied paragraph from showing a bullet, or a blank entry in the contents."""
    remove(child(paragraph, "pPr", "numPr"))
    style = child(paragraph, "pPr", "pStyle")
    if (attribute(style) or "").lower().startswith(("heading", "list")):
        remove(style)


def place(
    paragraph: Element, above: Element | None, below: Element | None, body: Element, *, stay: bool
) -> None:
    """Puts a paragraph between two others. It leaves the table of `above` unless told to `stay`."""
    if above is not None:
        inside = stay or (below is not None and _outermost(above) is _outermost(below))
        before = above if inside else _outermost(above)
        before.addnext(paragraph)
        _undelete_mark(before)
    elif below is not None:
        _outermost(below).addprevious(paragraph)
    else:
        body.insert(len(body) - (child(body, "sectPr") is not None), paragraph)


def settle_last_marks(inserted: list[Element], builder: Builder) -> None:
    """Word cannot remove the last mark of a cell or a document, so the mark before is tracked."""
    ours = set(inserted)
    for last in inserted:
        if last.getparent() is None or neighbour(last) is not None:
            continue
        above = neighbour(last, before=True)
        while above in ours:
            above = neighbour(above, before=True)
        if above is not None and not mark_is_deleted(above) and _style(above) == _style(last):
            remove(child(last, "pPr", "rPr", "ins"))
            builder.mark(above, "ins")


def _style(paragraph: Element) -> str | None:
    return attribute(child(paragraph, "pPr", "pStyle"))


def _outermost(paragraph: Element) -> Element:
    return [paragraph, *paragraph.iterancestors("{*}tbl", "{*}p")][-1]


def _undelete_mark(paragraph: Element) -> None:
    for name in ("del", "moveFrom"):
        remove(child(paragraph, "pPr", "rPr", name))


def _content(paragraph: Element) -> list[Element]:
    return [node for node in paragraph if not is_property(node)]


def _prepend(paragraph: Element, nodes: list[Element]) -> None:
    start = int(child(paragraph, "pPr") is not None)
    paragraph[start:start] = nodes
