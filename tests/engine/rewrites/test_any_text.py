from hypothesis import given, settings
from hypothesis import strategies as st

from plainly.engine.measuring import measure
from plainly.engine.rewrites.active import can_take_agent, make_active, with_agent
from plainly.engine.rewrites.split import find_splits
from plainly.engine.rules import passive
from plainly.engine.rules.base import Profile
from plainly.engine.text.layout import Layout, Markup, find_blocks

SCRAPS = [
    *", ; : — ( ) “ ” \" ' * . ? and but so which who because although with by , ,".split(),
    *("the gate was painted", "by the pupils", "we went home", "she said", "built in 1900"),
    *("leaving it open", "a small town", "Anna Berg", "if it rains", "to be seen", "🐸"),
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(SCRAPS), min_size=1, max_size=12), st.sampled_from(["", "."]))
def test_jumbled_words_give_edits_inside_the_paragraph_or_none(scraps, ending):
    text = " ".join(scraps).replace(" ,", ",") + ending
    for paragraph in measure(find_blocks(text, Layout(Markup.LINES))):
        edits = []
        for sentence in paragraph.sentences:
            found = find_splits(paragraph, sentence)
            assert found.point is None or sentence.start < found.point < sentence.end
            edits += found.suggestions
            edits += [make_active(paragraph, sentence, each) for each in sentence.passives]
        for finding in passive.check(paragraph, Profile()):
            if can_take_agent(paragraph, finding):
                edits.append(with_agent(paragraph, finding, "the class"))
        assert all(0 <= e.start <= e.end <= len(paragraph.source) for e in edits if e)
