"""Help, and the scores that the panel has no room for."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from plainly.engine.report import Summary
from plainly.engine.rules import RULES
from plainly.gui.dialogs.base import Dialog
from plainly.gui.table import Cell, Row, Table, number
from plainly.gui.widgets import label, named
from plainly.resources import RESOURCES

_FORMULAS = {
    "ari": ("ARI", "A US school grade, from letters per word and words per sentence"),
    "flesch_kincaid": (
        "Flesch-Kincaid",
        "A grade, from syllables. Schools and Word quote this one",
    ),
    "coleman_liau": ("Coleman-Liau", "A grade, from letters"),
    "gunning_fog": ("Gunning Fog", "Years of schooling, from words of three syllables or more"),
    "smog": ("SMOG", "A grade. It needs 30 sentences to be reliable"),
    "flesch_reading_ease": (
        "Flesch Reading Ease",
        "Higher is easier: 90 is very easy, 30 very hard",
    ),
    "dale_chall": ("Dale-Chall", "From unfamiliar words: under 5 suits grade 4, over 9 university"),
    "lix": ("LIX", "Under 30 is very easy, over 55 very hard"),
    "rix": ("RIX", "Long words per sentence: about 1 suits grade 4, over 7 university"),
}


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Plainly help")
        marks = "\n".join(f"- **{rule.title}.** {rule.description}" for rule in RULES.values())
        self.page = named(QTextBrowser(openLinks=False), "Help")
        self.page.document().setDocumentMargin(18)
        self.page.setMarkdown((RESOURCES / "help.md").read_text("utf-8").replace("{marks}", marks))
        self.arrange(self.page)
        self.resize(720, 620)


class ScoresDialog(Dialog):
    def __init__(self, parent: QWidget, summary: Summary) -> None:
        super().__init__(parent, "All scores")
        self.table = Table("Scores", ("Flesch Reading Ease", "−100.00", "Meaning"), wide=2)
        self.table.fill(
            [
                Row((Cell(name), number(getattr(summary, field), "{:.1f}"), Cell(meaning)), None)
                for field, (name, meaning) in _FORMULAS.items()
            ]
        )
        about = "Formulas often differ by a grade or two. Pick one, and use it to compare drafts."
        self.arrange(self.table, label(about, "muted"))
        self.resize(720, 370)
