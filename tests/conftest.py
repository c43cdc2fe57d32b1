import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """Keeps every test away from the real settings and recovery files."""
    folder = tmp_path / "user-data"
    monkeypatch.setenv("PLAINLY_HOME", str(folder))
    return folder
