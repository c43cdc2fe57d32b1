import errno
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog

from plainly.engine import Document, open_document


@pytest.fixture
def file(user, tmp_path):
    path = tmp_path / "trail.txt"
    path.write_bytes("The trail is 5\u00a0km long.\r\n".encode("cp1252"))
    user.open(path)
    return path


def wait_for_notice(user, words):
    user.bot.waitUntil(lambda: words in " ".join(user.window.notices.messages), timeout=20_000)


def test_saving_keeps_the_encoding_and_asks_once_before_replacing_an_original(user, file):
    user.answers = ["Replace it"]
    for word in ("So ", "yes "):
        user.type(word)
        assert user.window.isWindowModified()
        user.press("Ctrl+S")
    assert file.read_bytes() == "So yes The trail is 5\u00a0km long.\r\n".encode("cp1252")
    assert (len(user.asked), user.window.isWindowModified()) == (1, False)


def test_a_copy_leaves_the_original_alone(user, file, tmp_path):
    before = file.read_bytes()
    user.type("So ")
    user.answers, user.files = ["Save a copy…"], [tmp_path / "copy.docx"]
    user.press("Ctrl+S")
    assert file.read_bytes() == before
    assert open_document(tmp_path / "copy.docx").text.startswith("So The trail")


@pytest.mark.parametrize("command", ["New", "Close window", "Open the sample"])
def test_unsaved_text_stays_when_the_user_cancels(user, command):
    user.type("Mine.")
    for answers, files in ((["Cancel"], []), (["Save"], [""])):
        user.answers, user.files = answers, files
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
            user.menu(command)
        assert (user.text, user.window.isVisible(), user.answers) == ("Mine.", True, [])


def test_a_full_disk_leaves_the_file_whole_and_the_text_unsaved(user, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = file.read_bytes()
    user.type("So ")
    user.answers = ["Replace it", "Cancel"]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        user.press("Ctrl+S")
    assert "disk is full" in user.asked[-1]
    assert (file.read_bytes(), user.window.isWindowModified()) == (before, True)


def test_a_file_that_cannot_be_read_is_never_the_target_of_save(user, file, tmp_path):
    (bad := tmp_path / "bad.txt").write_bytes(bytes(range(256)))
    user.open(bad)
    assert "could not be opened" in user.asked[-1]
    assert (user.window.work.path, user.text[:9]) == (file, "The trail")


def test_typing_during_a_save_is_not_reverted_by_the_news_of_that_save(user, file):
    user.type("First. ")
    user.answers = ["Replace it"]
    with user.bot.waitSignal(user.window.files.disk.stirred):
        user.press("Ctrl+S")
        user.type("Second. ")
        user.window.files.disk.look_soon()
    assert (user.window.isWindowModified(), user.window.notices.messages) == (True, [])
    user.press("Ctrl+S")
    assert file.read_bytes().startswith(b"First. Second. The trail")


def test_a_change_on_disk_is_loaded_when_there_are_no_edits(user, file):
    for text in ("Once.", "Twice."):
        Document("").save(text, file)
        user.bot.waitUntil(lambda text=text: user.text == text, timeout=20_000)


def test_a_change_on_disk_is_a_question_when_there_are_edits(user, file):
    user.type("Mine. ")
    file.write_text("Theirs.")
    wait_for_notice(user, "Another program")
    user.answers = ["Cancel"]
    user.press("Ctrl+S")
    assert (user.text[:5], file.read_text()) == ("Mine.", "Theirs.")
    user.click("Load it")
    assert user.text == "Theirs."


def test_a_reload_can_be_taken_back_and_an_emptied_file_is_not_loaded(user, file):
    mine = user.text
    file.write_text("Theirs.")
    user.click("Bring back my version")
    assert (user.text, user.window.isWindowModified()) == (mine, True)
    user.answers = ["Replace it"]
    user.press("Ctrl+S")
    file.write_text("")
    wait_for_notice(user, "emptied")
    assert (user.text, user.window.isWindowModified()) == (mine, True)


def test_keeping_mine_leaves_it_unsaved_even_after_undo(user, file):
    user.type("x")
    file.write_text("Theirs.")
    user.click("Keep mine")
    user.window.editor.undo()
    assert user.window.isWindowModified()


def test_a_file_that_comes_back_unchanged_is_no_conflict(user, file):
    away = file.rename(file.with_name("away"))
    wait_for_notice(user, "moved")
    away.rename(file)
    user.bot.waitUntil(lambda: not user.window.isWindowModified(), timeout=20_000)
    assert "moved" not in " ".join(user.window.notices.messages)


def test_a_copy_cannot_take_the_place_of_the_original(user, file):
    before = file.read_bytes()
    user.type("So ")
    user.files.append(file)
    user.menu("Save a copy of this text")
    assert ("is the original" in user.asked[-1], file.read_bytes()) == (True, before)


def test_a_deleted_file_leaves_its_text_unsaved(user, file):
    file.unlink()
    wait_for_notice(user, "deleted")
    user.press("Ctrl+S")
    assert file.read_bytes().startswith(b"The trail")


def test_a_word_file_shows_its_styles_and_can_take_tracked_changes(user, tmp_path):
    (source := tmp_path / "a.md").write_text("# Owls\n\nThey **hunt** mice.\n")
    document = open_document(source)
    document.save(document.text, word := tmp_path / "a.docx")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(word)])
    user.window.editor.insertFromMimeData(data)
    user.bot.waitUntil(lambda: user.text == "Owls\nThey hunt mice.")
    user.go_to("They")
    (bold,) = user.window.editor.page.lastBlock().layout().formats()
    assert (bold.start, bold.length, bold.format.font().bold()) == (5, 4, True)
    user.type("Now ")
    user.files.append(tracked := tmp_path / "b.docx")
    user.menu("Save with tracked changes")
    assert "racked" in " ".join(open_document(tracked).notices)


CRASHING = """
import sys
from PySide6.QtCore import QTimer
from plainly.engine.storage.recovery import recovery_folder
from plainly.gui.app import Windows, application
app, windows = application(), Windows()
editor = windows.blank().editor
editor.insertPlainText("Not saved 🦉")
typing = QTimer(interval=50, timeout=lambda: editor.insertPlainText("."))
copied = lambda: any(recovery_folder().glob("*.json"))
looking = QTimer(interval=50, timeout=lambda: copied() and print(flush=True))
typing.start(), looking.start(), app.exec()
"""


def test_work_is_offered_back_after_a_crash_but_not_while_its_window_lives(
    user, user_folder, tmp_path
):
    with subprocess.Popen(
        [sys.executable, "-c", CRASHING], stdout=subprocess.PIPE, cwd=tmp_path
    ) as other:
        try:
            assert other.stdout.readline()
            user.quit()
            user.launch()
            assert user.asked == []
        finally:
            other.kill()
    for answer in ("Decide later", "Restore it"):
        user.quit()
        user.answers = [answer]
        user.launch()
    assert user.text.startswith("Not saved 🦉") and user.window.isWindowModified()
    assert len(list(user_folder.glob("recovery/*.json"))) == 1
    user.quit()
    assert list(user_folder.glob("recovery/*")) == []


def test_damaged_settings_do_not_stop_the_app(user, user_folder):
    user.quit()
    (user_folder / "settings.json").write_text('{"version": 1, "window": "é", "theme": 3')
    user.launch()
    user.type("It works.")
    assert user.snapshot.summary.words == 2
    assert "Damaged settings" in user.window.notices.messages[0]


def test_a_folder_is_ranked_in_a_table(user, tmp_path, monkeypatch):
    (folder := tmp_path / "readings").mkdir()
    (folder / "a.txt").write_text("Considerable uncertainty surrounds the negotiations.")
    (folder / "b.md").write_text("The cat sat.")
    (folder / "c.pdf").write_bytes(b"%PDF-1.4 cut short")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    user.menu("Check a folder")
    table = QApplication.activeModalWidget().table
    user.bot.waitUntil(lambda: len(table.rows) == 3, timeout=60_000)
    table.sortByColumn(1, Qt.SortOrder.AscendingOrder)
    assert [row.cells[0].text[:5] for row in table.rows] == ["b.md", "a.txt", "c.pdf"]
    table.activated.emit(table.model().index(0, 0))
    assert user.text == "The cat sat."
