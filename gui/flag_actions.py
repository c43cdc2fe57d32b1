"""What the user can do about a flag, wherever it is shown."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QInputDialog, QLabel

from plainly.engine.filters import dismissal_context
from plainly.engine.preview import preview
from plainly.engine.report import Suggestion
from plainly.engine.rules import RULES
from plainly.engine.spelling import spelling_suggestions
from plainly.engine.text.blocks import OPAQUE
from plainly.gui import prompts
from plainly.gui.live import LiveAnalysis
from plainly.gui.preferences import Preferences
from plainly.gui.snapshot import Flag
from plainly.gui.theme import theme
from plainly.gui.widgets import shortened
from plainly.gui.work import Work

Choice = tuple[str, Callable[[], object]]

_CONTEXT = 45
_MOST_SPELLINGS = 4


class FlagActions(QObject):
    reported = Signal(str)
    """A line for the status bar."""

    def __init__(self, live: LiveAnalysis, work: Work, preferences: Preferences) -> None:
        super().__init__(live)
        self._live, self._work, self._preferences = live, work, preferences

    def suggestions(self, flag: Flag) -> Sequence[Suggestion]:
        finding = flag.finding
        if finding.suggestions or finding.rule != "spelling":
            return finding.suggestions
        word = flag.review.block.source[finding.start : finding.end]
        spellings = spelling_suggestions(word, self._preferences.current.dialect)[:_MOST_SPELLINGS]
        return [
            Suggestion(finding.start, finding.end, spelling, spelling) for spelling in spellings
        ]

    def apply(self, flag: Flag, suggestion: Suggestion) -> None:
        done = self._live.apply(flag, suggestion)
        self.reported.emit(
            "Changed. Undo takes it back." if done else "The text has changed. Try again."
        )

    def needs_agent(self, flag: Flag) -> bool:
        from plainly.engine.rewrites.active import can_take_agent

        finding = flag.finding
        is_open = finding.rule == "passive" and not finding.suggestions
        return is_open and can_take_agent(flag.review.paragraph, finding)

    def ask_who(self, flag: Flag) -> None:
        from plainly.engine.rewrites.active import with_agent

        editor = self._live.editor
        hint = "Name the doer, such as “the farmers” or “she”."
        agent, answered = QInputDialog.getText(editor, "Who did it?", hint)
        if not answered or not agent.strip():
            return
        suggestion = with_agent(flag.review.paragraph, flag.finding, agent.strip())
        if suggestion is None:
            prompts.tell(
                editor,
                "Plainly cannot build a sound sentence from that.",
                "Try other words, or edit it yourself.",
            )
            return
        after = preview(flag.review.paragraph, suggestion, editor.markup).after
        if prompts.ask(editor, "The sentence would become:", after, "Apply", "Cancel") == "Apply":
            self.apply(flag, suggestion)

    def dismiss(self, flag: Flag) -> None:
        finding = flag.finding
        context = dismissal_context(flag.review.block.masked, finding.start, finding.end)
        self._preferences.hide("dismissed", finding.rule, context)
        self.reported.emit("Dismissed. Edit > Dismissed flags brings it back.")

    def ways_to_dismiss(self, flag: Flag) -> list[Choice]:
        rule, words = RULES[flag.finding.rule], flag.words
        choices: list[Choice] = [("Dismiss this flag", lambda: self.dismiss(flag))]
        if rule.about_words:
            quoted = f"“{shortened(words, 30)}”"
            title = (
                f"Add {quoted} to my words" if rule.name == "spelling" else f"Never flag {quoted}"
            )
            choices.append(
                (title, lambda: self._preferences.hide("ignored_words", rule.name, words))
            )
        if rule.name == "hard-word":
            choices.append(("Make it a key term", lambda: self._add_key_term(words)))
        choices.append(
            (f"Turn off “{rule.title}”", lambda: self._preferences.switch(False, rule.name))
        )
        return choices

    def preview_label(self, flag: Flag, suggestion: Suggestion) -> QLabel:
        shown = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        shown.setText(self.preview_html(flag, suggestion))
        return shown

    def preview_html(self, flag: Flag, suggestion: Suggestion) -> str:
        """The new text with its changes marked, and a few words on either side."""
        shown = preview(flag.review.paragraph, suggestion, self._live.editor.markup)
        colours = theme()
        parts: list[str] = []
        place = 0
        for change in shown.changes:
            kept = shown.after[place : change.after[0]]
            if not parts and len(kept) > _CONTEXT:
                kept = "…" + kept[-_CONTEXT:].partition(" ")[2]
            parts.append(escape(kept))
            if old := shown.before[slice(*change.before)]:
                gap = "" if kept.endswith(" ") or not old[0].isalnum() else " "
                parts.append(f'{gap}<s style="color:{colours.muted}">{escape(old)}</s>')
            if new := shown.after[slice(*change.after)]:
                gap = " " if old and new[0].isalnum() else ""
                parts.append(f'{gap}<b style="background:{colours.added}">{escape(new)}</b>')
            place = change.after[1]
        rest = shown.after[place:]
        parts.append(
            escape(rest[:_CONTEXT].rpartition(" ")[0] + "…" if len(rest) > _CONTEXT else rest)
        )
        if shown.ari_before and shown.ari_after and min(shown.ari_before, shown.ari_after) >= 1:
            scores = f"ARI&nbsp;{shown.ari_before:.1f}&nbsp;→&nbsp;{shown.ari_after:.1f}"
            parts.append(f' &nbsp;<span style="color:{colours.muted}">{scores}</span>')
        return "".join(parts).replace(OPAQUE, "…")

    def _add_key_term(self, word: str) -> None:
        from plainly.engine.vocabulary.dictionary import headword, look_up

        senses = look_up(word)
        entry = headword(word), senses[0].definition if senses else ""
        self._work.set_glossary((*self._work.glossary, entry))
        self.reported.emit("Added to the key terms. Adapt > Key terms shows them.")
