"""The menus and the toolbar."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from plainly.engine.readers import READERS
from plainly.engine.rules import RULES
from plainly.engine.storage.settings import Settings
from plainly.gui.editing.editor import Editor
from plainly.gui.tools import Tools
from plainly.gui.widgets import label, literal, named, tooltip

if TYPE_CHECKING:
    from plainly.gui.window import Window

Key = QKeySequence.StandardKey

# The toolbar's switches. The first rule of each gives its state; View > Marks has them singly.
_LAYERS = {
    "Split": ("split", "long"),
    "Passive": ("passive",),
    "Hard words": ("hard-word", "wordy"),
    "Style": ("adverb", "hedge", "repeat"),
    "Spelling": ("spelling",),
}
_STYLE_RULES = _LAYERS["Style"] + _LAYERS["Spelling"]


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window, self._tools = window, Tools(window)
        self.actions: dict[str, QAction] = {}
        """By title, without ampersands or dots."""
        self.layers: dict[str, QCheckBox] = {}
        self._switches: list[tuple[QAction | QCheckBox, Callable[[], bool]]] = []
        self.reader = named(QComboBox(maxVisibleItems=len(READERS)), "Reader")
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._view(bar.addMenu("&View"))
        self._adapt(bar.addMenu("&Adapt"))
        self._help(bar.addMenu("&Help"))
        self._toolbar(window.addToolBar("Tools"))

    def refresh(self) -> None:
        work = self._window.work
        for switch, is_on in self._switches:
            switch.setChecked(is_on())
        self.reader.setCurrentIndex(READERS.index(work.reader))
        self.actions["Remove this level"].setEnabled(len(work.levels) > 1)

    def _add(self, menu: QMenu, title: str, run: Callable[[], object], *keys: Key | str) -> QAction:
        action = menu.addAction(title)
        action.triggered.connect(lambda: run())
        bindings = [
            QKeySequence.keyBindings(k) if isinstance(k, Key) else [QKeySequence(k)] for k in keys
        ]
        # A key that is listed twice is ambiguous, and does nothing.
        action.setShortcuts(
            list({key.toString(): key for found in bindings for key in found}.values())
        )
        self.actions[title.replace("&", "").rstrip("…")] = action
        return action

    def _add_switch(
        self,
        menu: QMenu,
        title: str,
        is_on: Callable[[], bool],
        turn: Callable[[bool], object],
        *keys: str,
    ) -> None:
        action = self._add(menu, title, lambda: turn(not is_on()), *keys)
        action.setCheckable(True)
        self._switches.append((action, is_on))

    def _file(self, menu: QMenu) -> None:
        files, add = self._window.files, partial(self._add, menu)
        add("&New", files.new, Key.New)
        add("&Open…", files.choose_and_open, Key.Open)
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        add("Check a &folder…", self._tools.check_folder)
        menu.addSeparator()
        add("&Save", files.save, Key.Save)
        add("Save &as…", files.save_as, Key.SaveAs, "Ctrl+Shift+S")
        add("Save a &copy of this text…", files.export)
        add("Save with &tracked changes…", partial(files.export, track_changes=True))
        add("Save a r&eport…", self._tools.report)
        menu.addSeparator()
        add("Close &window", self._window.close, Key.Close)
        add("&Quit", QApplication.closeAllWindows, Key.Quit, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _edit(self, menu: QMenu) -> None:
        editor, finder, add = self._window.editor, self._window.find_bar, partial(self._add, menu)
        add("&Undo", editor.undo, Key.Undo)
        add("&Redo", editor.redo, Key.Redo)
        menu.addSeparator()
        add("Cu&t", lambda: self._focused_editor().cut(), Key.Cut)
        add("&Copy", lambda: self._focused_editor().copy(), Key.Copy)
        add("&Paste", lambda: self._focused_editor().paste(), Key.Paste)
        add("Paste as it &is", editor.paste_as_it_is, "Ctrl+Shift+V")
        add("Select &all", lambda: self._focused_editor().selectAll(), Key.SelectAll)
        menu.addSeparator()
        add("&Find…", partial(finder.start, replacing=False), Key.Find)
        add("Find &next", finder.find_next, Key.FindNext)
        add("Find pre&vious", finder.find_previous, Key.FindPrevious)
        add(
            "R&eplace…",
            partial(finder.start, replacing=True),
            "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H",
        )
        menu.addSeparator()
        add("&Dictionary…", self._tools.dictionary, "Ctrl+L")
        add("Dis&missed flags…", self._tools.dismissed)
        add("&Options…", self._tools.options, "Ctrl+,").setMenuRole(
            QAction.MenuRole.PreferencesRole
        )

    def _view(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        preferences = window.preferences
        marks = menu.addMenu("&Marks")
        self._add_switch(
            marks,
            "Specificity",
            lambda: preferences.current.tint,
            lambda on: preferences.set(tint=on),
        )
        for name in sorted(RULES, key=lambda name: name in _STYLE_RULES):
            if name == _STYLE_RULES[0]:
                marks.addSeparator()
            self._add_switch(
                marks,
                RULES[name].title,
                partial(preferences.is_on, name),
                partial(self._switch_rules, (name,)),
            )
        self._add_switch(
            menu, "&Outline", lambda: not window.outline.isHidden(), self._show_outline, "F9"
        )
        self._add_switch(
            menu, "&Drafting, without marks", lambda: window.drafting, window.set_drafting, "F11"
        )
        add("All &scores…", self._tools.all_scores)
        menu.addSeparator()
        add("&Next flag", partial(self._go_to_flag, forwards=True), "F8")
        add("&Previous flag", partial(self._go_to_flag, forwards=False), "Shift+F8")
        add("Between &text and panel", self._swap_focus, "F6")
        menu.addSeparator()
        add("Zoom &in", partial(window.zoom, 1), Key.ZoomIn, "Ctrl+=")
        add("Zoom o&ut", partial(window.zoom, -1), Key.ZoomOut)
        add("Usual si&ze", lambda: preferences.set(font_size=Settings().font_size), "Ctrl+0")

    def _adapt(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("&Key terms…", self._tools.key_terms, "Ctrl+T")
        add("&Review", window.review.start, "Ctrl+R")
        self._add_switch(
            menu,
            "&Compare",
            lambda: not window.compare.isHidden(),
            window.set_comparing,
            "Ctrl+Shift+C",
        )
        menu.addSeparator()
        add("&Add a level…", window.levels.add)
        add("Re&move this level…", window.levels.remove)
        menu.addSeparator()
        add("&Handout…", self._tools.handout, Key.Print)

    def _help(self, menu: QMenu) -> None:
        self._add(menu, "Plainly &help", self._tools.help, Key.HelpContents, "F1")
        self._add(menu, "Open the &sample", self._window.files.open_sample)
        self._add(menu, "&About Plainly", self._tools.about).setMenuRole(QAction.MenuRole.AboutRole)

    def _toolbar(self, bar: QToolBar) -> None:
        preferences = self._window.preferences
        bar.setMovable(False)
        for overflow in bar.findChildren(QToolButton):
            overflow.setAccessibleName("More tools")
        bar.setIconSize(QSize(16, 16))
        bar.toggleViewAction().setVisible(False)
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._add_buttons(bar, "Open", "Save")
        bar.addSeparator()
        bar.addWidget(label(" Reader ", "muted", wrap=False))
        self.reader.addItems([reader.label for reader in READERS])
        self.reader.activated.connect(lambda index: self._window.choose_reader(READERS[index]))
        bar.addWidget(self.reader)
        bar.addSeparator()
        about = "Blue for general sentences, amber for specific ones."
        self._add_layer(
            bar,
            "Specificity",
            about,
            lambda: preferences.current.tint,
            lambda on: preferences.set(tint=on),
        )
        for title, names in _LAYERS.items():
            self._add_layer(
                bar,
                title,
                " ".join(RULES[name].description for name in names),
                partial(preferences.is_on, names[0]),
                partial(self._switch_rules, names),
            )
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        self._add_buttons(bar, "Key terms", "Review", "Compare", "Handout")

    def _add_buttons(self, bar: QToolBar, *titles: str) -> None:
        for title in titles:
            action = self.actions[title]
            action.setIconText(title)
            action.setToolTip(
                f"{title} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
            )
            bar.addAction(action)

    def _add_layer(
        self,
        bar: QToolBar,
        title: str,
        about: str,
        is_on: Callable[[], bool],
        turn: Callable[[bool], object],
    ) -> None:
        box = self.layers[title] = QCheckBox(title)
        box.setToolTip(tooltip(about))
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(lambda: turn(box.isChecked()))
        self._switches.append((box, is_on))
        bar.addWidget(box)

    def _focused_editor(self) -> Editor:
        original = self._window.compare.editor
        return original if self._window.focusWidget() is original else self._window.editor

    def _switch_rules(self, names: tuple[str, ...], on: bool) -> None:
        self._window.preferences.switch(on, *names)

    def _show_outline(self, shown: bool) -> None:
        self._window.outline_asked = shown
        self._window.preferences.set(show_outline=shown)

    def _go_to_flag(self, *, forwards: bool) -> None:
        if not self._window.live.go_to_flag(forwards=forwards):
            self._window.status.say("Nothing is flagged.")

    def _swap_focus(self) -> None:
        window = self._window
        (window.panel.sentence if window.editor.hasFocus() else window.editor).setFocus()

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in map(Path, self._window.preferences.current.recent):
            action = self.recent.addAction(literal(f"{path.name}  ({path.parent.name})"))
            action.triggered.connect(lambda _=False, path=path: self._window.files.open(path))
        if self.recent.isEmpty():
            self.recent.addAction("No files yet").setEnabled(False)
