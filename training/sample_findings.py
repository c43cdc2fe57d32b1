"""Prints random findings to judge, as an adult's default rules give them for a whole novel."""

import random

from plainly.engine import Finding, Report, Sentence, analyze, open_document
from training.data import SEED, command_line
from training.figures import Figure

_SAMPLE = 100
_LONG_SENTENCE = 20


def flagged_share(report: Report) -> Figure:
    sentences = report.sentences
    flagged = {_sentence_of(report, finding) for finding in report.findings}
    crude = sum(s.words > _LONG_SENTENCE or s.passive for s in sentences)
    return Figure(
        f"Share of {len(sentences):,} sentences with a finding",
        len(flagged) / len(sentences),
        f"passive, or over {_LONG_SENTENCE} words",
        crude / len(sentences),
    )


def _sentence_of(report: Report, finding: Finding) -> Sentence:
    return next(sentence for sentence in report.sentences if sentence.end > finding.start)


def _marked(report: Report, finding: Finding) -> str:
    """The sentence, with a bar at a split point or brackets round the marked words."""
    text, sentence = report.text, _sentence_of(report, finding)
    if finding.point is not None:
        return f"{text[sentence.start : finding.point]}¦{text[finding.point : sentence.end]}"
    before, after = text[sentence.start : finding.start], text[finding.end : sentence.end]
    return f"{before}[{text[finding.start : finding.end]}]{after}"


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    report = analyze(open_document(arguments.data / "books" / "the-secret-garden.md"), "adult")
    print(flagged_share(report))
    drawn = random.Random(arguments.seed).sample(report.findings, _SAMPLE)
    for number, finding in enumerate(drawn, 1):
        print(f"{number} {finding.rule} {finding.kind or ''}\n- {_marked(report, finding)}")
        for edit in finding.suggestions[:1]:
            print(f"+ {report.text[edit.start : edit.end]!r} to {edit.replacement!r}")


if __name__ == "__main__":
    main()
