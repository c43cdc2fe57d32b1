from hypothesis import given
from hypothesis import strategies as st

from plainly.engine.text.alignment import align
from plainly.engine.text.blocks import Emphasis, Role
from plainly.engine.text.layout import Layout, Markup, StyledLine, find_blocks

LINES = (
    StyledLine("Glaciers", Role.HEADING, 2),
    StyledLine(
        "Glaciers move very slowly. They carve valleys.", emphasis=(Emphasis(32, 37, True),)
    ),
    StyledLine("ice", Role.LIST_ITEM),
)
LAYOUT = Layout(Markup.STYLED, LINES)
TEXT = "\n".join(line.text for line in LINES)
lines = st.lists(st.lists(st.sampled_from(["ice", "snow", " ", " ", ".", "a"])).map("".join))


def test_emphasis_follows_its_word_through_a_split():
    block = find_blocks(TEXT.replace(" They carve", "\nOften they cut"), LAYOUT)[2]
    assert [block.source[span.start : span.end] for span in block.emphasis] == ["cut"]


def test_a_deleted_heading_does_not_pass_its_role_on():
    edited = "Glaciers move slowly. They carve valleys.\nice\nsnow"
    roles = [block.role for block in find_blocks(edited, LAYOUT)]
    assert roles == [Role.PARAGRAPH, Role.LIST_ITEM, Role.LIST_ITEM]


def test_a_book_with_every_line_edited_is_still_aligned():
    old = [f"On day {n} the crew checked the ropes." for n in range(500)]
    origins = align(old, [line.replace("crew", "mate") for line in old[1:]])
    assert [origin.line for origin in origins] == list(range(1, 500))


@given(lines, lines)
def test_parts_rebuild_the_edited_lines_in_the_old_order(old, new):
    places = []
    for text, origin in zip(new, align(old, new), strict=True):
        if origin.parts:
            assert text == "".join(
                old[p.line][p.start : p.end] if p.kept else p.text for p in origin.parts
            )
            places += [(part.line, part.start) for part in origin.parts]
        elif origin.line >= 0:
            assert text == old[origin.line]
    assert places == sorted(places)


@given(lines)
def test_blocks_are_exact_slices(new):
    text = "\n".join(new)
    for block in find_blocks(text, LAYOUT):
        assert text[block.start : block.end] == block.source
        assert len(block.masked) == len(block.source)
