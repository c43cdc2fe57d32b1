"""Finds where a sentence could divide, and offers the rewrites that survive a second parse."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from plainly.engine.pacing import paced
from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Suggestion
from plainly.engine.rewrites.absolutes import absolute_cuts
from plainly.engine.rewrites.additions import addition_cuts
from plainly.engine.rewrites.adverbials import adverbial_cuts
from plainly.engine.rewrites.afterthoughts import afterthought_cuts
from plainly.engine.rewrites.appositives import appositive_cuts
from plainly.engine.rewrites.cut import Cut
from plainly.engine.rewrites.draft import plain_text
from plainly.engine.rewrites.joined import joined_cuts, mark_cuts
from plainly.engine.rewrites.openings import opening_cuts
from plainly.engine.rewrites.participles import participle_cuts
from plainly.engine.rewrites.phrases import View, view_of
from plainly.engine.rewrites.relatives import relative_cuts
from plainly.engine.rewrites.scope import is_bound
from plainly.engine.rewrites.source import suggest
from plainly.engine.rewrites.verbs import FINITE
from plainly.engine.rewrites.whole import is_whole, keeps_facts
from plainly.engine.syntax.parser import MAX_TOKENS

_FINDERS = (
    mark_cuts,
    joined_cuts,
    adverbial_cuts,
    relative_cuts,
    appositive_cuts,
    participle_cuts,
    absolute_cuts,
    addition_cuts,
    opening_cuts,
    afterthought_cuts,
)
_MARK_NAMES = {";": "the semicolon", ":": "the colon"}
# Each try costs as much as analysing the sentence did.
_MOST_TRIES = 3
_WORDS_PER_OFFER = 16
_SHORTEST_PART = 4


@dataclass(frozen=True, slots=True)
class Splits:
    point: int | None
    """An offset in the block. None if the sentence has no place where a split is permitted."""
    suggestions: tuple[Suggestion, ...] = ()


def has_split_point(paragraph: Paragraph, sentence: MeasuredSentence) -> bool:
    """Whether `find_splits` would give a point. This parses nothing."""
    return bool(_cuts(paragraph, sentence)[1])


def find_splits(paragraph: Paragraph, sentence: MeasuredSentence) -> Splits:
    view, cuts = _cuts(paragraph, sentence)
    wanted = max(1, sentence.counts.words // _WORDS_PER_OFFER)
    accepted: dict[int, Suggestion] = {}
    for cut in islice((cut for cut in paced(cuts) if _is_usable(view, cut)), _MOST_TRIES):
        point = sentence.span(cut.point)[0]
        if point not in accepted:
            pieces = [piece for part in cut.sentences for piece in part]
            suggestion = suggest(paragraph, sentence, pieces, _label(view, cut))
            if suggestion and all(is_whole(text, view.parse) for text in paced(_texts(view, cut))):
                accepted[point] = suggestion
        if len(accepted) == wanted:
            break
    if accepted:
        return Splits(next(iter(accepted)), tuple(accepted.values()))
    return Splits(sentence.span(cuts[0].point)[0] if cuts else None)


# Two rules ask about the same sentences in turn.
@lru_cache(maxsize=32)
def _cuts(paragraph: Paragraph, sentence: MeasuredSentence) -> tuple[View, Sequence[Cut]]:
    """The permitted ones, best first."""
    view = view_of(paragraph, sentence)
    finders = _FINDERS if 0 < len(view.tokens) <= MAX_TOKENS else ()
    cuts = [cut for find in paced(finders) for cut in find(view) if _is_permitted(view, cut)]
    return view, sorted(cuts, key=lambda cut: -_merit(view, cut))


def _is_permitted(view: View, cut: Cut) -> bool:
    if view.depths[cut.point.index]:
        return False
    return bool(cut.sentences) or (_can_end(view, cut) and not is_bound(view, cut.point))


def _can_end(view: View, cut: Cut) -> bool:
    """With no rewrite, the advice is to end the sentence at the point, which needs a verb first."""
    return any(token.tag in FINITE for token in view.tokens[: cut.point.index])


def _texts(view: View, cut: Cut) -> list[str]:
    return [plain_text(view.parse.text, pieces) for pieces in cut.sentences]


def _is_usable(view: View, cut: Cut) -> bool:
    texts = _texts(view, cut)
    if not texts or "?" in view.word(view.stop):
        return False
    lengths = [len(text.split()) for text in texts]
    is_shorter = max(lengths) < len(view.parse.text.split()) - 1
    return (
        min(lengths) >= _SHORTEST_PART and is_shorter and keeps_facts(view.parse, " ".join(texts))
    )


def _merit(view: View, cut: Cut) -> float:
    """A trusted kind of cut, and parts of like length."""
    lengths = [len(text) for text in _texts(view, cut)]
    lengths = lengths or [cut.point.start, len(view.parse.text) - cut.point.start]
    return cut.trust + min(lengths) / sum(lengths)


def _label(view: View, cut: Cut) -> str:
    if mark := _MARK_NAMES.get(view.word(cut.point.index - 1)):
        return f"Split at {mark}"
    is_link = cut.point.pos in {"CCONJ", "SCONJ", "VERB"} or cut.point.tag[0] == "W"
    if is_link or cut.point.lower == "so":
        return f"Split at “{cut.point.text}”"
    opening = view.parse.text[cut.point.start :].split()[:3]
    return f"Split at “{' '.join(opening).strip(',.;:(')}”"
