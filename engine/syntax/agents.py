"""Tells the "by" phrase that names a doer from those that give a time, amount, means or place.

The word lists are model-written.
"""

import re

from plainly.engine.syntax.tree import Parse, Token


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TIMES = _words(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may
    june july august september october november december christmas easter today tomorrow tonight
    yesterday morning afternoon evening night nightfall noon midday midnight dawn daybreak dusk
    sunrise sunset bedtime lunchtime dinnertime day week weekend month year decade century spring
    summer autumn fall winter time deadline date end beginning start middle close now then o'clock
    am pm a.m. p.m. bc ad bce ce"""
)
_AMOUNTS = _words(
    """% $ £ € ° percent cent percentage point half third quarter fifth tenth factor margin amount
    dollar pound euro degree inch inches foot feet yard mile metre meter kilometre kilometer
    centimetre centimeter millimetre millimeter km cm mm kg gram kilogram ton tonne litre liter
    second minute hour much little bit lot"""
)
# Amounts when counted ("by two votes"), and doers otherwise ("by the votes of the rich").
_SCORES = _words("vote goal run wicket seat length stroke")
# Means when bare ("by train"), and doers otherwise ("by a train").
_MEANS = _words(
    """train bus car taxi truck lorry van coach tram boat ship ferry barge canoe plane airplane
    aeroplane helicopter bicycle bike wagon horse horseback camel air sea land road rail highway
    mail email e-mail post courier phone telephone fax text letter telegram telegraph radio
    satellite cable wire drip injection radar hand machine eye ear heart mouth name sight touch
    force accident chance coincidence luck mistake design default definition choice nature
    necessity birth marriage appointment invitation request agreement consent consensus ballot vote
    acclamation decree order law cheque check card cash transfer candlelight moonlight daylight
    contrast comparison example turn way means virtue reason far side step"""
)
_SORTING = _words(
    """sorted grouped ranked ordered arranged organised organized listed classified categorised
    categorized divided separated filtered indexed compared judged measured known identified sold
    paid priced detected recognised recognized distinguished stratified segregated"""
)
_CRITERIA = _words(
    """size age colour color shape type kind weight height length name title topic subject category
    gender sex race region country grade level ability price number volume nickname pseudonym
    revenue income population value area scent smell sound"""
)
_PLACING = _words(
    "located situated parked placed seated stationed positioned left put set kept found built"
    " buried planted held hung stacked tied moored served taken"
)
_PLACES = _words(
    "door window wall gate fence bed fireplace fire stove table desk road roadside path river"
    " riverside stream lake pond pool sea seaside shore beach entrance exit side tree"
)
_HOLDING = _words("held grabbed seized caught taken led pulled dragged lifted hung picked")
_HANDLES = _words("hand arm wrist neck throat hair ear collar leg ankle tail handle")
_GIVING = _words(
    """given offered sent awarded granted handed paid promised told taught asked denied refused
    issued assigned charged lent shown served fed dealt allowed owed"""
)
_WORKS = _words(
    """book novel poem play story stories essay article paper report study studies song album film
    painting picture portrait drawing photograph sculpture work writing piece speech lecture"""
)
_NEVER = _words("which surprise means itself himself herself themselves myself yourself ourselves")
_YEAR_OR_HOUR = re.compile(r"(mid-)?\d{2,4}'?s|\d{1,2}(:\d\d)?[ap]m|\d+(st|nd|rd|th)")


def find_agent(parse: Parse, verb: Token) -> Token | None:
    """The head of the phrase that names who or what did it."""
    # "Designed and built by Wren": two verbs side by side share the doer, whichever it hangs from.
    pair = [t for t in parse.children(verb, "conj") if t.index == verb.index + 2]
    if verb.relation == "conj" and verb.head == verb.index - 2:
        pair.append(parse.tokens[verb.head])
    for child in (child for host in (verb, *pair) for child in parse.children(host, "obl")):
        if _is_by_phrase(parse, child) and _is_doer(parse, verb, child):
            return child
    return _giver(parse, verb)


def _giver(parse: Parse, verb: Token) -> Token | None:
    """In "was given a prize by the judges", the parser often hangs the judges on the prize."""
    for gift in parse.children(verb, "obj") if verb.lower in _GIVING else ():
        for noun in () if is_work(gift) else parse.children(gift, "nmod"):
            if _is_by_phrase(parse, noun) and _is_doer(parse, verb, noun):
                return noun
    return None


def is_work(noun: Token) -> bool:
    """Whether a "by" after it may name its author, as in "was given a book by Dickens"."""
    return noun.pos == "NOUN" and not _WORKS.isdisjoint({noun.lower, noun.lower.removesuffix("s")})


def _is_by_phrase(parse: Parse, noun: Token) -> bool:
    """Another preposition may be stranded before it, as in "cared for by nurses"."""
    cases = parse.children(noun, "case")
    return any(case.lower == "by" and not parse.children(case, "fixed") for case in cases)


def _is_doer(parse: Parse, verb: Token, noun: Token) -> bool:
    if noun.lower in _NEVER or noun.pos in {"VERB", "ADV"}:
        return False
    # "State by state"
    if [t.lower for t in parse.tokens[max(0, noun.index - 2) : noun.index]] == [noun.lower, "by"]:
        return False
    forms = {noun.lower, noun.lower.removesuffix("s"), noun.lower.removeprefix("mid-")}
    if _is_time(parse, noun, forms) or _is_amount(parse, verb, noun, forms):
        return False
    if noun.pos == "PROPN":
        return verb.lower not in {"located", "situated"}
    if noun.lower in _MEANS and not parse.children(noun, "det", "nmod:poss", "nummod"):
        return False
    pairs = ((_SORTING, _CRITERIA), (_PLACING, _PLACES), (_HOLDING, _HANDLES))
    return not any(verb.lower in verbs and forms & nouns for verbs, nouns in pairs)


def _is_time(parse: Parse, noun: Token, forms: set[str]) -> bool:
    # "Theresa May" and "the New York Times" are names.
    names = parse.children(noun, "compound", "flat", "nmod:desc")
    in_name = noun.pos == "PROPN" and any(name.pos == "PROPN" for name in names)
    if noun.text == "Times" or (in_name and noun.lower not in {"day", "eve"}):
        return False
    if noun.lower == "age":
        return bool(parse.children(noun, "nmod", "nummod", "dep", "flat", "appos"))
    return bool(forms & _TIMES or _YEAR_OR_HOUR.fullmatch(noun.lower))


def _is_amount(parse: Parse, verb: Token, noun: Token, forms: set[str]) -> bool:
    if forms & _SCORES:
        return bool(parse.children(noun, "nummod"))
    if noun.pos not in {"NUM", "SYM"} and not (forms & _AMOUNTS and noun.pos != "PROPN"):
        return False
    # "By the other two" and "by this one" are doers.
    if noun.text.isalpha() and not forms & _AMOUNTS and parse.children(noun, "det"):
        return False
    # A share of some group is a doer: "by two of the guards", "by 60% of voters".
    wholes = [
        whole
        for whole in parse.children(noun, "nmod")
        if any(case.lower == "of" for case in parse.children(whole, "case"))
    ]
    if any(w.pos != "NUM" and w.lower.removesuffix("s") not in _AMOUNTS for w in wholes):
        return noun.lower in {"factor", "margin"}
    # "By millions" and "by many factors" count no unit.
    is_crowd = noun.lower in {"dozens", "hundreds", "thousands", "millions", "factors"}
    return not is_crowd or verb.lower in {"cut", "increased", "raised", "reduced"}
