"""The main window: puts the parts together, and keeps them in step with the settings."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QFont
from PySide6.QtWidgets import QMainWindow, QSplitter, QWidget

from plainly.engine.crash_log import log_path
from plainly.engine.readers import Reader, find_reader
from plainly.engine.rules import RULES
from plainly.engine.storage.settings import FONT_SIZES
from plainly.engine.text.blocks import Role
from plainly.gui import prompts
from plainly.gui.adapt.compare import ComparePane
from plainly.gui.adapt.levels import LevelTabs
from plainly.gui.adapt.review import ReviewBar
from plainly.gui.editing.context_menu import context_menu
from plainly.gui.editing.editor import Editor
from plainly.gui.editing.find_bar import FindBar
from plainly.gui.editing.legend import TINTS, Legend
from plainly.gui.editing.marks import Marks
from plainly.gui.editing.styling import Styling
from plainly.gui.editing.welcome import Welcome
from plainly.gui.files.commands import FileCommands
from plainly.gui.files.history import History
from plainly.gui.flag_actions import FlagActions
from plainly.gui.live import LiveAnalysis
from plainly.gui.menus import Menus
from plainly.gui.notices import Notices
from plainly.gui.panel.outline import Outline
from plainly.gui.panel.side_panel import SidePanel
from plainly.gui.preferences import Preferences
from plainly.gui.status import Status
from plainly.gui.theme import apply_theme, theme
from plainly.gui.widgets import column
from plainly.gui.work import Work

_BOOK_FONTS = ["Georgia", "Charter", "Noto Serif", "Liberation Serif", "DejaVu Serif"]
# A short article needs no outline unless the user asks for it.
_SECTIONS_FOR_OUTLINE = 5


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        apply_theme(preferences.current.theme)
        self._theme = theme()
        self.drafting = self.outline_asked = self._is_closed = False
        self.work = Work(self, find_reader(preferences.current.reader))
        self.editor = Editor("Your text")
        self.live = LiveAnalysis(self.editor, preferences.current.options())
        self.marks, self._styling = Marks(self.live), Styling(self.live)
        self.flags = FlagActions(self.live, self.work, preferences)
        self.notices, self.legend, self.status = Notices(), Legend(), Status(self.live)
        self.files = FileCommands(self.editor, self.work, self.notices, History(preferences))
        self.welcome = Welcome(self.editor, self.files.choose_and_open, self.files.open_sample)
        self.panel, self.outline = SidePanel(self.live, self.flags), Outline(self.live)
        self.review, self.find_bar = ReviewBar(self.live, self.flags), FindBar(self.live)
        self.compare, self.levels = ComparePane(self.live, self.work), LevelTabs(self.work)
        self.menus = Menus(self)
        self._arrange()
        self._connect()
        self._turn_page()
        self.refresh()
        self.notices.post("settings", preferences.problem)

    def choose_reader(self, reader: Reader) -> None:
        work, answer = self.work, ""
        if len(work.levels) > 1 and all(level.reader != reader for level in work.levels):
            question = f"There is no level for {reader.label} yet."
            change = f"Make {work.reader.label} into it"
            answer = prompts.ask(
                self, question, "", "Add it as a copy of this one", change, "Cancel"
            )
        if answer == "Cancel":
            self.menus.refresh()
            return
        if answer.startswith("Add"):
            work.add_level(reader, work.page.text())
        work.set_reader(reader)
        self.preferences.set(reader=reader.key)

    def zoom(self, steps: int) -> None:
        size = self.preferences.current.font_size + steps
        self.preferences.set(font_size=min(max(size, FONT_SIZES[0]), FONT_SIZES[-1]))

    def set_drafting(self, drafting: bool) -> None:
        self.drafting = drafting
        if drafting:
            self.review.finish()
            self.compare.set_open(False)
        self.refresh()

    def set_comparing(self, comparing: bool) -> None:
        self.compare.set_open(comparing)
        self.refresh()
        self._texts.setSizes([1000, 1000])

    def refresh(self) -> None:
        settings, work = self.preferences.current, self.work
        apply_theme(settings.theme)
        font = QFont([settings.font] if settings.font else _BOOK_FONTS, settings.font_size)
        for editor in (self.editor, self.compare.editor):
            editor.use_font(font)
        if self._theme is not theme():
            self._theme = theme()
            self._styling.refresh()
            self.compare.styling.refresh()
            self.panel.describe_sentence(again=True)
        terms = frozenset(term for term, _ in work.glossary)
        self.editor.markup = work.original.layout.markup
        self.live.configure(
            work.original.layout, replace(settings.options(terms), reader=work.reader)
        )
        self.setWindowTitle(f"{work.name.replace('[*]', '[*][*]')}[*] – Plainly")
        self.setWindowModified(work.modified)
        self.panel.setVisible(not self.drafting)
        self.marks.show(tints=self._tinted, flags=not self.drafting)
        self._follow_analysis()

    def changeEvent(self, event: QEvent) -> None:
        # Network drives send no word of a change, so coming back to the window is a cue to look.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.files.disk.look_soon()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        if not self.files.may_leave():
            event.ignore()
            return
        self._is_closed = True
        self.preferences.changed.disconnect(self.refresh)
        self.preferences.set(
            window=_encoded(self.saveGeometry()), panes=_encoded(self._panes.saveState())
        )
        self.hide()
        self.files.disk.follow(None)
        self.files.autosave.close()
        for live in (self.live, self.compare.original):
            live.stop()
        self.closed.emit()

    @property
    def _tinted(self) -> bool:
        """Tints would hide the marks of a comparison."""
        return self.preferences.current.tint and not self.drafting and self.compare.isHidden()

    def _arrange(self) -> None:
        own, centre = QWidget(), QWidget()
        own.setLayout(column(self.compare.after, self.editor, spacing=0))
        self._texts = _splitter(self.compare, own)
        stack = column(
            self.notices,
            self.levels,
            self._texts,
            self.find_bar,
            self.review,
            self.legend,
            spacing=0,
        )
        stack.setStretchFactor(self._texts, 1)
        centre.setLayout(stack)
        self._panes = _splitter(self.outline, centre, self.panel)
        self._panes.setStretchFactor(1, 1)
        self._panes.setSizes([330, 800, 390])
        self.setCentralWidget(self._panes)
        self.setStatusBar(self.status)
        # The title bar needs room too.
        self.resize((self.screen().availableSize() - QSize(16, 48)).boundedTo(QSize(1280, 860)))
        settings = self.preferences.current
        self.restoreGeometry(_decoded(settings.window))
        self._panes.restoreState(_decoded(settings.panes))
        self.editor.setFocus()

    def _connect(self) -> None:
        self.preferences.changed.connect(self.refresh)
        self.preferences.troubled.connect(self._report_settings)
        self.work.turned.connect(self._turn_page)
        self.work.changed.connect(self.refresh)
        self.work.loaded.connect(lambda: self.set_comparing(False))
        self.live.settled.connect(self._follow_analysis)
        self.live.failed.connect(self._report_failure)
        self.compare.original_scored.connect(self.panel.text.set_original)
        self.review.toggled.connect(self._make_room_for_review)
        for source in (self.panel.sentence, self.review):
            source.lit.connect(self.marks.light_up)
        for reporter in (self.files, self.flags):
            reporter.reported.connect(self.status.say)
        self.editor.zoomed.connect(self.zoom)
        self.editor.filled_by_paste.connect(self.work.adopt_paste)
        # Queued, since a question asked during a drop would freeze the program it came from.
        self.editor.file_dropped.connect(self.files.open, Qt.ConnectionType.QueuedConnection)
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(self._show_context_menu)

    def _turn_page(self) -> None:
        self.editor.show_page(self.work.page, self.work.original.layout.markup)
        self.editor.setFocus()

    def _follow_analysis(self) -> None:
        snapshot = self.live.snapshot
        if self.live.is_fresh:
            self.notices.post("engine", "")
            self.notices.post("dictionary", snapshot.dictionary_problem)
            self.notices.post(
                "analysis",
                " ".join(snapshot.notices)
                if snapshot.summary.words or len(snapshot.notices) > 1
                else "",
            )
        present = {flag.finding.rule for flag in snapshot.flags if not self.drafting}
        tints = list(TINTS) if self._tinted and snapshot.sentences else []
        self.legend.explain(tints + [name for name in RULES if name in present])
        headings = sum(block.role == Role.HEADING and block.level > 0 for block in snapshot.blocks)
        wanted = self.outline_asked or (
            self.preferences.current.show_outline and headings >= _SECTIONS_FOR_OUTLINE
        )
        self.outline.setVisible(wanted and not self.drafting and self.compare.isHidden())
        self.menus.refresh()

    def _make_room_for_review(self, reviewing: bool) -> None:
        self.panel.shows_flags = not reviewing
        self.panel.describe_sentence()
        if reviewing:
            self.set_drafting(False)

    def _show_context_menu(self, point: QPoint) -> None:
        menu = context_menu(self.live, self.flags, point)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.editor.viewport().mapToGlobal(point))

    def _report_settings(self, problem: str) -> None:
        self.notices.post("settings", problem)

    def _report_failure(self, cause: str) -> None:
        message = (
            f"Plainly could not analyse this text ({cause}). You can still edit and save it. "
            f"Details are in {log_path()}."
        )
        self.notices.post("engine", message, [("Try again", self.live.start_afresh)])


def _splitter(*panes: QWidget) -> QSplitter:
    splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
    for pane in panes:
        splitter.addWidget(pane)
    return splitter


def _encoded(state: QByteArray) -> str:
    return bytes(state.toBase64().data()).decode()


def _decoded(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="ignore"))
