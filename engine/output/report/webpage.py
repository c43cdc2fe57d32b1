"""Writes a report as one web page, which runs nothing and fetches nothing."""

from collections.abc import Iterator
from html import escape

from plainly.engine.output.report import charts
from plainly.engine.output.report.facts import LIMITS, SECTION_COLUMNS, Facts, MarkedBlock
from plainly.engine.output.report.marks import ACCENT, INK, LINE, MUTED, Stretch, mark_for
from plainly.engine.text.blocks import Role

_STYLE = f"""
body {{ margin: 0 auto; padding: 2.5rem 1.2rem; max-width: 46rem; color: {INK}; background: #fff;
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; print-color-adjust: exact; }}
h1 {{ margin: 0; line-height: 1.2; }}
h2 {{ margin: 2.2rem 0 .6rem; color: {ACCENT}; font-size: 1.25rem; }}
h2, h3, h4, h5 {{ break-after: avoid; }}
a {{ color: inherit; text-decoration-color: {LINE}; }}
.note {{ margin: .5rem 0; color: {MUTED}; font-size: .92rem; }}
table {{ width: 100%; border-collapse: collapse; }}
th, td {{ padding: .4rem .8rem .4rem 0; border-bottom: 1px solid {LINE}; text-align: left;
  vertical-align: baseline; }}
tbody th {{ font-weight: normal; white-space: nowrap; }}
.value {{ font-size: 1.25rem; font-weight: bold; }}
.sections tr > :nth-child(n+3) {{ text-align: right; font-variant-numeric: tabular-nums; }}
svg {{ width: 100%; }}
main {{ margin-top: 2rem; font: 1.1rem/1.8 Georgia, serif; }}
main h3, main h4, main h5 {{ margin: 1.8rem 0 .4rem; font-size: 1.15rem; line-height: 1.3; }}
main h3 {{ font-size: 1.4rem; }}
.list-item, .table-cell {{ margin: .3rem 0 .3rem 1.5rem; }}
pre {{ white-space: pre-wrap; font-size: .85rem; line-height: 1.4; }}
u {{ text-decoration-thickness: 1.5px; text-underline-offset: .2em; }}
sup, .sign {{ padding: 0 .15em; font-family: system-ui, sans-serif; font-weight: bold;
  line-height: 0; }}
[title] {{ cursor: help; }}
"""


def report_html(facts: Facts) -> str:
    return "\n".join(_lines(facts))


def _lines(facts: Facts) -> Iterator[str]:
    yield '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{escape(facts.title)}</title><style>{_STYLE}</style></head><body>"
    yield f"<h1>{escape(facts.title)}</h1>"
    yield from map(_note, (facts.subtitle, *facts.notices))
    if facts.figures:
        yield "<h2>Figures</h2><table>"
        for row in facts.figures:
            name, value, meaning = map(escape, row)
            yield f'<tr><th>{name}</th><td class="value">{value}</td><td>{meaning}</td></tr>'
        yield f"</table>{_note(LIMITS)}"
    for chart in facts.charts:
        yield f"<h2>{chart.title}</h2>{_svg(chart)}{_note(chart.caption)}"
    if facts.sections:
        yield from _sections(facts)
    yield "<h2>The marked text</h2><table>"
    for key in facts.legend:
        yield f"<tr><th>{_stretch(key.sample)}</th><td>{escape(key.meaning)}</td></tr>"
    yield f"</table>{_note('Point at a mark to see its advice.')}<main>"
    yield from map(_block, facts.blocks)
    yield "</main></body></html>\n"


def _note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>'


def _sections(facts: Facts) -> Iterator[str]:
    head = "".join(f"<th>{name}</th>" for name in SECTION_COLUMNS)
    yield f'<h2>Sections</h2><table class="sections"><thead><tr>{head}</tr></thead>'
    for start, (number, title, *figures) in facts.sections:
        cells = (number, f'<a href="#at-{start}">{escape(title)}</a>', *figures)
        yield f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
    yield "</table>"


def _svg(chart: charts.Chart) -> str:
    shapes = [
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.2f}" height="{height:.1f}" fill="{colour}"/>'
        for x, y, width, height, colour in chart.boxes
    ]
    shapes += [
        f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
        for x, y, text, anchor in chart.labels
    ]
    frame = f'viewBox="0 0 {charts.WIDTH} {charts.HEIGHT}" role="img" aria-label="{chart.title}"'
    lettering = f'font-size="{charts.LABEL_SIZE}" fill="{MUTED}"'
    return f"<svg {frame} {lettering}>{''.join(shapes)}</svg>"


def _block(block: MarkedBlock) -> str:
    tag = "pre" if block.role == Role.CODE else "p"
    if block.role == Role.HEADING:
        tag = f"h{min(5, 2 + (block.level or 2))}"
    body = "".join(map(_stretch, block.stretches))
    label = f"{escape(block.label)} " if block.label else ""
    return f'<{tag} id="at-{block.start}" class="{block.role}">{label}{body}</{tag}>'


def _stretch(stretch: Stretch) -> str:
    html = escape(stretch.text)
    html = f"<b>{html}</b>" if stretch.bold else html
    html = f"<i>{html}</i>" if stretch.italic else html
    if stretch.under and (mark := mark_for(stretch.under.rule)).underline:
        shape = "double" if mark.underline == "double" else "solid"
        look = f"text-decoration-style:{shape};text-decoration-color:{mark.colour}"
        html = f'<u style="{look}" title="{escape(stretch.under.message)}">{html}</u>'
    for finding in stretch.signs:
        if (mark := mark_for(finding.rule)).sign:
            tag = "sup" if mark.sign.isalpha() else "span"
            about = f'class="sign" style="color:{mark.colour}" title="{escape(finding.message)}"'
            html += f"<{tag} {about}>{mark.sign}</{tag}>"
    return f'<span style="background:{stretch.tint}">{html}</span>' if stretch.tint else html
