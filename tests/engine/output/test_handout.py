from contextlib import closing
from io import BytesIO

import docx
import pypdfium2
import pytest
from docx.shared import Inches
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from plainly.engine.document import Document, document_from_bytes
from plainly.engine.options import Options
from plainly.engine.output.content import Grid, Illustration, Kind, Passage, plain
from plainly.engine.output.handout import (
    HandoutStyle,
    compose_handout,
    handout_bytes,
    handout_notices,
    page_count,
    page_images,
)
from plainly.engine.readers import find_reader
from plainly.engine.reporting import review_text
from plainly.engine.text.layout import Layout, Markup

ARTICLE = """# How ice moves

Glaciers are rivers of *ice*. A glacier can accumulate an enormous quantity of debris.

## What they leave

1. Rocks
2. Sand
   - Fine sand

| Name | Length | Place |
|---|---|---|
| Aletsch | | Alps |

The ice melts in the end.
"""


def compose(source, text=None, glossary=(), **style):
    document = Document(source, layout=Layout(Markup.MARKDOWN)) if type(source) is str else source
    text, reader = document.text if text is None else text, find_reader(3)
    reviews = review_text(text, document.layout, Options(reader))
    return compose_handout(document, text, reviews, reader, glossary, HandoutStyle(**style))


def pdf_pages(handout):
    with closing(pypdfium2.PdfDocument(handout_bytes(handout, ".pdf"))) as pdf:
        return [page.get_textpage().get_text_range().replace("\r", "") for page in pdf]


def printed(handout, suffix):
    if suffix == ".pdf":
        return " ".join(" ".join(pdf_pages(handout)).split())
    return " ".join(document_from_bytes(handout_bytes(handout, suffix), "a.docx").text.split())


def cells(grid):
    return [[plain(cell) for cell in row] for row in grid.rows]


def word_file(damaged_picture=False):
    picture, file, made = BytesIO(), BytesIO(), docx.Document()
    Image.effect_noise((60, 40), 50).save(picture, "PNG")
    made.add_heading("Owls", 1)
    made.add_paragraph("Owls hunt at night, and they fly without a sound.")
    data = picture.getvalue()
    made.add_picture(
        BytesIO(data[:200] + bytes(len(data) - 212) + data[-12:]) if damaged_picture else picture,
        Inches(20),
    )
    made.add_paragraph("They eat mice.")
    table = made.add_table(2, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Owl"
    table.cell(0, 2).text, table.cell(1, 1).text, table.cell(1, 2).text = "Wings", "Barn", "90 cm"
    made.save(file)
    return document_from_bytes(file.getvalue(), "owls.docx")


def test_headings_lists_tables_and_numbers_keep_their_shape():
    handout = compose(ARTICLE, paragraph_numbers=True)
    passages = [piece for piece in handout.pieces if isinstance(piece, Passage)]
    assert handout.title == "How ice moves"
    assert [(p.kind, p.level, p.label) for p in passages] == [
        (Kind.HEADING, 0, ""),
        (Kind.PARAGRAPH, 0, "1"),
        (Kind.HEADING, 1, ""),
        (Kind.ITEM, 0, "1."),
        (Kind.ITEM, 0, "2."),
        (Kind.ITEM, 1, "–"),
        (Kind.PARAGRAPH, 0, "2"),
    ]
    (grid,) = [piece for piece in handout.pieces if isinstance(piece, Grid)]
    assert cells(grid) == [["Name", "Length", "Place"], ["Aletsch", "", "Alps"]]


def test_key_terms_are_bold_and_lead_the_word_bank():
    handout = compose(ARTICLE, glossary=[("glacier", "slow ice")])
    assert [run.text for run in handout.pieces[1].runs if run.bold] == ["Glaciers", "glacier"]
    assert handout.word_bank[0] == ("glacier", "slow ice")
    others = dict(handout.word_bank[1:])
    assert others["accumulate"]
    assert "glacier" not in others


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_the_file_holds_what_the_style_asks_for(suffix):
    whole = printed(compose(ARTICLE, adapted_from="Ice Weekly"), suffix)
    for part in ("Date", "Adapted from Ice Weekly", "Word bank", "enormous quantity", "Aletsch"):
        assert part in whole
    bare = printed(compose(ARTICLE, name_line=False, word_bank=False), suffix)
    assert not any(part in bare for part in ("Date", "Adapted", "Word bank"))


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_the_users_text_stays_text(suffix):
    text = 'If a <b>tag</b> &amp; <img src="x"/> π ≤ 4 ★ are typed, they print.'
    handout = compose(Document(text), glossary=[("<i>", "</para>")], adapted_from="<u>A & B")
    for part in (text, "<i>", "</para>", "<u>A & B"):
        assert part in printed(handout, suffix)
    assert handout_notices(handout, suffix) == ()


def test_characters_that_the_fonts_lack_are_reported():
    handout = compose("The sign 漢 is old.")
    (notice,) = handout_notices(handout, ".pdf")
    assert "漢" in notice
    assert "□" in printed(handout, ".pdf")
    assert "漢" in printed(handout, ".docx")


def test_a_picture_follows_its_paragraph_through_edits_and_fits_the_page():
    document = word_file()
    text = document.text.replace(
        "Owls hunt at night, and they", "Look up.\nOwls hunt at night. They"
    )
    handout = compose(document, text)
    before, picture, after, grid = handout.pieces[2:]
    assert plain(before.runs).endswith("without a sound.")
    assert picture.width <= handout.style.text_area[0]
    assert picture.width / picture.height == pytest.approx(1.5)
    assert plain(after.runs) == "They eat mice."
    assert cells(grid) == [["Owl", "", "Wings"], ["", "Barn", "90 cm"]]
    assert len(docx.Document(BytesIO(handout_bytes(handout, ".docx"))).inline_shapes) == 1
    assert b"/Subtype /Image" in handout_bytes(handout, ".pdf")
    assert not any(isinstance(p, Illustration) for p in compose(document, pictures=False).pieces)


def test_a_damaged_picture_is_left_out_with_a_notice():
    handout = compose(word_file(damaged_picture=True))
    assert handout.notices == ("Left out, as unreadable: 1 picture.",)
    assert "They eat mice." in printed(handout, ".pdf")


def test_pages_are_numbered_and_none_ends_with_a_heading():
    text = "# Book\n\n" + "".join(
        f"## Part\n\n### Step\n\n{'The cat sat on the mat. ' * (n % 9 + 1)}\n\n" for n in range(40)
    )
    pages = pdf_pages(compose(text, word_bank=False))
    assert len(pages) > 5
    for number, page in enumerate(pages, 1):
        assert f"Page {number}" in page
        assert page.strip().endswith("mat.")


def test_wide_and_tall_tables_lose_nothing():
    head = "|".join(f"Head{n}" for n in range(14))
    text = f"|{head}|\n|{'-|' * 14}\n|{'long words ' * 300}last|{'x|' * 13}\n"
    whole = printed(compose(text, word_bank=False), ".pdf")
    assert all(word in whole for word in [*head.split("|"), "last"])


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (596, 842))])
def test_the_preview_draws_black_on_white_pages_of_the_papers_size(paper, size):
    pdf = handout_bytes(compose(ARTICLE, paper=paper), ".pdf")
    images = page_images(pdf, 72)
    assert len(images) == page_count(pdf)
    first = images[0]
    assert (first.width, first.height) == size
    assert len(first.rgb) == 3 * first.width * first.height
    assert first.rgb[0::3] == first.rgb[1::3] == first.rgb[2::3]
    assert min(first.rgb) < 50 < 250 < first.rgb[0]
    assert page_images(pdf, 72, slice(1)) == [first]


def test_bad_choices_are_named():
    with pytest.raises(ValueError, match="legal"):
        HandoutStyle(paper="legal")
    with pytest.raises(ValueError, match="type size"):
        HandoutStyle(type_size=200)
    with pytest.raises(ValueError, match=r"\.odt"):
        handout_bytes(compose("Hello there."), ".odt")


@settings(max_examples=25)
@given(st.text("ab <>&*#|-1.\n\t`\x01\u2028é😀\ud800", max_size=60), st.sampled_from([10, 14, 36]))
def test_any_text_can_be_printed(text, size):
    handout = compose(f"{text}\n\nFin.", type_size=size, paragraph_numbers=True)
    assert "Fin." in printed(handout, ".pdf")
    assert "Fin." in printed(handout, ".docx")


def test_a_paragraph_of_many_pages_is_printed_whole():
    text = "The cat sat on a mat by the door. " * 400
    handout = compose_handout(Document(text), text, [], find_reader(3), [], HandoutStyle())
    assert printed(handout, ".pdf").count("cat") == 400


@pytest.mark.parametrize("size", [10, 14, 36])
@pytest.mark.parametrize("length", [3, 25, 300])
def test_a_long_word_bank_runs_over_pages_whole(size, length):
    glossary = [(f"term{n}", "a meaning " * (length if n in {0, 11} else 2)) for n in range(12)]
    whole = printed(compose("Ice melts.", glossary=glossary, type_size=size), ".pdf")
    assert all(term in whole for term, _ in glossary)
