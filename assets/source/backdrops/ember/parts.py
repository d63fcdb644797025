"""The sun, smoke and sparks, cranes, and the wheels of the great machines."""

from random import Random

from ..land import plume, spread
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, centred, standing, strip
from ..sky import cloud
from ..structures import spoked_wheel, truss
from ..svg import around, at, box, disc, faded, fill, line, oval, painted, ring


def smoke_bank() -> Picture:
    width = 2816
    rng = Random(9)
    sizes = ((250, 760, 150), (130, 420, 70), (220, 620, 120), (160, 360, 60))
    body = "".join(at(x, y, cloud(rng, length, tall)) for x, (y, length, tall) in zip(spread(rng, width, 4), sizes))
    return strip("smoke-bank", width, 272, body, colours=24)


def sparks() -> Picture:
    width, height = 1856, 768
    rng = Random(2)
    body = ""
    for x in spread(rng, width, 64):
        spark = oval(0, 0, rng.uniform(2, 5), 1.4, WHITE)
        body += faded(
            rng.uniform(0.35, 1), at(x, rng.triangular(8, height - 8, height * 0.7), spark, turn=rng.uniform(5, 50))
        )
    return strip("sparks", width, height, body, colours=12)


def crane() -> str:
    frame = truss((-70, 0), (-70, -270), (24, 18), 13, SHADE) + truss(
        (-150, -262), (170, -262), (14, 9), 24, SHADE, 2.5
    )
    stays = line("M-146,-268 -70,-322 110,-267 M-70,-322 20,-268 M-78,-270 -70,-322 -62,-270", SHADE, 2.5)
    load = line("M112,-256 V-186 M96,-168 112,-186 128,-168", SHADE, 2) + fill("M90,-168 H134 L127,-144 H97", SHADE)
    return (
        frame
        + stays
        + load
        + box(-152, -258, 34, 22, SHADE)
        + box(-62, -254, 24, 22, SHADE, 3)
        + box(-52, -250, 11, 9, WHITE)
    )


def bucket_wheel() -> str:
    bucket = fill("M-16,-84 -12,-108 Q10,-114 24,-102 L12,-100 14,-84", SHADE)
    return around(12, bucket) + spoked_wheel(82, 12, DEEP) + ring(0, 0, 48, DEEP, 4)


def pictures() -> list[Picture]:
    haze_bands = "".join(
        box(-160, y, 320, thickness, LIT) for y, thickness in ((10, 5), (32, 9), (58, 14), (88, 20), (120, 40))
    )
    craters = "".join(
        disc(x, y, radius, LIT)
        for x, y, radius in ((-22, -18, 16), (18, 24, 11), (26, -26, 7), (-14, 30, 6), (-50, 14, 12))
    )
    return [
        centred("sun", 320, faded(0.18, disc(0, 0, 158, WHITE)) + painted(disc(0, 0, 144, WHITE), haze_bands)),
        centred("moon", 128, painted(disc(0, 0, 62, PALE), disc(8, -5, 62, WHITE) + craters)),
        standing("crane", 352, 328, crane()),
        standing("smoke", 288, 288, at(-70, 0, plume(Random(4), 290, 130, BODY, LIT)), sway=3),
        centred("winding-wheel", 128, spoked_wheel(58, 10, DEEP), spin=50),
        centred("bucket-wheel", 232, bucket_wheel(), spin=16),
    ]
