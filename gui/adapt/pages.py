"""Shows and prints the pages of a PDF."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from plainly.engine.output.handout import page_count, page_images
from plainly.gui.theme import theme

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_SCREEN_DPI, _PRINT_DPI = 110, 300
_GAP = 14
_KEPT_PAGES = 6
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def local_paper() -> str:
    return "letter" if QLocale.system().territory() in _LETTER_COUNTRIES else "a4"


def _image(pdf: bytes, index: int, dpi: float) -> QImage:
    (page,) = page_images(pdf, dpi, slice(index, index + 1))
    return QImage(
        page.rgb, page.width, page.height, 3 * page.width, QImage.Format.Format_RGB888
    ).copy()


class PagePreview(QAbstractScrollArea):
    """Draws only the pages in view, since a handout may be a whole book."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the pages")
        self.pdf = b""
        self._count, self._shape = 0, 1.3
        self._images: dict[int, QImage] = {}
        self.verticalScrollBar().setSingleStep(40)

    def show_pdf(self, pdf: bytes) -> None:
        self.pdf, self._count, self._images = pdf, page_count(pdf), {}
        self._shape = self._page(0).height() / self._page(0).width()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(event.rect(), QColor(theme().line))
            for index in range(self._count):
                if (box := self._box(index)).intersects(QRectF(event.rect())):
                    painter.drawImage(box, self._page(index))

    def _box(self, index: int) -> QRectF:
        width = self.viewport().width() - 2 * _GAP
        top = _GAP + index * (width * self._shape + _GAP) - self.verticalScrollBar().value()
        return QRectF(_GAP, top, width, width * self._shape)

    def _fit(self) -> None:
        height = _GAP + self._count * (self._box(0).height() + _GAP)
        self.verticalScrollBar().setRange(0, max(0, round(height) - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def _page(self, index: int) -> QImage:
        if index not in self._images:
            self._images = dict(list(self._images.items())[-_KEPT_PAGES:])
            self._images[index] = _image(self.pdf, index, _SCREEN_DPI * self.devicePixelRatio())
        return self._images[index]


def print_pdf(parent: QWidget, pdf: bytes, paper: str) -> str:
    """Asks for a printer and prints. Returns what went wrong, if anything."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize.PageSizeId.A4 if paper == "a4" else QPageSize.PageSizeId.Letter)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, page_count(pdf))
    if dialog.exec() and not send_to_printer(pdf, printer):
        return "The printer could not be used. Check it, or save the handout as a PDF."
    return ""


def send_to_printer(pdf: bytes, printer: "QPrinter") -> bool:
    # The pages have their own margins.
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        return False
    pages = range(page_count(pdf))[max(printer.fromPage() - 1, 0) : printer.toPage() or None]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    for sheet, index in enumerate(list(pages) * copies):
        if sheet:
            printer.newPage()
        image, area = _image(pdf, index, _PRINT_DPI), painter.viewport()
        scale = min(area.width() / image.width(), area.height() / image.height())
        painter.drawImage(QRectF(0, 0, image.width() * scale, image.height() * scale), image)
    return painter.end()
