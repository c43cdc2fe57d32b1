"""Reads the formats whose source is the text that the editor shows."""

from plainly.engine.formats.base import Imported
from plainly.engine.formats.encodings import decode
from plainly.engine.formats.errors import DocumentError
from plainly.engine.text.layout import Layout, Markup
from plainly.engine.text.subtitles import cue_times


def read(data: bytes, markup: Markup) -> Imported:
    decoded = decode(data)
    text = decoded.text
    if markup == Markup.SUBTITLES and not cue_times(text):
        raise DocumentError(
            "No subtitle times were found in this file. If it is plain text, rename it to end "
            "in .txt."
        )
    empty = () if text.strip() else ("The file is empty. Type or paste a text to check it.",)
    return Imported(text, Layout(markup), (*decoded.notices, *empty))
