"""A .docx file's parts, and the small XML helpers that its reader and writer share."""

from copy import deepcopy

from lxml import etree

from plainly.engine.formats.archive import Archive, Element, local_name, part_name
from plainly.engine.formats.errors import damaged

KIND = "Word document"


class Package:
    def __init__(self, data: bytes) -> None:
        self.archive = Archive(data, KIND)
        main = (part for kind, part in self._links("").values() if kind == "officeDocument")
        self._main = next((part for part in main if part in self.archive), "word/document.xml")
        self.root = self.archive.xml(self._main)
        body = self.root.find("{*}body")
        if body is None:
            raise damaged(KIND)
        self.body = body
        self.links = self._links(self._main)
        """The kind and the name of each part that the body uses, by relationship id."""

    def related(self, kind: str) -> list[Element]:
        parts = {part for its_kind, part in self.links.values() if its_kind == kind}
        return [self.archive.xml(part) for part in sorted(parts) if part in self.archive]

    def saved(self) -> bytes:
        xml = etree.tostring(self.root, xml_declaration=True, encoding="UTF-8", standalone=True)
        return self.archive.replacing(self._main, xml)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        folder, _, file = part.rpartition("/")
        name = f"{folder}/_rels/{file}.rels"
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                part_name(part, link.get("Target", "")),
            )
            for link in (self.archive.xml(name) if name in self.archive else ())
            if link.get("TargetMode") != "External"
        }


def named(like: Element, name: str) -> str:
    """`name` in the namespace of `like`, which differs between ordinary and strict files."""
    return like.tag[: like.tag.find("}") + 1] + name


def child(element: Element | None, *names: str) -> Element | None:
    for name in names:
        if element is not None:
            element = next(element.iterchildren(named(element, name)), None)
    return element


def attribute(element: Element | None, name: str = "val") -> str | None:
    return None if element is None else element.get(named(element, name))


def new(like: Element, name: str, **attributes: str) -> Element:
    return etree.Element(named(like, name), {named(like, k): v for k, v in attributes.items()})


def remove(element: Element | None) -> None:
    if element is not None and (parent := element.getparent()) is not None:
        parent.remove(element)


def shell(element: Element) -> Element:
    """A copy with the properties but none of the content."""
    copy = etree.Element(element.tag, {str(k): str(v) for k, v in element.items()})
    copy.extend([deepcopy(part) for part in element if is_property(part)])
    return copy


def is_property(element: Element) -> bool:
    return element.tag.endswith(("Pr", "}fldData"))


def properties(element: Element, name: str) -> Element:
    """The properties of a paragraph or a run, made if they are missing."""
    found = child(element, name)
    if found is None:
        found = new(element, name)
        element.insert(0, found)
    return found


def neighbour(paragraph: Element, *, before: bool = False) -> Element | None:
    """The paragraph right beside this one, if no table or the like comes between."""
    for sibling in paragraph.itersiblings(preceding=before):
        name = local_name(sibling)
        if not name.endswith(("Start", "End", "Err")):
            return sibling if name == "p" else None
    return None


def mark_is_deleted(paragraph: Element) -> bool:
    mark = child(paragraph, "pPr", "rPr")
    return child(mark, "del") is not None or child(mark, "moveFrom") is not None


def text_boxes(node: Element, *, fallback: bool = False) -> list[Element]:
    """The outermost text boxes in `node`. Word stores each twice: once for older programs."""
    found = []
    for box in node.iter("{*}txbxContent"):
        names = set()
        for above in box.iterancestors():
            if above is node:
                break
            names.add(local_name(above))
        hidden = names & {"txbxContent", "del", "moveFrom"}
        if not hidden and (fallback or "Fallback" not in names):
            found.append(box)
    return found
