"""Revising a manuscript."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from plainly.engine.rules import RULES

EASY = "Ann ran to the gate. The dog ran too."
CHAPTERS = [
    f"{EASY} The gate was opened by a boy.",
    "“The key was taken by a crow,” said Ann. She did not recieve it.",
    "Considerable uncertainty surrounded the subsequent negotiations between the families.",
    "She was really tired. Basically, the walk was over.",
    "They came to Zorblat. The flurbish wind blew.",
]
BOOK = "\n\n".join(f"## Chapter {n}\n\n{text}" for n, text in enumerate(CHAPTERS, 1)) + "\n"


def dismiss(user, words, how):
    user.go_to(words)
    card = user.button("Dismiss", user.window.panel).parent()
    next(a for a in card.findChild(QMenu).actions() if how in a.text()).trigger()


def test_the_journey(user, tmp_path):
    (path := tmp_path / "book.md").write_text(BOOK, "utf-8")
    user.open(path)
    user.choose_reader("adult")
    window = user.window
    assert user.flags("passive") == ["was opened", "was taken"]

    window.outline.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    assert window.outline.isVisible() and window.outline.rows[0].cells[0].text == "Chapter 3"
    window.outline.activated.emit(window.outline.model().index(0, 0))
    assert BOOK[window.live.cursor_offset() :].startswith("Chapter 3")

    window.editor.go_to(BOOK.index(EASY) + len(EASY), anchor=BOOK.index("ran to"))
    user.bot.waitUntil(lambda: "Selected: 8 words in 2 sentences" in window.status.counts.text())

    user.menu("Options")
    user.dialogs()[0].skip_quotations.click()
    user.dialogs()[0].sliders["hard-word"].setValue(-2)
    user.click("Close", user.dialogs()[0])
    user.focus()
    assert user.flags("passive") == ["was opened"]
    dismiss(user, "was opened", "this flag")
    user.go_to("Ann ran")
    user.type("It was dawn. ")
    assert user.flags("passive") == []

    assert user.flags("hedge") == user.flags("spelling") == []
    for rule in ("hedge", "spelling"):
        user.menu(RULES[rule].title)
    assert user.flags("spelling") == ["recieve", "flurbish"]
    user.go_to("recieve")
    user.click("receive")
    dismiss(user, "flurbish", "my words")
    user.go_to("Basically")
    user.click(
        window.live.snapshot.flags_at(window.live.cursor_offset())[0].finding.suggestions[0].label
    )
    assert "receive it" in user.text and "tired. The walk" in user.text

    user.press("F11")
    assert not (window.panel.isVisible() or window.legend.isVisible() or window.outline.isVisible())
    user.press("F11")

    for name, start in (("report.html", b"<!"), ("report.pdf", b"%PDF")):
        user.files.append(tmp_path / name)
        user.menu("Save a report")
        assert (tmp_path / name).read_bytes().startswith(start)
    assert "Chapter 3" in (tmp_path / "report.html").read_text("utf-8")

    user.answers = ["Replace it"]
    user.press("Ctrl+S")
    user.go_to("They came")
    user.quit()
    user.launch()
    assert user.text[user.window.editor.textCursor().position() :].startswith("They came")
    assert user.window.work.reader.key == "adult"
    assert user.flags("passive") == user.flags("spelling") == []

    user.menu("Dismissed flags")
    user.dialogs()[0].table.selectAll()
    user.click("Bring back", user.dialogs()[0])
    assert (user.flags("passive"), user.flags("spelling")) == (["was opened"], ["flurbish"])


def test_help_explains_every_mark_and_the_scores_dialog_every_formula(user):
    user.click("Try the sample")
    user.menu("All scores")
    (scores,) = user.dialogs()
    assert scores.table.rows[0].cells[1].text == f"{user.snapshot.summary.ari:.1f}"
    assert len(scores.table.rows) == 9
    scores.reject()
    user.menu("Plainly help")
    shown = user.dialogs()[0].page.toPlainText()
    assert all(rule.title in shown for rule in RULES.values())
