"""The headings, each with its section's figures."""

from plainly.engine.outline import Section
from plainly.gui.live import LiveAnalysis
from plainly.gui.table import Cell, Row, Table, number


class Outline(Table):
    def __init__(self, live: LiveAnalysis) -> None:
        super().__init__(
            "Outline", ("Section", "ARI", "Detail", "Passive", "Flags"), wide=0, sortable=True
        )
        self._live = live
        self.setMinimumWidth(200)
        self.header().setToolTip(
            "Click a column to sort by it.\nARI: the reading level, as a school grade.\n"
            "Detail: from 0% (general) to 100% (specific).\nPassive: the share of such sentences."
        )
        self.choose_on_click()
        self.chosen.connect(live.go_to)
        live.settled.connect(self._refresh)

    def _refresh(self) -> None:
        sections = self._live.snapshot.sections
        top = min((section.level for section in sections), default=1)
        self.fill([_row(section, section.level - top) for section in sections])


def _row(section: Section, depth: int) -> Row:
    summary = section.summary
    cells = (
        Cell("  " * depth + section.title, section.start),
        number(summary.ari, "{:.1f}"),
        number(summary.specificity, "{:.0%}"),
        number(summary.passive_percent, "{:.0f}%"),
        number(section.flags, "{}"),
    )
    return Row(cells, section.start)
