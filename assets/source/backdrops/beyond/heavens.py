"""What is in the daytime sky: clouds, seeds, the sun, a rainbow, and the Gyre's white other end."""

from dataclasses import replace
from random import Random

from ..land import spread
from ..picture import WHITE, Picture, centred, standing, strip
from ..sky import wisp
from ..svg import around, at, box, disc, faded, fill, inside, line, painted, polar, ring, through

CLOUD_BODY, CLOUD_SHADE = "#dcebf6", "#b8d4ee"
RAINBOW = ("#ffb0a0", "#ffe0a0", "#e0ffb0", "#a0f0d0", "#a0d0ff", "#c0b8ff")
ARM_STEPS = 60


def billow(rng: Random, radius: float) -> str:
    """A round heap with a scalloped top."""
    puffs = [(*polar(radius * 0.74, angle), radius * rng.uniform(0.24, 0.42)) for angle in range(-200, 30, 32)]
    puffs.append((0, 0, radius * 0.85))

    def layer(shift: float, colour: str) -> str:
        return "".join(disc(x - shift * radius, y + shift * radius, size, colour) for x, y, size in puffs)

    return painted(layer(0, WHITE), layer(0.13, CLOUD_BODY) + layer(0.42, CLOUD_SHADE))


def tower_of_cloud(rng: Random, length: float, height: float) -> str:
    heaps = (
        (0.08, 0.6, 0.36),
        (-0.1, 0.36, 0.36),
        (0.2, 0.22, 0.36),
        (-0.28, 0.1, 0.28),
        (0.38, 0, 0.22),
        (0, 0, 0.36),
    )
    side = rng.choice((-1, 1))
    body = "".join(at(side * x * length, -y * height, billow(rng, size * height)) for x, y, size in heaps)
    return inside(box(-length, -2 * height, 2 * length, 2 * height, WHITE), body) + wisp(length * 1.4, 8, CLOUD_SHADE)


def cumulus() -> Picture:
    width, height = 3072, 384
    rng = Random(12)
    sizes = ((660, 330), (300, 130), (520, 240), (260, 110), (440, 190))
    body = "".join(at(x, height - 10, tower_of_cloud(rng, *size)) for x, size in zip(spread(rng, width, 5), sizes))
    return strip("cumulus", width, height, body, colours=16)


def cirrus() -> Picture:
    width = 2560
    rng = Random(5)
    body = ""
    for index, x in enumerate(spread(rng, width, 5)):
        for row in range(3):
            streak = wisp(rng.uniform(220, 480), rng.uniform(6, 13), WHITE)
            body += at(x + rng.uniform(-110, 110), 50 + index * 67 % 130 + row * 14, streak, turn=-5)
    return strip("cirrus", width, 256, body, colours=8)


def seeds() -> Picture:
    width, height = 1920, 832
    rng = Random(7)
    fluff = "".join(line(through([(0, 0), polar(6, angle)]), WHITE, 1) for angle in range(-170, 0, 32))
    seed = fluff + line("M0,0 V8", WHITE, 1) + disc(0, 9, 1.2, WHITE)
    body = "".join(
        at(x, rng.uniform(16, height - 16), seed, rng.uniform(0.6, 1.2), rng.uniform(-40, 20))
        for x in spread(rng, width, 30)
    )
    return strip("seeds", width, height, body, colours=8)


def white_gyre() -> str:
    def arm(thickness: float, reach: float) -> str:
        shares = [step / ARM_STEPS for step in range(ARM_STEPS + 1)]
        outer = [polar(14 + reach * share**1.5, 330 * share) for share in shares]
        inner = [polar(14 + reach * share**1.5 - thickness * share * (1 - share), 330 * share) for share in shares]
        return fill(through(outer + inner[::-1]), WHITE)

    arms = around(5, faded(0.25, arm(110, 236)) + faded(0.7, arm(34, 236)))
    return arms + faded(0.3, disc(0, 0, 44, WHITE)) + disc(0, 0, 28, WHITE)


def pictures() -> list[Picture]:
    sun = faded(0.12, disc(0, 0, 95, WHITE)) + faded(0.25, disc(0, 0, 72, WHITE)) + disc(0, 0, 56, WHITE)
    bands = "".join(ring(0, 40, 410 - index * 9, colour, 10) for index, colour in enumerate(RAINBOW))
    return [
        replace(centred("sun", 192, sun), colours=16),
        replace(centred("white-gyre", 512, white_gyre(), spin=-3), colours=16),
        replace(standing("rainbow", 848, 384, bands), colours=16),
    ]
