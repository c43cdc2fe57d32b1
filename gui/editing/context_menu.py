"""The editor's right-click menu, with the suggestions for that spot on top."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidgetAction

from plainly.engine.rules import RULES
from plainly.gui.flag_actions import FlagActions
from plainly.gui.live import LiveAnalysis
from plainly.gui.snapshot import Flag
from plainly.gui.widgets import literal

_MOST_FLAGS = 2
_PREVIEW_WIDTH = 420


def context_menu(live: LiveAnalysis, actions: FlagActions, point: QPoint) -> QMenu:
    editor = live.editor
    position, cursor = editor.position_at(point), editor.textCursor()
    if not cursor.selectionStart() <= position <= cursor.selectionEnd():
        editor.setTextCursor(editor.cursor_over(position, position))
    menu = editor.createStandardContextMenu()
    standard = menu.actions()
    for flag in live.snapshot.flags_at(live.drift.offset(position))[:_MOST_FLAGS]:
        _add_flag(menu, flag, actions)
    # Adding an action again moves it to the end.
    menu.addActions(standard)
    return menu


def _add_flag(menu: QMenu, flag: Flag, actions: FlagActions) -> None:
    rule = RULES[flag.finding.rule]
    menu.addAction(rule.title).setEnabled(False)
    for suggestion in actions.suggestions(flag):
        menu.addAction(literal(suggestion.label), partial(actions.apply, flag, suggestion))
        if rule.name != "spelling":
            shown = actions.preview_label(flag, suggestion)
            shown.setContentsMargins(40, 0, 12, 6)
            shown.setFixedWidth(_PREVIEW_WIDTH)
            shown.setFixedHeight(shown.heightForWidth(_PREVIEW_WIDTH))
            holder = QWidgetAction(menu)
            holder.setDefaultWidget(shown)
            menu.addAction(holder)
    if actions.needs_agent(flag):
        menu.addAction("Who did it?…", partial(actions.ask_who, flag))
    dismiss = menu.addMenu("Dismiss")
    for title, action in actions.ways_to_dismiss(flag):
        dismiss.addAction(literal(title), action)
    menu.addSeparator()
