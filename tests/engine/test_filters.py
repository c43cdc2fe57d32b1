from plainly.engine.document import Document
from plainly.engine.filters import dismissal_context
from plainly.engine.options import Options
from plainly.engine.readers import find_reader
from plainly.engine.reporting import build_report


def flagged(text, **choices):
    report = build_report(Document(text), Options(find_reader(4), **choices))
    return [text[finding.start : finding.end] for finding in report.findings]


def test_the_stored_form_of_a_dismissal_is_stable():
    text = "It rained. Then all the old pond was drained by Tom’s two sons. We left."
    start = text.index("was")
    assert dismissal_context(text, start, start + 11) == "the old pond [was drained] by tom's two"


def test_a_dismissal_survives_edits_elsewhere_and_spares_other_flags():
    dismissed = frozenset({("passive", "the pond [was drained] by farmers")})
    text = "We came back. The pond was drained by farmers. The lake was drained by men."
    assert flagged(text, rules={"hard-word": False}, dismissed=dismissed) == ["was drained"]


def test_key_terms_are_never_flagged_in_any_form():
    text = "Its estuaries are ubiquitous."
    assert flagged(text) == ["estuaries", "ubiquitous"]
    assert flagged(text, key_terms=frozenset({"estuary"})) == ["ubiquitous"]


def test_quotations_can_be_skipped():
    text = "“It was eaten by mice,” she said. The dog’s bone was taken by a fox."
    assert flagged(text, skip_quotations=True) == ["was taken"]
