"""Where a user's settings, dictionary and recovery files are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def user_folder() -> Path:
    """`PLAINLY_HOME` moves it, such as onto the memory stick that holds the app."""
    return Path(os.environ.get("PLAINLY_HOME") or user_data_path("Plainly", appauthor=False))
