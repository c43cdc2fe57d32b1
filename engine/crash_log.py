"""Logs unexpected errors, without any of the user's text."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from plainly.engine.user_folder import user_folder

_LARGEST_LOG = 1_000_000


def log_path() -> Path:
    return user_folder() / "errors.log"


def log_error(error: BaseException) -> None:
    """Only the error's type and place in the code, since its message may quote the text."""
    lines = [f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S} {type(error).__qualname__}"]
    for frame in traceback.extract_tb(error.__traceback__):
        lines.append(
            f"  {'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}"
        )
    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")
