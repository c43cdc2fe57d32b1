import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.text.blocks import OPAQUE, Role
from plainly.engine.text.layout import Layout, Markup, find_blocks


def read(text, markup):
    blocks = find_blocks(text, Layout(markup))
    return [(b.role.value, b.prose.replace(OPAQUE, "_")) for b in blocks if b.role != Role.CODE]


@pytest.mark.parametrize(
    ("source", "prose"),
    [
        ("It was **very *good*** and ~~bad~~.", "It was very good and bad."),
        ("2 * 3 is snake_case_name \\*here\\*.", "2 * 3 is snake_case_name *here*."),
        ('See [the *map*](http://a.example/x_(y) "Title") now.', "See the map now."),
        ("See [the map][m] and [1].\n\n[m]: http://a.example", "See the map and [1]."),
        ("Run `rm *.txt` or <https://a.example> now.", "Run _ or _ now."),
        ("A ![big *cat*](c.png) sat<!-- no --> here.[^1]", "A sat here."),
        ("Salt &amp; <b>pepper</b>.", "Salt & pepper."),
        ("> A line that\n> goes on.", "A line that goes on."),
        ("---\ntitle: Owls\n---\nThey hunt.", "They hunt."),
        ("---\n\nThey hunt.\n\n---", "They hunt."),
        ("<!--\nA note.\n-->\n\n    code\n\nThey hunt.", "They hunt."),
    ],
)
def test_markdown_markup_is_not_prose(source, prose):
    assert read(source, Markup.MARKDOWN) == [("paragraph", prose)]


def test_code_and_comments_run_on_across_blank_lines():
    source = "One.\n\n```\na\n\nb\n\nc\n\nd\n```\n\nTwo.\n\n<!--\n\nHidden.\n\n-->\n\nThree."
    assert [prose for _, prose in read(source, Markup.MARKDOWN)] == ["One.", "Two.", "Three."]


def test_markdown_roles():
    source = (
        "Owls\n====\n## Food ##\n- [x] mice\n  and voles\n\n| a | b \\| c |\n|---|---|\n| a | a |\n"
    )
    assert read(source, Markup.MARKDOWN) == [
        ("heading", "Owls"),
        ("heading", "Food"),
        ("list-item", "mice and voles"),
        *[("table-cell", cell) for cell in ("a", "b | c", "a", "a")],
    ]


def test_emphasis_covers_the_words_between_the_marks():
    (block,) = find_blocks("A **big** and *small* owl.", Layout(Markup.MARKDOWN))
    spans = [(block.source[e.start : e.end], e.bold, e.italic) for e in block.emphasis]
    assert spans == [("big", True, False), ("small", False, True)]


@pytest.mark.parametrize("width", [30, 45, 60, 72, 80, 100])
def test_hard_wrapping_ends_no_paragraph(width):
    paragraph = (
        "The survey team led by Dr. Amy Stone reached North Ridge on Monday and counted 12 "
        "nests - twice as many as Professor Hale found in 1998 - before heavy snow drove "
        "them back to Camp Two for the night."
    )
    assert read(textwrap.fill(paragraph, width), Markup.PLAIN) == [("paragraph", paragraph)]


def test_plain_headings_and_lists_stand_apart_without_blank_lines():
    text = "How owls hunt\nOwls hunt at night, when their prey is awake. Take:\n- a torch\n2) a map"
    assert read(text, Markup.PLAIN) == [
        ("heading", "How owls hunt"),
        ("paragraph", "Owls hunt at night, when their prey is awake. Take:"),
        ("list-item", "a torch"),
        ("list-item", "a map"),
    ]


PIECES = [
    *"*_`[]()<>|#\\!&;~\t\r\0🐸",
    "\n",
    "\n\n",
    " ",
    "- ",
    "> ",
    "1. ",
    "```",
    "---",
    "Owl",
    "ran.",
    "&lt;",
    "[^1]",
]


@pytest.mark.parametrize("markup", list(Markup))
@given(text=st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_blocks_are_exact_ordered_slices(markup, text):
    end = 0
    for block in find_blocks(text, Layout(markup)):
        assert end <= block.start
        assert text[block.start : block.end] == block.source
        assert len(block.masked) == len(block.source)
        end = block.end
