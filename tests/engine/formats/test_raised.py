import pytest

from plainly.engine.document import document_from_bytes
from tests.engine.formats.builders import find, paragraph, run, saved, word_document

RAISED = '<w:vertAlign w:val="superscript"/>'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", b"<p>It holds 10<sup>6</sup> litres of H<sub>2</sub>O.</p>"),
        ("a.rtf", rb"{\rtf1 It holds 10{\super 6} litres of H\sub 2\nosupersub O.\par}"),
    ],
)
def test_a_raised_digit_does_not_change_its_number(name, content):
    assert document_from_bytes(content, name).text == "It holds 10⁶ litres of H₂O."


def test_a_word_file_keeps_its_superscript_and_new_text_beside_it_is_level(tmp_path):
    document = word_document(paragraph("It holds 10", run("6", RAISED), "."))
    assert document.text == "It holds 10⁶."
    again, xml = saved(document, "It holds 10⁶ or 20 litres.", tmp_path)
    assert again.text == "It holds 10⁶ or 20 litres."
    assert find(xml, "//w:r[w:rPr/w:vertAlign]/w:t/text()") == ["6"]
