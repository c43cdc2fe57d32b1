import os
import subprocess
import sys
from pathlib import Path

import pytest

from plainly.cli.commands import run
from plainly.engine import open_document

ADAPTATION = Path(__file__).parents[1] / "engine/storage/released/adaptation-1.plainly"


def plainly_without_a_display(*arguments, folder):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "plainly.main", *arguments]
    return subprocess.run(command, env=env, cwd=folder, text=True, capture_output=True, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_the_editor_points_to_check(tmp_path):
    done = plainly_without_a_display(folder=tmp_path)
    assert done.returncode == 2
    assert "no display" in done.stderr and "plainly check" in done.stderr


def test_selftest_passes_and_leaves_the_users_settings_alone(tmp_path, user_folder):
    done = plainly_without_a_display("selftest", "--screenshot", "shot.png", folder=tmp_path)
    assert (done.returncode, user_folder.exists()) == (0, False), done.stderr
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
@pytest.mark.parametrize(("reader", "text"), [("5", "Owls hunt at night."), ("A2", "Owls fly.")])
def test_the_reader_picks_the_level_of_a_handout(tmp_path, suffix, reader, text):
    output = tmp_path / f"out{suffix}"
    assert run(["handout", str(ADAPTATION), "-o", str(output), "--reader", reader]) == 0
    printed = open_document(output).text
    assert text in printed and "a bird" in printed and "Bird Weekly" in printed


def test_a_handout_never_replaces_its_source(tmp_path, capsys):
    source = tmp_path / "owls.docx"
    run(["handout", str(ADAPTATION), "-o", str(source)])
    before = source.read_bytes()
    assert run(["handout", str(source), "-o", str(source)]) == 2
    assert run(["handout", str(source), "-o", str(tmp_path / "out.txt")]) == 2
    assert (source.read_bytes(), len(capsys.readouterr().err.splitlines())) == (before, 2)
