"""Built things that more than one world uses."""

import math

from .picture import BODY, DEEP, PALE, SHADE
from .svg import Point, around, between, box, disc, fill, line, painted, polar, ring, through


def truss(start: Point, end: Point, widths: tuple[float, float], bays: int, colour: str, gauge: float = 3) -> str:
    """A cross-braced girder that tapers from the first width to the second."""
    length = math.dist(start, end)
    across = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)

    def joint(bay: int, side: int) -> Point:
        x, y = between(start, end, bay / bays)
        reach = side * (widths[0] + (widths[1] - widths[0]) * bay / bays) / 2
        return x + across[0] * reach, y + across[1] * reach

    frame = through([joint(0, 1), joint(bays, 1), joint(bays, -1), joint(0, -1)]) + "Z"
    braces = "".join(through(joint(bay, side * (-1) ** bay) for bay in range(bays + 1)) for side in (1, -1))
    return line(braces, colour, gauge * 0.6) + line(frame, colour, gauge)


def rounded(data: str, lit_from: float, details: str = "", colour: str = SHADE, lit: str = PALE) -> str:
    """A shape that the light catches to the right of a vertical line."""
    return painted(fill(data, colour), box(lit_from, -1000, 1000, 2000, lit) + details)


def grid(x: float, y: float, counts: tuple[int, int], pitch: Point, size: Point, colour: str) -> str:
    """Rows of windows or rivets."""
    cells = [(column, row) for column in range(counts[0]) for row in range(counts[1])]
    return "".join(box(x + column * pitch[0], y + row * pitch[1], *size, colour) for column, row in cells)


def railing(left: int, right: int, y: float, colour: str) -> str:
    posts = "".join(f"M{x},{y} v-12" for x in range(left, right + 1, 10))
    return line(f"{posts} M{left},{y - 12} H{right}", colour, 2) + box(left - 3, y, right - left + 6, 6, colour)


def chimney(height: float, half_width: float, colour: str = SHADE, lit: str = BODY) -> str:
    top = half_width * 0.65
    bands = grid(-half_width, 12 - height, (1, 2), (0, top * 2.6), (half_width * 2, top * 1.1), PALE)
    shaft = f"M{-half_width},30 {-top},{-height} H{top} L{half_width},30"
    return rounded(shaft, top * 0.3, bands, colour, lit) + box(-top - 2, -height - 2, top * 2 + 4, 5, colour)


def silo(height: float, radius: float, colour: str = SHADE, lit: str = BODY) -> str:
    hoops = grid(-radius, -height, (1, 4), (0, height / 4), (radius * 2, 2), DEEP)
    return rounded(
        f"M{-radius},30 V{-height} a{radius},{radius * 0.8} 0 0 1 {radius * 2},0 V30", radius * 0.3, hoops, colour, lit
    )


def spoked_wheel(radius: float, spokes: int, colour: str) -> str:
    spoke = line(f"M0,0 H{radius}", colour, radius * 0.07)
    return ring(0, 0, radius, colour, radius * 0.15) + around(spokes, spoke) + disc(0, 0, radius * 0.2, colour)


def gear(radius: float, teeth: int, colour: str) -> str:
    pitch = 360 / teeth
    profile = ((0, 0.84), (0.14, 1), (0.42, 1), (0.56, 0.84))
    outline = [polar(radius * reach, (tooth + share) * pitch) for tooth in range(teeth) for share, reach in profile]
    hole = through(polar(radius * 0.64, angle) for angle in range(0, 360, 8))
    spokes = around(5, line(f"M0,0 H{radius * 0.66}", colour, radius * 0.13))
    return fill(f"{through(outline)}Z{hole}Z", colour) + spokes + disc(0, 0, radius * 0.22, colour)
