from plainly.engine import analyze

JOINED = (
    "The river rose quickly during the long night of heavy rain in the northern hills, and the"
    " farmers moved all their sheep to higher ground before dawn, but the old stone bridge near"
    " the village was lost because nobody had repaired it for many years."
)


def flagged(text, reader):
    return [finding for finding in analyze(text, reader).findings if finding.rule == "split"]


def test_the_whole_sentence_is_marked_and_the_point_is_at_a_conjunction():
    text = f"It was March. {JOINED}"
    (finding,) = flagged(text, 5)
    assert text[finding.start : finding.end] == JOINED
    assert text[finding.point :].startswith(("and the farmers", "but the old"))


def test_each_suggestion_makes_two_sentences():
    (finding,) = flagged(JOINED, 5)
    assert 1 <= len(finding.suggestions) <= 3
    for edit in finding.suggestions:
        assert edit.label.startswith("Split at")
        rewritten = JOINED[: edit.start] + edit.replacement + JOINED[edit.end :]
        assert analyze(rewritten).summary.sentences == 2


def test_a_quotation_is_called_long_and_left_as_it_was_said():
    findings = analyze(f"“{JOINED}”", 5).findings
    (finding,) = [finding for finding in findings if finding.rule in {"split", "long"}]
    assert (finding.rule, finding.suggestions) == ("long", ())
    assert "quotation" in finding.message


def test_a_sentence_with_one_idea_is_left_alone():
    assert flagged("The farmers moved their sheep.", 2) == []
