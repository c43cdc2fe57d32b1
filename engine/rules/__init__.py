"""Rules turn measures and a reader into findings. One rule to a file, each listed here."""

from plainly.engine.rules import long_sentence, passive, split
from plainly.engine.rules.base import Rule

RULES: dict[str, Rule] = {
    rule.name: rule for rule in (split.RULE, long_sentence.RULE, passive.RULE)
}
