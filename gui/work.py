"""What one window has open: a document, or an adaptation with several levels."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from plainly.engine.document import Document
from plainly.engine.readers import Reader
from plainly.engine.storage.adaptation import Adaptation, Glossary, Level
from plainly.gui.editing.page import Page


@dataclass
class OpenLevel:
    reader: Reader
    page: Page
    """Each level has its own, and so its own undo history."""


class Work(QObject):
    loaded = Signal()
    """Another document took the place of the last."""
    turned = Signal()
    """Another page is the current one."""
    began_adapting = Signal()
    changed = Signal()
    """Something other than the text changed."""
    edited = Signal()
    """Something that Save would write changed."""

    def __init__(self, parent: QObject, reader: Reader) -> None:
        super().__init__(parent)
        self.original = Document("")
        self.path: Path | None = None
        """Where Save writes. None until there is a place that it safely can."""
        self.adapting = False
        self.levels = [self._open_level(Level(reader, ""))]
        self.current = 0
        self.glossary: Glossary = ()
        self.source = ""
        self.is_orphaned = False
        """Whether its file has gone from the disk, which leaves this as the only copy."""
        self._unsaved_details = False

    @property
    def page(self) -> Page:
        return self.levels[self.current].page

    @property
    def reader(self) -> Reader:
        return self.levels[self.current].reader

    @property
    def modified(self) -> bool:
        edited = any(level.page.isModified() for level in self.levels)
        return edited or self._unsaved_details or self.is_orphaned

    @property
    def name(self) -> str:
        named = self.path or self.original.path
        return named.name if named else "Untitled"

    def as_adaptation(self) -> Adaptation:
        levels = tuple(Level(level.reader, level.page.text()) for level in self.levels)
        return Adaptation(self.original, levels, self.current, self.glossary, self.source)

    def load(
        self, work: Adaptation, path: Path | None, *, adapting: bool, saved: bool = True
    ) -> None:
        old = self.levels
        self.original, self.path, self.adapting = work.original, path, adapting
        self.levels = [self._open_level(level) for level in work.levels]
        self.current, self.glossary, self.source = work.current, work.glossary, work.source
        self._unsaved_details, self.is_orphaned = not saved, False
        self.turned.emit()
        self.loaded.emit()
        self.changed.emit()
        if not saved:
            self.edited.emit()
        for level in old:
            level.page.deleteLater()

    def load_document(self, document: Document, path: Path | None) -> None:
        self.load(Adaptation(document, (Level(self.reader, document.text),)), path, adapting=False)

    def mark_saved(self, path: Path) -> None:
        self.path, self._unsaved_details, self.is_orphaned = path, False, False
        for level in self.levels:
            level.page.setModified(False)
        self.changed.emit()

    def mark_unsaved(self) -> None:
        self._unsaved_details = True
        self.changed.emit()
        self.edited.emit()

    def set_orphaned(self, orphaned: bool) -> None:
        self.is_orphaned = orphaned
        self.changed.emit()
        self.edited.emit()

    def adopt_paste(self) -> None:
        """A paste that fills the page is a new original, unless the work already has a file."""
        if not (self.adapting or self.original.path):
            self.original = replace(self.original, text="")
        self.keep_as_original()

    def keep_as_original(self) -> None:
        """Text that came from no file becomes its own original, as it is now."""
        if not self.original.text.strip():
            self.original = replace(self.original, text=self.page.text())
            self.changed.emit()

    def start_adapting(self) -> None:
        """From here on Save writes a .plainly file, so the original cannot be overwritten."""
        if not self.adapting:
            self.keep_as_original()
            self.original = replace(self.original, path=self.original.path or self.path)
            self.adapting, self.path = True, None
            self.began_adapting.emit()
            self.mark_unsaved()

    def set_reader(self, reader: Reader) -> None:
        """Turns to the reader's level if there is one, else makes this level theirs."""
        readers = [level.reader for level in self.levels]
        if reader in readers:
            self.turn_to(readers.index(reader))
            return
        self.levels[self.current].reader = reader
        self.changed.emit()
        if self.adapting:
            self.mark_unsaved()

    def set_glossary(self, glossary: Glossary) -> None:
        if glossary != self.glossary:
            self.glossary = glossary
            self.start_adapting()
            self.mark_unsaved()

    def set_source(self, source: str) -> None:
        if source != self.source:
            self.source = source
            if self.adapting:
                self.mark_unsaved()

    def add_level(self, reader: Reader, text: str) -> None:
        self.start_adapting()
        self.levels.append(self._open_level(Level(reader, text)))
        self.turn_to(len(self.levels) - 1)
        self.mark_unsaved()

    def remove_level(self) -> None:
        removed = self.levels.pop(self.current)
        self.current = min(self.current, len(self.levels) - 1)
        self.turned.emit()
        self.mark_unsaved()
        removed.page.deleteLater()

    def turn_to(self, index: int) -> None:
        if index != self.current:
            self.current = index
            self.turned.emit()
            self.changed.emit()

    def _open_level(self, level: Level) -> OpenLevel:
        page = Page(self, level.text)
        page.modificationChanged.connect(self.changed)
        page.contentsChange.connect(self.edited)
        return OpenLevel(level.reader, page)
