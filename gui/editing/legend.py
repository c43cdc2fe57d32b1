"""Names the marks that are on the page."""

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from plainly.engine.rules import RULES
from plainly.gui.editing.shapes import swatch
from plainly.gui.theme import Theme, theme
from plainly.gui.widgets import Flow, empty, label, row, tooltip

TINTS = {
    "general": ("General", "A broad statement with few details. Good for opening or summing up."),
    "specific": ("Specific", "Full of detail, such as names and numbers. Good as evidence."),
}


class Legend(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._flow = Flow()
        self._shown: tuple[list[str], Theme] | None = None
        self.setLayout(row(self._flow, margins=(14, 5)))
        self.setProperty("kind", "bar")
        self.setAccessibleName("Legend")

    def explain(self, names: list[str]) -> None:
        """Each name is a tint's or a rule's."""
        if (names, theme()) == self._shown:
            return
        self._shown = names, theme()
        empty(self._flow)
        for name in names:
            title, about = TINTS.get(name) or (RULES[name].title, RULES[name].description)
            entry = QWidget(
                toolTip=tooltip(about), accessibleName=title, accessibleDescription=about
            )
            parts = QLabel(pixmap=swatch(name)), label(title, "muted", wrap=False)
            entry.setLayout(row(*parts, spacing=4, margins=(4, 0)))
            self._flow.addWidget(entry)
        self.setVisible(bool(names))
