"""Rules turn measures and a reader into findings. One rule to a file, each listed here."""

from plainly.engine.rules import passive
from plainly.engine.rules.base import Rule

RULES: dict[str, Rule] = {rule.name: rule for rule in (passive.RULE,)}
