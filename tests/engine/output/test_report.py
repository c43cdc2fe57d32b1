from contextlib import closing

import pypdfium2
import pytest
from lxml import html

from plainly.engine.options import Options
from plainly.engine.output.report import report_bytes
from plainly.engine.readers import find_reader
from plainly.engine.reporting import review_text, sentences_of
from plainly.engine.summary import summarize
from plainly.engine.text.layout import Layout, Markup

TEXT = """# The storm

The old bridge was destroyed by the flood in 1998. Life is **hard**.

# After

We use `pump_two` now. People can accumulate a lot of things.
"""
READER = find_reader(3)


def review(text, markup=Markup.MARKDOWN):
    return review_text(text, Layout(markup), Options(READER))


def page(text, title="Floods", markup=Markup.MARKDOWN):
    return html.fromstring(report_bytes(title, text, review(text, markup), READER, ".html"))


def words_in(text, suffix, title="Floods", markup=Markup.MARKDOWN):
    if suffix == ".html":
        return " ".join(page(text, title, markup).body.itertext())
    data = report_bytes(title, text, review(text, markup), READER, suffix)
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        return " ".join(" ".join(p.get_textpage().get_text_range() for p in pdf).split())


@pytest.mark.parametrize("suffix", [".html", ".pdf"])
def test_the_report_holds_the_figures_charts_sections_and_text(suffix):
    whole = words_in(TEXT, suffix)
    level = summarize(sentences_of(review(TEXT))).ari
    parts = f"{level:.1f}", "Grade 3", "Specificity through the text", "Level by section", "goal 3"
    for part in (*parts, "The storm", "was destroyed", "pump_two"):
        assert part in whole
    assert "**" not in whole
    assert "`" not in whole


def test_marks_cover_the_flagged_words_and_carry_their_advice():
    root = page(TEXT)
    marks = {mark.text_content(): mark.get("title") for mark in root.xpath("//main//u")}
    assert marks["was destroyed"]
    assert marks["accumulate"]
    assert {"Passive", "Hard words"} <= {key.text_content() for key in root.xpath("//th//u")}


def test_each_section_has_a_row_that_leads_to_its_heading():
    root = page(TEXT)
    links = root.xpath("//table[@class='sections']//a")
    headings = [root.get_element_by_id(link.get("href")[1:]).text_content() for link in links]
    assert headings == [link.text for link in links] == ["The storm", "After"]


def test_the_users_text_stays_text_and_the_page_fetches_nothing():
    text, title = 'He typed <script>go()</script> & <img src="x"> twice.', "</title><b>Mine"
    root = page(text, title, Markup.PLAIN)
    assert not root.xpath("//script | //img | //link | //*[@src]")
    assert root.findtext(".//h1") == title
    assert b"http" not in html.tostring(root)
    assert title in words_in(text, ".pdf", title, Markup.PLAIN)


@pytest.mark.parametrize("suffix", [".html", ".pdf"])
@pytest.mark.parametrize("text", ["", "# Only a heading", "```\ncode\n```"])
def test_a_text_without_prose_says_so(text, suffix):
    assert "no prose" in words_in(text, suffix)


def test_the_pdf_says_when_its_fonts_lack_a_character():
    assert "printed as boxes" in words_in("The sign 漢 is old.", ".pdf")


def test_an_unknown_format_is_named():
    with pytest.raises(ValueError, match=r"\.rtf"):
        report_bytes("", "", [], READER, ".rtf")
