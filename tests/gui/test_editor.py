from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from plainly.gui.editing.context_menu import context_menu
from plainly.gui.theme import DARK, theme

POND = "🐸🐸 Look here. The pond was drained by farmers."


def underline(user):
    """Where the passive's colour starts and ends on screen."""
    image, colour = user.window.editor.viewport().grab().toImage(), QColor(theme().passive)

    def is_near(pixel):
        return all(abs(a - b) < 50 for a, b in zip(pixel.getRgb(), colour.getRgb(), strict=True))

    xs = [x for x in range(image.width()) for y in range(60) if is_near(image.pixelColor(x, y))]
    return (min(xs), max(xs)) if xs else None


def assert_underlined(user, start, end):
    editor = user.window.editor
    for drawn, position in zip(underline(user), (start, end), strict=True):
        assert abs(drawn - editor.cursorRect(editor.cursor_over(position, position)).x()) <= 3


def test_a_mark_is_right_after_emoji_and_moves_with_typing_at_once(user):
    user.paste(POND)
    assert user.flags("passive") == ["was drained"]
    assert_underlined(user, 25, 36)
    user.window.editor.go_to(0)
    user.type("So ")
    assert_underlined(user, 28, 39)


def test_a_layer_switch_takes_its_marks_away(user):
    user.paste(POND)
    user.window.menus.layers["Passive"].click()
    assert (user.flags("passive"), underline(user)) == ([], None)


def test_marks_and_styles_touch_neither_undo_nor_the_modified_flag(user):
    user.click("Try the sample")
    assert user.snapshot.flags
    user.choose_reader(3)
    user.window.menus.layers["Specificity"].click()
    user.menu("Zoom in")
    user.window.preferences.set(theme="dark")
    page = user.window.editor.page
    assert user.snapshot.flags and theme() is DARK
    assert page.firstBlock().layout().formats()
    assert not (page.isUndoAvailable() or page.isModified() or user.window.isWindowModified())


def test_bold_words_stay_bold_while_text_is_typed_before_them(user, tmp_path):
    (path := tmp_path / "bold.md").write_text("The pond is **very** deep.\n")
    user.open(path)
    user.go_to("pond")
    user.window.live._worker.submit = lambda job: None
    user.bot.keyClicks(user.window.editor, "old ")

    def bold():
        block = user.window.editor.page.firstBlock()
        parts = [part for part in block.layout().formats() if part.format.font().bold()]
        return [block.text()[part.start : part.start + part.length].strip("*") for part in parts]

    user.bot.waitUntil(lambda: bold() == ["very"])
    assert user.text == "The old pond is **very** deep.\n"


def test_a_suggestion_from_the_context_menu_is_one_undo_step(user):
    user.paste(POND)
    window = user.window
    assert user.flags("passive")
    point = window.editor.cursorRect(window.editor.cursor_over(30, 30)).center()
    menu = context_menu(window.live, window.flags, point)
    next(action for action in menu.actions() if "active" in action.text()).trigger()
    assert user.text == "🐸🐸 Look here. Farmers drained the pond."
    user.press("Ctrl+Z")
    assert user.text == POND


def test_a_suggestion_for_text_that_has_changed_is_not_applied(user):
    user.paste(POND)
    (flag,) = [flag for flag in user.snapshot.flags if flag.finding.rule == "passive"]
    user.window.editor.go_to(22)
    user.type("x")
    edited = user.text
    user.window.flags.apply(flag, flag.finding.suggestions[0])
    assert user.snapshot.job.text == edited
    user.window.flags.apply(flag, flag.finding.suggestions[0])
    assert user.text == edited


def test_a_click_between_two_lines_lands_under_the_mouse(user):
    user.paste("word " * 60)
    editor = user.window.editor
    first_line = editor.cursorRect(editor.cursor_over(20, 20))
    for y in range(first_line.top(), first_line.bottom() + 12):
        user.bot.mouseClick(
            editor.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(first_line.x(), y)
        )
        assert abs(editor.cursorRect().x() - first_line.x()) < 12


def test_cutting_and_pasting_keeps_no_break_spaces(user):
    user.paste("It is 5\u00a0km long.")
    for command in ("Select all", "Cut", "Paste"):
        user.menu(command)
    assert user.text == "It is 5\u00a0km long."


def test_a_paste_from_a_browser_keeps_its_heading(user):
    data = QMimeData()
    data.setHtml("<h1>Owls</h1><p>They <b>hunt</b> at night.</p><script>x()</script>")
    data.setText("Owls\nThey hunt at night.")
    user.window.editor.insertFromMimeData(data)
    assert [(b.role, b.prose) for b in user.snapshot.blocks] == [
        ("heading", "Owls"),
        ("paragraph", "They hunt at night."),
    ]


def test_replace_all_is_one_undo_step_and_right_after_emoji(user):
    user.paste(text := "🐸 cat’s Cat's concat's")
    user.press("Ctrl+H")
    user.type("cat's")
    finder = user.window.find_bar
    finder.whole_words.click()
    finder.instead.setText("\\1")
    user.click("Replace all")
    assert user.text == "🐸 \\1 \\1 concat's"
    user.press("Esc")
    assert QApplication.focusWidget() is user.window.editor
    user.press("Ctrl+Z")
    assert user.text == text
