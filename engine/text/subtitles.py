"""Finds the prose of SubRip and WebVTT subtitles, whose sentences run from cue to cue."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from plainly.engine.text.blocks import HIDDEN, Block, Role, mask_plain
from plainly.engine.text.sentences import ends_sentence, sentence_spans

_TIME = r"(?:\d+:)?\d{1,2}:\d{1,2}(?:[.,:]\d{1,3})?"
_TIMING = re.compile(rf"^[ \t]*({_TIME})[ \t]*-{{1,2}}>[ \t]*({_TIME}).*", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_CUE_NUMBER = re.compile(r"\n[ \t]*\d+[ \t]*\n\Z")
_ASIDE = re.compile(r"\n[ \t]*\n(?:NOTE|STYLE|REGION)\b")
_TAG = re.compile(r"<rt>[^<]*|</?[A-Za-z\d][^<>\n]*>|\{\\[^{}\n]*\}")
# Sounds, and the dashes, arrows and names that show who speaks.
_UNSPOKEN = re.compile(
    r"\[[^\[\]]*\]|\([A-Z][A-Z ,'-]{3,}\)|^\0*\([^()\n]*\)\0*$|[♪♫]"
    r"|^\0*(?:[-–—](?!\d)|>\0*>)|(?:^|(?<=[->] ))\0*[A-Z][A-Z\d .'-]{1,24}:(?=\s)",
    re.MULTILINE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_LINE_BREAK = re.compile(r"\\[Nnh]")
# Automatic captions have no full stops, so a pause or sheer length must end their blocks.
_LONG_PAUSE_SECONDS = 3
_MOST_CUES = 12


@dataclass(frozen=True, slots=True)
class _Cue:
    start: int
    masked: str
    prose: str
    shown: str
    hidden: str


def cue_times(text: str) -> list[tuple[str, str]]:
    return _TIMING.findall(text)


def subtitle_blocks(text: str) -> Iterator[Block]:
    group: list[_Cue] = []
    for cue in _cues(text):
        if group and (len(group) >= _MOST_CUES or _divides(group[-1], cue)):
            yield _block(text, group)
            group = []
        group.append(cue)
    if group:
        yield _block(text, group)


def _cues(text: str) -> Iterator[_Cue]:
    timings = list(_TIMING.finditer(text))
    for index, timing in enumerate(timings, 1):
        is_last = index == len(timings)
        body = text[timing.end() : len(text) if is_last else timings[index].start()]
        masked, prose = _mask(_payload(body, is_last))
        if prose:
            spoken = masked.strip(HIDDEN + " ")
            yield _Cue(timing.end() + masked.index(spoken), spoken, prose, *timing.groups())


def _payload(body: str, is_last: bool) -> str:
    """What lies between two timing lines, less comments and the next cue's number or name."""
    if aside := _ASIDE.search(body):
        return body[: aside.start()]
    if is_last:
        return body
    if number := _CUE_NUMBER.search(body):
        return body[: number.start()]
    above, _, name = body[:-1].rpartition("\n")
    return above if name.strip() and _BLANK_LINE.search(above[-20:] + "\n") else body


@lru_cache(maxsize=32_768)
def _mask(source: str) -> tuple[str, str]:
    masked = _TAG.sub(lambda match: HIDDEN * len(match[0]), source)
    masked = _LINE_BREAK.sub(" " + HIDDEN, masked)
    masked = _ENTITY.sub(_unescape, masked)
    masked = mask_plain(_UNSPOKEN.sub(lambda match: HIDDEN * len(match[0]), masked))
    return masked, masked.replace(HIDDEN, "").strip()


def _unescape(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0]).strip("\u200e\u200f")
    return character.ljust(len(entity[0]), HIDDEN)


def _divides(above: _Cue, below: _Cue) -> bool:
    if ends_sentence(above.prose):
        return _ends_there(above.prose[-40:], below.prose[:40])
    pause = _seconds(below.shown) - _seconds(above.hidden)
    return pause > _LONG_PAUSE_SECONDS and not below.prose[0].islower()


@lru_cache(maxsize=32_768)
def _ends_there(tail: str, head: str) -> bool:
    return any(end == len(tail) for _, end in sentence_spans(f"{tail} {head}"))


def _seconds(time: str) -> int:
    units = re.split("[.,]", time)[0].split(":")[:3]
    return sum(int(unit[-9:]) * 60**power for power, unit in enumerate(reversed(units)))


def _block(text: str, cues: list[_Cue]) -> Block:
    start = end = cues[0].start
    parts = []
    for cue in cues:
        if cue.start > end:
            parts.append(" ".ljust(cue.start - end, HIDDEN))
        parts.append(cue.masked)
        end = cue.start + len(cue.masked)
    return Block(Role.PARAGRAPH, start, text[start:end], "".join(parts))
