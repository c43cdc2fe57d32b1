"""The app never goes online, and needs nothing from the user's home folder."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from plainly.engine.document import READABLE

ROOT = Path(__file__).parents[1]

# As sitecustomize, this also reaches the processes that `check FOLDER` starts.
GUARD = """
import os, sys

def note(line):
    with open(os.environ["GUARD_LOG"], "a", encoding="utf-8") as log:
        log.write(line + "\\n")

def guard(event, arguments):
    if event.startswith(("socket.", "urllib.", "http.", "webbrowser.")):
        if event != "socket.gethostname":
            note(f"refused {event}")
            raise OSError("This test has no network.")
    elif event == "import" and arguments[0].startswith("onnxruntime."):
        note(f"telemetry off: {os.environ.get('ORT_DISABLE_TELEMETRY')}")

sys.addaudithook(guard)
note(f"guarding {sys.orig_argv[-1].split()[0]}")
"""
SESSION = """
import contextlib, importlib, json, os, pkgutil, sys
from pathlib import Path

import plainly.gui
from plainly.cli.commands import run
from plainly.engine import open_document
from plainly.engine.options import Options
from plainly.engine.output.report import report_bytes
from plainly.engine.readers import DEFAULT_READER
from plainly.engine.reporting import review_text
from plainly.engine.rules import RULES

os.cpu_count = lambda: 2
with open("check.json", "w", encoding="utf-8") as file, contextlib.redirect_stdout(file):
    assert run(["check", "samples", "--format", "json", "--reader", "3"]) == 0
document = open_document("samples/leçon.md")
options = Options(DEFAULT_READER, dict.fromkeys(RULES, True))
reviews = review_text(document.text, document.layout, options)
for suffix in (".pdf", ".docx"):
    assert run(["handout", "samples/leçon.docx", "-o", f"handout{suffix}"]) == 0
for suffix in (".pdf", ".html"):
    report = report_bytes("Kites", document.text, reviews, options.reader, suffix)
    Path(f"report{suffix}").write_bytes(report)
for suffix in (".txt", ".md", ".docx"):
    document.save(document.text, Path(f"saved{suffix}"))
assert run(["selftest"]) == 0
for module in pkgutil.walk_packages(plainly.gui.__path__, "plainly.gui."):
    importlib.import_module(module.name)
Path("modules.json").write_text(json.dumps(list(sys.modules)))
"""


def guarded(folder, code):
    """Runs Python in `folder` with an empty home, and gives the guard's log."""
    (folder / "home").mkdir()
    (folder / "sitecustomize.py").write_text(GUARD)
    homes = ("HOME", "USERPROFILE", "LOCALAPPDATA", "PLAINLY_HOME")
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("XDG_", "ORT_", "NLTK_"))
    }
    environment |= dict.fromkeys(homes, str(folder / "home"))
    environment |= {"GUARD_LOG": str(folder / "log"), "PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return (folder / "log").read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """The folder in which every command has run once, and the guard's log."""
    folder = tmp_path_factory.mktemp("offline")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "packaging")
        from samples import write_samples

    write_samples(folder / "samples")
    return folder, guarded(folder, SESSION)


@pytest.fixture(scope="module")
def documents(session):
    return json.loads((session[0] / "check.json").read_text("utf-8"))["documents"]


def test_no_command_makes_a_socket(session):
    _, log = session
    assert "guarding --multiprocessing-fork" in log
    assert [line for line in log if line.startswith("refused")] == []


def test_the_guard_records_an_attempt_whose_error_is_swallowed(tmp_path):
    code = "import contextlib, socket\nwith contextlib.suppress(OSError): socket.socket()"
    assert "refused socket.__new__" in guarded(tmp_path, code)


def test_onnx_runtime_is_loaded_with_its_telemetry_off(session):
    # It connects from native code, which no audit hook sees.
    assert {line for line in session[1] if line.startswith("telemetry")} == {"telemetry off: 1"}


def test_commands_leave_the_home_folder_empty(session):
    written = [file for file in (session[0] / "home").rglob("*") if file.is_file()]
    assert [file for file in written if "fontconfig" not in file.parts] == []


def test_nothing_loads_qt_network_or_a_library_that_downloads(session):
    loaded = set(json.loads((session[0] / "modules.json").read_text()))
    assert "plainly.gui.adapt.handout" in loaded
    assert not loaded & {"PySide6.QtNetwork", "nltk", "textstat", "spacy", "sklearn", "training"}


def test_no_source_file_imports_a_network_module():
    network = re.compile(
        r"^\s*(from|import) (socket|ssl|http|urllib\.request|webbrowser|requests)\b|QtNetwork",
        re.MULTILINE,
    )
    files = [file for part in ("cli", "engine", "gui") for file in (ROOT / part).rglob("*.py")]
    assert files
    assert [file.name for file in files if network.search(file.read_text("utf-8"))] == []


def test_every_format_is_read_offline(documents):
    assert {Path(each["path"]).suffix for each in documents} == {*READABLE, ".plainly"}
    assert {each["summary"]["sentences"] for each in documents} == {4}


def test_every_score_appears_offline(documents):
    for document in documents:
        kite = document["sentences"][0]
        assert (kite["text"], kite["passive"]) == ("The kite was lifted by the wind.", True)
        for figures in (document["summary"], *document["sentences"]):
            assert None not in figures.values()
