"""Which sentences needed simplifying, by what teachers did to them in OneStopEnglish."""

from pathlib import Path

from training.data import Row, rows


def aligned(data: Path, part: str, source: str, target: str) -> list[Row]:
    """The harder level's sentences that have a counterpart in the easier one."""
    return [
        row
        for row in rows(data, f"simplification/onestop_sentences.{part}")
        if (row["source_level"], row["target_level"]) == (source, target)
        and row["was_simplified"] is not None
    ]


def elementary(data: Path, part: str) -> list[Row]:
    """The sentences of the easiest level, each once."""
    found: dict[str, str] = {}
    for source in ("advanced", "intermediate"):
        for row in aligned(data, part, source, "elementary"):
            found |= dict.fromkeys(row["simple"], row["doc_id"])
    return [{"text": text, "doc_id": article} for text, article in found.items()]


def examples(data: Path) -> list[Row]:
    """A positive is a sentence that teachers changed even for intermediate readers.

    As in the paper, the negatives are the sentences that they kept and the simplified sentences.
    """
    originals = [
        {**row, "text": row["original"], "needs_simplifying": row["was_simplified"]}
        for row in aligned(data, "train", "advanced", "intermediate")
    ]
    known = {row["text"] for row in originals}
    rewrites = [row for row in elementary(data, "train") if row["text"] not in known]
    return [{**row, "is_rewrite": False} for row in originals] + [
        {**row, "needs_simplifying": False, "is_rewrite": True} for row in rewrites
    ]


def swipe(data: Path) -> list[Row]:
    """Wikipedia sentences that survive in Simple Wikipedia, changed or not. For evaluation."""
    found = rows(data, "simplification/swipe_sentences.dev")
    return [row for row in found if row["was_simplified"] is not None]
