"""Marks words that the reader may not know, and offers simpler ones or an explanation."""

from collections.abc import Iterator

from plainly.engine.pacing import paced
from plainly.engine.paragraph import MeasuredSentence, Paragraph
from plainly.engine.report import Finding, Suggestion
from plainly.engine.rules.base import Profile
from plainly.engine.rules.mending import swap
from plainly.engine.vocabulary.dictionary import Entries
from plainly.engine.vocabulary.meaning import Reading, read
from plainly.engine.vocabulary.occurrences import Occurrence, hard_words
from plainly.engine.vocabulary.substitutes import substitutes
from plainly.engine.vocabulary.user_dictionary import stored
from plainly.engine.vocabulary.variants import british

EXPLAIN = "Explain it"

# Past this share of a sentence's words, more marks would only hide the worst ones.
_LARGEST_SHARE = 0.25
_ALWAYS_ROOM_FOR = 4
_SURE_OF_SENSE = 0.6


def check(paragraph: Paragraph, profile: Profile) -> Iterator[Finding]:
    own = stored().by_form
    for sentence in paragraph.sentences:
        ranked = []
        hard = hard_words(sentence.parse, profile.reader, profile.strictness, own)
        for word, excess in paced(hard):
            if finding := _finding(paragraph, sentence, word, profile, own):
                has_swap = any(fix.label != EXPLAIN for fix in finding.suggestions)
                ranked.append((has_swap, excess, finding))
        room = max(_ALWAYS_ROOM_FOR, round(_LARGEST_SHARE * sentence.counts.words))
        ranked.sort(key=lambda row: row[:2], reverse=True)
        yield from (finding for *_, finding in ranked[:room])


def _finding(
    paragraph: Paragraph,
    sentence: MeasuredSentence,
    word: Occurrence,
    profile: Profile,
    own: Entries,
) -> Finding | None:
    start, end = sentence.span(word.first, word.last)
    message = f"“{word.text}” may be new to this reader."
    reading = read(sentence.parse, word.last, word.text, own)
    if reading is None:
        return Finding("hard-word", start, end, f"{message} Explain it, or use a word they know.")
    rest = sentence.parse.text[word.last.end : word.last.end + 200]
    if any(s.definition and rest.startswith(f" ({s.definition}") for s in reading.senses):
        return None
    fixes: list[Suggestion] = []
    if word.first is word.last:
        for new in substitutes(sentence.parse, word.last, reading, profile.reader, own):
            is_british = profile.dialect == "en_GB" and reading.head not in own
            text = " ".join(map(british, new.text.split())) if is_british else new.text
            fixes += swap(paragraph, sentence, new.first, word.last, text)
    definition = reading.senses[0].definition
    # A bracket cannot part a word from its "'s", or stand beside another bracket.
    if definition and not rest.startswith(("'s", "’s", " (", "(", "/")):
        explained = f"{paragraph.source[start:end]} ({definition})"
        fixes.append(Suggestion(start, end, explained, EXPLAIN))
    return Finding("hard-word", start, end, message + _meaning(reading), suggestions=tuple(fixes))


def _meaning(reading: Reading) -> str:
    """Gives two senses where the sentence does not settle which is meant."""
    shown = reading.senses[: 1 if reading.chances[0] >= _SURE_OF_SENSE else 2]
    definitions = [sense.definition.rstrip(".") for sense in shown if sense.definition]
    return f" It means: {'; or '.join(definitions)}." if definitions else ""
