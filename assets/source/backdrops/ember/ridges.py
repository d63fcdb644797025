"""From far to near: volcanoes, mesas, the pit's benches, the refinery, and crags."""

from random import Random

from ..land import boulder, hill, mountain, rolling, spread
from ..picture import BODY, DEEP, PALE, SHADE, WHITE, Picture, ridge
from ..structures import chimney, grid, rounded, silo, truss
from ..svg import at, box, disc, fill, line, painted, through
from .props import dead_tree
from .rock import mesa, volcano


def volcanoes() -> Picture:
    width, height = 2752, 288
    rng = Random(3)
    body = box(0, height - 70, width, 70, BODY)
    body += "".join(at(x, height, volcano(rng, tall)) for x, tall in ((380, 275), (760, 200), (1900, 245)))
    body += "".join(
        at(x, height, mountain(rng, rng.uniform(115, 170), 320, snow=False)) for x in spread(rng, width, 10)
    )
    return ridge("volcanoes", width, height, body)


def mesas() -> Picture:
    width, height = 2368, 304
    rng = Random(12)
    buttes = (
        (120, 130, 200),
        (345, 14, 250),
        (410, 8, 205),
        (760, 70, 150),
        (1230, 170, 165),
        (1330, 60, 265),
        (1720, 26, 200),
        (2060, 90, 135),
    )
    body = "".join(at(x, height - 20, mesa(rng, half_top, tall)) for x, half_top, tall in buttes)
    return ridge("mesas", width, height, body + hill(rolling(rng, width, 228, 16), width, height, BODY))


def dump_truck() -> str:
    body = fill("M-22,-22 H10 L14,-26 H24 V-23 H18 L23,-14 V-6 H-16", DEEP) + fill("M-18,-22 -6,-30 8,-22", SHADE)
    return body + disc(-9, -5, 5.5, DEEP) + disc(15, -5, 5.5, DEEP) + box(14, -20, 4, 5, WHITE)


def benches() -> Picture:
    width, height = 2560, 272
    step_height = 27  # pixels
    rng = Random(5)
    body = box(0, height - 110, width, 110, BODY)
    for x, steps in zip(spread(rng, width, 4), (8, 6, 7, 6)):
        left, right = x - 520, x + 520
        for step in range(2, steps + 1):
            top = height - step * step_height
            face = fill(
                through(
                    [(left - 16, top + step_height + 1), (left, top), (right, top), (right + 16, top + step_height + 1)]
                ),
                BODY,
            )
            cuts = "".join(
                fill(f"M{left + cut},{top} h{rng.uniform(30, 90)} l14,{step_height} h-{rng.uniform(10, 30)}", "#d0c2d2")
                for cut in spread(rng, right - left, 4)
            )
            body += painted(
                face,
                cuts
                + fill(f"M{right - 46},{top} h70 v30 h-56", PALE)
                + box(left - 20, top + step_height - 3, 1200, 5, "#b6aeca"),
            )
            if step == steps:
                body += at(rng.uniform(left + 30, right - 30), top, dump_truck(), 0.8)
            left, right = left + rng.uniform(36, 86), right - rng.uniform(36, 86)
    return ridge("benches", width, height, body)


def crusher() -> str:
    belt = truss((-250, 20), (-10, -96), (10, 10), 18, SHADE, 2.5) + truss(
        (20, -88), (170, -70), (9, 9), 12, SHADE, 2.5
    )
    legs = line("M-170,-16 v70 M-100,-50 l-14,90 M-100,-50 l14,90", SHADE, 3) + truss(
        (0, 40), (0, -60), (54, 44), 3, SHADE
    )
    house = rounded(
        "M-30,-60 V-108 L0,-124 30,-108 V-60 L10,-38 H-10", 14, grid(-21, -98, (3, 1), (12, 0), (6, 9), WHITE), lit=BODY
    )
    return belt + legs + house + rounded("M70,40 170,-48 270,40", 170, lit=BODY)


def refinery_block() -> str:
    stacks = at(0, 0, chimney(150, 12)) + at(38, 0, chimney(116, 10))
    pipes = line("M70,-30 V-74 H150 V-20 M96,-40 V-60 H210 V30", SHADE, 5)
    shed = fill("M-80,40 V-36 L-44,-54 -8,-36 H60 V40", SHADE) + grid(-68, -26, (8, 1), (15, 0), (7, 9), WHITE)
    return stacks + pipes + shed + at(104, 0, silo(34, 24)) + at(166, 0, silo(70, 15))


def refinery() -> Picture:
    width, height = 2944, 320
    rng = Random(21)
    crest = rolling(rng, width, 178, 26, (2, 5, 9))
    body = "".join(at(x, crest(x), crusher(), scale) for x, scale in ((420, 1), (2050, 0.8)))
    body += "".join(at(x, crest(x), refinery_block(), scale) for x, scale in ((1180, 1), (2600, 0.75)))
    for x in (860, 1640):
        body += at(x, crest(x), truss((0, 12), (0, -110), (40, 8), 6, SHADE, 2.5) + box(-10, -116, 20, 6, SHADE))
    return ridge("refinery", width, height, body + hill(crest, width, height, SHADE), PALE)


def crags() -> Picture:
    width, height = 3072, 320
    rng = Random(33)
    crest = rolling(rng, width, 160, 40, (3, 4, 11))
    body = ""
    for index, x in enumerate(spread(rng, width, 11)):
        if index % 3 == 0:
            body += at(x, crest(x) + 50, mesa(rng, rng.uniform(8, 30), rng.uniform(120, 165), DEEP, SHADE))
        elif index % 3 == 1:
            body += at(x, crest(x) + 6, dead_tree(DEEP), rng.uniform(0.35, 0.5))
        for offset in (50, 84, 104):
            body += at(x + offset, crest(x + offset), boulder(rng, rng.uniform(12, 34), DEEP, SHADE))
    return ridge("crags", width, height, body + hill(crest, width, height, DEEP), "#c0a8b4")


def pictures() -> list[Picture]:
    return [volcanoes(), mesas(), benches(), refinery(), crags()]
