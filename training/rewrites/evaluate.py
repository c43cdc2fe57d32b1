"""How many findings come with a rewrite, and how far accepting them all lowers a text's ARI."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from plainly.engine.analyzer import Analyzer, shifted
from plainly.engine.measures.readability import ari, total
from plainly.engine.options import Options
from plainly.engine.paragraph import Paragraph, Reviewed
from plainly.engine.readers import find_reader
from plainly.engine.report import Suggestion
from plainly.engine.rewrites.active import make_active
from plainly.engine.rewrites.split import find_splits
from plainly.engine.rules import ALL_OFF
from plainly.engine.rules.base import Profile
from plainly.engine.rules.set_phrases import is_set_phrase
from plainly.engine.rules.split_threshold import worth_splitting
from plainly.engine.text.layout import Layout, Markup, find_blocks
from training.data import SEED, command_line, rows
from training.figures import Figure
from training.rewrites.texts import KINDS, measured, unseen_paragraphs

_SENTENCES_OF_EACH_KIND = 1500
_SENTENCES_WITH_BY = 500
_PASSES = 3


def figures(data: Path) -> Iterator[Figure]:
    texts = {kind: unseen_paragraphs(data, kind, SEED) for kind in KINDS}
    yield from _split_coverage({k: _first(texts[k], k, _SENTENCES_OF_EACH_KIND) for k in KINDS})
    with_by = [_first(texts[kind], kind, _SENTENCES_WITH_BY, " by ") for kind in KINDS]
    yield from _passive_coverage([paragraph for group in with_by for paragraph in group])
    yield from _lowered_level(data)


def _first(texts: list[str], kind: str, sentences: int, word: str = "") -> list[Paragraph]:
    """Enough paragraphs to hold that many sentences with the word."""
    found, count = [], 0
    for paragraph in measured([text for text in texts if word in text], kind):
        found.append(paragraph)
        count += sum(word in sentence.parse.text for sentence in paragraph.sentences)
        if count >= sentences:
            break
    return found


def _split_coverage(paragraphs: dict[str, list[Paragraph]]) -> Iterator[Figure]:
    for grade in (6, 8):
        profile = Profile(find_reader(grade))
        worth = {
            kind: [
                find_splits(paragraph, sentence)
                for paragraph in paragraphs[kind]
                for sentence in paragraph.sentences
                if worth_splitting(sentence.splitting, profile)
            ]
            for kind in KINDS
        }
        splits = {k: [found for found in worth[k] if found.point is not None] for k in KINDS}
        groups = {
            "all": [found for kind in KINDS for found in splits[kind]],
            **splits,
            "with the unflagged that have no point": [f for kind in KINDS for f in worth[kind]],
        }
        for name, group in groups.items():
            title = f"Flagged splits with a rewrite, grade {grade}, {name} (n={len(group)})"
            yield Figure(title, fmean(bool(found.suggestions) for found in group))


def _passive_coverage(paragraphs: list[Paragraph]) -> Iterator[Figure]:
    results = [
        (passive.kind == "reduced", make_active(paragraph, sentence, passive) is not None)
        for paragraph in paragraphs
        for sentence in paragraph.sentences
        for passive in sentence.passives
        if passive.agent and not is_set_phrase(sentence.parse, passive)
    ]
    for name, kinds in {"all": (False, True), "be and get": (False,), "reduced": (True,)}.items():
        group = [has_rewrite for is_reduced, has_rewrite in results if is_reduced in kinds]
        yield Figure(f"Passives with a doer and a rewrite, {name} (n={len(group)})", fmean(group))


def _lowered_level(data: Path) -> Iterator[Figure]:
    options = Options(find_reader(5))
    levels: dict[str, list[float]] = {}
    for row in rows(data, "simplification/onestop_docs.dev"):
        analyzer, text = Analyzer(), row["text"]
        levels.setdefault(row["level"], []).append(_level(analyzer, text))
        if row["level"] == "advanced":
            for _ in range(_PASSES):
                text = accept_all(text, _review(analyzer, text, options))
            levels.setdefault("rewritten", []).append(_level(analyzer, text))
    for level in ("advanced", "intermediate", "elementary"):
        name = "ARI after accepting every suggestion at grade 5, OneStop dev advanced"
        yield Figure(name, fmean(levels["rewritten"]), f"teachers' {level}", fmean(levels[level]))


def accept_all(text: str, reviews: Sequence[Reviewed]) -> str:
    """Applies the first suggestion of each finding, skipping those that overlap an earlier one."""
    chosen: list[Suggestion] = []
    for review in reviews:
        taken: list[Suggestion] = []
        for finding in review.findings:
            offers = shifted(finding, review.block.start).suggestions
            edit = next((s for s in offers if not s.label.startswith("Explain")), None)
            if edit and all(edit.end < other.start or other.end < edit.start for other in taken):
                taken.append(edit)
        chosen += taken
    for edit in sorted(chosen, key=lambda edit: -edit.start):
        text = text[: edit.start] + edit.replacement + text[edit.end :]
    return text


def _review(
    analyzer: Analyzer, text: str, options: Options, markup: Markup = Markup.PLAIN
) -> list[Reviewed]:
    return analyzer.review(find_blocks(text, Layout(markup)), options)


def _level(analyzer: Analyzer, text: str) -> float:
    reviews = _review(analyzer, text, Options(rules=ALL_OFF))
    return ari(total(review.paragraph.counts for review in reviews)) or 0.0


if __name__ == "__main__":
    for figure in figures(command_line(__doc__).parse_args().data):
        print(figure, flush=True)
