"""Counts words by genre, in the training and unlabelled text only."""

import re
from collections import Counter
from pathlib import Path

from plainly.engine.vocabulary.variants import american
from training.data import rows

_WORD = re.compile(r"(?<![\w'’])[A-Za-z]+(?![\w])")


def genres(data: Path) -> dict[str, list[str]]:
    def texts(*names: str) -> list[str]:
        return [row["text"] for name in names for row in rows(data, f"unlabelled/{name}")]

    graded = rows(data, "simplification/onestop_docs.train")
    return {
        "encyclopedia": texts("wikipedia"),
        "textbook": texts("openstax"),
        "news": texts("abc_news", "wikinews"),
        "opinion": texts("state_of_the_union", "student_essays"),
        "fiction": [path.read_text("utf-8") for path in sorted(data.glob("books/the-*.md"))],
        "elementary": [row["text"] for row in graded if row["level"] == "elementary"],
        "advanced": [row["text"] for row in graded if row["level"] == "advanced"],
    }


def count_words(texts: list[str]) -> tuple[Counter[str], Counter[str]]:
    """Uses in lower case and uses with a capital, both by the American spelling."""
    lower: Counter[str] = Counter()
    capital: Counter[str] = Counter()
    for word, count in Counter(_WORD.findall("\n".join(texts))).items():
        (lower if word.islower() else capital)[american(word.lower())] += count
    return lower, capital
