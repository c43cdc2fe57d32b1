import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.document import document_from_bytes
from plainly.engine.formats.docx.create import new_docx
from plainly.engine.formats.pictures import Picture, pictures
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import StyledLine, restyle
from tests.engine.formats.builders import (
    field,
    find,
    paragraph,
    run,
    saved,
    table,
    text_box,
    unzipped,
    word_document,
)

BOLD = "<w:b/>"
NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
PICTURE = "<w:r><w:drawing/></w:r>"
LINK = f'<w:hyperlink w:anchor="map">{run("the big map", "<w:u/>")}</w:hyperlink>'
INSERTED = f'<w:ins w:id="1" w:author="A">{run("not ")}</w:ins>'
DELETED = '<w:del w:id="2" w:author="A"><w:r><w:delText>very </w:delText></w:r></w:del>'
DELETED_MARK = '<w:pPr><w:rPr><w:del w:id="3" w:author="A"/></w:rPr></w:pPr>'
RICH = word_document(
    paragraph("How plants eat", style="Heading1"),
    paragraph("Plants utilize ", run("green chlorophyll", BOLD), " to trap light.", NOTE, " Yes."),
    "<w:p/>",
    paragraph("See ", LINK, " on page ", field("PAGEREF map", "12"), " today."),
    paragraph(PICTURE),
    paragraph("Bats are ", INSERTED, DELETED, "blind."),
    paragraph(DELETED_MARK, "One half "),
    paragraph("meets another."),
    table("Left cell", "Right cell"),
    paragraph("Deserts get little rain.", text_box("A cactus stores water.")),
    paragraph("Roots drink", style="ListBullet"),
    paragraph(
        '<w:commentRangeStart w:id="0"/>',
        "Leaves breathe",
        '<w:commentRangeEnd w:id="0"/><w:r><w:commentReference w:id="0"/></w:r>',
        style="ListBullet",
    ),
    paragraph("That is the end."),
)


@st.composite
def edits(draw, text):
    typed = st.sampled_from(["", "", "\n", " ", "new words ", "\nA new line.\n", "\t<&é🐸\u2028"])
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(typed) + text[start + draw(st.sampled_from([0, 1, 7, 50])) :]
    lines = text.split("\n")
    if draw(st.booleans()):
        moved = lines.pop(draw(st.integers(0, len(lines) - 1)))
        lines.insert(draw(st.integers(0, len(lines))), moved)
    return "\n".join(lines)


def runs(document):
    return [list(line.runs()) for line in document.layout.lines]


def test_reads_each_kind_of_text_once_and_says_what_it_did():
    assert RICH.text.split("\n")[2:9] == [
        "See the big map on page 12 today.",
        "Bats are not blind.",
        "One half meets another.",
        "Left cell",
        "Right cell",
        "A cactus stores water.",
        "Deserts get little rain.",
    ]
    roles = [line.role for line in RICH.layout.lines]
    assert (roles[0], roles[5], roles[9]) == (Role.HEADING, Role.TABLE_CELL, Role.LIST_ITEM)
    for subject in ("tracked changes", "1 text box", "1 footnote", "1 picture", "1 comment"):
        assert subject in " ".join(RICH.notices)


def test_saving_unchanged_text_keeps_every_byte(tmp_path):
    assert saved(RICH, RICH.text, tmp_path)[0].original == RICH.original


def test_replacing_a_word_keeps_the_formatting_and_the_other_parts(tmp_path):
    document = word_document(paragraph("Plants utilize ", run("chlorophyll", BOLD), " to trap."))
    again, _ = saved(document, "Plants use chlorophyll to trap.", tmp_path)
    assert [(text, face[0]) for text, face in runs(again)[0]] == [
        ("Plants use ", False),
        ("chlorophyll", True),
        (" to trap.", False),
    ]
    before, after = unzipped(document.original), unzipped(again.original)
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]


def test_a_note_stays_with_its_sentence_when_the_paragraph_is_split(tmp_path):
    _, xml = saved(RICH, RICH.text.replace(" Yes.", "\nYes."), tmp_path)
    assert find(xml, "string(//w:p[.//w:footnoteReference])").endswith("trap light.")


def test_a_link_takes_edits_inside_it_but_not_beside_it(tmp_path):
    _, xml = saved(RICH, RICH.text.replace("the big map", "the small map, please,"), tmp_path)
    assert find(xml, "string(//w:hyperlink)") == "the small map"
    assert "".join(find(xml, "//w:r[w:rPr/w:u]/w:t/text()")) == "the small map"


def test_a_field_goes_with_its_text(tmp_path):
    _, xml = saved(RICH, RICH.text.replace(" on page 12", ""), tmp_path)
    assert not find(xml, "//w:fldChar | //w:instrText")


def test_both_copies_of_a_text_box_are_edited(tmp_path):
    _, xml = saved(RICH, RICH.text.replace("stores", "keeps"), tmp_path)
    boxes = ["".join(box.itertext()) for box in find(xml, "//w:txbxContent")]
    assert boxes == ["A cactus keeps water."] * 2


def test_a_text_box_keeps_its_place_when_its_paragraph_is_split(tmp_path):
    edited = RICH.text.replace("get little", "get\nlittle")
    assert saved(RICH, edited, tmp_path)[0].text == edited


def test_a_paragraph_added_after_a_heading_is_body_text(tmp_path):
    again, _ = saved(RICH, RICH.text.replace("eat\n", "eat\nRead this first.\n"), tmp_path)
    assert [line.role for line in again.layout.lines[:2]] == [Role.HEADING, Role.PARAGRAPH]


def test_a_moved_paragraph_takes_its_note_and_formatting_along(tmp_path):
    lines = RICH.text.split("\n")
    again, xml = saved(RICH, "\n".join([lines[0], *lines[2:], lines[1]]), tmp_path)
    assert runs(again)[-1] == runs(RICH)[1]
    assert find(xml, "//w:body/w:p[last()]//w:footnoteReference")


def test_strict_files_are_edited_in_their_own_namespace(tmp_path):
    strict = "http://purl.oclc.org/ooxml/wordprocessingml/main"
    again, xml = saved(word_document(paragraph("One."), namespace=strict), "1.\n2.", tmp_path)
    assert again.text == "1.\n2."
    assert all(element.tag.startswith(f"{{{strict}}}") for element in xml.iter())


@pytest.mark.parametrize("track", [False, True])
@given(text=edits(RICH.text))
def test_random_edits_come_back_and_lose_nothing_else(tmp_path_factory, track, text):
    again, xml = saved(RICH, text, tmp_path_factory.getbasetemp(), track_changes=track)
    assert again.text == text
    assert runs(again) == [list(line.runs()) for line in restyle(text, RICH.layout.lines)]
    for name in ("footnoteReference", "commentReference", "commentRangeEnd", "tbl", "pict"):
        assert len(find(xml, f"//w:{name}")) == 1
    assert len(find(xml, "//w:drawing")) == 2
    assert find(xml, "//w:fldChar/@w:fldCharType") in ([], ["begin", "separate", "end"])
    assert not find(xml, "//w:tc[not(w:p)] | //w:txbxContent[not(w:p)] | //w:del//w:t")
    numbers = find(xml, "//w:ins/@w:id | //w:del/@w:id")
    assert len(numbers) == len(set(numbers)) == len(find(xml, "//w:ins | //w:del"))


@given(text=edits(RICH.text))
def test_rejecting_the_tracked_changes_gives_the_original(tmp_path_factory, text):
    def rejected(xml):
        ours = "w:ins[@w:author='Plainly']"
        path = f"//w:t[not(ancestor::{ours})] | //w:delText | //w:p[not(w:pPr/w:rPr/{ours})]"
        # A text box may hang from another point of its paragraph after a split.
        found = sorted(find(xml, path), key=lambda e: bool(find(e, "ancestor::w:txbxContent")))
        return "".join(e.text or "" for e in found), sum(e.tag.endswith("}p") for e in found)

    folder = tmp_path_factory.getbasetemp()
    before = rejected(saved(RICH, RICH.text, folder)[1])
    assert rejected(saved(RICH, text, folder, track_changes=True)[1]) == before


def test_pictures_keep_their_size_and_place():
    picture = Picture(b"\x89PNG data", 100, 50, 0, description="A <leaf>")
    data = new_docx([StyledLine("One."), StyledLine("Two.")], [picture])
    assert pictures(document_from_bytes(data, "a.docx")) == [picture]
