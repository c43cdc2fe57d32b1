import pytest

from plainly.engine import DocumentError, open_document
from plainly.engine.document import document_from_bytes
from plainly.engine.formats import archive, base
from plainly.engine.formats.mend import Mender
from plainly.engine.formats.paste import clean_paste
from plainly.engine.text.layout import Markup
from tests.engine.formats.builders import W, paragraph, pdf, word_document, zipped

PAGE = """<html><head><title>Site</title><script>run()</script></head><body>
<nav><a href="/">Home</a></nav><h1>Owls</h1><p>Owls  hunt
<b>at night</b> by the café.</p><ul><li>mice</li></ul><footer>Contact</footer></body></html>"""
ODT = """<o:document-content xmlns:o="o" xmlns:t="t"><o:style o:name="B">
<o:text-properties o:font-weight="bold"/></o:style><o:body><o:text>
<t:h t:outline-level="1">Owls</t:h><t:p>Owls hunt<t:s/><t:span t:style-name="B">at night</t:span>
by the café.<t:note><t:p>A note.</t:p></t:note></t:p>
<t:list><t:list-item><t:p>mice</t:p></t:list-item></t:list></o:text></o:body></o:document-content>"""
RTF = rb"""{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\stylesheet{\s1\b heading 1;}}{\header Top\par}
\pard\s1 Owls\par\pard Owls hunt {\b at night} by the caf\u233\'e9.\par
{\listtext\'95\tab}\pard\ls1 mice\par}"""
BOOK = {
    "mimetype": "application/epub+zip",
    "META-INF/container.xml": '<container><rootfile full-path="b/book.opf"/></container>',
    "b/book.opf": '<package><item id="2" href="two.html"/><item id="1" href="o%20ne.html"/>'
    '<itemref idref="1"/><itemref idref="2"/></package>',
    "b/o ne.html": "<head><title/></head><h1>Owls</h1>",
    "b/two.html": "<p>Owls hunt <strong>at night</strong> by the café.</p><ol><li>mice</li></ol>",
}
OWLS = {
    "a.html": PAGE.encode(),
    "a.odt": zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ODT}),
    "a.rtf": RTF,
    "a.epub": zipped(BOOK),
}
WORD = word_document(paragraph("Some text.")).original
LOCKED_BOOK = {**BOOK, "META-INF/encryption.xml": '<e><CipherReference URI="b/two.html"/></e>'}
REFUSED = {
    "empty.docx": (b"", "empty"),
    "old.doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "old Word"),
    "cut.docx": (WORD[:400], "damaged"),
    "cut.rtf": (RTF[:-9], "damaged"),
    "cut.pdf": (b"%PDF-1.4\nnothing", "damaged"),
    "word.txt": (WORD, r"Rename it to end in \.docx"),
    "text.pdf": (b"Only text.", r"Rename it to end in \.txt"),
    "binary.txt": (bytes(range(256)), "binary"),
    "scan.pdf": (pdf([]), "scanned"),
    "locked.epub": (zipped(LOCKED_BOOK), "locked"),
    "no-cues.srt": (b"Only text.", "No subtitle times"),
    "deep.html": (b"<div>" * 5000 + b"Text", "nested"),
    "deep.rtf": (b"{\\rtf1" + b"{" * 5000, "nested"),
    "deep.docx": (zipped({"word/document.xml": "<a>" * 300 + "</a>" * 300}), "nested"),
}


@pytest.mark.parametrize("name", OWLS)
def test_headings_lists_and_emphasis_are_read(name):
    document = document_from_bytes(OWLS[name], name)
    assert document.text == "Owls\nOwls hunt at night by the café.\nmice"
    assert [line.role for line in document.layout.lines] == ["heading", "paragraph", "list-item"]
    assert [text for text, face in document.layout.lines[1].runs() if face[0]] == ["at night"]


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(name):
    with pytest.raises(DocumentError, match=REFUSED[name][1]):
        document_from_bytes(REFUSED[name][0], name)


def test_rich_text_may_hold_plain_utf8_and_emoji():
    data = r"{\rtf1 Café \u-10179?\u-9160?}".encode()
    assert document_from_bytes(data, "a.rtf").text == "Café 🐸"


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path, cause in ((tmp_path / "gone.txt", "does not exist"), (tmp_path, "folder")):
        with pytest.raises(DocumentError, match=cause):
            open_document(path)


def test_an_empty_text_file_opens_with_a_notice():
    document = document_from_bytes(b"", "a.md")
    assert (document.text, "empty" in document.notices[0]) == ("", True)


def test_files_past_the_limits_are_refused(monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_UNPACKED", 100)
    monkeypatch.setattr(base, "LARGEST_TEXT_FILE", 100)
    for data, name in ((WORD, "a.docx"), (b"word " * 99, "a.txt")):
        with pytest.raises(DocumentError, match="too large"):
            document_from_bytes(data, name)


def test_a_document_cannot_pull_in_another_file(tmp_path):
    (tmp_path / "other.txt").write_text("Private")
    xml = (
        f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
        f'<w:document xmlns:w="{W}"><w:body>{paragraph("&e;")}</w:body></w:document>'
    )
    with pytest.raises(DocumentError, match="entities"):
        document_from_bytes(zipped({"word/document.xml": xml}), "a.docx")


def test_pdf_hyphens_and_ligatures_are_mended():
    rows = ["Warm air causes evap-", "oration from lakes and", "rivers every day."]
    page = [(72, 700 - 14 * n, 12, row) for n, row in enumerate(rows)]
    data = pdf([*page, (72, 640, 12, "The ﬁsh swam past the ﬂoating leaf.")])
    assert document_from_bytes(data, "a.pdf").text.split("\n") == [
        "Warm air causes evaporation from lakes and rivers every day.",
        "The fish swam past the floating leaf.",
    ]


def test_pdf_columns_are_read_in_order_without_page_furniture():
    rows = [f"the line that is called {name} and" for name in "abcdefghijkl"]

    def page(number):
        # Drawn across both columns, row by row.
        body = [
            (72 + 250 * side, 680 - 14 * row, 12, rows[6 * number + 3 * side + row])
            for row in range(3)
            for side in range(2)
        ]
        return [(72, 760, 10, "Science Weekly"), *body, (300, 40, 10, str(number + 1))]

    document = document_from_bytes(pdf([(72, 715, 20, "Rivers"), *page(0)], page(1)), "a.pdf")
    assert document.text == "Rivers\n" + " ".join(rows)
    assert document.layout.lines[0].role == "heading"


@pytest.mark.parametrize(
    ("above", "below", "joined"),
    [
        ("a well-", "known fact", "a well-known fact"),
        ("more in-", "formation", "more information"),
        ("anti-", "American", "anti-American"),
        ("short-", "and long-term", "short- and long-term"),
    ],
)
def test_only_hyphens_made_by_wrapping_are_removed(above, below, joined):
    assert Mender("").unwrap([above, below]) == joined


def test_a_paste_from_a_pdf_viewer_is_unwrapped():
    pasted = "Warm air causes evap-\noration from lakes and\nrivers every day."
    mended = "Warm air causes evaporation from lakes and rivers every day."
    assert clean_paste(pasted, None, Markup.PLAIN) == mended


def test_a_paste_from_a_browser_follows_the_conventions_of_the_text():
    html = "<h2>Owls</h2><p>They <b>hunt</b>.</p><ul><li>mice</li></ul>"
    assert clean_paste("x", html, Markup.MARKDOWN) == "## Owls\n\nThey **hunt**.\n\n- mice"
    assert clean_paste("x", html, Markup.STYLED) == "Owls\nThey hunt.\n• mice"


@pytest.mark.parametrize(
    "text",
    [
        " two words ",
        "- a warm coat for the long trip\n- two pencils and a small book\n- a packed lunch",
        "for item in the_longest_list_of_all.items():\n    print(item)\nreturn the_result.value",
        "The wind is in the chimney tall,\nThe rain is on the sill,\nAnd night has come.",
    ],
)
def test_ordinary_pastes_are_left_alone(text):
    assert clean_paste(text, f"<span>{text}</span>", Markup.MARKDOWN) == text
