"""Pieces of a broken world."""

from random import Random

from ..land import boulder, jagged
from ..picture import BODY, LIT, PALE, SHADE
from ..svg import at, fill, painted, through


def crystal(height: float, colour: str = SHADE, lit: str = LIT) -> str:
    half, shoulder = height * 0.13, -height * 0.8
    left = fill(
        through([(-half * 0.6, 10), (-half, shoulder), (0, -height), (half, shoulder), (half * 0.6, 10)]), colour
    )
    return left + fill(
        through([(half * 0.15, 10), (half * 0.25, shoulder * 0.96), (0, -height), (half, shoulder), (half * 0.6, 10)]),
        lit,
    )


def cluster(height: float, colour: str = SHADE, lit: str = LIT) -> str:
    shoots = ((-0.1, 0.62, -24), (0.12, 0.7, 22), (0, 1, -3), (-0.2, 0.36, -48), (0.2, 0.4, 46))
    return "".join(at(x * height, 0, crystal(height * share, colour, lit), turn=turn) for x, share, turn in shoots)


def island(rng: Random, half_width: float, depth: float, colour: str = SHADE, lit: str = BODY) -> str:
    """Torn-up land, drawn about the middle of its top. It is domed so that it never looks like a ledge."""
    tip = (half_width * 0.1, depth)
    top = jagged(rng, (-half_width, 0), (0, -half_width * 0.1), 3, 4) + jagged(
        rng, (0, -half_width * 0.1), (half_width, 0), 3, 4
    )
    keel = jagged(rng, (half_width, 0), tip, 6, half_width * 0.13) + jagged(
        rng, tip, (-half_width, 0), 6, half_width * 0.13
    )
    facets = fill(
        through(
            [
                *jagged(rng, (half_width * 0.4, 0), tip, 4, half_width * 0.12),
                (half_width * 2, depth),
                (half_width * 2, 0),
            ]
        ),
        lit,
    )
    facets += fill(through([(-half_width * 0.5, 0), (-half_width * 0.15, 0), (-half_width * 0.2, depth * 0.6)]), lit)
    turf = fill(
        through(
            [
                (-half_width, -depth),
                *jagged(rng, (-half_width, 5), (half_width, 5), 9, half_width * 0.09),
                (half_width, -depth),
            ]
        ),
        PALE,
    )
    crumbs = "".join(
        at(half_width * x, depth * y, boulder(rng, half_width * size, colour, lit))
        for x, y, size in ((-0.5, 0.85, 0.1), (0.6, 0.8, 0.07), (-0.15, 1.12, 0.05))
    )
    return painted(fill(through(top + keel), colour), facets + turf) + crumbs


def fang(rng: Random, height: float, colour: str, lit: str) -> str:
    """A spire of rock that the pull has bent to the right."""
    lean, half = height * rng.uniform(0.3, 0.5), height * rng.uniform(0.2, 0.28)
    shares = [step / 7 for step in range(8)]

    def edge(side: float) -> list[tuple[float, float]]:
        return [
            (lean * up**2 + (side * half + rng.uniform(-0.16, 0.16) * half) * (1 - up), -height * up) for up in shares
        ]

    right = edge(1)[::-1]
    chips = "".join(
        at(lean + height * 0.07 * step, -height * (1 + 0.035 * step), boulder(rng, height * 0.035 / step, colour, lit))
        for step in (1, 2)
    )
    return fill(through(edge(-1) + right), colour) + fill(through(edge(0.25) + right), lit) + chips


def column(height: float, colour: str, lit: str) -> str:
    shaft = fill(f"M-13,0 V{-height} l9,8 8,-14 9,16 V0", colour) + fill(f"M5,0 V{-height - 4} l8,14 V0", lit)
    return shaft + fill("M-20,10 V-8 L-13,-15 H13 L20,-8 V10", colour)
