"""The sun, the moon, and what turns or flies."""

from random import Random

from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, centred, standing, strip
from ..structures import gear, grid, rounded
from ..svg import around, at, box, disc, faded, fill, line, oval, painted


def birds() -> Picture:
    rng = Random(3)
    body = ""
    for x, y, count in ((300, 50, 7), (1350, 80, 4)):
        for index in range(count):
            lift = rng.uniform(-7, 2)
            bird = fill(f"M-10,{lift} Q-4,-6 0,0 Q4,-6 10,{lift} Q4,-3 0,3 Q-4,-3 -10,{lift}", WHITE)
            body += at(x + index * 19, y + index * (-1) ** index * 6, bird, rng.uniform(0.8, 1.15))
    return strip("birds", 2112, 128, body, colours=8)


def rotor() -> str:
    blade = fill("M-3,0 -4,-20 -1,-124 Q2,-126 3,-116 L11,-30 3,-10", BODY) + fill("M2,-118 11,-30 3,-10", LIT)
    return around(3, blade) + disc(0, 0, 8, SHADE) + disc(0, 0, 4, PALE)


def sails() -> str:
    cloth = box(3, -184, 44, 146, PALE) + grid(7, -180, (3, 9), (13, 15.6), (10, 12), BODY)
    return around(4, cloth + line("M0,0 V-188", DEEP, 6)) + disc(0, 0, 14, DEEP) + disc(0, 0, 6, PALE)


def balloon() -> str:
    envelope = fill("M-9,-26 C-20,-44 -42,-58 -42,-86 A42,40 0 0 1 42,-86 C42,-58 20,-44 9,-26", SHADE)
    gores = oval(0, -76, 31, 52, LIT) + oval(0, -76, 19, 52, BODY) + oval(0, -76, 7, 52, LIT)
    return line("M-8,-26 -5,-10 M8,-26 5,-10", DEEP, 1.5) + painted(envelope, gores) + box(-7, -11, 14, 10, DEEP, 2)


def pictures() -> list[Picture]:
    crescent = fill("M20,-56 A60,60 0 1 1 -52,30 A56,56 0 0 0 20,-56", WHITE)
    return [
        centred(
            "sun",
            256,
            faded(0.16, disc(0, 0, 127, WHITE)) + faded(0.25, disc(0, 0, 112, WHITE)) + disc(0, 0, 100, WHITE),
        ),
        centred("moon", 128, faded(0.1, disc(0, 0, 60, WHITE)) + crescent),
        standing("turbine-mast", 24, 288, rounded("M-9,0 -4,-282 H4 L9,0", 1, colour=SHADE)),
        centred("turbine-rotor", 256, rotor(), spin=36),
        centred("mill-sails", 384, sails(), spin=-14),
        centred("gear", 192, gear(94, 14, SHADE), spin=10),
        standing("balloon", 88, 128, balloon(), bob=0.25),
    ]
