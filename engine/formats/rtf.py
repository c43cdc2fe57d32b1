"""Reads rich text. The libraries for it give bare text, without headings, lists or emphasis."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from plainly.engine.formats.base import DEEPEST_NESTING, Imported, left_out
from plainly.engine.formats.collect import BODY, Collector
from plainly.engine.formats.errors import damaged, too_deep
from plainly.engine.formats.raised import shifted
from plainly.engine.text.blocks import Role
from plainly.engine.text.styled import StyledLine

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?"
    rb"|(?P<hex>(?:\\'[0-9a-fA-F]{2}|(?<=')\r?\n)+)|\\(?P<symbol>[\s\S])"
    rb"|(?P<brace>[{}])|(?P<text>[^\\{}\r\n]+)"
)
_HEADING_STYLE = re.compile(rb"\{\\s(\d+)\b[^{};]{0,800}?(?:[Hh]eading ([1-9])|Title);")
_FONT_CHARSET = re.compile(rb"\\f(\d+)\\[^{};]{0,80}?fcharset(\d+)")
_CODE_PAGES = {77: "mac_roman", 128: "cp932", 129: "cp949", 134: "cp936", 136: "cp950"} | {
    161: "cp1253", 162: "cp1254", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251",
    238: "cp1250",
}  # fmt: skip
_CHARACTERS = {
    "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’",
    "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "~": "\u00a0",
    "_": "\u2011", "\\": "\\", "{": "{", "}": "}",
}  # fmt: skip
_UNSHOWN = {
    "pict": "picture",
    "object": "embedded object",
    "footnote": "note",
    "annotation": "comment",
    **{f"{part}{side}": part for part in ("header", "footer") for side in ("", "l", "r", "f")},
}
_NOT_TEXT = frozenset(
    """* fonttbl colortbl stylesheet info fldinst listtable revtbl nonshppict shprslt sp xe
    tc""".split()
)
_PARAGRAPH_ENDS = frozenset(["par", "cell", "nestcell", "row", "sect", "page", "\n", "\r"])


@dataclass(slots=True)
class _State:
    """What holds until the end of a group."""

    bold: bool = False
    italic: bool = False
    shift: str = ""
    hidden: bool = False
    deleted: bool = False
    destination: str = ""
    """Empty for the document's own text."""
    encoding: str = ""
    fallback_length: int = 1
    rank: int = 0
    listed: bool = False
    depth: int = 0
    in_table: bool = False


def read(data: bytes) -> Imported:
    reader = _Reader(data)
    notices = left_out(reader.skipped)
    if re.search(rb"\\(?:deleted|revised)\b", data):
        notices.append("The document has tracked changes. They are read as if all were accepted.")
    return Imported.of(reader.collector.lines, notices)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.collector = Collector()
        self.skipped: Counter[str] = Counter()
        self._ranks = {int(s): int(rank or 1) for s, rank in _HEADING_STYLE.findall(data)}
        self._fonts = {int(f): _CODE_PAGES.get(int(c), "") for f, c in _FONT_CHARSET.findall(data)}
        self._encoding = "cp1252"
        self._state = _State()
        self._outer: list[_State] = []
        self._label = self._half = ""
        self._to_skip = 0
        position = 0
        while token := _TOKEN.search(data, position):
            position = token.end()
            if token["word"] == b"bin":
                position += max(int(token["number"] or 0), 0)
            elif token["brace"] == b"}" and len(self._outer) <= 1:
                self._end_paragraph()
                return
            else:
                self._take(token)
        raise damaged("rich text file")

    def _take(self, token: re.Match[bytes]) -> None:
        if token["brace"] == b"{":
            if len(self._outer) >= DEEPEST_NESTING:
                raise too_deep()
            self._outer.append(replace(self._state))
        elif token["brace"]:
            self._state, self._to_skip = self._outer.pop(), 0
        elif name := token["word"] or token["symbol"]:
            self._control(name.decode("latin-1"), int(token["number"] or 1))
        elif self._state.destination in {"", "label"}:
            raw = token["text"] or bytes.fromhex(token["hex"].replace(b"\\'", b"").decode())
            raw, self._to_skip = raw[self._to_skip :], max(self._to_skip - len(raw), 0)
            if token["text"]:
                # The format calls for escapes, but scripts often write plain UTF-8.
                with suppress(UnicodeDecodeError):
                    self._add(raw.decode("utf-8"))
                    return
            self._add(raw.decode(self._state.encoding or self._encoding, "replace"))

    def _control(self, word: str, number: int) -> None:
        state = self._state
        if word in _UNSHOWN:
            self.skipped[_UNSHOWN[word]] += state.destination in {"", "*"}
            state.destination = word
        elif word in _NOT_TEXT:
            state.destination = word if state.destination in {"", "*"} else state.destination
        elif word == "shptxt" and state.destination == "*":
            state.destination = ""
        elif state.destination not in {"", "label"}:
            return
        elif word in {"listtext", "pntext"}:
            state.destination, self._label = "label", ""
        elif word in _CHARACTERS:
            self._add(_CHARACTERS[word])
        elif word == "u":
            self._unicode(chr(number % 0x10000))
        elif word in _PARAGRAPH_ENDS:
            self._end_paragraph()
        elif word == "line":
            self.collector.soft_break(self._shape())
        else:
            self._setting(word, number)

    def _setting(self, word: str, number: int) -> None:
        state = self._state
        match word:
            case "b":
                state.bold = bool(number)
            case "i":
                state.italic = bool(number)
            case "v":
                state.hidden = bool(number)
            case "deleted":
                state.deleted = bool(number)
            case "plain":
                state.bold = state.italic = state.hidden = state.deleted = False
                state.shift = ""
            case "super" | "sub" | "nosupersub":
                state.shift = word
            case "pard":
                state.rank, state.listed, state.depth, state.in_table = 0, False, 0, False
            case "s":
                state.rank = self._ranks.get(number, 0)
            case "outlinelevel" if 0 <= number < 9:
                state.rank = number + 1
            case "ls":
                state.listed = True
            case "ilvl":
                state.depth = min(max(number, 0), 8)
            case "intbl":
                state.in_table = True
            case "uc":
                state.fallback_length = max(number, 0)
            case "f":
                state.encoding = self._fonts.get(number, "")
            case "ansicpg":
                with suppress(LookupError):
                    self._encoding = codecs.lookup(f"cp{number}").name

    def _unicode(self, unit: str) -> None:
        self._to_skip = self._state.fallback_length
        if "\ud800" <= unit < "\udc00":
            self._half = unit
        else:
            pair, self._half = self._half + unit, ""
            self._add(pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _add(self, text: str) -> None:
        state = self._state
        if state.destination:
            self._label = (self._label + text)[:20]
        elif not (state.hidden or state.deleted):
            self.collector.add(
                shifted(text, state.shift), (state.bold, state.italic), collapse=False
            )

    def _shape(self) -> StyledLine:
        state, label = self._state, self._label.strip()
        if state.rank:
            return StyledLine("", Role.HEADING, state.rank)
        if state.listed or label:
            numbered = label[:1].isdigit() or label.endswith((".", ")"))
            return StyledLine("", Role.LIST_ITEM, state.depth, (), numbered)
        return StyledLine("", Role.TABLE_CELL) if state.in_table else BODY

    def _end_paragraph(self) -> None:
        self.collector.end(self._shape())
        self._label = ""
