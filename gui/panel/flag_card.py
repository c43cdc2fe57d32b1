"""One flag in words, with its suggestions and a preview of each."""

from functools import partial

from PySide6.QtWidgets import QFrame, QLabel, QMenu

from plainly.engine.report import Suggestion
from plainly.engine.rules import RULES
from plainly.gui.editing.shapes import swatch
from plainly.gui.flag_actions import FlagActions
from plainly.gui.snapshot import Flag
from plainly.gui.widgets import Button, Flow, column, label, literal, row, shortened


class FlagCard(QFrame):
    def __init__(self, flag: Flag, actions: FlagActions, *, numbered: bool = False) -> None:
        super().__init__()
        self.flag, self._actions = flag, actions
        self.suggestions = actions.suggestions(flag)
        rule = RULES[flag.finding.rule]
        self.setProperty("kind", "card")
        self.setAccessibleName(rule.title)

        dismiss = Button("Dismiss", kind="quiet")
        menu = QMenu(dismiss)
        for title, action in actions.ways_to_dismiss(flag):
            menu.addAction(literal(title), action)
        dismiss.clicked.connect(
            lambda: menu.popup(dismiss.mapToGlobal(dismiss.rect().bottomLeft()))
        )
        heading = row(
            QLabel(pixmap=swatch(rule.name)),
            label(rule.title, "strong", wrap=False),
            None,
            dismiss,
            spacing=5,
        )
        body = column(heading, label(flag.finding.message), spacing=5, margins=(10, 7))

        self.buttons: list[Button] = []
        if self.suggestions:
            self._preview = actions.preview_label(flag, self.suggestions[0])
        for number, suggestion in enumerate(self.suggestions, 1):
            title = shortened(suggestion.label or "Apply", 36)
            apply = partial(actions.apply, flag, suggestion)
            button = Button(
                f"{number}  {title}" if numbered else title, apply, "primary" if number == 1 else ""
            )
            button.pointed.connect(partial(self._show_preview, suggestion))
            self.buttons.append(button)
        if actions.needs_agent(flag):
            self.buttons.append(Button("Who did it?…", partial(actions.ask_who, flag)))
        if self.buttons:
            body.addLayout(Flow(*self.buttons))
        # Below the buttons, so that a longer preview does not move them from under the mouse.
        if self.suggestions:
            body.addWidget(self._preview)
        self.setLayout(body)

    def _show_preview(self, suggestion: Suggestion, pointed: bool) -> None:
        if pointed:
            self._preview.setText(self._actions.preview_html(self.flag, suggestion))
