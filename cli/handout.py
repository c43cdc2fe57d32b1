"""`plainly handout`."""

from argparse import Namespace
from pathlib import Path

from plainly.cli.console import complain, one_line
from plainly.engine.document import DocumentError, open_document, would_replace
from plainly.engine.formats.atomic import write_atomically
from plainly.engine.options import Options
from plainly.engine.output.handout import (
    HandoutStyle,
    compose_handout,
    handout_bytes,
    handout_notices,
)
from plainly.engine.readers import DEFAULT_READER
from plainly.engine.reporting import review_text
from plainly.engine.rules import ALL_OFF
from plainly.engine.storage.adaptation import SUFFIX, Adaptation, Level, open_adaptation


def handout(arguments: Namespace) -> int:
    source: Path = arguments.file
    output: Path = arguments.output
    reader, suffix = arguments.reader or DEFAULT_READER, output.suffix.lower()
    if suffix not in {".pdf", ".docx"}:
        return complain(str(output), "A handout is saved as .pdf or .docx.")
    try:
        if source.suffix.lower() == SUFFIX:
            work = open_adaptation(source)
        else:
            document = open_document(source)
            work = Adaptation(document, (Level(reader, document.text),))
    except DocumentError as error:
        return complain(str(source), str(error))
    if would_replace(output, work.original):
        return complain(str(output), "That would overwrite the original. Choose another name.")
    level = work.level_for(reader)
    text = level.text
    if not text.strip():
        return complain(str(source), "It is empty: there is no text to print.")

    reviews = review_text(text, work.original.layout, Options(reader, ALL_OFF))
    style = HandoutStyle(paper=arguments.paper, adapted_from=work.source)
    pages = compose_handout(work.original, text, reviews, reader, work.glossary, style)
    try:
        write_atomically(output, handout_bytes(pages, suffix))
    except DocumentError as error:
        return complain(str(output), str(error))
    if level.reader != reader:
        print(one_line(f"{source}: The level nearest to {reader.label} is {level.reader.label}."))
    for notice in (*work.original.notices, *handout_notices(pages, suffix)):
        print(one_line(f"{source}: {notice}"))
    return 0
