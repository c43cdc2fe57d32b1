"""Divides a sentence into tokens the way the English treebanks do."""

import re

CLIPPED = {"an": "and", "o": "of", "th": "the", "wi": "with"} | {
    word[:-1]: word for word in ("being", "doing", "getting", "going", "having")
}
"""Words of dialect that end in an apostrophe, and what they stand for."""

_ALNUM = r"(?:[^\W_]|[\u0300-\u036f\u00ad])"
# The treebanks split at a hyphen, except after a prefix that is not a word by itself.
_PREFIX = r"(?:anti|co|counter|de|e|ex|inter|mid|mis|multi|neo|non|post|pre|pro|re|semi|sub|un)"
_TITLE = r"(?:Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rev|Lt|Col|Capt|Inc|Ltd|Corp|Co|vs|etc|al)"

_TOKEN = re.compile(
    rf"""
    (?!\s)(?:
      # Most tokens are plain words, which need none of the tests below.
      (?!(?i:cannot|gonna|wanna|gotta))[A-Za-z]++(?![^ ,]) | ,
    | (?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?)\]'’]
    | [\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
    | (?:[A-Za-z]\.){{2,}}
    | (?:{_TITLE}|[A-Z])\.(?=[\s,])
    | \d+(?:[.,:/]\d+)+
    | (?i:{"|".join(CLIPPED)})['’](?!{_ALNUM})
    | (?i:n['’]t|['’](?:s|re|ve|ll|d|m))(?!{_ALNUM})
    | (?i:can(?=not\b)|gon(?=na\b)|wan(?=na\b)|got(?=ta\b))
    | (?i:[a-z]{{1,7}}?(?=n['’]t\b))
    | (?i:{_PREFIX}-(?=[^\W_]))?{_ALNUM}+
      (?:(?:['’](?!(?i:s|re|ve|ll|d|m)\b)|&|\.(?=[a-z]{{2,4}}\b)){_ALNUM}+)*
    | \.{{2,}} | -{{2,}} | [!?]+
    | [^\s\u200b-\u200d\u2060\ufe0f\ufeff]
    )
    """,
    re.VERBOSE,
)


def token_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each token. Spaces and invisible characters belong to none."""
    return [match.span() for match in _TOKEN.finditer(text)]


def tokenize(text: str) -> list[str]:
    return _TOKEN.findall(text)
