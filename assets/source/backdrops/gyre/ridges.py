"""From far to near: bent spires, islands, a sea of cloud, ruins and crystal reefs; and the debris between them."""

from random import Random

from ..land import boulder, fir, hill, rolling, spread
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, ridge, strip
from ..structures import truss
from ..svg import at, box, fill, oval, painted
from .fragments import cluster, column, fang, island


def spires() -> Picture:
    width, height = 2560, 384
    rng = Random(2)
    body = ""
    for x, tall in zip(spread(rng, width, 14), (330, 210, 150, 270, 180, 140, 300, 230, 150, 190, 340, 170, 250, 160)):
        body += at(x, height, fang(rng, tall, BODY, PALE))
    return ridge("spires", width, height, body + hill(rolling(rng, width, 300, 24, (3, 7, 13)), width, height, BODY))


def islands() -> Picture:
    width, height = 2816, 448
    rng = Random(6)
    body = ""
    for index, x in enumerate(spread(rng, width, 8)):
        size = (84, 34, 58, 28, 96, 40, 66, 30)[index]
        woods = "".join(
            at(size * along, -size * 0.03, fir(size * rng.uniform(0.35, 0.6), SHADE, BODY))
            for along in (-0.55, -0.3, 0.45)
        )
        crown = woods if index % 4 != 2 else at(0, -2, cluster(size * 0.8))
        body += at(
            x,
            70 + (index * 97 + 130) % 240,
            crown + island(rng, size, size * 1.15),
            turn=rng.choice((-1, 1)) * rng.uniform(10, 24),
        )
    return strip("islands", width, height, body)


def cloud_sea() -> Picture:
    width, height = 2240, 240
    rng = Random(4)
    body = ""
    for level, colour in ((70, PALE), (112, "#d0c4d8")):
        crest = rolling(rng, width, level, 36, (2, 5, 7))
        puffs = [(x, crest(x) + 14, rng.uniform(20, 40)) for x in spread(rng, width, 44)]
        outline = "".join(oval(x, y, radius * 1.6, radius, LIT) for x, y, radius in puffs)
        body += painted(outline, "".join(oval(x - 5, y + 5, radius * 1.6, radius, colour) for x, y, radius in puffs))
        body += hill(crest, width, height, colour)
    return ridge("cloud-sea", width, height, body)


def ruins() -> Picture:
    width, height = 2944, 352
    rng = Random(13)
    crest = rolling(rng, width, 212, 44, (3, 5, 13))
    arch = fill(
        "M-60,30 V-70 A60,60 0 0 1 14,-128 L6,-116 12,-106 A38,38 0 0 0 -38,-70 V30Z M38,30 V-64 L48,-58 60,-82 V30Z",
        SHADE,
    )
    arch += at(38, -128, box(-11, -9, 22, 18, SHADE), turn=30) + at(66, -146, box(-7, -6, 14, 12, SHADE), turn=-20)
    panes = "".join(
        box(x, y, 6, 8, WHITE if rng.random() < 0.2 else DEEP) for x in (-20, -7, 6) for y in range(-104, 0, 18)
    )
    tower = (
        fill("M-28,40 V-136 L-12,-122 -2,-140 12,-116 28,-124 V40", SHADE)
        + fill("M18,40 V-119 L28,-124 V40", BODY)
        + panes
    )
    pylon = truss((0, 20), (0, -90), (34, 16), 5, SHADE, 2.5) + truss((0, -90), (52, -130), (16, 5), 4, SHADE, 2.5)
    colonnade = "".join(at(x, 10, column(tall, SHADE, BODY), 0.8) for x, tall in ((-44, 110), (0, 76), (44, 50)))
    body = ""
    for index, x in enumerate(spread(rng, width, 12)):
        thing = (arch, fang(rng, 140, SHADE, BODY), tower, colonnade, fang(rng, 110, SHADE, BODY), pylon)[index % 6]
        body += at(x, crest(x) + 14, thing, rng.uniform(0.8, 1.1), rng.uniform(2, 16))
    return ridge("ruins", width, height, body + hill(crest, width, height, SHADE), PALE)


def reefs() -> Picture:
    width, height = 3072, 320
    rng = Random(27)
    crest = rolling(rng, width, 170, 52, (3, 4, 11))
    body = ""
    for x in spread(rng, width, 10):
        body += at(x, crest(x) + 14, cluster(rng.uniform(60, 130), DEEP, BODY), turn=rng.uniform(-8, 18))
        body += "".join(
            at(x + gap, crest(x + gap), boulder(rng, rng.uniform(14, 32), DEEP, SHADE)) for gap in (70, 104)
        )
    return ridge("reefs", width, height, body + hill(crest, width, height, DEEP), "#b0a6cc")


def debris() -> Picture:
    width, height = 2368, 832
    rng = Random(9)
    rocks = "".join(
        at(x, rng.uniform(20, height - 20), boulder(rng, 3 + 14 * rng.random() ** 3)) for x in spread(rng, width, 56)
    )
    return strip("debris", width, height, rocks, colours=24)


def pictures() -> list[Picture]:
    return [spires(), islands(), cloud_sea(), ruins(), reefs(), debris()]
