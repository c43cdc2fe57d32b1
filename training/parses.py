"""Parses corpus sentences as `check --lines` would, once for each version of the encoder."""

import hashlib
import pickle
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from plainly.engine.syntax.parser import shared_parser
from plainly.engine.syntax.tree import Parse
from plainly.engine.text.blocks import mask_plain
from plainly.engine.text.prose import Prose
from training.data import CACHE, MODELS

_CHUNK = 500


def parsed(texts: Sequence[str]) -> list[Parse]:
    version = hashlib.sha256((MODELS / "encoder.onnx").read_bytes()).hexdigest()[:12]
    wanted = [Prose.of(mask_plain(text)).text.strip() for text in texts]
    distinct = list(dict.fromkeys(wanted))
    found: dict[str, Parse] = {}
    CACHE.mkdir(exist_ok=True)
    with (
        closing(sqlite3.connect(CACHE / f"parses-{version}.db", timeout=120)) as store,
        ThreadPoolExecutor() as pool,
    ):
        store.execute("create table if not exists parses (text primary key, parse)")
        for start in range(0, len(distinct), _CHUNK):
            chunk = distinct[start : start + _CHUNK]
            query = f"select * from parses where text in ({','.join('?' * len(chunk))})"
            found |= {text: pickle.loads(blob) for text, blob in store.execute(query, chunk)}
            fresh = list(
                pool.map(shared_parser().parse, [text for text in chunk if text not in found])
            )
            found |= {parse.text: parse for parse in fresh}
            with store:
                new_rows = [(parse.text, pickle.dumps(parse)) for parse in fresh]
                store.executemany("insert or replace into parses values (?, ?)", new_rows)
    return [found[text] for text in wanted]
