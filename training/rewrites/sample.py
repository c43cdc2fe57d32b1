"""Prints a random sample of rewrites to judge: the first suggestion of each finding, in place."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from plainly.engine.paragraph import Paragraph
from plainly.engine.readers import find_reader
from plainly.engine.report import Finding
from plainly.engine.rules.base import Profile
from plainly.engine.rules.checks import PARAGRAPH_CHECKS
from training.data import SEED, command_line
from training.rewrites.texts import KINDS, measured, unseen_paragraphs

_SIZES = {"split": 200, "passive": 100}
_PROFILE = Profile(find_reader(6))


def rewrites(data: Path, rule: str, kind: str, seed: int) -> Iterator[tuple[str, str]]:
    """Pairs of a sentence and its rewrite, in random order."""
    check = PARAGRAPH_CHECKS[rule]
    texts = unseen_paragraphs(data, kind, seed)
    if rule == "passive":
        texts = [text for text in texts if " by " in text]
    for paragraph in measured(texts, kind):
        # The two verbs of "designed and built" share one rewrite.
        findings = (finding for finding in check(paragraph, _PROFILE) if finding.suggestions)
        yield from dict.fromkeys(_before_and_after(paragraph, finding) for finding in findings)


def _before_and_after(paragraph: Paragraph, finding: Finding) -> tuple[str, str]:
    sentence = next(s for s in paragraph.sentences if s.start <= finding.start < s.end)
    edit, source = finding.suggestions[0], paragraph.source
    start, end = min(sentence.start, edit.start), max(sentence.end, edit.end)
    return source[start:end], source[start : edit.start] + edit.replacement + source[edit.end : end]


def draw(data: Path, rule: str, seed: int, skip: int = 0) -> list[tuple[str, str, str]]:
    """A third from each kind of text. Where one runs short, the next makes up for it."""
    drawn: list[tuple[str, str, str]] = []
    for done, kind in enumerate(reversed(KINDS)):
        share = (_SIZES[rule] - len(drawn)) // (len(KINDS) - done)
        pairs = islice(rewrites(data, rule, kind, seed), skip, skip + share)
        drawn += [(kind, *pair) for pair in pairs]
    return drawn


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("rule", choices=_SIZES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--skip", type=int, default=0, help="rewrites of each kind already read")
    arguments = parser.parse_args()
    drawn = draw(arguments.data, arguments.rule, arguments.seed, arguments.skip)
    for number, (kind, before, after) in enumerate(drawn, 1):
        print(f"{number} ({kind})\n- {before}\n+ {after}")


if __name__ == "__main__":
    main()
