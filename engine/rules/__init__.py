"""Rules turn measures and a reader into findings. One rule to a file, each listed here."""

from plainly.engine.rules import (
    adverb,
    flow,
    hard_word,
    hedge,
    long_sentence,
    passive,
    repeat,
    spelling,
    split,
    wordy,
)
from plainly.engine.rules.base import Rule

RULES: dict[str, Rule] = {
    rule.name: rule
    for rule in (
        split.RULE,
        long_sentence.RULE,
        passive.RULE,
        hard_word.RULE,
        wordy.RULE,
        adverb.RULE,
        hedge.RULE,
        repeat.RULE,
        spelling.RULE,
        flow.RULE,
    )
}
