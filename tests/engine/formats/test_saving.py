import codecs
import errno
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.kill_while_saving import kill_while_saving
from plainly.engine import Document, DocumentError, analyze, open_document
from plainly.engine.document import document_from_bytes

ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-16-le"),
    (b"", "cp1252"),
]
MARKDOWN = """# How bees work

Bees visit **many flowers** each day. The *sweet* nectar is stored in cells.

- a queen
- some drones

1. Workers build the comb.

Use 2 \\* 3 frames in spring.
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "own" / "text.txt"
    path.parent.mkdir()
    path.write_bytes(b"Old text.\n")
    return path


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
@pytest.mark.parametrize("endings", [("\n", "\n"), ("\r\n", "\r\n"), ("\r", "\r"), ("\r\n", "\n")])
def test_an_edit_changes_no_other_byte(file, mark, encoding, endings):
    source = "The café isn’t open.{}It is 5\u00a0km away.{}Go on.".format(*endings)
    file.write_bytes(mark + source.encode(encoding))
    document = open_document(file)
    assert document.text == "The café isn’t open.\nIt is 5\u00a0km away.\nGo on."
    assert document.save(document.text.replace("away", "off"), file) == ()
    assert file.read_bytes() == mark + source.replace("away", "off").encode(encoding)


def test_a_character_that_the_encoding_lacks_moves_the_file_to_utf8(file):
    document = document_from_bytes(b"Caf\xe9.\r\n", "a.txt")
    assert "UTF-8" in document.save("Café → east.\n", file)[0]
    assert file.read_bytes() == "Café → east.\r\n".encode()


@given(st.sampled_from(ENCODINGS), st.text("aé\r\n "), st.text("aÃ©→🐸\n\ufeff\u00a0 "))
def test_any_text_file_round_trips(tmp_path_factory, form, source, edited):
    path = tmp_path_factory.getbasetemp() / "round.txt"
    data = form[0] + f"Start {source}".encode(form[1])
    document = document_from_bytes(data, path.name)
    document.save(document.text, path)
    assert path.read_bytes() == data
    document.save(edited + document.text, path)
    assert open_document(path).text == edited + document.text


@pytest.mark.parametrize(
    ("step", "code", "cause"),
    [("fsync", errno.ENOSPC, "disk is full"), ("open", errno.EACCES, "folder is read-only")],
)
def test_a_failed_save_leaves_the_old_file_and_no_other(file, monkeypatch, step, code, cause):
    def fail(*_):
        raise OSError(code, "Failed")

    with monkeypatch.context() as patch, pytest.raises(DocumentError, match=cause):
        patch.setattr(os, step, fail)
        Document("").save("New text.", file)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"Old text.\n"]


def test_a_read_only_file_is_refused(file):
    file.chmod(0o444)
    with pytest.raises(DocumentError, match="read-only"):
        Document("").save("New text.", file)
    assert file.read_bytes() == b"Old text.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Links and modes are Unix features.")
def test_links_and_permissions_survive(file):
    link = file.with_name("link.txt")
    link.symlink_to(file)
    file.chmod(0o640)
    Document("").save("New text.", link)
    assert link.is_symlink()
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("New text.", 0o640)


def test_a_killed_save_leaves_a_whole_file(file):
    assert kill_while_saving(file.parent, kills=3)["broken"] == 0


@pytest.mark.parametrize("name", ["a.pdf", "a.srt", "a"])
def test_formats_that_cannot_be_written_are_refused(file, name):
    with pytest.raises(DocumentError, match=r"Save as \.docx"):
        Document("").save("Text.", file.with_name(name))
    assert not file.with_name(name).exists()


def test_markdown_survives_a_trip_through_word(tmp_path):
    document_from_bytes(MARKDOWN.encode(), "a.md").save(MARKDOWN, tmp_path / "a.docx")
    word = open_document(tmp_path / "a.docx")
    word.save(word.text, tmp_path / "a.md")
    assert (tmp_path / "a.md").read_text() == MARKDOWN.replace("drones\n\n", "drones\n")


def test_code_and_addresses_are_carried_into_word(tmp_path):
    text = "Run `make all` or see <https://example.org> and **www.example.org** now."
    document_from_bytes(text.encode(), "a.md").save(text, tmp_path / "a.docx")
    expected = "Run make all or see https://example.org and www.example.org now."
    assert open_document(tmp_path / "a.docx").text == expected


def test_every_format_gives_the_same_sentences_and_scores(tmp_path):
    from markdown_it import MarkdownIt

    markdown = document_from_bytes(MARKDOWN.encode(), "a.md")
    page = document_from_bytes(MarkdownIt().render(MARKDOWN).encode(), "a.html")
    markdown.save(markdown.text, tmp_path / "a.docx")
    page.save(page.text, tmp_path / "a.txt")
    others = [page, open_document(tmp_path / "a.docx"), open_document(tmp_path / "a.txt")]
    expected = analyze(markdown)
    assert len(expected.sentences) == 4
    for report in map(analyze, others):
        assert report.summary == expected.summary
        assert [(s.words, s.ari, s.specificity) for s in report.sentences] == [
            (s.words, s.ari, s.specificity) for s in expected.sentences
        ]
