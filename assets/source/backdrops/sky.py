"""What every sky is made of: the gradient, stars, clouds and light."""

from dataclasses import replace
from random import Random

import numpy as np
from PIL import Image, ImageColor
from scipy.interpolate import PchipInterpolator

from .land import spread
from .picture import PALE, WHITE, Picture, centred, soft, strip
from .svg import around, at, box, disc, faded, fill, glow, inside, oval, painted

SKY_WIDTH, SKY_HEIGHT = 256, 1280  # pixels
STOP_ROWS = (0, 240, 420, 560, 700)  # where the five colours of a sky lie; the middle of the screen is row 640
CLOUD_SHADE = "#d2c2d6"
DITHER = np.array([[0.125, 0.625], [0.875, 0.375]])  # ordered, because noise would not compress


def gradient(colours: list[str]) -> Image.Image:
    curve = PchipInterpolator(STOP_ROWS, [ImageColor.getrgb(colour) for colour in colours])
    rows = curve(np.minimum(np.arange(SKY_HEIGHT), STOP_ROWS[-1]))
    thresholds = np.tile(DITHER, (SKY_HEIGHT // 2, SKY_WIDTH // 2))
    return Image.fromarray((rows[:, None, :] + thresholds[..., None]).astype(np.uint8))


def stars(count: int) -> Picture:
    width, height = 1728, 832
    rng = Random(count)
    body = ""
    for index in range(count):
        x, y = rng.uniform(0, width), rng.uniform(10, height - 10)
        star = disc(0, 0, rng.uniform(0.8, 1.8), WHITE)
        if index % 14 == 0:
            star += around(4, fill("M-1.3,0 0,-7 1.3,0", WHITE))
        body += faded(rng.uniform(0.45, 1) * min(1, 2.4 * (1 - y / height)), at(x, y, star))
    return strip("stars", width, height, body, colours=16)


def wisp(length: float, thickness: float, colour: str) -> str:
    half = length / 2
    top = f"C{-half / 3},{-thickness * 0.3} {-half / 4},{-thickness * 1.9} {half},0"
    return fill(f"M{-half},0 {top} Q0,{thickness * 0.7} {-half},0", colour)


def streaks(seed: int) -> Picture:
    """Long thin cloud, which also serves as mist between ridges."""
    width, height = 2624, 256
    rng = Random(seed)
    body = ""
    for index, x in enumerate(spread(rng, width, 6)):
        y = 40 + (index * 107) % 160
        for row in range(3):
            streak = wisp(rng.uniform(260, 620), rng.uniform(9, 20), WHITE if row == 1 else PALE)
            body += at(x + rng.uniform(-130, 130), y + row * 13, streak)
    return strip("streaks", width, height, body, colours=16)


def cloud(rng: Random, length: float, height: float) -> str:
    """Heaped on a flat base, with the light catching its right side and its underside."""
    puffs = []
    for step in range(17):
        along = (step * 7 % 17) / 8 - 1  # out of order, so that the puffs overlap both ways
        swell = 1 - abs(along)
        radius = height * (0.12 + 0.22 * swell) * rng.uniform(0.75, 1.15)
        puffs.append((along * length / 2, -height * 0.6 * swell**1.5 * rng.uniform(0.5, 1), radius))
    puffs.append((0, 0, height * 0.55))
    outline = "".join(oval(x, y, radius * 1.35, radius, WHITE) for x, y, radius in puffs)
    shade = "".join(oval(x - 5, y + 6, radius * 1.35, radius, PALE) for x, y, radius in puffs)
    shade += "".join(oval(x - 20, y + radius, radius * 1.4, radius, CLOUD_SHADE) for x, y, radius in puffs)
    heap = inside(box(-length, -2 * height, 2 * length, 2 * height, WHITE), painted(outline, shade))
    return heap + at(0, 0, wisp(length * 1.6, 9, PALE)) + at(length * 0.25, 7, wisp(length * 1.1, 7, WHITE))


def clouds(seed: int) -> Picture:
    width, height = 2944, 288
    rng = Random(seed)
    body = ""
    for index, x in enumerate(spread(rng, width, 5)):
        size = (1, 0.5, 0.85, 0.42, 0.7)[index]
        body += at(x, 110 + 160 * size, cloud(rng, 440 * size, 105 * size))
    return strip("clouds", width, height, body, colours=24)


def halo() -> Picture:
    return soft(centred("glow", 128, glow(0, 0, 64, 64, WHITE)))


def lamp() -> Picture:
    return soft(centred("lamp", 48, glow(0, 0, 24, 24, WHITE) + disc(0, 0, 3.5, WHITE), pulse=0.6))


def rays() -> Picture:
    wedges = "".join(
        fill(f"M0,0 {x},{y} {x + dx},{y + dy}", WHITE)
        for x, y, dx, dy in ((-20, -200, 44, 0), (90, -200, 22, 0), (170, -170, 36, 36), (200, -50, 0, 34))
    )
    body = around(
        2, inside(wedges, glow(0, 0, 160, 160, WHITE)) + at(0, 0, inside(wedges, glow(0, 0, 130, 130, WHITE)), turn=96)
    )
    return replace(centred("rays", 320, body, spin=0.8), colours=96)
