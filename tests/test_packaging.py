"""What can be shown of the executable without building it. packaging/verify.py tries a build."""

import configparser
import importlib
import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import asdict
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest

from plainly.engine import analyze

ROOT = Path(__file__).parents[1]
PACKAGING = ROOT / "packaging"

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(PACKAGING)
    contents, notices, sizes = map(importlib.import_module, ("contents", "notices", "sizes"))


def python(code, folder):
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, capture_output=True, timeout=300
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


def test_every_model_and_resource_is_bundled_where_the_app_looks_for_it():
    bundled = {f"{folder}/{Path(file).name}" for file, folder in contents.app_data()}
    present = {
        f"plainly/{file.relative_to(ROOT).as_posix()}"
        for folder in ("models", "resources")
        for file in (ROOT / folder).rglob("[!.]*")
        if file.is_file() and file.suffix not in {".py", ".pyc", ".typed"}
    }
    assert "plainly/models/encoder.onnx" in bundled
    assert bundled == present
    assert all(map(contents.is_used, bundled))


def test_every_module_of_the_app_is_bundled_and_no_training_code():
    present = {
        ".".join(("plainly", *file.relative_to(ROOT).with_suffix("").parts))
        for folder in ("cli", "engine", "gui", "models", "resources")
        for file in (ROOT / folder).rglob("*.py")
    }
    expected = {name.removesuffix(".__init__") for name in present} | {"plainly.main"}
    assert set(contents.app_modules()) == expected


def test_every_module_imports_without_those_that_the_build_leaves_out(tmp_path):
    code = f"""
import importlib, sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
print(len([importlib.import_module(name) for name in {contents.app_modules()}]))
"""
    assert int(python(code, tmp_path)) == len(contents.app_modules())


def test_scores_do_not_depend_on_the_working_folder(tmp_path):
    text = "The council spent $4,200 on 31 oak trees in May."
    (tmp_path / "trees.txt").write_text(text)
    code = "from plainly.cli.commands import run; run(['check', 'trees.txt', '--format=json'])"
    (document,) = json.loads(python(code, tmp_path))["documents"]
    assert document["sentences"] == [asdict(sentence) for sentence in analyze(text).sentences]


def test_a_frozen_pool_process_does_not_start_the_app_again(monkeypatch):
    from plainly.main import main

    # In a frozen app, freeze_support does the pool's work and exits.
    monkeypatch.setattr("multiprocessing.freeze_support", lambda: sys.exit("worked"))
    monkeypatch.setattr("plainly.cli.commands.run", lambda _: pytest.fail("the app started"))
    with pytest.raises(SystemExit, match="worked"):
        main()


def test_the_app_runs_without_standard_streams(tmp_path):
    (tmp_path / "clouds.txt").write_text("Clouds hold water.")
    code = """
import logging, sys, traceback, warnings
from plainly.main import main

sys.excepthook = lambda *error: traceback.print_exception(*error, file=sys.__stderr__)
for arguments, status in (
    (["check", "clouds.txt", "-"], 0),
    (["check", "missing.txt"], 2),
    (["selftest"], 0),
):
    sys.stdin = sys.stdout = sys.stderr = None
    sys.argv[1:] = arguments
    assert main() == status
    warnings.warn("A warning")
    logging.warning("A warning")
print("finished", file=sys.__stdout__)
"""
    assert python(code, tmp_path).strip() == b"finished"


@pytest.mark.parametrize(
    ("plugin", "used"),
    [
        ("platforms/libqxcb.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("platforms/qoffscreen.dll", True),
        ("iconengines/qsvgicon.dll", True),
        ("platforms/libqvnc.so", False),
        ("platformthemes/libqgtk3.so", False),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
    ],
)
def test_only_the_needed_qt_plugins_are_kept(plugin, used):
    assert contents.is_used_gui_plugin(f"PySide6/plugins/{plugin}") is used


@pytest.mark.parametrize(
    ("terms", "barred"),
    [
        ("GPL-3.0-or-later", True),
        ("AGPL-3.0-only", True),
        ("MIT AND GPL-2.0-only", True),
        ("GNU General Public License v2 (GPLv2)", True),
        ("LGPL-3.0-only OR GPL-2.0-only", False),
        ("GPL-3.0-or-later WITH GCC-exception-3.1", False),
        ("MIT", False),
    ],
)
def test_a_licence_is_barred_if_it_offers_only_the_gpl(terms, barred):
    assert notices.is_gpl_only(terms) is barred


def test_a_gpl_library_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8"):
        notices.write_notices([tmp_path / "libreadline.so.8"], tmp_path / "NOTICES.txt")


def test_a_gpl_wheel_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: viewer\nVersion: 1\nLicense: AGPL-3.0-only\n")
    with pytest.raises(SystemExit, match="viewer 1 may not be bundled"):
        notices.wheel_notice(PathDistribution(tmp_path))


def test_notices_cover_what_is_bundled_and_nothing_else(tmp_path):
    sources = [Path(importlib.import_module(name).__file__) for name in ("docx", "PySide6")]
    notices.write_notices(sources, tmp_path / "NOTICES.txt")
    text = (tmp_path / "NOTICES.txt").read_text("utf-8")
    for expected in (
        f"python-docx {distribution('python-docx').version}",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SIL OPEN FONT LICENSE",
        "Kevin Atkinson",
        *(f"--- {card.name}" for card in (ROOT / "models").glob("*.md")),
    ):
        assert expected in text
    assert f"pytest {pytest.__version__}" not in text


def test_a_build_over_the_size_limit_fails_after_its_report(tmp_path, monkeypatch, capsys):
    (tmp_path / "plainly" / "numpy").mkdir(parents=True)
    (tmp_path / "plainly" / "numpy" / "core.so").write_bytes(bytes(1_500_000))
    (tmp_path / "plainly.zip").touch()
    monkeypatch.setattr(sizes, "MOST_UNPACKED_MB", 1)
    with pytest.raises(SystemExit, match=r"Over the size limit: plainly\."):
        sizes.report_sizes(tmp_path / "plainly", tmp_path / "plainly.zip")
    assert "1.5 MB  NumPy" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="Desktop entries are for Linux.")
def test_the_menu_entry_starts_the_program_from_a_folder_with_an_awkward_name(tmp_path):
    folder = shutil.copytree(PACKAGING / "linux", tmp_path / 'Mes "élèves" 100%')
    shutil.copy(ROOT / "resources" / "icon.svg", folder / "plainly.svg")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu"], env=environment, check=True)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications" / "plainly.desktop", "utf-8")
    command = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\").replace("%%", "%")
    assert shlex.split(command) == [str(folder / "plainly"), "%F"]
