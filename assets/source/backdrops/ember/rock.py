"""Layered desert rock."""

from random import Random

from ..land import jagged
from ..picture import BODY, LIT, PALE, SHADE
from ..svg import Point, faded, fill, painted, through


def strata(rng: Random, half_width: float, height: float, colour: str = SHADE) -> str:
    beds = ""
    for depth in range(16, int(height), 24):
        y, dip = depth - height + rng.uniform(-5, 5), half_width * 0.05
        bed = [
            (-half_width, y - dip),
            (half_width, y + dip),
            (half_width, y + dip + rng.uniform(1, 9)),
            (-half_width, y - dip + rng.uniform(1, 9)),
        ]
        beds += fill(through(bed), colour)
    return faded(0.4, beds)


def mesa(rng: Random, half_top: float, height: float, colour: str = BODY, lit: str = LIT) -> str:
    """A cap, a cliff and a slope of scree, drawn about the middle of its foot."""

    def flank(side: int) -> list[Point]:
        ledge = rng.uniform(0.72, 0.88)
        steps = ((0, 0.98), (7, ledge), (19, ledge - 0.03), (27, 0.5), (height * 0.45, 0.3), (height * 1.1, 0))
        return [(side * (half_top + out + rng.uniform(-3, 3)), -height * share) for out, share in steps]

    top = jagged(rng, (-half_top * 0.85, -height), (half_top * 0.85, -height), 5, 6)
    outline = fill(through([*reversed(flank(-1)), *top, *flank(1)]), colour)
    edge = jagged(rng, (half_top * 0.45, -height - 9), (half_top * 0.75, -height * 0.48), 4, 8)
    faces = fill(
        through([*edge, (half_top + height * 0.35, 0), (half_top + height * 2, 0), (half_top + 60, -height - 9)]), lit
    )
    for x in range(int(-half_top), int(half_top * 0.3), 42):
        drop = height * rng.uniform(0.3, 0.55)
        faces += faded(0.5, fill(f"M{x + rng.uniform(0, 20)},{-height - 5} h{rng.uniform(8, 20)} l-5,{drop}", lit))
    return painted(outline, faces + strata(rng, half_top + height, height))


def volcano(rng: Random, height: float, colour: str = BODY, lit: str = PALE) -> str:
    """Drawn about the middle of its foot, from a profile in hundredths of its height."""
    unit = height / 100
    cone = [
        (-190, 0),
        (-120, -24),
        (-66, -56),
        (-24, -100),
        (-12, -95),
        (2, -97),
        (12, -94),
        (22, -99),
        (58, -60),
        (116, -26),
        (190, 0),
    ]
    gullies = ""
    for top, foot in ((-18, -90), (-6, -26), (8, 40), (16, 130)):
        rib = jagged(rng, (top * unit, -height), (foot * unit, 0), 6, 4 * unit)
        gullies += fill(
            through([*rib, ((foot + 22 + max(foot, 0)) * unit, 0), ((top + 4 + max(top, 0)) * unit, -height * 0.9)]),
            lit,
        )
    return painted(fill(through((x * unit, y * unit) for x, y in cone), colour), gullies)
