"""The settings, shared by all windows, with a signal when they change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from PySide6.QtCore import QLocale, QObject, Signal

from plainly.engine.rules import RULES
from plainly.engine.storage.settings import Settings, SettingsStore

Hidden = Literal["dismissed", "ignored_words"]

_BRITISH_SPELLING = {
    getattr(QLocale.Country, name)
    for name in ("UnitedKingdom", "Ireland", "Australia", "NewZealand", "India", "SouthAfrica")
}


class Preferences(QObject):
    changed = Signal()
    troubled = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._store = SettingsStore()

    @property
    def current(self) -> Settings:
        return self._store.current

    @property
    def problem(self) -> str:
        return self._store.problem

    def change(self, edit: Callable[[Settings], dict[str, Any]]) -> None:
        """`edit` gives the new values, from the settings as they are on disk just now."""
        known = self.problem
        self._store.change(lambda settings: replace(settings, **edit(settings)))
        self.changed.emit()
        if self.problem != known:
            self.troubled.emit(self.problem)

    def set(self, **values: Any) -> None:
        self.change(lambda _: values)

    def is_on(self, rule: str) -> bool:
        return self.current.rules.get(rule, RULES[rule].on_by_default)

    def switch(self, on: bool, *rules: str) -> None:
        def edit(settings: Settings) -> dict[str, Any]:
            is_first_use = "spelling" in rules and "spelling" not in settings.rules
            is_british = is_first_use and QLocale.system().territory() in _BRITISH_SPELLING
            dialect = "en_GB" if is_british else settings.dialect
            return {"rules": settings.rules | dict.fromkeys(rules, on), "dialect": dialect}

        self.change(edit)

    def hide(self, where: Hidden, rule: str, item: str, hidden: bool = True) -> None:
        """Dismisses a flag or a word, or brings it back."""

        def edit(settings: Settings) -> dict[str, Any]:
            lists: dict[str, list[str]] = getattr(settings, where)
            others = [known for known in lists.get(rule, []) if known != item]
            return {where: lists | {rule: [*others, item] if hidden else others}}

        self.change(edit)
