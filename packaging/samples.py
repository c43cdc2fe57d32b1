"""Writes a small document in every format that the app reads."""

import io
import random
import zipfile
from pathlib import Path

import docx
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from plainly.engine.document import open_document
from plainly.engine.readers import DEFAULT_READER
from plainly.engine.storage.adaptation import Adaptation, Level, save_adaptation

SENTENCES = (
    "The kite was lifted by the wind.",
    "The council spent $4,200 on 31 oak trees in May.",
    "Caterpillars become butterflies.",
    "Sediment accumulates at the café, and it is carried away by the meltwater.",
)
TEXT = " ".join(SENTENCES)

# Each address is a chance for a reader to go online. It is this machine's discard port.
_ADDRESS = "http://127.0.0.1:9"
_PAGE = (
    f'<?xml version="1.0" encoding="utf-8"?><!DOCTYPE html SYSTEM "{_ADDRESS}/page.dtd">'
    f'<html><head><link rel="stylesheet" href="{_ADDRESS}/page.css"/></head>'
    f'<body><p>{TEXT}</p><img src="{_ADDRESS}/kite.png"/></body></html>'
)
_OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"
_TEXTS = {
    ".txt": TEXT,
    ".md": f"# Kites\n\n{TEXT}\n\n![]({_ADDRESS}/kite.png)\n",
    ".markdown": TEXT,
    ".srt": f"1\n00:00:01,000 --> 00:00:09,000\n{TEXT}\n",
    ".vtt": f"WEBVTT\n\n00:01.000 --> 00:09.000\n{TEXT}\n",
    ".rtf": "{\\rtf1\\ansi " + TEXT.replace("é", "\\'e9") + "\\par}",
    **dict.fromkeys((".html", ".htm", ".xhtml"), _PAGE),
}
_ARCHIVES = {
    ".odt": {
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": f'<o:document-content xmlns:o="{_OPEN_DOCUMENT}:office:1.0" '
        f'xmlns:t="{_OPEN_DOCUMENT}:text:1.0"><o:body><o:text><t:p>{TEXT}</t:p></o:text>'
        "</o:body></o:document-content>",
    },
    ".epub": {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
        "book.opf": '<package><item id="a" href="a.xhtml"/><itemref idref="a"/></package>',
        "a.xhtml": _PAGE,
    },
}


def write_samples(folder: Path) -> None:
    """Each is named "leçon", and holds `TEXT`."""
    folder.mkdir(parents=True, exist_ok=True)
    path = (folder / "leçon").with_suffix
    for suffix, text in _TEXTS.items():
        path(suffix).write_text(text, "utf-8")
    for suffix, parts in _ARCHIVES.items():
        with zipfile.ZipFile(path(suffix), "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
    _write_word(path(".docx"))
    page = Canvas(str(path(".pdf")), pagesize=(1200, 800))
    page.drawString(72, 400, TEXT)
    page.save()
    levels = (Level(DEFAULT_READER, TEXT),)
    save_adaptation(Adaptation(open_document(path(".txt")), levels), path(".plainly"))


def _write_word(path: Path) -> None:
    # Noise does not compress, so the folder is large enough for `check` to start its processes.
    picture = io.BytesIO()
    Image.frombytes("RGB", (600, 600), random.Random(0).randbytes(3 * 600**2)).save(picture, "PNG")
    document = docx.Document()
    document.add_heading("Kites")
    document.add_paragraph(TEXT)
    document.add_picture(picture)
    document.save(str(path))
