"""The great sights of the other worlds, where they fell."""

from dataclasses import replace
from random import Random

from ..dawn.landmarks import clockworks, lighthouse, windmill
from ..dawn.parts import sails
from ..ember.landmarks import excavator
from ..ember.parts import bucket_wheel
from ..neon.landmarks import needle
from ..neon.towers import LANDMARK, tower
from ..picture import Picture, landmark
from ..svg import around, at, box, disc, fill, line, mirrored, oval, painted
from .growth import CHALK, LEAVES, PETAL, bleached, drape, thicket, tree, waterfall

HAZE = "#74acac"
COLOURS = 64


def mound(rng: Random, half_width: float, height: float) -> str:
    """A wooded hill that hides a wreck's foot."""
    land = fill(f"M{-half_width},0 Q0,{-height * 2} {half_width},0", LEAVES.shade)
    slopes = [((side * half_width * 0.8, -height * 0.2), (0.0, -height)) for side in (-1, 1)]
    return land + "".join(thicket(rng, foot, top, round(half_width / 60), 50) for foot, top in slopes)


def drapes(rng: Random, places: tuple[tuple[int, int, int], ...]) -> str:
    """Each place is an x, a y and a radius."""
    return "".join(at(x, y, drape(rng, radius, radius * 3.6)) for x, y, radius in places)


def fallen_mill() -> str:
    rng = Random(1)
    mill = at(-130, 10, bleached(windmill() + at(0, -356, sails(), 0.9, 24)), turn=-13)
    light = at(110, 0, bleached(lighthouse()), 0.9, 27)
    leaves = drapes(rng, ((-100, -206, 30), (-250, -170, 26), (290, -320, 24), (222, -200, 26)))
    return light + mill + leaves + at(20, -120, tree(rng, 130)) + mound(rng, 470, 130)


def stopped_clock() -> str:
    rng = Random(6)
    dial = disc(0, 0, 42, CHALK.lit) + around(12, line("M0,-32 V-38", CHALK.deep, 3))
    works = bleached(clockworks(smoking=False)) + at(0, -400, dial + line("M-16,-14 0,0 12,-28", CHALK.deep, 4))
    leaves = drapes(rng, ((20, -350, 26), (140, -440, 24), (-150, -200, 34), (250, -140, 34)))
    return at(-10, 0, works, turn=12) + leaves + at(-200, -190, tree(rng, 120)) + mound(rng, 380, 100)


def drowned_digger() -> str:
    rng = Random(2)
    machine = at(0, -20, bleached(excavator() + at(-340, -250, bucket_wheel())), turn=9)
    falls = at(424, -190, waterfall(rng, 26, 200)) + at(-60, -200, waterfall(rng, 34, 200))
    leaves = drapes(rng, ((0, -456, 26), (220, -396, 24), (-170, -270, 28), (330, -250, 26), (-300, -400, 30)))
    leaves += thicket(rng, (-410, -70), (-260, -140), 4, 56)
    return machine + falls + leaves + at(130, -214, tree(rng, 120)) + mound(rng, 500, 84)


def leaning_towers() -> str:
    rng = Random(8)
    blocks = ((-330, 110, 400, 15), (200, 120, 440, -17), (-130, 84, 270, -8), (300, 76, 230, 14))
    towers = "".join(
        at(x, 20, bleached(tower(rng, wide, tall, 13, LANDMARK)), turn=lean) for x, wide, tall, lean in blocks
    )
    leaves = drapes(rng, ((-170, -366, 44), (120, -420, 44), (-110, -430, 26), (-270, -200, 28), (230, -230, 30)))
    spire = at(30, 0, bleached(needle()), turn=-7)
    return towers + at(-66, -410, waterfall(rng, 16, 400)) + spire + leaves + mound(rng, 450, 96)


def sleeper() -> str:
    """The quarry's stone robot, asleep at last under a crown of flowers."""
    rng = Random(11)
    shell = painted(box(-170, -290, 340, 290, CHALK.lit, 90), box(-214, -276, 346, 300, CHALK.body, 90))
    cracks = line("M-70,-290 -54,-250 -80,-222 M168,-80 124,-62 116,-26", CHALK.shade, 4)
    face = box(-112, -212, 244, 130, CHALK.deep, 54) + line("M-58,-152 q24,30 48,0 M38,-152 q24,30 48,0", CHALK.lit, 11)
    aerial = line("M-40,-288 Q-46,-350 -88,-374", CHALK.body, 13) + disc(-96, -380, 22, CHALK.lit)
    daisy = around(6, oval(0, -7, 4, 6, PETAL)) + disc(0, 0, 3, LEAVES.lit)
    crown = thicket(rng, (-130, -276), (130, -282), 7, 34)
    crown += "".join(at(x, -284 + rng.uniform(-16, 12), daisy) for x in range(-140, 141, 35))
    head = mirrored(box(162, -190, 30, 90, CHALK.shade, 10)) + aerial + shell + cracks + face + crown
    leaves = drapes(rng, ((-100, -360, 30), (200, -290, 28)))
    return at(-10, -80, head, turn=13) + leaves + at(-270, -60, tree(rng, 190)) + mound(rng, 430, 104)


def pictures() -> list[Picture]:
    sights = [
        landmark("mill", 960, 528, fallen_mill(), HAZE),
        landmark("clock", 768, 592, stopped_clock(), HAZE),
        landmark("digger", 1008, 496, drowned_digger(), HAZE),
        landmark("towers", 912, 576, leaning_towers(), HAZE),
        landmark("sleeper", 880, 512, sleeper(), HAZE),
    ]
    return [replace(picture, colours=COLOURS) for picture in sights]
