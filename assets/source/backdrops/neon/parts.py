"""The moon, the aurora, traffic, searchlights and signs."""

import math
from dataclasses import replace
from random import Random

from ..land import rolling, spread
from ..picture import WHITE, Picture, centred, soft, standing, strip
from ..structures import grid, truss
from ..svg import around, at, blurred, box, disc, faded, fill, glow, inside, line, oval, painted, ring
from .towers import MIDDLE, NEAR, NEON, VIOLET

MOON_SHADE = "#e0eaf4"


def traffic() -> Picture:
    """Flies to the right."""
    width = 2304
    rng = Random(1)
    car = (
        faded(0.4, fill("M-8,-2 -74,0 -8,2", VIOLET))
        + fill("M-10,3 -8,-3 -1,-6 6,-3 13,0 12,3", MIDDLE.side)
        + disc(12, 1, 2.2, NEON)
    )
    body = "".join(at(x, rng.choice((14, 20, 58, 100)), car, rng.uniform(0.7, 1.1)) for x in spread(rng, width, 15))
    return strip("traffic", width, 112, body, colours=24)


def train() -> Picture:
    coach = box(0, 4, 92, 24, NEAR.side, 6) + grid(8, 10, (6, 1), (13, 0), (9, 7), MIDDLE.window)
    nose = fill("M0,4 H20 Q48,8 58,28 H0", NEAR.side) + fill("M14,9 Q32,10 40,18 H14", NEON)
    return strip("train", 3008, 28, "".join(at(x, 0, coach) for x in range(0, 380, 95)) + at(380, 0, nose), colours=16)


def aurora() -> Picture:
    width, height = 1984, 320
    rng = Random(5)
    hem = rolling(rng, width, 250, 70, (2, 3, 7))
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{WHITE}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0), (0.6, 0.3), (0.94, 0.9), (1, 0))
    )
    body = f'<linearGradient id="curtain" x2="0" y2="1">{stops}</linearGradient>'
    for x in range(0, width, 4):
        tall = rng.uniform(150, 180)
        body += faded(0.55 + 0.45 * math.sin(x / width * math.tau * 3), box(x, hem(x) - tall, 4, tall, "url(#curtain)"))
    return strip("aurora", width, height, body, colours=128)


def moon() -> str:
    seas = ((-38, -30, 26), (-14, -44, 16), (30, 34, 19), (44, -34, 10), (-24, 50, 11), (-72, 20, 14), (8, 2, 7))
    return painted(
        disc(0, 0, 94, MOON_SHADE), disc(12, -8, 94, WHITE) + "".join(disc(*sea, MOON_SHADE) for sea in seas)
    )


def blimp() -> str:
    hull = painted(oval(0, -56, 104, 36, MIDDLE.side), oval(-6, -44, 108, 34, MIDDLE.wall))
    fins = fill("M-70,-70 -104,-92 H-116 L-102,-56 -116,-20 H-104 L-70,-42", MIDDLE.wall)
    screen = box(-48, -70, 100, 28, NEAR.wall, 4) + line("M-40,-56 h16 l8,-9 10,18 10,-16 8,7 h32", NEON, 2)
    return fins + hull + screen + box(-16, -22, 44, 12, MIDDLE.wall, 5) + grid(-9, -18, (4, 1), (8, 0), (4, 4), NEON)


def sign(name: str, tubes: str, colour: str) -> Picture:
    """Bare tubes on a mast long enough to stand behind any roof."""
    board = truss((0, 0), (0, -130), (22, 22), 6, MIDDLE.wall) + line(
        "M-30,-130 H30 M-24,-130 v-40 M24,-130 v-40", MIDDLE.wall, 3
    )
    light = blurred(5, line(tubes, colour, 7)) + line(tubes, colour, 3)
    return standing(f"sign-{name}", 112, 216, board + at(0, -165, light), pulse=0.2)


def ferris_wheel() -> str:
    frame = (
        ring(0, 0, 200, MIDDLE.side, 7)
        + ring(0, 0, 172, MIDDLE.side, 3)
        + around(16, line("M0,0 H200 L169,34 185,77", MIDDLE.side, 3))
    )
    pod = disc(212, 0, 14, MIDDLE.wall) + disc(212, 0, 8, MIDDLE.window)
    lights = ring(0, 0, 200, NEON, 1.5) + ring(0, 0, 96, VIOLET, 2) + around(8, line("M36,0 H160", VIOLET, 2))
    return frame + lights + around(16, pod) + disc(0, 0, 20, MIDDLE.wall) + ring(0, 0, 12, NEON, 3)


def pictures() -> list[Picture]:
    beam = blurred(1, inside(fill("M-1,0 -22,-256 H22 L1,0", WHITE), glow(0, 0, 200, 300, WHITE)))
    return [
        centred("moon", 192, moon()),
        soft(standing("searchlight", 56, 256, beam, sway=16)),
        standing("blimp", 240, 96, blimp(), bob=0.2),
        sign("noodles", "M-26,0 H26 A26,24 0 0 1 -26,0 M-10,-8 q-6,-8 0,-16 M2,-8 q-6,-8 0,-16 M12,-6 30,-24", VIOLET),
        sign("bolt", "M6,-26 -16,4 H-2 L-6,26 16,-4 H2Z", NEON),
        sign("eye", "M-30,0 Q0,-32 30,0 Q0,32 -30,0 M-8,0 a8,8 0 1 0 16,0 a8,8 0 1 0 -16,0", NEON),
        replace(centred("ferris-wheel", 456, ferris_wheel(), spin=4), colours=48),
    ]
