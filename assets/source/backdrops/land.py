"""Shapes of the land and of what grows on it."""

import math
from collections.abc import Callable
from random import Random

from .picture import BODY, LIT, PALE, SHADE
from .svg import Point, at, between, box, disc, fill, line, oval, painted, through

Crest = Callable[[float], float]  # y of a hill's outline at each x


def spread(rng: Random, width: float, count: int) -> list[float]:
    """Irregular positions that neither bunch up nor leave a long gap."""
    return [(index + rng.uniform(0.15, 0.85)) * width / count for index in range(count)]


def rolling(rng: Random, width: int, level: float, swing: float, waves: tuple[int, ...] = (2, 3, 5)) -> Crest:
    """Whole numbers of waves fit the width, so the outline joins itself."""
    phases = [rng.uniform(0, math.tau) for _ in waves]

    def crest(x: float) -> float:
        total = sum(math.sin(math.tau * count * x / width + phase) for count, phase in zip(waves, phases))
        return level + swing * total / len(waves)

    return crest


def hill(crest: Crest, width: int, height: int, colour: str) -> str:
    # It overlaps its own repeat by a step, or the join would show as a hairline.
    outline = [(x, crest(x)) for x in range(-8, width + 9, 8)]
    return fill(through([(-8, height), *outline, (width + 8, height)]), colour)


def jagged(rng: Random, start: Point, end: Point, steps: int, roughness: float) -> list[Point]:
    inner = [between(start, end, step / steps) for step in range(1, steps)]
    shaken = [(x + rng.uniform(-roughness, roughness), y + rng.uniform(-roughness, roughness) / 2) for x, y in inner]
    return [start, *shaken, end]


def mountain(rng: Random, height: float, half_width: float, snow: bool) -> str:
    """Drawn about the middle of its foot, and lit from the right."""
    peak = (0, -height)
    left = jagged(rng, (-half_width, 0), peak, 8, height * 0.07)
    right = jagged(rng, peak, (half_width, 0), 8, height * 0.07)
    spine = jagged(rng, peak, (half_width * 0.15, 0), 7, height * 0.12)
    lit_face = fill(through([*spine, (half_width * 2, 0), (half_width, -height * 1.2)]), PALE)
    details = ""
    if snow:
        snow_line = [
            (step * 17, -height * (0.7 + step % 2 * 0.07 + rng.uniform(-0.04, 0.04))) for step in range(-12, 13)
        ]
        cap = through([*snow_line, (200, -height * 1.2), (-200, -height * 1.2)])
        details = fill(cap, PALE) + painted(lit_face, fill(cap, LIT))
    for x, y in left[3:6:2]:
        spur = jagged(rng, (x, y), (x + 10, 0), 4, 16)
        details += fill(through([*spur, (x + 70, 0), (x + 34, y * 0.7)]), "#cfc3d5")
    return painted(fill(through(left + right), BODY), lit_face + details)


def fir(height: float, colour: str, lit: str) -> str:
    tiers = [
        (0.08, 0.76),
        (0.04, 0.77),
        (0.15, 0.54),
        (0.08, 0.56),
        (0.21, 0.32),
        (0.12, 0.35),
        (0.27, 0.1),
        (0.03, 0.13),
    ]
    side = [(0.0, -height), *((x * height, -y * height) for x, y in tiers), (0.03 * height, 12)]
    return fill(through(side + [(-x, y) for x, y in reversed(side)]), colour) + fill(through(side[:-1]), lit)


def poplar(height: float, colour: str) -> str:
    belly = height * 0.22
    crown = f"M0,{-height} C{belly},{-height * 0.6} {belly},-4 0,-4 C{-belly},-4 {-belly},{-height * 0.6} 0,{-height}"
    return fill(crown, colour) + box(-1, -6, 2, 12, colour)


def oak(colour: str, lit: str) -> str:
    """About 100 pixels tall."""
    puffs = ((-28, -48, 19), (-14, -70, 22), (10, -78, 21), (29, -56, 20), (2, -52, 22))
    crown = "".join(disc(x, y, radius, lit) for x, y, radius in puffs)
    shade = "".join(disc(x - 6, y + 6, radius, colour) for x, y, radius in puffs)
    return line("M0,10 V-30 M0,-20 -13,-38 M0,-24 14,-42", colour, 6) + painted(crown, shade)


def boulder(rng: Random, radius: float, colour: str = SHADE, lit: str = PALE) -> str:
    angles = [(corner + rng.uniform(-0.3, 0.3)) * math.tau / 7 for corner in range(7)]
    reaches = [radius * rng.uniform(0.7, 1) for _ in angles]
    corners = [(reach * math.cos(angle), reach * math.sin(angle) * 0.85) for reach, angle in zip(reaches, angles)]
    return fill(through(corners), colour) + fill(
        through([*corners[4:], corners[0], (radius * 0.1, -radius * 0.1)]), lit
    )


def grass(rng: Random, half_width: float, height: float, blades: int, colour: str) -> str:
    body = ""
    for x in spread(rng, 2 * half_width, blades):
        x -= half_width
        tall = height * rng.uniform(0.5, 1) * (1 - 0.6 * abs(x) / half_width)
        tip = x * 1.25 + rng.uniform(-0.2, 0.2) * tall
        body += fill(f"M{x - 4},0 Q{x - 3},{-tall * 0.6} {tip},{-tall} Q{x + 3},{-tall * 0.5} {x + 4},0", colour)
    return body


def plume(rng: Random, length: float, lean: float, colour: str, lit: str) -> str:
    """Smoke that rises from the origin, swelling and bending with the wind."""
    body = ""
    for step in reversed(range(18)):
        share = (step / 17) ** 1.4
        radius = length * (0.025 + 0.13 * share) * rng.uniform(0.8, 1.15)
        x, y = lean * share**2 + rng.uniform(-0.5, 0.5) * radius, -length * share * 0.8
        puff = painted(
            oval(0, 0, radius * 1.2, radius, lit), oval(-radius * 0.15, -radius * 0.22, radius * 1.2, radius, colour)
        )
        body += at(x, y, puff)
    return body
