"""Remembers recent files, and where the cursor was in each."""

from pathlib import Path
from typing import Any

from plainly.engine.storage.settings import Settings
from plainly.gui.preferences import Preferences

_MOST_RECENT = 10
_MOST_REMEMBERED = 200


class History:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def folder(self) -> Path:
        recent = self._preferences.current.recent
        return Path(recent[0]).parent if recent else Path.home()

    def visit(self, path: Path) -> None:
        def edit(settings: Settings) -> dict[str, Any]:
            others = [name for name in settings.recent if name != str(path)]
            return {"recent": [str(path), *others][:_MOST_RECENT], "last_file": str(path)}

        self._preferences.change(edit)

    def leave(self, path: Path | None, position: int) -> None:
        def edit(settings: Settings) -> dict[str, Any]:
            places = [item for item in settings.places.items() if item[0] != str(path)]
            places += [(str(path), position)] if path else []
            return {"places": dict(places[-_MOST_REMEMBERED:]), "last_file": str(path or "")}

        self._preferences.change(edit)

    def place_in(self, path: Path) -> int:
        return self._preferences.current.places.get(str(path), 0)

    def may_replace(self, path: Path) -> bool:
        """Whether Plainly has written this file before, so that it is no untouched original."""
        return str(path) in self._preferences.current.replaceable

    def wrote(self, path: Path) -> None:
        if not self.may_replace(path):
            self._preferences.change(
                lambda s: {"replaceable": [*s.replaceable, str(path)][-_MOST_REMEMBERED:]}
            )
        self.visit(path)
