"""Rules turn measures and a reader into findings. One rule to a file, each listed here."""

from plainly.engine.rules import adverb, hedge, long_sentence, passive, repeat, spelling, split
from plainly.engine.rules.base import Rule

RULES: dict[str, Rule] = {
    rule.name: rule
    for rule in (
        split.RULE,
        long_sentence.RULE,
        passive.RULE,
        adverb.RULE,
        hedge.RULE,
        repeat.RULE,
        spelling.RULE,
    )
}
