import io

import pytest

from training.label import label, main, read_labels

SENTENCES = ["One is here.", "Two is here.", "Three is here.", "Four is here."]


def answer(path, keys, task="split"):
    replies = iter(keys)
    label(SENTENCES, path, task, lambda prompt: next(replies))
    return {text: value for (_, text), value in read_labels(path).items()}


def test_labelling_carries_on_where_it_stopped(tmp_path):
    path = tmp_path / "labels.jsonl"
    assert list(answer(path, "02q").values()) == [0, 2]
    assert answer(path, "11") == dict(zip(SENTENCES, [0, 2, 1, 1], strict=True))


def test_going_back_corrects_a_label_and_a_wrong_key_asks_again(tmp_path):
    assert answer(tmp_path / "a.jsonl", "0b1x2s0q", "passive") == {SENTENCES[0]: 1, SENTENCES[2]: 0}


def test_answers_are_kept_when_the_input_ends(tmp_path, monkeypatch):
    text, labels = tmp_path / "story.txt", tmp_path / "labels.jsonl"
    text.write_text("The sun rose over\nthe hill. We woke up.")
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert main(["new", str(text), str(labels)]) == 0
    assert read_labels(labels) == {("split", "The sun rose over the hill."): 1}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("1100", "1000", "75% agree, Cohen's kappa 0.500"), ("0000", "0000", "kappa undefined")],
)
def test_kappa_is_reported(tmp_path, capsys, first, second, expected):
    answer(tmp_path / "a", first)
    answer(tmp_path / "b", second)
    assert main(["kappa", str(tmp_path / "a"), str(tmp_path / "b")]) == 0
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\xff not json", "line 1: not a line of labels"),
        (b'{"version": 9}', "unknown version 9"),
        (b"", "no sentence in common"),
        (None, "No such file"),
    ],
)
def test_a_bad_label_file_is_named_with_its_cause(tmp_path, capsys, contents, cause):
    path = tmp_path / "bad.jsonl"
    if contents is not None:
        path.write_bytes(contents)
    assert main(["kappa", str(path), str(path)]) == 2
    message = capsys.readouterr().err
    assert "bad.jsonl" in message
    assert cause in message


def test_a_missing_text_is_named(tmp_path, capsys):
    assert main(["new", str(tmp_path / "gone.txt"), str(tmp_path / "labels.jsonl")]) == 2
    assert "gone.txt" in capsys.readouterr().err
