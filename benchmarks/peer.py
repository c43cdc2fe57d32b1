"""Times spaCy, which only tags and parses. Run by `speed.py` with a Python that has it."""

import sys
import time
from pathlib import Path

import spacy

if __name__ == "__main__":
    paragraphs = [
        part for part in Path(sys.argv[1]).read_text("utf-8").split("\n\n") if part.strip()
    ]
    parser = spacy.load("en_core_web_sm", exclude=["ner"])
    parser(max(paragraphs[:10], key=len))
    print("ready", flush=True)
    if sys.argv[2:] == ["whole"]:
        started = time.perf_counter()
        for _ in parser.pipe(paragraphs):
            pass
        print(time.perf_counter() - started)
