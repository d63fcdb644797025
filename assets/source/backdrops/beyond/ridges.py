"""From far to near: cliffs, the leaning city, meadows or the lagoon, and the canopy."""

from dataclasses import replace
from random import Random

from ..dawn.parts import rotor, sails
from ..dawn.ridges import pylon, water_tower
from ..ember.parts import bucket_wheel, crane
from ..land import hill, jagged, poplar, rolling, spread
from ..neon.towers import LANDMARK, tower
from ..picture import SHADE, Picture, ridge
from ..sky import wisp
from ..structures import gear, rounded
from ..svg import at, box, disc, faded, fill, oval, painted, through
from .growth import (
    CHALK,
    DISTANT,
    FAR_LEAVES,
    FOAM,
    LEAVES,
    NEAR_LEAVES,
    PETAL,
    Tones,
    bleached,
    bush,
    thicket,
    tree,
    waterfall,
)

CITY = Tones("#b4d4dc", "#7cacc8", "#6c9ec0", "#6090b8")
RELIC = Tones("#c4dcd0", "#94bcbc", "#7ca8b0", "#588c98")
HAZY_LEAVES = Tones("#84b8cc", "#70a8c4", "#689ec0", "#6498c0")
LAGOON = "#4a9cb8"
COLOURS = 64


def stack(rng: Random, height: float, half_width: float) -> str:
    """A block of limestone that fell askew, with woods on top."""
    top, tilt = half_width * 0.8, rng.uniform(-24, 24)
    left, right = (-top, 30 - height + tilt), (top, 30 - height - tilt)
    outline = jagged(rng, (-half_width * 1.5, 0), left, 5, 14) + jagged(rng, right, (half_width * 1.5, 0), 5, 14)
    spine = jagged(rng, (top * 0.3, -height), (top * 0.7, 0), 6, 14)
    face = fill(through([*spine, (half_width * 2, 0), (half_width * 2, -height)]), DISTANT.body)
    return painted(fill(through(outline), DISTANT.shade), face) + thicket(rng, left, right, 7, 18, HAZY_LEAVES)


def cliffs() -> Picture:
    width, height = 2816, 352
    rng = Random(3)
    body = "".join(at(x, height, stack(rng, rng.uniform(130, 200), 110)) for x in spread(rng, width, 11))
    for index, (x, tall) in enumerate(zip(spread(rng, width, 8), (330, 230, 280, 210, 250, 320, 200, 270))):
        body += at(x, height, stack(rng, tall, rng.uniform(80, 120)))
        if index % 3 == 0:
            body += faded(0.7, at(x - 12, height - tall + 42, waterfall(rng, 12, tall)))
    return ridge("cliffs", width, height, box(0, height - 70, width, 70, DISTANT.shade) + body, "#94c4dc")


def turbine(turn: float) -> str:
    return rounded("M-9,30 -4,-220 H4 L9,30", 1) + at(0, -220, rotor(), 0.9, turn)


def city() -> Picture:
    width, height = 2944, 352
    rng = Random(21)
    crest = rolling(rng, width, 240, 30, (3, 4, 7))
    body = ""
    for index, x in enumerate(spread(rng, width, 17)):
        lean = rng.choice((-1, 1)) * rng.uniform(7, 24)
        if index % 5 == 1:
            relic = at(0, 0, bleached(turbine(rng.uniform(0, 120)), CITY), 0.6)
        elif index % 5 == 3:
            relic = at(30, 0, bleached(crane(), CITY), 0.6)
        else:
            wide, tall = rng.randint(42, 62), rng.randint(100, 190)
            relic = bleached(tower(rng, wide, tall, 9, LANDMARK), CITY) + at(8, -tall, bush(rng, 20, FAR_LEAVES))
        body += at(x, crest(x) + 24, relic, turn=lean)
    body += "".join(at(x, crest(x), bush(rng, rng.uniform(20, 38), FAR_LEAVES)) for x in spread(rng, width, 44))
    return ridge("city", width, height, body + hill(crest, width, height, FAR_LEAVES.shade), "#80b8c4")


def small_mill(turn: float) -> str:
    walls = rounded("M-22,20 -13,-66 H13 L22,20", 5) + fill("M-17,-64 Q0,-94 17,-64", SHADE)
    return walls + at(0, -68, sails(), 0.28, turn)


def relics() -> list[str]:
    """Small things from the other worlds, to be half buried."""
    things = (
        small_mill(20),
        gear(52, 12, SHADE),
        water_tower(),
        at(0, -14, bucket_wheel(), 0.5),
        pylon(),
        small_mill(60),
    )
    return [bleached(thing, RELIC) for thing in things]


def meadows() -> Picture:
    width, height = 2688, 320
    rng = Random(9)
    back, front = rolling(rng, width, 140, 46, (2, 3, 6)), rolling(rng, width, 186, 50, (2, 4, 5))
    body = ""
    for x, relic in zip(spread(rng, width, 6), relics()):
        body += at(x, back(x) + 6, relic, turn=rng.choice((-20, -12, 14, 22))) + at(x + 14, back(x), bush(rng, 22))
    for crest, colour, sunlit in ((back, "#6ca690", "#88bc90"), (front, "#5f9a8c", "#7cb484")):
        patches = "".join(oval(x, crest(x) - 6, 170, 34, sunlit) for x in spread(rng, width, 6))
        for drift in spread(rng, width, 7):
            places = [drift + rng.uniform(-70, 70) for _ in range(16)]
            patches += "".join(disc(x, crest(x) + rng.uniform(8, 36), 1.4, PETAL) for x in places)
        body += painted(hill(crest, width, height, colour), patches)
        for index, x in enumerate(spread(rng, width, 9)):
            row = "".join(at(step * 13, 4, poplar(rng.uniform(30, 50), LEAVES.shade)) for step in range(3))
            body += at(x, crest(x) + 3, row if index % 3 == 0 else tree(rng, rng.uniform(36, 62)))
    return ridge("meadows", width, height, body, "#5f9a8c")


def lagoon() -> Picture:
    width, height, shore = 2688, 320, 110
    rng = Random(4)
    body = box(-8, shore, width + 16, height, "#70b8d0")
    for x, relic in zip(spread(rng, width, 6), relics()):
        y = shore + rng.uniform(6, 44)
        islet = at(0, -16, relic, 0.85, rng.choice((-18, 16))) + thicket(rng, (-46, -6), (46, -6), 4, 22)
        body += at(x, y, oval(0, 16, 76, 13, "#58a4b8") + islet + oval(0, 7, 84, 4, CHALK.lit))
    for x in spread(rng, width, 46):
        body += faded(0.55, at(x, shore + rng.uniform(8, 130), wisp(rng.uniform(40, 150), 2, FOAM)))
    return ridge("lagoon", width, height, body, LAGOON)


def canopy() -> Picture:
    width, height = 2560, 320
    rng = Random(33)
    crest = rolling(rng, width, 160, 44, (2, 3, 7))
    body = "".join(at(x, crest(x), tree(rng, rng.uniform(80, 120), NEAR_LEAVES)) for x in spread(rng, width, 7))
    body += hill(crest, width, height, NEAR_LEAVES.shade)
    for drop, count in ((4, 34), (56, 20)):
        for x in spread(rng, width, count):
            body += at(x, crest(x) + drop, bush(rng, rng.uniform(34, 62), NEAR_LEAVES))
    return ridge("canopy", width, height, body, "#3a7878")


def pictures() -> list[Picture]:
    return [replace(picture, colours=COLOURS) for picture in (cliffs(), city(), meadows(), lagoon(), canopy())]
