"""Fits a document's pictures to the handout's page, and to its edited text."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image

from plainly.engine.formats.pictures import Picture
from plainly.engine.output.content import HandoutStyle, Illustration
from plainly.engine.output.placing import Placed

_TALLEST_SHARE = 0.5
_PIXELS_PER_POINT = 300 / 72


def illustration(picture: Picture, style: HandoutStyle) -> Illustration | None:
    """No larger than it was, on white, or None if it is damaged."""
    width, height = max(picture.width, 1), max(picture.height, 1)
    room_across, room_down = style.text_area
    scale = min(1, room_across / width, _TALLEST_SHARE * room_down / height)
    width, height = scale * width, scale * height
    output = BytesIO()
    try:
        with Image.open(BytesIO(picture.data), formats=("PNG", "JPEG", "GIF", "BMP")) as image:
            kind = "JPEG" if image.format == "JPEG" else "PNG"
            longest = round(max(width, height, 1) * _PIXELS_PER_POINT)
            image.thumbnail((longest, longest))
            page = Image.new("RGBA", image.size, "white")
            page.alpha_composite(image.convert("RGBA"))
            page.convert("RGB").save(output, kind, quality=90)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return Illustration(output.getvalue(), width, height)


def anchors(pictures: Sequence[Picture], lines: Sequence[Placed]) -> Iterator[int]:
    """For each picture in order, how many of the lines come before it.

    It follows the last line that came from its own paragraph or, if that is gone, an earlier one.
    """
    known = [(index, line.origin) for index, line in enumerate(lines) if line.origin >= 0]
    count = step = 0
    for picture in pictures:
        while step < len(known) and known[step][1] <= picture.line:
            count, step = known[step][0] + 1, step + 1
        yield count
