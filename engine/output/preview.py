"""Draws a PDF's pages, so that the preview and the printer show just what the file holds."""

from contextlib import closing
from dataclasses import dataclass

import pypdfium2

from plainly.engine.formats.pdf.pages import PDFIUM_LOCK


@dataclass(frozen=True, slots=True)
class PageImage:
    width: int
    height: int
    rgb: bytes
    """Three bytes a pixel, row after row from the top, with no padding."""


def page_count(pdf: bytes) -> int:
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def page_images(pdf: bytes, dpi: float, pages: slice = slice(None)) -> list[PageImage]:
    """A page at 300 dpi takes 25 MB, so take those of a long PDF a few at a time."""
    images = []
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document))[pages]:
            with (
                closing(document[index]) as page,
                closing(page.render(scale=dpi / 72, rev_byteorder=True)) as bitmap,
            ):
                pixels = bitmap.to_numpy()[:, :, :3].tobytes()
                images.append(PageImage(bitmap.width, bitmap.height, pixels))
    return images
