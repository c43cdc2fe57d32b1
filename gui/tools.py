"""Commands that open a dialog on the window's text. Each dialog is imported when first used."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFileDialog

from plainly.engine.document import DocumentError
from plainly.engine.formats.atomic import write_atomically
from plainly.gui import prompts
from plainly.gui.snapshot import Snapshot

if TYPE_CHECKING:
    from plainly.gui.window import Window


class Tools:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def key_terms(self) -> None:
        from plainly.engine.vocabulary.key_terms import propose_key_terms
        from plainly.gui.adapt.key_terms import KeyTermsDialog

        if snapshot := self._finished_analysis():
            work = self._window.work
            KeyTermsDialog(
                self._window, work, propose_key_terms(snapshot.reviews, work.reader)
            ).open()

    def handout(self) -> None:
        from plainly.gui.adapt.handout import HandoutDialog

        window = self._window
        if snapshot := self._finished_analysis():
            proposal = window.files.proposal(f"{window.work.reader.label} handout", {".pdf": "PDF"})
            HandoutDialog(window, window.work, snapshot, window.preferences, proposal).open()

    def report(self) -> None:
        from plainly.engine.output.report import report_bytes
        from plainly.gui.adapt.pages import local_paper

        window, kinds = self._window, {".html": "Web page", ".pdf": "PDF"}
        snapshot = self._finished_analysis()
        path = snapshot and prompts.choose_to_save(
            window, window.files.proposal("report", kinds), kinds
        )
        if not snapshot or not path:
            return
        paper = local_paper()
        parts = Path(window.work.name).stem, snapshot.job.text, snapshot.reviews, window.work.reader
        try:
            data = prompts.wait_for(
                window,
                "Writing the report…",
                lambda: report_bytes(*parts, path.suffix.lower(), paper),
            )
            write_atomically(path, data)
            window.status.say(f"Saved {path.name}")
        except DocumentError as error:
            prompts.tell(window, f"“{path.name}” was not saved.", str(error))

    def all_scores(self) -> None:
        from plainly.gui.dialogs.help import ScoresDialog

        if snapshot := self._finished_analysis():
            ScoresDialog(self._window, snapshot.summary).open()

    def check_folder(self) -> None:
        from plainly.gui.dialogs.folder import FolderDialog

        window = self._window
        if folder := QFileDialog.getExistingDirectory(
            window, "Check a folder", str(window.files.history.folder)
        ):
            dialog = FolderDialog(window, Path(folder), window.preferences.current.options())
            dialog.chosen.connect(window.files.open)
            dialog.open()

    def dictionary(self) -> None:
        from plainly.gui.dialogs.dictionary import DictionaryDialog

        cursor = self._window.editor.textCursor()
        if not cursor.hasSelection():
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        dialog = DictionaryDialog(self._window, cursor.selectedText()[:60].strip())
        dialog.saved.connect(self._window.live.start_afresh)
        dialog.open()

    def dismissed(self) -> None:
        from plainly.gui.dialogs.dismissed import DismissedDialog

        DismissedDialog(self._window, self._window.preferences).open()

    def options(self) -> None:
        from plainly.gui.dialogs.options import OptionsDialog

        OptionsDialog(self._window, self._window.preferences, self._window.editor.font()).open()

    def help(self) -> None:
        from plainly.gui.dialogs.help import HelpDialog

        HelpDialog(self._window).show()

    def about(self) -> None:
        from importlib.metadata import version

        detail = (
            "An offline writing assistant, free under the MIT licence. It uses Qt under the LGPL."
        )
        prompts.tell(self._window, f"Plainly {version('plainly')}", detail)

    def _finished_analysis(self) -> Snapshot | None:
        """Waits for it. None if there is no text, or the user or the engine gave up."""
        window = self._window
        if window.work.page.isEmpty():
            window.status.say("Open or paste a text first.")
            return None
        return window.live.snapshot if prompts.wait_for_analysis(window, window.live) else None
