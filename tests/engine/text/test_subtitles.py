import pytest

from plainly.engine.document import document_from_bytes
from plainly.engine.text.layout import Layout, Markup, find_blocks

SRT = """1
00:00:01,000 --> 00:00:02,000
<i>We asked Dr.</i>

2
00:00:02,000 --> 00:00:04,000
{\\an8}Stone about
the owls.

3
00:00:04,000 --> 00:00:05,000
[wind blows]
- Mice &amp; voles hide.
"""
VTT = """WEBVTT

intro
00:01.000 --> 00:02.000 align:start
<v Host>We asked Dr.

NOTE check this name

second cue
00:02.000 --> 00:04.000
Stone <00:03.000>about the owls.

00:04.000 --> 00:05.000
>> HOST: Mice &amp; voles hide."""


@pytest.mark.parametrize("text", [SRT, VTT])
def test_sentences_run_across_cues_without_times_or_tags(text):
    blocks = find_blocks(text, Layout(Markup.SUBTITLES))
    assert [b.prose for b in blocks] == ["We asked Dr. Stone about the owls.", "Mice & voles hide."]
    for block in blocks:
        assert text[block.start : block.end] == block.source
        assert len(block.masked) == len(block.source)


def test_saving_keeps_the_cues_and_warns_if_their_times_changed(tmp_path):
    data = SRT.replace("\n", "\r\n").encode()
    document = document_from_bytes(data, "a.srt")
    assert document.save(SRT.replace("owls", "bats"), tmp_path / "a.srt") == ()
    assert (tmp_path / "a.srt").read_bytes() == data.replace(b"owls", b"bats")
    assert "times" in document.save(SRT.replace(":05,", ":06,"), tmp_path / "a.srt")[0]
