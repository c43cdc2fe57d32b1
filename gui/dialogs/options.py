"""Appearance, spelling, and how readily each rule flags."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFontComboBox,
    QFormLayout,
    QSlider,
    QSpinBox,
    QWidget,
)

from plainly.engine.rules import RULES
from plainly.engine.spelling import DIALECTS
from plainly.engine.storage.settings import FONT_SIZES, THEMES
from plainly.gui.dialogs.base import Dialog
from plainly.gui.preferences import Preferences
from plainly.gui.widgets import label, named, row


class OptionsDialog(Dialog):
    """Each change takes effect at once."""

    def __init__(self, parent: QWidget, preferences: Preferences, font: QFont) -> None:
        super().__init__(parent, "Options")
        self._preferences = preferences
        settings, form = preferences.current, QFormLayout()
        form.setVerticalSpacing(9)

        form.addRow(
            "Colours:",
            self._choice(
                "theme", dict(zip(THEMES, ("Follow the system", "Light", "Dark"), strict=True))
            ),
        )
        fonts = QFontComboBox(writingSystem=QFontDatabase.WritingSystem.Latin, currentFont=font)
        fonts.currentFontChanged.connect(lambda chosen: preferences.set(font=chosen.family()))
        form.addRow("Font:", fonts)
        size = QSpinBox(
            minimum=FONT_SIZES[0], maximum=FONT_SIZES[-1], value=settings.font_size, suffix=" pt"
        )
        size.valueChanged.connect(lambda points: preferences.set(font_size=points))
        form.addRow("Text size:", size)
        form.addRow("Spelling:", self._choice("dialect", DIALECTS))
        self.skip_quotations = QCheckBox("Leave dialogue and quotations alone")
        self.skip_quotations.setChecked(settings.skip_quotations)
        self.skip_quotations.toggled.connect(lambda on: preferences.set(skip_quotations=on))
        form.addRow("", self.skip_quotations)

        form.addRow(label("How much to flag", "heading"))
        self.sliders: dict[str, QSlider] = {}
        for rule in RULES.values():
            if rule.adjustable:
                slider = named(QSlider(Qt.Orientation.Horizontal), rule.title)
                slider.setRange(-2, 2)
                slider.setPageStep(1)
                slider.setTickPosition(QSlider.TickPosition.TicksBelow)
                slider.setValue(settings.strictness.get(rule.name, 0))
                slider.valueChanged.connect(partial(self._set_strictness, rule.name))
                form.addRow(
                    f"{rule.title}:", row(label("less", "muted"), slider, label("more", "muted"))
                )
                self.sliders[rule.name] = slider
        self.arrange(form)

    def _choice(self, name: str, titles: dict[str, str]) -> QComboBox:
        box, keys = QComboBox(), list(titles)
        box.addItems(list(titles.values()))
        box.setCurrentIndex(keys.index(getattr(self._preferences.current, name)))
        box.currentIndexChanged.connect(lambda index: self._preferences.set(**{name: keys[index]}))
        return box

    def _set_strictness(self, rule: str, value: int) -> None:
        self._preferences.change(
            lambda settings: {"strictness": settings.strictness | {rule: value}}
        )
