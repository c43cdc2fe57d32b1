import csv
import io
import json
import subprocess
import sys

import pytest

from plainly.cli.commands import run
from plainly.engine import batch

PASSIVE = "Look here.\n\nIn 1990 the pond was drained by farmers.\n"
FIELDS = """text start end words ari specificity splittable split_probability passive
    simplify_probability difficulty""".split()


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pond.txt").write_text(PASSIVE)

    def call(*arguments, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        return run(["check", *arguments]), *capsys.readouterr()

    return call


def test_json_has_the_published_shape(check):
    status, out, err = check("pond.txt", "--format", "json")
    result = json.loads(out)
    (document,) = result["documents"]
    assert (status, err, result["version"], result["errors"]) == (0, "", 1, [])
    assert (document["path"], document["text"], document["notices"]) == ("pond.txt", PASSIVE, [])
    assert document["summary"].keys() >= set(
        "words characters sentences ari flesch_kincaid difficulty specificity".split()
    )
    assert list(document["sentences"][0]) == FIELDS
    (finding,) = document["findings"]
    assert (finding["rule"], finding["kind"], PASSIVE[finding["start"] : finding["end"]]) == (
        "passive",
        "be",
        "was drained",
    )
    assert finding["suggestions"][0].keys() >= {"start", "end", "replacement"}


def test_text_gives_file_line_and_column(check):
    finding, verdict = check("pond.txt")[1].splitlines()
    assert finding.startswith("pond.txt:3:18: ")
    assert verdict.startswith("pond.txt: ARI ")


def test_each_line_is_one_sentence_whatever_it_looks_like(check):
    lines = ["# One. Two.", "- a coat", "...", "Собака бежала по улице."]
    _, out, _ = check("-", "--lines", "--format", "json", given="\r\n \r\n".join(lines).encode())
    assert [s["text"] for s in json.loads(out)["documents"][0]["sentences"]] == lines


def test_csv_cells_cannot_run_as_formulas(check):
    _, out, _ = check("-", "--lines", "--format", "csv", given=b'=SUM(1,2) "ok"\n@me\nGo.')
    rows = list(csv.DictReader(io.StringIO(out)))
    assert list(rows[0]) == ["path", *FIELDS]
    assert [row["text"] for row in rows] == ['\'=SUM(1,2) "ok"', "'@me", "Go."]
    assert float(rows[2]["ari"]) < 0


def test_a_bad_file_is_named_and_the_others_are_still_checked(check, tmp_path):
    (tmp_path / "bad.docx").write_bytes(b"PK\x03\x04 cut short")
    status, out, err = check("gone.txt", "pond.txt", "bad.docx", "--format", "json")
    result = json.loads(out)
    assert (status, [d["path"] for d in result["documents"]]) == (2, ["pond.txt"])
    assert err.splitlines() == [f"plainly: {e['path']}: {e['message']}" for e in result["errors"]]
    assert "does not exist" in err and "damaged" in err


def test_an_engine_fault_on_one_file_is_an_error_and_not_a_traceback(check, monkeypatch):
    monkeypatch.setattr(batch, "build_report", lambda *_: 1 / 0)
    status, _, err = check("pond.txt")
    assert (status, len(err.splitlines())) == (2, 1)
    assert "could not be analysed" in err


def test_a_folder_gives_a_row_for_each_document_with_or_without_processes(
    check, tmp_path, monkeypatch
):
    (tmp_path / "more").mkdir()
    for name in ("more/owl.md", ".hidden.txt", "~$lock.docx", "photo.jpg"):
        (tmp_path / name).write_text("Owls hunt.")
    status, out, _ = check(".", "--summary", "--format", "csv")
    assert status == 0
    assert [(row["path"], row["words"]) for row in csv.DictReader(io.StringIO(out))] == [
        ("pond.txt", "10"),
        ("more/owl.md", "2"),
    ]
    assert len(check(".", "--summary")[1].splitlines()) == 3
    monkeypatch.setattr(batch, "_BYTES_WORTH_PROCESSES", 0)
    assert check(".", "--summary", "--format", "csv")[1] == out


def test_settings_bring_their_dismissals_and_rules(check, tmp_path):
    stored = {
        "version": 1,
        "rules": {"spelling": True},
        "dismissed": {"passive": ["1990 the pond [was drained] by farmers"]},
    }
    (tmp_path / "mine.json").write_text(json.dumps(stored))
    _, out, _ = check(
        "-",
        "--settings",
        "mine.json",
        "--format",
        "json",
        given=f"{PASSIVE}\nWe recieve it.".encode(),
    )
    assert [f["rule"] for f in json.loads(out)["documents"][0]["findings"]] == ["spelling"]
    assert check("pond.txt", "--settings", "pond.txt")[0] == 2


def test_it_can_fail_a_text_that_is_above_the_reader(check):
    text = b"The committee postponed its decision until the following morning."
    assert check("-", "--reader", "3", given=text)[0] == 0
    assert check("-", "--reader", "3", "--fail-above-level", given=text)[0] == 1
    assert check("pond.txt", "--reader", "adult", "--fail-above-level")[0] == 0


def test_an_unknown_reader_is_refused(check, capsys):
    with pytest.raises(SystemExit, match="2"):
        check("pond.txt", "--reader", "D9")
    assert "unknown reader" in capsys.readouterr().err


def test_check_imports_no_qt(tmp_path):
    code = "import sys, plainly.main as m; m.main(); print('PySide6' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code, "check", "-"],
        input=PASSIVE,
        text=True,
        capture_output=True,
        cwd=tmp_path,
    )
    assert done.stdout.splitlines()[-1] == "False"
