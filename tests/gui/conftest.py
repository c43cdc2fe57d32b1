import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QPushButton

from plainly.engine.readers import find_reader
from plainly.gui import prompts
from plainly.gui.app import Windows, application


class User:
    """Drives the real window. Only questions and file choosers are answered from a script."""

    def __init__(self, qtbot, monkeypatch):
        self.bot = qtbot
        self.answers, self.asked, self.files = [], [], []
        monkeypatch.setattr(prompts, "ask", self._answer)
        for chooser in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, chooser, lambda *_: (str(self.files.pop(0)), ""))
        self.windows = None
        self.launch()

    def _answer(self, parent, question, detail, *answers):
        self.asked.append(f"{question} {detail}")
        answer = answers[0] if len(answers) == 1 else self.answers.pop(0)
        assert answer in answers
        return answer

    def launch(self, *paths):
        self.windows = Windows()
        self.window = self.windows.blank()
        self.window.resize(1280, 800)
        self.windows.start(paths)
        self.focus()

    def quit(self):
        for dialog in self.dialogs():
            dialog.reject()
        for window in list(self.windows.open):
            self.answers = ["Don’t save"]
            assert window.close()
        self.answers = []

    def focus(self):
        self.window.activateWindow()
        self.bot.waitUntil(self.window.isActiveWindow)

    @property
    def text(self):
        return self.window.editor.page.text()

    @property
    def snapshot(self):
        self.bot.waitUntil(lambda: self.window.live.is_fresh, timeout=120_000)
        return self.window.live.snapshot

    def flags(self, rule):
        return [self.text[f.start : f.end] for f in self.snapshot.flags if f.finding.rule == rule]

    def choose_reader(self, name):
        box = self.window.menus.reader
        box.activated.emit(box.findText(find_reader(name).label))

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.menu("Paste")

    def open(self, path):
        self.files.append(path)
        self.menu("Open")

    def type(self, text):
        self.bot.keyClicks(self.window.focusWidget(), text)

    def press(self, keys):
        self.focus()
        combination = QKeySequence(keys)[0]
        self.bot.keyClick(
            self.window.focusWidget(), combination.key(), combination.keyboardModifiers()
        )

    def menu(self, title):
        self.window.menus.actions[title].trigger()

    def go_to(self, words):
        self.window.live.go_to(self.snapshot.job.text.index(words))
        self.window.panel.describe_sentence()

    def button(self, title, within=None):
        def shown():
            buttons = (within or self.window).findChildren(QPushButton)
            return [b for b in buttons if b.isVisible() and title in b.text()]

        self.bot.waitUntil(lambda: bool(shown()))
        return shown()[0]

    def click(self, title, within=None):
        self.bot.mouseClick(self.button(title, within), Qt.MouseButton.LeftButton)

    def dialogs(self):
        return [
            w for w in QApplication.topLevelWidgets() if isinstance(w, QDialog) and w.isVisible()
        ]


@pytest.fixture
def user(qtbot, monkeypatch):
    application()
    user = User(qtbot, monkeypatch)
    yield user
    user.quit()
