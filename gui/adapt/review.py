"""Steps through the flags by keyboard, worst sentence first."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QFrame

from plainly.engine.counting import counted
from plainly.engine.rules import RULES
from plainly.gui.flag_actions import FlagActions
from plainly.gui.live import LiveAnalysis
from plainly.gui.panel.flag_card import FlagCard
from plainly.gui.snapshot import Flag, Placed
from plainly.gui.widgets import Button, column, empty, label, row

# Reshaping a sentence moves its words, so that comes before changing them.
_FIRST = ("split", "long", "passive")


class ReviewBar(QFrame):
    lit = Signal(list)
    toggled = Signal(bool)

    def __init__(self, live: LiveAnalysis, actions: FlagActions) -> None:
        super().__init__()
        self.setAccessibleName("Review")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._live, self._actions = live, actions
        self.card: FlagCard | None = None
        self._skipped_words: set[tuple[str, str]] = set()
        self._skipped_spans: list[tuple[str, QTextCursor]] = []
        # The sentence in hand is finished before the next, however its rank falls meanwhile.
        self._in_hand = live.editor.cursor_over(0, 0)
        self._holder = column()
        self.status = label(kind="heading", wrap=False)
        self._steps = (
            Button("Apply (Enter)", self.apply),
            Button("Edit (E)", self.edit),
            Button("Skip (S)", self.skip),
            Button("Dismiss (D)", self.dismiss),
        )
        keys = row(
            *self._steps, None, self.status, Button("Finish (Esc)", self.finish, "quiet"), spacing=6
        )
        self.setLayout(column(self._holder, keys, margins=(12, 8)))
        self.setProperty("kind", "bar")
        self.hide()
        live.updated.connect(self._advance)
        live.editor.page_changed.connect(self.finish)
        live.editor.resized.connect(self._keep_in_view)

    def start(self) -> None:
        if self.isHidden():
            self._skipped_words, self._skipped_spans = set(), []
            self._in_hand = self._live.editor.cursor_over(0, 0)
            self.show()
            self.toggled.emit(True)
        self.setFocus()
        self._advance()

    def finish(self) -> None:
        if not self.isHidden():
            self.hide()
            self.lit.emit([])
            self.toggled.emit(False)
            self._live.editor.setFocus()

    def apply(self, index: int = 0) -> None:
        card = self._ready_card()
        if card and index < len(card.buttons):
            card.buttons[index].click()
            self.setFocus()

    def edit(self) -> None:
        if card := self._ready_card():
            self._live.go_to(card.flag.place)
            self._live.editor.setFocus()
            self.status.setText("Press Ctrl+R to go on")

    def skip(self) -> None:
        """Skipping a word skips it throughout the text."""
        if card := self._ready_card():
            flag, rule = card.flag, card.flag.finding.rule
            if RULES[rule].about_words:
                self._skipped_words.add((rule, flag.words))
            else:
                self._skipped_spans.append((rule, self._tracked(flag.start, flag.end)))
            self.setFocus()
            self._advance()

    def dismiss(self) -> None:
        if card := self._ready_card():
            self.setFocus()
            self._actions.dismiss(card.flag)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        steps = {
            key.Key_Return: self.apply,
            key.Key_Enter: self.apply,
            key.Key_E: self.edit,
            key.Key_S: self.skip,
            key.Key_Right: self.skip,
            key.Key_D: self.dismiss,
            key.Key_Escape: self.finish,
        }
        focused = self.focusWidget()
        if (
            event.key() in (key.Key_Return, key.Key_Enter)
            and isinstance(focused, Button)
            and focused.hasFocus()
        ):
            focused.click()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._live.editor.undo()
        elif step := steps.get(key(event.key())):
            step()
        elif key.Key_1 <= event.key() <= key.Key_9:
            self.apply(event.key() - key.Key_1)
        else:
            super().keyPressEvent(event)

    def _ready_card(self) -> FlagCard | None:
        """A key pressed twice in haste must not act on a flag that the user has not seen."""
        return self.card if self._live.is_fresh else None

    def _keep_in_view(self) -> None:
        """A taller card takes room from the editor, and could cover the sentence."""
        if self.hasFocus() and (card := self._ready_card()):
            self._live.go_to(card.flag.place)

    def _tracked(self, start: int, end: int) -> QTextCursor:
        """A span that Qt carries along through later edits."""
        return self._live.editor.cursor_over(*self._live.drift.span(start, end))

    def _offsets(self, tracked: QTextCursor) -> tuple[int, int]:
        offset = self._live.drift.offset
        return offset(tracked.selectionStart()), offset(tracked.selectionEnd())

    def _waiting(self) -> list[tuple[Placed, Flag]]:
        first, last = self._offsets(self._in_hand)
        skipped = [(rule, *self._offsets(span)) for rule, span in self._skipped_spans]

        def is_skipped(flag: Flag) -> bool:
            rule = flag.finding.rule
            if RULES[rule].about_words:
                return (rule, flag.words) in self._skipped_words
            return any(r == rule and a < flag.end and flag.start < b for r, a, b in skipped)

        def rank(item: tuple[Placed, Flag]) -> tuple[bool, float, int, bool, int]:
            placed, flag = item
            in_hand = placed.start < last and placed.end > first
            hardness = 0 if in_hand else placed.sentence.simplify.value
            return not in_hand, -hardness, placed.start, flag.finding.rule not in _FIRST, flag.start

        found = [
            (placed, flag) for placed in self._live.snapshot.sentences for flag in placed.flags
        ]
        return sorted((item for item in found if not is_skipped(item[1])), key=rank)

    def _advance(self) -> None:
        if self.isHidden():
            return
        focused = self.window().focusWidget()
        editing = focused is not self and not (focused and self.isAncestorOf(focused))
        waiting = self._waiting() if self._live.is_fresh else []
        if not editing:
            self.setFocus()
        empty(self._holder)
        self.card = None
        for step in self._steps:
            step.setEnabled(bool(waiting))
        self.status.setText(f"{counted(len(waiting), 'flag')} left" if waiting else "")
        if not waiting:
            done = "That was the last flag. Next, compare with the original or make a handout."
            self._holder.addWidget(label(done if self._live.is_fresh else "Reading the text…"))
            return
        placed, flag = waiting[0]
        self.card = FlagCard(flag, self._actions, numbered=True)
        self._holder.addWidget(self.card)
        self._steps[0].setEnabled(bool(self.card.buttons))
        self._in_hand = self._tracked(placed.start, placed.end)
        if editing:
            self.status.setText("Press Ctrl+R to go on")
        else:
            self._live.go_to(flag.place)
            self.lit.emit([(flag.start, flag.end)])
