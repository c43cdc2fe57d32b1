from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QInputDialog,
    QLabel,
    QLineEdit,
)

from plainly.engine import analyze


def test_the_panel_follows_typing(user):
    panel = user.window.panel
    assert user.snapshot.summary.ari is None
    assert "no prose" in panel.text.advice.text()
    user.type("Frogs lay eggs in ponds. Tadpoles hatch, swim, and grow legs.")
    assert user.snapshot.summary == analyze(user.text).summary
    assert panel.text.score.text() == "ARI 1.4"
    assert "Too short" in panel.text.advice.text()
    assert panel.sentence.likelihood.text().endswith("%")


def test_fix_first_is_ranked_and_depends_on_the_reader(user):
    user.click("Try the sample")
    user.choose_reader("adult")
    for_adults = len(user.snapshot.fix_first)
    user.choose_reader(3)
    scores = [placed.sentence.simplify.value for placed in user.snapshot.fix_first]
    assert len(scores) > for_adults and scores == sorted(scores, reverse=True)
    table = user.window.panel.fix_first
    user.bot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(80, 8))
    assert user.window.live.cursor_offset() == user.snapshot.fix_first[0].start


def test_hard_words_are_listed_by_frequency(user):
    user.paste("The sediment is ubiquitous. Ubiquitous things are all around.")
    user.choose_reader(4)
    assert user.flags("hard-word")
    rows = user.window.panel.hard_words.rows
    assert [(row.cells[0].text, row.cells[1].text) for row in rows] == [
        ("2×", "ubiquitous"),
        ("1×", "sediment"),
    ]


def test_the_chart_leads_to_its_sentences(user):
    user.click("Try the sample")
    sentences, chart = user.snapshot.sentences, user.window.panel.text.chart
    user.bot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(chart.width() - 2, 10))
    assert user.window.live.cursor_offset() == sentences[-1].start


def test_keys_go_round_the_flags(user):
    user.paste(text := "A cake was eaten by mice. We ran. A bun was taken by birds.")
    assert len(user.snapshot.flags) == 2
    visited = []
    for keys in ("F8", "F8", "F8", "Shift+F8"):
        user.press(keys)
        visited.append(text[user.window.live.cursor_offset() :][:9])
    assert visited == ["was eaten", "was taken", "was eaten", "was taken"]


def test_pointing_at_a_reason_lights_its_words(user):
    user.paste(text := "The council in Leeds spent $4,200 on 31 oak trees.")
    user.go_to("council")
    card = user.window.panel.sentence
    with user.bot.waitSignal(card.lit) as lit:
        user.button("numbers", card).setFocus()
    assert [text[start:end] for start, end in lit.args[0]] == ["4,200", "31"]


def test_who_did_it_builds_the_active_sentence(user, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("the farmers", True))
    user.paste("The pond was drained last year.")
    user.go_to("drained")
    user.answers = ["Apply"]
    user.click("Who did it?")
    assert user.text == "The farmers drained the pond last year."


def test_the_users_text_stays_text_in_a_preview(user):
    user.paste("We <b>must</b> utilize <img src=x> it.")
    user.choose_reader(3)
    user.go_to("utilize")
    labels = user.window.panel.findChildren(QLabel)
    (preview,) = [label for label in labels if label.textFormat() == Qt.TextFormat.RichText]
    shown = QTextDocument()
    shown.setHtml(preview.text())
    assert "<b>must</b>" in shown.toPlainText() and "<img src=x>" in shown.toPlainText()


def test_every_control_has_a_name(user):
    user.click("Try the sample")
    user.go_to("was measured")
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit)
    controls = [w for kind in kinds for w in user.window.findChildren(kind) if w.isVisible()]
    assert len(controls) > 10
    assert [
        w
        for w in controls
        if not (w.accessibleName() or (isinstance(w, QAbstractButton) and w.text()))
    ] == []
