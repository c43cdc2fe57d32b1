"""British and American spellings of one word, so that both get the same level and entry."""

import re
from functools import lru_cache

# Model-written. Stems are listed where a bare ending would join "four" to "for".
_OUR = (
    "arb|ard|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|harb|hon|hum|lab|neighb|od|parl"
    "|ranc|rig|rum|savi|sav|splend|succ|tum|val|vap|vig"
)
_RE = "calib|cent|fib|lit|lust|meag|met|mit|och|sab|scept|sepulch|somb|spect|theat"
_DOUBLED = (
    "cancel|channel|chisel|counsel|dial|duel|equal|fuel|funnel|grovel|gruel|jewel|label|level"
    "|marshal|marvel|model|panel|pedal|quarrel|revel|rival|shovel|shrivel|signal|spiral|swivel"
    "|total|travel|tunnel|unravel"
)
_ALWAYS_ISE = (
    "advert|adv|appra|bru|chast|circumc|compr|comprom|conc|cru|dem|desp|dev|disgu|enterpr|exc"
    "|exerc|expert|franch|improv|inc|merchand|no|parad|po|pra|pract|prec|prem|prom|ra|repr|rev"
    "|sunr|superv|surm|surpr|telev|treat|upr|w"
)
_OUR_ENDINGS = "(?=(?:s|ed|ing|ers?|abl[ey]|ites?|ful|less|hoods?|al|ly|y)?$)"
_PAIRS = {
    "aeroplane": "airplane",
    "aluminium": "aluminum",
    "anaemi": "anemi",
    "anaesth": "anesth",
    "cheque": "check",
    "cosy": "cozy",
    "defence": "defense",
    "diarrhoea": "diarrhea",
    "enrolment": "enrollment",
    "foet": "fet",
    "fulfilment": "fulfillment",
    "grey": "gray",
    "haemo": "hemo",
    "jewellery": "jewelry",
    "leukaemia": "leukemia",
    "licence": "license",
    "manoeuvre": "maneuver",
    "mould": "mold",
    "moustache": "mustache",
    "oesophag": "esophag",
    "oestrogen": "estrogen",
    "offence": "offense",
    "paediatric": "pediatric",
    "plough": "plow",
    "pretence": "pretense",
    "programme": "program",
    "pyjama": "pajama",
    "sceptic": "skeptic",
    "skilful": "skillful",
    "sulphur": "sulfur",
    "tyre": "tire",
    "wilful": "willful",
    "woollen": "woolen",
}
_LISTED = re.compile(f"^(?!programme[dr])(?:{'|'.join(_PAIRS)})")
_TO_AMERICAN = [
    (re.compile(rf"({_OUR})our{_OUR_ENDINGS}"), r"\1or"),
    (re.compile(rf"({_RE})re(?=s?$)"), r"\1er"),
    (re.compile(r"^centr(?=ed$|ing$)"), "center"),
    (re.compile(rf"({_DOUBLED})l(?=(?:ed|ing|ers?|ors?|ous)$)"), r"\1"),
    (re.compile(rf"^(?!\w*(?:{_ALWAYS_ISE})is(?!at))(\w{{3,}}i)s(?=e[sdr]?$|ing$|ation)"), r"\1z"),
    (re.compile(r"lys(?=ed?$|ing$)"), "lyz"),
    (re.compile(r"^practis(?=e|ing)"), "practic"),
]
_TO_BRITISH = [
    (re.compile(rf"^({_OUR})or(?=(?:s|ed|ing|abl[ey]|ites?|ful|hoods?)?$)"), r"\1our"),
    (re.compile(r"^(cent|fib|lit|theat)er(?=s?$)"), r"\1re"),
    (re.compile(rf"^({_DOUBLED})(?=(?:ed|ing|ers?)$)"), r"\1l"),
    (re.compile(r"^gray"), "grey"),
    (re.compile(r"^(de|of)fense"), r"\1fence"),
]


@lru_cache(maxsize=50_000)
def american(word: str) -> str:
    """The American spelling of a lower-case word; most words come back as they are."""
    word = _LISTED.sub(lambda match: _PAIRS[match[0]], word)
    for pattern, replacement in _TO_AMERICAN:
        word = pattern.sub(replacement, word)
    return word


def british(word: str) -> str:
    """For the plain words that are offered as substitutes. Britain accepts "-ize" too."""
    for pattern, replacement in _TO_BRITISH:
        word = pattern.sub(replacement, word)
    return word
