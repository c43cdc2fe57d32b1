"""Messages above the editor, which do not stop the user's work."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QWidget

from plainly.gui.widgets import Button, column, frame, label, row


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Notices")
        self._rows = column(spacing=0)
        self._shown: dict[str, tuple[str, QFrame]] = {}
        self.setLayout(self._rows)

    @property
    def messages(self) -> list[str]:
        return [message for message, bar in self._shown.values() if not bar.isHidden()]

    def post(
        self, topic: str, message: str, choices: Sequence[tuple[str, Callable[[], object]]] = ()
    ) -> None:
        """Replaces the topic's last message, or with an empty one removes it.

        A message that the user has closed stays closed until it changes.
        """
        known, old = self._shown.get(topic, ("", None))
        if message == known:
            return
        if old:
            del self._shown[topic]
            old.hide()
            old.deleteLater()
        if not message:
            return
        bar, line = frame("notice"), row(margins=(14, 6))
        line.addWidget(label(message), 1)
        for title, action in choices:
            line.addWidget(Button(title, action))
        line.addWidget(Button("Close", bar.hide, "quiet"))
        bar.setLayout(line)
        self._rows.addWidget(bar)
        self._shown[topic] = message, bar
        bar.show()
