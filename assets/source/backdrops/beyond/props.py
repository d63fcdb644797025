"""What stands behind the hero, and what passes in front."""

from dataclasses import replace
from random import Random

from ..dawn.parts import balloon, rotor, sails
from ..dawn.props import fern
from ..ember.parts import crane
from ..ember.props import mine_cart
from ..land import grass
from ..picture import SHADE, Picture, centred, coloured, standing
from ..structures import gear, grid, rounded, truss
from ..svg import around, at, box, disc, fill, line, oval
from .growth import NEAR_LEAVES, PETAL, WEATHERED, bleached, bush, drape, thicket, tree, vine, waterfall

FOREGROUND_TINT = "#0c201c"
FLAGS = (PETAL, "#8fc8e8", "#a8d488")
PANES = ("#173034", "#1a383c", "#1a383c", "#285460")
COLOURS = 24


def weathered(body: str) -> str:
    return bleached(body, WEATHERED)


def daisies(rng: Random) -> str:
    body = grass(rng, 44, 40, 16, NEAR_LEAVES.body)
    for x, y in ((-34, -40), (-12, -60), (12, -46), (34, -54)):
        head = around(7, oval(0, -4.5, 2, 3.4, PETAL)) + disc(0, 0, 2.2, NEAR_LEAVES.lit)
        body += line(f"M{x / 2},0 Q{x / 2},{y / 2} {x},{y}", NEAR_LEAVES.shade, 2) + at(x, y, head)
    return body


def reeds(rng: Random) -> str:
    body = grass(rng, 40, 110, 11, NEAR_LEAVES.body)
    for lean, tall in ((-11, 110), (2, 134), (13, 100)):
        stem = line(f"M0,0 V{-tall}", NEAR_LEAVES.shade, 3) + box(-4, 8 - tall, 8, 26, WEATHERED.deep, 4)
        body += at(lean, 0, stem, turn=lean)
    return body


def bunting() -> str:
    body = line("M-190,-76 Q0,10 190,-76", WEATHERED.deep, 2)
    for index, x in enumerate(range(-168, 169, 28)):
        flag = fill("M-10,0 H10 V20 Q0,30 -10,20", FLAGS[index % len(FLAGS)])
        body += at(x, -33 - 43 * (x / 190) ** 2, flag, turn=-x / 8)
    return body


def signal() -> str:
    """A traffic light from the city."""
    lenses = "".join(disc(0, y, 8, WEATHERED.lit) for y in (-196, -174, -152))
    return line("M0,0 V-140", WEATHERED.shade, 7) + box(-16, -212, 32, 76, WEATHERED.deep, 8) + lenses


def mill_tower(rng: Random) -> str:
    courses = grid(-90, -330, (1, 13), (0, 26), (180, 2), WEATHERED.deep)
    windows = grid(-9, -290, (1, 3), (0, 80), (18, 30), WEATHERED.deep)
    walls = rounded("M-84,0 -46,-344 H46 L84,0", 24, courses + windows, WEATHERED.shade, WEATHERED.body)
    cap = rounded("M-58,-340 Q-54,-398 0,-410 Q54,-398 58,-340", 22, "", WEATHERED.deep, WEATHERED.shade)
    ivy = at(-40, -330, drape(rng, 26, 150, NEAR_LEAVES)) + thicket(rng, (-60, -14), (60, -14), 3, 36, NEAR_LEAVES)
    return walls + cap + ivy


def great_sail() -> str:
    """One arm of a mill that is large enough to ride."""
    lattice = box(4, -560, 72, 420, WEATHERED.lit) + grid(10, -554, (3, 14), (22, 29.7), (17, 24), WEATHERED.body)
    return lattice + box(-7, -576, 14, 576, WEATHERED.deep, 5)


def windows(rng: Random) -> str:
    """To lay over ground, which then reads as a wall of a tower."""
    panes = [(x, y) for x in range(-112, 112, 48) for y in range(-368, 0, 64) if rng.random() < 0.85]
    return "".join(box(x, y, 30, 36, rng.choice(PANES), 3) for x, y in panes)


def pictures() -> list[Picture]:
    rng = Random(6)

    def leaves(x: float, y: float, radius: float) -> str:
        return at(x, y, bush(rng, radius, NEAR_LEAVES))

    def hanging(x: float, y: float, radius: float, length: float) -> str:
        return at(x, y, drape(rng, radius, length, NEAR_LEAVES))

    vines = "".join(at(x, -256, vine(rng, tall, NEAR_LEAVES, 8)) for x, tall in ((-34, 150), (0, 244), (32, 190)))
    props = [
        standing("prop-tree", 400, 336, tree(rng, 320, NEAR_LEAVES), sway=0.8),
        standing("prop-bush", 240, 88, thicket(rng, (-50, -16), (50, -16), 3, 50, NEAR_LEAVES)),
        standing("prop-daisies", 112, 72, daisies(rng), sway=4),
        standing("prop-reeds", 128, 144, reeds(rng), sway=3),
        standing("prop-vines", 112, 256, vines),
        standing("prop-gear", 240, 160, at(0, -50, gear(100, 14, WEATHERED.shade)) + leaves(-60, -10, 40)),
        standing("prop-cart", 208, 144, leaves(-12, -78, 44) + at(0, 8, weathered(mine_cart()), turn=-9)),
        standing("prop-signal", 208, 256, at(-20, 6, signal(), turn=12) + leaves(-20, -8, 34)),
        standing("prop-crane", 528, 496, at(0, 0, weathered(crane()), 1.5) + hanging(60, -400, 26, 130)),
        standing("prop-mill", 224, 416, mill_tower(rng)),
        standing("prop-girder", 64, 384, truss((0, 0), (0, -384), (52, 52), 8, WEATHERED.shade, 6)),
        standing("prop-bunting", 384, 80, bunting()),
        standing("prop-sail", 160, 576, great_sail()),
        standing("prop-windows", 256, 384, windows(Random(2))),
        centred("mill-sails", 384, weathered(sails()), spin=-14),
        centred("turbine-rotor", 384, at(0, 0, weathered(rotor()), 1.5), spin=160),
        centred("gear", 256, gear(126, 16, WEATHERED.shade), spin=10),
        standing("balloon", 88, 128, bleached(balloon()), bob=0.25),
        standing("waterfall", 96, 512, at(0, -508, waterfall(rng, 68, 508))),
    ]
    foreground = [
        standing("grass", 384, 144, grass(rng, 140, 150, 44, SHADE), sway=2),
        standing("fern", 336, 208, fern(), sway=2),
    ]
    return [replace(picture, colours=COLOURS) for picture in props] + coloured("front", FOREGROUND_TINT, foreground)
