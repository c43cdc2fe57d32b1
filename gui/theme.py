"""Colours by purpose, in a light and a dark theme."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from plainly.engine.advice import tint_strength
from plainly.resources import RESOURCES


@dataclass(frozen=True)
class Theme:
    window: str
    page: str
    ink: str
    muted: str
    line: str
    hover: str
    accent: str
    on_accent: str
    selection: str
    notice: str
    # Blue against amber stays distinct in every common kind of colour blindness.
    general: str
    specific: str
    split: str
    passive: str
    word: str
    wrong: str
    good: str
    added: str
    removed: str


LIGHT = Theme(
    window="#f5f4f0",
    page="#ffffff",
    ink="#22262b",
    muted="#626a73",
    line="#dedcd5",
    hover="#e9e7e0",
    accent="#1f6f6b",
    on_accent="#ffffff",
    selection="#bfdedb",
    notice="#fbf1d3",
    general="#4a94e0",
    specific="#eba431",
    split="#7a45c9",
    passive="#16837a",
    word="#c2377c",
    wrong="#c93a2e",
    good="#2b7d46",
    added="#d3efd9",
    removed="#fadbd7",
)
DARK = Theme(
    window="#1b1d21",
    page="#24272c",
    ink="#e6e7e9",
    muted="#a0a7b0",
    line="#3a3e45",
    hover="#32363d",
    accent="#62c4bc",
    on_accent="#10201f",
    selection="#2f5f5c",
    notice="#463d22",
    general="#5aa2ee",
    specific="#e6a23c",
    split="#bb98f5",
    passive="#55cbbf",
    word="#f283b8",
    wrong="#f4857a",
    good="#74cf91",
    added="#264a31",
    removed="#562d2a",
)

_current = LIGHT


def theme() -> Theme:
    return _current


def tint(specificity: float) -> QColor | None:
    if not (strength := tint_strength(specificity)):
        return None
    colour = QColor(_current.general if specificity < 0.5 else _current.specific)
    colour.setAlphaF(strength)
    return colour


def apply_theme(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if chosen is _current and application.styleSheet():
        return
    _current = chosen
    application.setPalette(_palette(chosen))
    QDir.setSearchPaths("resources", [str(RESOURCES)])
    sheet = Template((RESOURCES / "theme.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(chosen)))


def _palette(colours: Theme) -> QPalette:
    palette, role = QPalette(QColor(colours.page), QColor(colours.window)), QPalette.ColorRole
    for colour, roles in (
        (colours.page, (role.Base, role.Button, role.ToolTipBase)),
        (colours.window, (role.Window, role.AlternateBase)),
        (colours.ink, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (colours.ink, (role.HighlightedText,)),
        (colours.selection, (role.Highlight,)),
        (colours.accent, (role.Link, role.Accent)),
        (colours.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.muted))
    return palette
