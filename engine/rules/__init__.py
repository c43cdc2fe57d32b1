"""Rules turn measures and a reader into findings.

This file describes them, and is light enough for the window to read before it shows. Their code
is one rule to a file, listed in `checks.py`.
"""

from plainly.engine.rules.base import Rule

RULES: dict[str, Rule] = {
    rule.name: rule
    for rule in (
        Rule(
            "split",
            "Split",
            "A sentence that holds more than one idea, and would be easier for this reader as two.",
            adjustable=True,
        ),
        Rule(
            "long",
            "Long",
            "A long sentence with no good place to split. Readers can lose its start before its "
            "end.",
            adjustable=True,
        ),
        Rule(
            "passive",
            "Passive",
            "The subject has the action done to it. It matters when readers need to know who did "
            "it.",
        ),
        Rule(
            "hard-word",
            "Hard words",
            "Words that this reader may not know yet. Swap one for a simpler word, explain it, or"
            " keep it if the class should learn it.",
            adjustable=True,
            about_words=True,
        ),
        Rule(
            "wordy",
            "Wordy phrases",
            "Phrases that take several words to do the work of one, such as “in order to” for "
            "“to”.",
            about_words=True,
        ),
        Rule(
            "adverb",
            "Weak adverbs",
            "Adverbs that add little (“very big”) or prop up a plain verb (“said angrily”). One "
            "exact word is often stronger.",
            on_by_default=False,
            adjustable=True,
            about_words=True,
        ),
        Rule(
            "hedge",
            "Hedges and fillers",
            "Words that soften a claim (“sort of”, “I think”) or pad it (“actually”). Keep a "
            "hedge when the doubt is real.",
            on_by_default=False,
            adjustable=True,
            about_words=True,
        ),
        Rule(
            "repeat",
            "Repeated words",
            "A word that comes again close by, or is typed twice. Names, the paragraph's topic "
            "and repetition for effect are left alone.",
            on_by_default=False,
            adjustable=True,
            about_words=True,
        ),
        Rule(
            "spelling",
            "Spelling",
            "Words that the US or UK dictionary lacks. Names, abbreviations and dialect are left "
            "alone.",
            on_by_default=False,
            about_words=True,
        ),
        Rule(
            "flow",
            "Flow of detail",
            "A long run of details with no general sentence to frame them, or a paragraph of "
            "claims with no detail. Readers follow best when a text moves between the two.",
            adjustable=True,
        ),
    )
}

ALL_OFF = dict.fromkeys(RULES, False)
"""For `Options.rules`, where only the measures are wanted."""
