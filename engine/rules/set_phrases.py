"""Passives that nobody would rewrite: set phrases, and participles that describe a state.

The word lists are model-written.
"""

from plainly.engine.syntax.passives import Passive
from plainly.engine.syntax.tree import Parse, Token

_EVEN_WITH_DOER = frozenset({"born", "based", "located", "situated"})
_ALWAYS = frozenset(
    """reborn headquartered nicknamed titled subtitled dubbed termed married divorced widowed
    orphaned accustomed acquainted destined reputed rumoured rumored pronounced spelled spelt
    seated stranded perched clad clothed attired dressed mistaken damned obliged inclined
    disposed""".split()
)
_FEELINGS = frozenset(
    """alarmed amazed amused annoyed appalled astonished astounded bewildered bored confused
    contented delighted disappointed disgusted dismayed distressed embarrassed engrossed excited
    fascinated flattered frightened horrified impressed offended perplexed perturbed pleased
    puzzled relieved satisfied scared shocked startled surprised tempted terrified thrilled tired
    vexed worried""".split()
)
# "The wall was covered with ivy" says how it looked, and not what anyone did.
_COVERING = frozenset(
    """adorned bordered carpeted coated covered crammed crowded dotted draped filled fringed laden
    lined littered loaded packed paved speckled sprinkled strewn studded stuffed""".split()
)
# With nothing more said, "the door was locked" is how somebody found it.
_RESULTS = frozenset(
    """broken buried closed deserted disturbed drawn finished fixed hidden locked lost occupied
    ruined rusted shut stuck tangled twisted unlocked withered""".split()
)
_FEATURES = frozenset("brow brows cheeks eyes face forehead hair jaw lips mouth".split())
_PAIRS = frozenset(
    tuple(pair.split("+"))
    for pair in """
    supposed+to meant+to bound+to entitled+to engaged+to set+to scheduled+to slated+to
    known+as known+for named+after named+for made+of made+up composed+of comprised+of related+to
    associated+with involved+in concerned+with concerned+about interested+in engaged+in
    compared+to compared+with opposed+to referred+to derived+from descended+from faced+with
    dedicated+to devoted+to committed+to determined+to resolved+to connected+with shaped+like
    made+out mixed+up worn+out meant+for taken+ill taken+aback
    """.split()
)
_WITH = frozenset({"with", "wi'", "in"})
_NAMING = frozenset({"called", "named", "renamed", "entitled"})
_NOT_A_NAME = frozenset({"ADP", "PART", "SCONJ", "CCONJ", "ADV"})
# Only a state comes in degrees.
_DEGREES = (" very", " too", " so", " quite", " rather", " at all")


def is_set_phrase(parse: Parse, passive: Passive) -> bool:
    verb = passive.verb
    if verb.lower in _EVEN_WITH_DOER:
        return True
    if passive.agent:
        return verb.lower == "followed" and passive.kind == "reduced"
    following = next(iter(parse.tokens[verb.index + 1 :]), verb)
    return (
        verb.lower in _ALWAYS
        or (verb.lower, following.lower) in _PAIRS
        or _gives_name(parse, verb, following)
        or _is_state(parse, verb, following)
    )


def _gives_name(parse: Parse, verb: Token, following: Token) -> bool:
    if verb.lower not in _NAMING or following is verb:
        return False
    is_name = following.pos not in _NOT_A_NAME and following.text not in ".,;"
    return is_name or bool(parse.children(verb, "xcomp") and following.lower != "to")


def _is_state(parse: Parse, verb: Token, following: Token) -> bool:
    if verb.lower in _FEELINGS or (verb.lower in _COVERING and following.lower in _WITH):
        return True
    # "Used to the cold", but not "used to cut wood".
    if verb.lower == "used" and following.lower == "to":
        return following.pos == "ADP" or parse.tokens[following.head].tag != "VB"
    # "Given to boasting", but not "given to the king".
    if verb.lower == "given" and following.lower == "to":
        return any(token.tag == "VBG" for token in parse.tokens[following.index + 1 :][:1])
    if _tells_how_it_is(parse, verb):
        return True
    before = parse.text[: verb.start].lower()
    is_compared = before.endswith(" as ") and following.lower == "as"
    # A hyphen makes a compound, such as "short-lived".
    return is_compared or before.endswith("-") or before.rstrip().endswith(_DEGREES)


def _tells_how_it_is(parse: Parse, verb: Token) -> bool:
    """A plain "was" before a result, or after a part of the face: "his cheeks were flushed"."""
    helpers = [helper.lower for helper in parse.children(verb, "aux")]
    if len(helpers) != 1 or helpers[0] not in {"is", "are", "was", "were"}:
        return False
    is_result = verb.lower in _RESULTS and not parse.children(verb, "obl", "advcl")
    return is_result or any(noun.lower in _FEATURES for noun in parse.children(verb, "nsubj"))
