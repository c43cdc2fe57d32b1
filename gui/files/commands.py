"""New, open and save, with every question that keeps text from being lost."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from plainly.engine.document import READABLE, WRITABLE, Document, DocumentError, open_document
from plainly.engine.storage.adaptation import SUFFIX, open_adaptation, save_adaptation
from plainly.engine.storage.recovery import Unsaved
from plainly.engine.text.layout import Layout, Markup
from plainly.gui import prompts
from plainly.gui.editing.editor import Editor
from plainly.gui.files.autosave import Autosave
from plainly.gui.files.disk import DiskWatch, digest_of
from plainly.gui.files.history import History
from plainly.gui.files.outside import TOPIC, OutsideChanges
from plainly.gui.notices import Notices
from plainly.gui.work import Work
from plainly.resources import RESOURCES

_ADAPTATION = {SUFFIX: "Plainly adaptation"}
_OTHER_WAYS = "File > Save a copy of this text writes one level for other programs."
_TEXT_MARKUPS = {".txt": Markup.PLAIN, ".md": Markup.MARKDOWN}


class FileCommands(QObject):
    reported = Signal(str)
    """A line for the status bar."""

    def __init__(self, editor: Editor, work: Work, notices: Notices, history: History) -> None:
        super().__init__(editor)
        self._editor, self._work, self._notices, self.history = editor, work, notices, history
        self.disk = DiskWatch(self)
        OutsideChanges(work, self.disk, notices, self._reload)
        self.autosave = Autosave(work, lambda: self.disk.digest)
        self.autosave.reported.connect(self._report_autosave)
        work.began_adapting.connect(self._explain_adapting)

    @property
    def _shown_file(self) -> Path | None:
        """Also a file that Save cannot write, such as a PDF."""
        return self._work.path or (None if self._work.adapting else self._work.original.path)

    def new(self) -> None:
        self._start(Document(""))

    def open_sample(self) -> None:
        self._start(
            Document((RESOURCES / "sample.md").read_text("utf-8"), layout=Layout(Markup.MARKDOWN))
        )

    def choose_and_open(self) -> None:
        if path := prompts.choose_to_open(
            self._editor, self.history.folder, READABLE | _ADAPTATION
        ):
            self.open(path)

    def open(self, path: Path) -> bool:
        path = path.absolute()
        return self.may_leave() and self._load(path, self.history.place_in(path))

    def restore(self, unsaved: Unsaved) -> None:
        self._work.load(unsaved.work, unsaved.path, adapting=unsaved.adapting, saved=False)
        self.disk.follow(unsaved.path, unsaved.digest)
        self.disk.look_soon()
        self._announce(
            ("Your unsaved work is back. Save it to keep it.", *unsaved.work.original.notices)
        )

    def may_leave(self) -> bool:
        """Offers to save. False if the user would rather stay, or saving failed."""
        if self._work.modified:
            question = f"Save your changes to “{self._work.name}”?"
            answer = prompts.ask(
                self._editor,
                question,
                "They are lost if you don’t.",
                "Save",
                "Don’t save",
                "Cancel",
            )
            if answer == "Cancel" or (answer == "Save" and not self.save()):
                return False
        if self._shown_file or not self._work.page.isEmpty():
            self.history.leave(self._shown_file, self._editor.textCursor().position())
        return True

    def save(self) -> bool:
        path = self._work.path
        if path is None:
            return self.save_as()
        on_disk = digest_of(path)
        if on_disk == self.disk.digest and not self._work.modified:
            return True
        if on_disk and on_disk != self.disk.digest:
            warning = (
                f"Another program has changed “{path.name}”.",
                "Saving over it loses those changes.",
            )
        elif on_disk and not self._work.adapting and not self.history.may_replace(path):
            warning = (
                f"Replace the original “{path.name}”?",
                "A copy leaves it as it was. Plainly asks once for each file.",
            )
        else:
            return self._write(path)
        answer = prompts.ask(self._editor, *warning, "Save a copy…", "Replace it", "Cancel")
        return (
            self._write(path) if answer == "Replace it" else answer != "Cancel" and self.save_as()
        )

    def save_as(self) -> bool:
        kinds = _ADAPTATION if self._work.adapting else self._kinds() | _ADAPTATION
        hint = _OTHER_WAYS if self._work.adapting else "Adapt > Handout makes a PDF."
        path = prompts.choose_to_save(self._editor, self.proposal("edited", kinds), kinds, hint)
        return path is not None and self._write(path)

    def export(self, *, track_changes: bool = False) -> None:
        """Saves a copy of the text that is showing, and carries on with the open file."""
        work = self._work
        kinds = {".docx": WRITABLE[".docx"]} if track_changes else self._kinds()
        proposal = self.proposal("changes" if track_changes else work.reader.label, kinds)
        path = prompts.choose_to_save(self._editor, proposal, kinds)
        if path and not prompts.is_original(self._editor, path, work.original):
            try:
                self._announce(
                    work.original.save(work.page.text(), path, track_changes=track_changes)
                )
                self.reported.emit(f"Saved a copy as {path.name}")
            except DocumentError as error:
                prompts.tell(self._editor, f"“{path.name}” was not saved.", str(error))

    def proposal(self, note: str, kinds: dict[str, str]) -> Path:
        """A name beside the open file, and never that file's own."""
        work = self._work
        known = [path for path in (work.path, work.original.path) if path]
        folder = next((path.parent for path in known if path.is_absolute()), self.history.folder)
        suffixes = [path.suffix.lower() for path in known]
        if work.original.layout.markup == Markup.MARKDOWN:
            suffixes.append(".md")
        suffix = next((suffix for suffix in suffixes if suffix in kinds), next(iter(kinds)))
        stem = known[0].stem if known else "Untitled"
        needs_note = note != "edited" or any(path.suffix.lower() == suffix for path in known)
        return folder / (f"{stem} ({note}){suffix}" if needs_note else stem + suffix)

    def _kinds(self) -> dict[str, str]:
        original = self._work.original
        own = original.path.suffix.lower() if original.path else ""
        return {
            suffix: WRITABLE[suffix]
            for suffix in (".docx", ".txt", ".md", own)
            if suffix in WRITABLE
        }

    def _start(self, document: Document) -> None:
        if self.may_leave():
            self._work.load_document(document, None)
            self.disk.follow(None)
            self._announce(())

    def _reload(self, path: Path) -> bool:
        return self._load(path, self._editor.textCursor().position())

    def _load(self, path: Path, position: int) -> bool:
        """A file that cannot be read changes nothing, so it can never be saved over."""
        doing, digest = f"Opening {path.name}…", digest_of(path) if path.is_file() else ""
        try:
            if path.suffix.lower() == SUFFIX:
                adaptation = prompts.wait_for(self._editor, doing, lambda: open_adaptation(path))
                self._work.load(adaptation, path, adapting=True)
            else:
                document = prompts.wait_for(self._editor, doing, lambda: open_document(path))
                self._work.load_document(
                    document, path if path.suffix.lower() in WRITABLE else None
                )
        except DocumentError as error:
            prompts.tell(self._editor, f"“{path.name}” could not be opened.", str(error))
            return False
        self.disk.follow(self._work.path, digest)
        self.history.visit(path)
        self._editor.go_to(position)
        self._announce(self._work.original.notices)
        return True

    def _write(self, path: Path) -> bool:
        """In the window's own thread, so that no edit can fall between reading and writing."""
        work, suffix = self._work, path.suffix.lower()
        try:
            if suffix == SUFFIX:
                work.keep_as_original()
                save_adaptation(work.as_adaptation(), path)
            notices = () if suffix == SUFFIX else work.original.save(work.page.text(), path)
        except DocumentError as error:
            detail = f"{error}\n\nYour text is still here, and the file on disk is unchanged."
            answer = prompts.ask(
                self._editor, f"“{path.name}” was not saved.", detail, "Save elsewhere…", "Cancel"
            )
            return answer != "Cancel" and self.save_as()
        if suffix == SUFFIX:
            work.start_adapting()
        markup = _TEXT_MARKUPS.get(suffix)
        if markup and work.original.layout.markup in set(_TEXT_MARKUPS.values()) - {markup}:
            work.original = replace(work.original, layout=Layout(markup))
        self.disk.follow(path)
        work.mark_saved(path)
        self.history.wrote(path)
        self._announce(notices)
        self.reported.emit(f"Saved {path.name}")
        return True

    def _announce(self, notices: tuple[str, ...]) -> None:
        self._notices.post(TOPIC, "")
        self._notices.post("file", "")
        self._notices.post("file", " ".join(notices))

    def _explain_adapting(self) -> None:
        self.disk.follow(None)
        if self._work.original.path:
            self._announce(
                (f"Save now makes a .plainly file, and leaves the original. {_OTHER_WAYS}",)
            )

    def _report_autosave(self, problem: str) -> None:
        self._notices.post("autosave", problem)
