"""The frame that all dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from plainly.gui.widgets import Button, Part, column, row


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def arrange(self, *parts: Part, confirm: str = "", extras: tuple[QWidget, ...] = ()) -> None:
        """Without `confirm` there is nothing to cancel, and the one button closes."""
        buttons = [Button("Cancel" if confirm else "Close", self.reject)]
        if confirm:
            buttons.append(Button(confirm, self.accept, "primary"))
            buttons[-1].setDefault(True)
        self.setLayout(column(*parts, row(*extras, None, *buttons), spacing=10, margins=(16, 14)))
