import threading

import pytest

from plainly.engine import analyzer
from plainly.engine.crash_log import log_path

LINE = "On day {} the crew checked the ropes, and the sails were mended by the mate."


def book(paragraphs):
    return "\n\n".join(LINE.format(day) for day in range(paragraphs))


@pytest.fixture
def measured(monkeypatch):
    """Every block that reaches the models, in order."""
    seen, real = [], analyzer.measure

    def measure(blocks):
        assert threading.current_thread() is not threading.main_thread()
        paragraphs = real(blocks)
        seen.extend(block.source for block in blocks)
        return paragraphs

    monkeypatch.setattr(analyzer, "measure", measure)
    return seen


def test_only_the_edited_paragraph_is_measured_again(user, measured):
    user.paste(book(30))
    user.go_to("day 7 ")
    measured.clear()
    user.type("a ")
    user.choose_reader(3)
    user.window.menus.layers["Split"].click()
    assert user.snapshot.summary.sentences == 30
    assert measured == [LINE.format(7).replace("day", "a day")]


def test_a_book_starts_with_what_is_on_screen_and_closes_half_done(user, measured):
    user.paste(book(3000))
    window = user.window
    window.editor.go_to(user.text.index("day 2000 "))
    user.bot.waitUntil(lambda: bool(window.live.snapshot.flags), timeout=120_000)
    assert LINE.format(2000) in measured[:40]
    assert window.status.progress.isVisible()
    user.quit()
    assert len(measured) < 3000
    user.bot.waitUntil(lambda: "analysis" not in [thread.name for thread in threading.enumerate()])


def test_a_late_result_for_changed_text_is_dropped(user):
    user.paste("The pond was drained by farmers.")
    late = user.snapshot
    user.type(" It rained.")
    fresh = user.snapshot
    user.window.live._worker.analysed.emit(late)
    assert user.window.live.snapshot is fresh


def test_when_the_engine_fails_the_user_is_told_and_can_still_save(user, monkeypatch, tmp_path):
    def fail(blocks):
        raise RuntimeError(blocks[0].source)

    with monkeypatch.context() as broken:
        broken.setattr(analyzer, "measure", fail)
        user.type("My secret.")
        user.bot.waitUntil(lambda: "still edit and save" in " ".join(user.window.notices.messages))
        user.files.append(path := tmp_path / "kept.txt")
        user.press("Ctrl+S")
    assert path.read_text() == "My secret."
    assert "RuntimeError" in log_path().read_text() and "secret" not in log_path().read_text()
    user.click("Try again")
    assert (user.snapshot.summary.words, user.window.notices.messages) == (2, [])


def test_an_unexpected_error_keeps_the_work(user, user_folder):
    user.type("My secret.")
    user.windows.report_error(KeyError, KeyError("My secret."), None)
    assert "Your text is safe" in user.window.notices.messages[0]
    assert "My secret." in next(user_folder.glob("recovery/*.json")).read_text()
    assert "secret" not in log_path().read_text()
