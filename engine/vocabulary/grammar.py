"""Gives a substitute the form that its place needs, or refuses it where none would be English."""

from collections.abc import Callable
from dataclasses import dataclass

from plainly.engine.inflection import inflect
from plainly.engine.syntax.tree import Parse, Token
from plainly.engine.vocabulary.forms import bases, normal_form


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# The lists are model-written.
_PARTICLES = _words("up down out off away back over together apart aside forward along")
_PREPOSITIONS = _words(
    "about across after against around at by for from in into of on through to with like than as"
)
_UNCOUNTED = _words(
    """advice anger bravery care clothing courage damage dirt equipment evidence fame food fun
    furniture garbage gear harm hate health help homework honesty housing hunger information
    kindness knowledge land learning luck luggage money music news pay peace people pollution
    praise pride progress proof rain research respect rubbish sadness safety schooling spending
    stuff support teaching teamwork trash travel trust violence waste wealth weather work""",
)
_QUANTITIES = _words("many much more most few little less enough some all several any every each")
_UNGRADED = _QUANTITIES | _words(
    "main only whole total top first last next same other extra key chief real past best own"
)
_AFTER_VERB_ONLY = _words(
    "afraid alike alive alone ashamed asleep awake aware glad sure well ready"
)
_BEFORE_NOUN_ONLY = _words("main only whole total top inner outer upper chief very next past other")
_BEFORE_ADJECTIVE_ONLY = _words("very fairly quite pretty so too")
_AFTER_THE_VERB = _words("fast well hard much enough together alone everywhere forever early late")
_DEGREES = _words("very so too quite more most less least fairly rather how as highly extremely")
_SHORT_PRONOUNS = _words("it them him her me us you itself themselves himself herself")
_CLAUSE_TAKERS = _words(
    """accept add admit agree announce answer argue ask believe check claim complain decide demand
    deny discover expect explain fear feel find guess hint hope imagine insist know learn mean
    notice order promise prove realize reply report rule say see shout show state suggest suppose
    swear think understand warn worry write remember beg cry whisper mutter mumble predict note"""
) | {"make sure", "find out", "point out", "work out", "figure out", "make clear"}
_INFINITIVE_TAKERS = _words(
    """agree aim allow ask beg begin cause choose claim decide expect fail force hope learn long
    manage mean need offer order pick plan promise push refuse seem start teach tell train try
    urge use want wish work fight build design lead get believe think help swear hire name"""
)
_GERUND_TAKERS = _words(
    "admit avoid begin consider enjoy finish hate keep like love mean risk start stop suggest try"
) | {"remember", "need", "include", "ban", "deny", "imagine", "give up", "put off", "think about"}


@dataclass(frozen=True, slots=True)
class Swap:
    first: Token
    """The word itself, or the "more" or "most" that goes with it."""
    text: str


def fitted(parse: Parse, token: Token, head: str, substitute: str) -> Swap | None:
    """`head` is the headword under which the substitute is listed."""
    words = substitute.split()
    if _repeats(parse, token, words):
        return None
    fit = _FITTERS.get(token.pos)
    if fit is None:
        return Swap(token, substitute)
    if token.tag in {"JJR", "JJS", "RBR", "RBS"} and normal_form(token.text) != head:
        compared = inflect(substitute, token.tag) if len(words) == 1 else None
        return Swap(token, compared) if compared else None
    return fit(parse, token, head, words)


def _beside(parse: Parse, token: Token, step: int) -> str:
    index = token.index + step
    return parse.tokens[index].lower if 0 <= index < len(parse.tokens) else ""


def _repeats(parse: Parse, token: Token, words: list[str]) -> bool:
    """No "big and big", "build buildings" or "take part in in"."""
    near = parse.tokens[max(0, token.index - 6) : token.index + 7]
    main = max(words, key=len)
    stems = {b for t in near if t is not token for b, _ in bases(t.lower)} | {t.lower for t in near}
    doubled = words[-1] == _beside(parse, token, 1) or words[0] == _beside(parse, token, -1)
    return doubled or (main in stems and (len(words) == 1 or len(main) > 4))


def _noun(parse: Parse, token: Token, head: str, words: list[str]) -> Swap | None:
    place = next((n - 1 for n, word in enumerate(words) if n and word in _PREPOSITIONS), -1)
    noun = words[place]
    if len(words) > 1 and parse.children(token, "amod", "compound", "nmod"):
        return None
    plural = (noun, "NOUN") not in bases(noun) and noun.endswith("s")
    if token.tag == "NNS" and normal_form(token.text) != head:
        form = noun if plural else inflect(noun, "NNS")
        if form is None or noun in _UNCOUNTED:
            return None
        words = [*words]
        words[place] = form
    elif token.tag == "NN":
        counted = any(
            d.lower in {"a", "an", "each", "every", "another"} for d in parse.children(token)
        )
        if (counted and noun in _UNCOUNTED) or plural or (noun == "people" and not plural):
            return None
    elif token.tag == "NNS" and not plural and noun != "people":
        return None
    return Swap(token, " ".join(words))


def _verb(parse: Parse, token: Token, head: str, words: list[str]) -> Swap | None:
    if parse.children(token, "compound:prt") or not _takes_complements(parse, token, words):
        return None
    objects = parse.children(token, "obj")
    if len(words) > 1:
        if token.relation in {"amod", "compound"} or parse.children(token, "conj") and not objects:
            return None
        if words[-1] in _PARTICLES and any(o.lower in _SHORT_PRONOUNS for o in objects):
            return None
        if words[-1] in _PREPOSITIONS and not objects and not token.voice:
            return None
        if words[-1] not in _PARTICLES | _PREPOSITIONS and (objects or token.voice):
            return None
        if _beside(parse, token, 1) in _PARTICLES:
            return None
    # "Was got" and "is had" are not said.
    if (token.voice or token.relation == "amod") and words in (["get"], ["have"], ["do"], ["be"]):
        return None
    if words[0] == "be" or (
        words[0] in {"have", "own", "know", "need"} and _is_ongoing(parse, token)
    ):
        return None
    form = inflect(words[0], token.tag)
    return Swap(token, " ".join([form, *words[1:]])) if form else None


def _is_ongoing(parse: Parse, token: Token) -> bool:
    return token.tag == "VBG" and bool(parse.children(token, "aux"))


def _takes_complements(parse: Parse, token: Token, words: list[str]) -> bool:
    verb = " ".join(words)
    if parse.children(token, "iobj") and verb not in {"give", "tell", "show", "ask", "pay", "warn"}:
        return False
    if parse.children(token, "ccomp", "csubj:pass") and verb not in _CLAUSE_TAKERS:
        return verb in {"tell", "remind"} and bool(parse.children(token, "iobj", "obj"))
    for complement in parse.children(token, "xcomp"):
        if complement.tag == "VBG" and not parse.children(complement, "mark"):
            return verb in _GERUND_TAKERS
        if parse.children(complement, "mark"):
            return verb in _INFINITIVE_TAKERS or words[-1] == "on"
        return verb in {"stay", "seem", "look", "make", "keep", "call", "name", "find", "think"}
    return True


def _adjective(parse: Parse, token: Token, head: str, words: list[str]) -> Swap | None:
    text, before = " ".join(words), _beside(parse, token, -1)
    is_before_noun = token.relation == "amod" and token.head > token.index
    kinds = {pos for _, pos in bases(words[-1])}
    if is_before_noun and (text in _AFTER_VERB_ONLY or len(words) > 1 and words[0] != "very"):
        return None
    is_noun = "NOUN" in kinds and not kinds & {"ADJ", "VERB"}
    if not is_before_noun and (text in _BEFORE_NOUN_ONLY or is_noun):
        return None
    if text in _QUANTITIES and not _can_quantify(parse, token, text):
        return None
    modified = before in _DEGREES or bool(parse.children(token, "advmod"))
    if modified and (text in _UNGRADED or words[0] in _DEGREES or is_noun):
        return None
    return _compared(parse, token, words, "JJ")


def _can_quantify(parse: Parse, token: Token, quantity: str) -> bool:
    """ "Many birds", but not "a many flock", "large many birds" or "the birds are many"."""
    noun = parse.head(token)
    if noun is None or token.relation != "amod":
        return False
    earlier = [t for t in parse.children(noun, "det", "amod", "nummod") if t.index < token.index]
    allowed = {"the", "no", "any"} if quantity in {"many", "more"} else set()
    if any(t.lower not in allowed or (t.lower == "the") != (quantity == "many") for t in earlier):
        return False
    return noun.tag == "NNS" or quantity not in {"many", "few", "several"}


def _adverb(parse: Parse, token: Token, head: str, words: list[str]) -> Swap | None:
    text, modified = " ".join(words), parse.head(token)
    precedes = modified is not None and modified.index > token.index
    if text in _BEFORE_ADJECTIVE_ONLY and not (
        modified and modified.tag in {"JJ", "RB"} and modified.index == token.index + 1
    ):
        return None
    if text in _BEFORE_ADJECTIVE_ONLY and _beside(parse, token, 1) in _UNGRADED | _DEGREES:
        return None
    if text in {"about", "around"}:
        following = parse.tokens[token.index + 1 : token.index + 3]
        if not any(t.pos in {"NUM", "SYM"} or t.lower in {"half", "same"} for t in following):
            return None
    is_phrase = len(words) > 1 and words[0] not in _DEGREES | {"not"}
    is_inside = precedes and _beside(parse, token, 1) != "," and token.index > 0
    if is_inside and (
        text in _AFTER_THE_VERB or (is_phrase and text not in {"at first", "in fact"})
    ):
        return None
    if len(words) > 1 and parse.children(token, "advmod"):
        return None
    if not precedes and text in {"just", "only", "also", "still", "almost", "nearly", "really"}:
        return None
    if text in {"so", "but", "and"} and _beside(parse, token, 1) != "," and token.index:
        return Swap(token, text) if _beside(parse, token, -1) == "and" and text == "so" else None
    if text in {"so", "but", "also", "still"} and _beside(parse, token, -1) == _beside(
        parse, token, 1
    ):
        return None
    return _compared(parse, token, words, "RB")


def _compared(parse: Parse, token: Token, words: list[str], tag: str) -> Swap | None:
    """ "More enormous" becomes "bigger", and "more arduous" "more difficult"."""
    text, before = " ".join(words), _beside(parse, token, -1)
    if before not in {"more", "most"} or parse.tokens[token.index - 1].pos != "ADV":
        return Swap(token, text)
    if len(words) > 1:
        return None
    is_long = (
        text.endswith(("ly", "ed", "ing", "ful", "ous", "ive", "al", "on")) and text != "early"
    )
    form = None if is_long else inflect(text, tag + ("R" if before == "more" else "S"))
    if form is None:
        return Swap(token, text)
    # In "more ancient and famous", the "more" may serve both.
    return None if parse.children(token, "conj") else Swap(parse.tokens[token.index - 1], form)


_FITTERS: dict[str, Callable[[Parse, Token, str, list[str]], Swap | None]] = {
    "NOUN": _noun,
    "VERB": _verb,
    "ADJ": _adjective,
    "ADV": _adverb,
}
