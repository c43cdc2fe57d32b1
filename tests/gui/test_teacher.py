"""From an article to a handout."""

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication

from plainly.engine import open_document
from plainly.engine.output.handout import page_count
from plainly.gui.adapt.pages import send_to_printer
from plainly.resources import RESOURCES


def confirm(user, title):
    user.click(title, user.dialogs()[0])
    user.focus()


def test_the_journey(user, tmp_path):
    window, article = user.window, tmp_path / "glaciers.md"
    article.write_bytes(original := (RESOURCES / "sample.md").read_bytes())
    user.open(article)
    user.choose_reader(4)
    start = user.snapshot.summary.ari
    assert "moraine" in user.flags("hard-word")

    user.press("Ctrl+T")
    (terms,) = user.dialogs()
    assert terms.table.findItems("glacier", Qt.MatchFlag.MatchExactly)
    terms.another.setText("moraine")
    user.click("Add", terms)
    terms.table.item(terms.table.rowCount() - 1, 1).setText("a bank of stones left by ice")
    confirm(user, "Keep ticked terms")
    assert "moraine" not in user.flags("hard-word")

    worst = max(
        (p for p in user.snapshot.sentences if p.flags), key=lambda p: p.sentence.simplify.value
    )
    user.press("Ctrl+R")
    assert worst.start <= window.review.card.flag.start < worst.end
    for _ in range(80):
        if not (user.snapshot and window.review.card):
            break
        offered = window.review.card.suggestions
        user.press("Return" if offered and not offered[0].label.startswith("Explain") else "S")
    assert window.review.card is None
    user.press("Esc")
    assert user.snapshot.summary.ari < start - 1

    window.editor.replace(place := user.text.index(" of 2012"), place + 8, "")
    user.press("Ctrl+Shift+C")
    user.bot.waitUntil(
        lambda: [row.cells[0].text for row in window.compare.missing.rows] == ["2012"],
        timeout=60_000,
    )
    assert f"{start:.1f}" in window.compare.before.text()
    assert f"{user.snapshot.summary.ari:.1f}" in window.compare.after.text()
    window.editor.verticalScrollBar().setValue(8)
    assert window.compare.editor.verticalScrollBar().value() > 0
    adapted = user.text

    user.menu("Add a level")
    user.dialogs()[0].reader.setCurrentText("Learner B1")
    user.dialogs()[0].start.setCurrentText("The original")
    confirm(user, "Add level")
    assert user.text == original.decode() and "moraine" not in user.flags("hard-word")
    user.choose_reader(4)
    assert user.text == adapted

    user.press("Ctrl+P")
    user.bot.waitUntil(
        lambda: bool(user.dialogs() and user.dialogs()[0].preview.pdf), timeout=60_000
    )
    (handout,) = user.dialogs()
    handout.source.setText("Ice & Snow <weekly>")
    for button, name in (("Save as PDF", "out.pdf"), ("Save for Word", "out.docx")):
        user.files.append(tmp_path / name)
        user.click(button, handout)
        printed = open_document(tmp_path / name).text
        assert "a bank of stones left by ice" in printed and "Ice & Snow <weekly>" in printed
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "paper.pdf"))
    assert send_to_printer(handout.preview.pdf, printer)
    assert page_count((tmp_path / "paper.pdf").read_bytes()) == page_count(handout.preview.pdf)
    confirm(user, "Close")

    user.files.append(tmp_path / "glaciers.plainly")
    user.press("Ctrl+S")
    saved = window.work.as_adaptation()
    user.quit()
    user.launch()
    reopened = user.window.work.as_adaptation()
    assert (reopened.levels, reopened.glossary, reopened.source) == (
        saved.levels,
        saved.glossary,
        saved.source,
    )
    assert (reopened.original.text, article.read_bytes()) == (original.decode(), original)


def test_a_skipped_flag_does_not_return_when_its_sentence_is_edited(user):
    user.choose_reader(3)
    user.paste("The pond was drained by men who utilize pumps.")
    assert user.snapshot.flags[0].finding.rule == "passive"
    user.press("Ctrl+R")
    user.press("S")
    user.press("Return")
    assert user.snapshot.job.text == "The pond was drained by men who use pumps."
    card = user.window.review.card
    assert card is None or card.flag.finding.rule != "passive"


def test_editing_in_a_review_types_into_the_text(user):
    user.paste("The pond was drained by men.")
    assert user.snapshot.flags
    user.press("Ctrl+R")
    user.press("E")
    user.type("sadly ")
    assert user.snapshot.job.text == "The pond sadly was drained by men."
    user.press("Ctrl+R")
    user.press("D")
    assert user.flags("passive") == []


def test_my_own_entry_changes_the_suggestion(user):
    user.choose_reader(3)
    user.paste("We utilize pumps.")
    user.go_to("utilize")
    user.press("Ctrl+L")
    (dialog,) = user.dialogs()
    dialog.table.item(0, 2).setText("run")
    user.click("Save as my entry", dialog)
    assert user.snapshot.flags[0].finding.suggestions[0].replacement == "run"


def test_a_review_leaves_the_focus_in_the_find_bar(user):
    user.paste("The pond was drained by men. It is dry.")
    assert user.snapshot.flags
    user.press("Ctrl+R")
    user.press("Ctrl+H")
    user.type("dry")
    user.press("Tab")
    user.type("empty")
    for _ in range(2):
        user.press("Return")
        assert user.snapshot.job.text == "The pond was drained by men. It is empty."


def test_the_latest_whole_paste_is_the_original_and_can_be_copied_from(user):
    for text in ("The first try.", "The real article."):
        user.menu("Select all")
        user.paste(text)
    user.type(" More.")
    user.press("Ctrl+Shift+C")
    user.window.editor.selectAll()
    user.window.compare.editor.setFocus()
    for command in ("Select all", "Cut", "Copy"):
        user.menu(command)
    assert (QApplication.clipboard().text(), user.text) == (
        "The real article.",
        "The real article. More.",
    )


def test_the_sentence_under_review_is_not_covered_by_its_card(user):
    user.window.resize(1100, 560)
    user.paste("It is a fine day.\n\n" * 6 + "The pond was drained by men.\n\n" + "We sat.\n\n" * 9)
    assert user.flags("passive")
    user.press("Ctrl+R")
    editor = user.window.editor
    user.bot.wait(100)
    assert (
        editor.cursorRect().bottom() + 2 * editor.cursorRect().height() < editor.viewport().height()
    )
