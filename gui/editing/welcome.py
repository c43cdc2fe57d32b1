"""What an empty editor offers."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from plainly.gui.editing.editor import Editor
from plainly.gui.widgets import Button, column, label, row
from plainly.resources import RESOURCES


class Welcome(QWidget):
    """Lies over the editor, which keeps the focus: the first key pressed makes it go."""

    def __init__(
        self, editor: Editor, open_file: Callable[[], object], sample: Callable[[], object]
    ) -> None:
        super().__init__(editor)
        self._editor = editor
        icon = QLabel(pixmap=QIcon(str(RESOURCES / "icon.svg")).pixmap(64))
        title = label("See what makes a text hard to read", "title")
        hint = label(
            "Type here, paste an article, or drop a file.\nYour text stays on this computer.",
            "muted",
        )
        for part in (icon, title, hint):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = (
            Button("Try the sample", sample, "primary"),
            Button("Open a file…", open_file),
            Button("Paste", editor.paste),
        )
        self.setFont(QApplication.font())
        self.setLayout(column(icon, title, hint, row(None, *buttons, None), spacing=14))
        for changed in (editor.textChanged, editor.page_changed, editor.resized):
            changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setVisible(self._editor.page.isEmpty())
        if not self.isHidden():
            width = min(520, self._editor.width())
            height = self.heightForWidth(width)
            spare = self._editor.size()
            self.setGeometry(
                (spare.width() - width) // 2, max(60, (spare.height() - height) // 3), width, height
            )
