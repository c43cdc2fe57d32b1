import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = ("cli", "engine", "gui", "models", "resources")
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def test_the_wheel_lists_every_package():
    found = {
        ".".join(("plainly", *file.parent.relative_to(ROOT).parts))
        for folder in SHIPPED
        for file in (ROOT / folder).rglob("*.py")
    }
    assert set(SETUP["packages"]) == {"plainly", *found}


def test_the_wheel_carries_every_data_file():
    for name in ("models", "resources"):
        folder, patterns = ROOT / name, SETUP["package-data"][f"plainly.{name}"]
        carried = {file for pattern in patterns for file in folder.glob(pattern)}
        files = {f for f in folder.rglob("*.*") if f.suffix not in {".py", ".pyc", ".typed"}}
        assert files <= carried


def test_the_engine_imports_no_qt_and_no_training_library():
    banned = re.compile(
        r"^\s*(?:from|import) (?:PySide6|plainly\.gui|sklearn|nltk|textstat|training)\b", re.M
    )
    assert [f for f in (ROOT / "engine").rglob("*.py") if banned.search(f.read_text("utf-8"))] == []


def test_the_window_loads_no_model_before_it_shows(tmp_path):
    code = "import sys, plainly.cli.commands, plainly.gui.app; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).strip() == b"False"
