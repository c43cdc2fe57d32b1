"""Standard output and error, in whatever state the platform leaves them."""

import io
import os
import re
import sys

BAD_INPUT = 2

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def prepare_streams() -> None:
    """A windowed build has no streams, and a pipe on Windows has a narrow code page."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def one_line(text: str) -> str:
    """Also keeps a file's escape codes away from the terminal."""
    return _CONTROL.sub(" ", text)


def complain(subject: str, message: str) -> int:
    print(one_line(f"plainly: {subject}: {message}"), file=sys.stderr)
    return BAD_INPUT
