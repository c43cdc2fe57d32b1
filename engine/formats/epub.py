"""Reads the chapters of an EPUB book in their order."""

from collections import Counter

from plainly.engine.formats.archive import Archive, locked, part_name
from plainly.engine.formats.base import Imported, left_out
from plainly.engine.formats.errors import damaged
from plainly.engine.formats.webpage import decode_html, html_lines

_KIND = "EPUB book"
_ENCRYPTION = "META-INF/encryption.xml"


def read(data: bytes) -> Imported:
    archive = Archive(data, _KIND)
    start = archive.xml("META-INF/container.xml").find(".//{*}rootfile")
    if start is None:
        raise damaged(_KIND)
    index = start.get("full-path", "")
    package = archive.xml(index)
    items = {item.get("id"): item for item in package.iter("{*}item")}
    # Books often scramble their fonts only, which does no harm.
    ciphers = archive.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in archive else ()
    encrypted = {part_name("", cipher.get("URI", "")) for cipher in ciphers}

    lines = []
    skipped: Counter[str] = Counter()
    for name in dict.fromkeys(entry.get("idref") for entry in package.iter("{*}itemref")):
        item = items.get(name)
        part = "" if item is None else part_name(index, item.get("href", "").partition("#")[0])
        if part in encrypted:
            raise locked()
        if item is None or part not in archive:
            skipped["missing chapter"] += 1
        elif "nav" in item.get("properties", "").split():
            skipped["contents page"] += 1
        elif item.get("media-type", "").startswith("image/"):
            skipped["picture"] += 1
        else:
            lines += html_lines(decode_html(archive.text(part))[0], skipped, whole=True)
    if not lines and skipped["missing chapter"]:
        raise damaged(_KIND)
    return Imported.of(lines, left_out(skipped))
