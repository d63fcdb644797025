"""The Far Side's colours, and the leaves that cover everything there."""

import re
from dataclasses import dataclass
from random import Random

from ..neon.towers import LANDMARK, NEON, VIOLET, WARM
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE
from ..svg import Point, at, between, disc, fill, line, oval, painted


@dataclass(frozen=True)
class Tones:
    lit: str
    body: str
    shade: str
    deep: str


CHALK = Tones("#e6ead8", "#b4ccd0", "#88aec0", "#5c88a4")
DISTANT = Tones("#a4cce4", "#80b2d8", "#70a4d0", "#6498c8")
WEATHERED = Tones("#5a9490", "#427a7c", "#32646a", "#26505a")
FAR_LEAVES = Tones("#8cc0bc", "#74aeb8", "#68a2b4", "#5c96b0")
LEAVES = Tones("#9cc888", "#6faa84", "#528f80", "#407c78")
NEAR_LEAVES = Tones("#5c9c6c", "#3e8064", "#2e6a5c", "#245852")
PETAL, WATER, FOAM = "#eef4e4", "#8cc8e4", "#e0f4f8"


def bleached(body: str, tones: Tones = CHALK) -> str:
    """Repaints a drawing from another world, and puts out its lights."""
    swaps = {
        LIT: tones.lit,
        PALE: tones.lit,
        BODY: tones.body,
        SHADE: tones.shade,
        DEEP: tones.deep,
        WHITE: tones.deep,
        LANDMARK.wall: tones.body,
        LANDMARK.side: tones.lit,
        LANDMARK.window: tones.deep,
        NEON: tones.shade,
        VIOLET: tones.shade,
        WARM: tones.deep,
    }
    return re.sub(r"#[0-9a-f]{6}", lambda colour: swaps.get(colour[0], colour[0]), body)


def bush(rng: Random, radius: float, tones: Tones = LEAVES) -> str:
    """A scalloped heap about the origin, lit from the upper right."""
    heap = ((-0.8, 0.1), (-0.45, -0.28), (0.05, -0.45), (0.5, -0.25), (0.85, 0.12), (0.3, 0.2), (-0.25, 0.2))
    puffs = [(x * radius, y * radius, radius * rng.uniform(0.32, 0.48)) for x, y in heap]

    def layer(shift: float, colour: str) -> str:
        return "".join(disc(x - shift * radius, y + shift * radius * 1.3, size, colour) for x, y, size in puffs)

    return painted(layer(0, tones.lit), layer(0.09, tones.body) + layer(0.3, tones.shade))


def thicket(rng: Random, start: Point, end: Point, count: int, radius: float, tones: Tones = LEAVES) -> str:
    """Bushes along a line."""
    places = [between(start, end, index / (count - 1)) for index in range(count)]
    rng.shuffle(places)
    return "".join(
        at(x, y + rng.uniform(-0.2, 0.2) * radius, bush(rng, radius * rng.uniform(0.7, 1.15), tones)) for x, y in places
    )


def vine(rng: Random, length: float, tones: Tones = LEAVES, leaf: float = 5) -> str:
    """It hangs from the origin, and thins towards its tip."""
    body = line(f"M0,0 V{length:.0f}", tones.shade, leaf * 0.35)
    for step, y in enumerate(range(0, round(length), round(leaf * 1.3))):
        side, size = (-1) ** step, leaf * (1.2 - 0.6 * y / length)
        blade = oval(size * 0.7, 0, size, size * 0.55, rng.choice((tones.body, tones.body, tones.shade, tones.lit)))
        body += at(0, y, blade, turn=90 - side * 50)
    return body


def drape(rng: Random, radius: float, length: float, tones: Tones = LEAVES) -> str:
    """A bush that has rooted on high, with vines hanging from it."""
    vines = "".join(at(share * radius, 0, vine(rng, length * rng.uniform(0.4, 1), tones)) for share in (-0.7, 0, 0.7))
    return vines + bush(rng, radius, tones)


def tree(rng: Random, height: float, tones: Tones = LEAVES) -> str:
    """A broad tree with a crown in tiers."""
    trunk = fill(
        "M-11,6 Q-2,-20 -6,-42 L-30,-62 -27,-65 -2,-50 3,-80 7,-80 5,-46 28,-60 30,-57 6,-36 Q4,-14 12,6", tones.deep
    )
    tiers = ((-30, -64, 22), (31, -62, 21), (-10, -80, 23), (14, -80, 22))
    return at(0, 0, trunk + "".join(at(x, y, bush(rng, size, tones)) for x, y, size in tiers), height / 100)


def waterfall(rng: Random, width: float, height: float) -> str:
    """It falls from the origin."""
    half = width / 2
    sheet = fill(f"M{-half},4 Q0,-4 {half},4 L{half * 1.3},{height} H{-half * 1.3}", WATER)
    streaks = "".join(
        line(f"M{rng.uniform(-half, half):.0f},{rng.uniform(0, height):.0f} v{height / 5:.0f}", FOAM, 1 + width / 16)
        for _ in range(round(height / 16))
    )
    return painted(sheet, streaks + oval(0, 0, width, 7, FOAM))
