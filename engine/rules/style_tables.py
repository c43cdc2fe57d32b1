"""Reads the word tables of the style rules."""

from functools import cache

from plainly.resources import RESOURCES


@cache
def style_table(name: str) -> tuple[tuple[str, ...], ...]:
    """The tab-separated rows of resources/style/NAME.tsv, without its comments."""
    lines = (RESOURCES / "style" / f"{name}.tsv").read_text("utf-8").splitlines()
    return tuple(tuple(line.split("\t")) for line in lines if line and not line.startswith("#"))
