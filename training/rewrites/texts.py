"""Paragraphs of news, textbooks and fiction from documents that the rules were not written on.

The rules were written on documents whose name has an even CRC-32, on The Great Gatsby and on
The Wonderful Wizard of Oz. These are the odd ones, and The Secret Garden.
"""

import random
import zlib
from collections.abc import Iterator
from pathlib import Path

from plainly.engine.measuring import measure
from plainly.engine.paragraph import Paragraph
from plainly.engine.text.layout import Layout, Markup, find_blocks
from training.data import rows

KINDS = ("news", "textbooks", "fiction")

_CORPORA = {"news": ("abc_news", "wikinews"), "textbooks": ("openstax",)}
_NOVEL = "books/the-secret-garden.md"


def unseen_documents(data: Path, kind: str) -> list[str]:
    return [
        row["text"]
        for corpus in _CORPORA[kind]
        for row in rows(data, f"unlabelled/{corpus}")
        if zlib.crc32(row["doc"].encode()) % 2
    ]


def unseen_paragraphs(data: Path, kind: str, seed: int) -> list[str]:
    """All of them, shuffled."""
    if kind == "fiction":
        found = (data / _NOVEL).read_text("utf-8").split("\n\n")
    else:
        found = [
            paragraph.replace("\n", " ")
            for text in unseen_documents(data, kind)
            for paragraph in text.split("\n\n")
        ]
    random.Random(seed).shuffle(found)
    return found


def measured(texts: list[str], kind: str) -> Iterator[Paragraph]:
    layout = Layout(Markup.MARKDOWN if kind == "fiction" else Markup.PLAIN)
    for text in texts:
        yield from measure(find_blocks(text, layout))
