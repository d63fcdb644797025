"""From far to near: peaks, foothills, fields, the works, and woods."""

from itertools import pairwise
from random import Random

from ..land import fir, hill, mountain, oak, poplar, rolling, spread
from ..picture import BODY, DEEP, LIT, PALE, SHADE, Picture, ridge
from ..structures import chimney, grid, rounded, silo, truss
from ..svg import at, box, disc, faded, fill, line, painted


def peaks() -> Picture:
    width, height = 2688, 352
    rng = Random(4)
    body = ""
    for x, tall in zip(spread(rng, width, 8), (335, 240, 290, 190, 170, 310, 230, 270)):
        body += at(x, height, mountain(rng, tall, tall * 1.55, snow=tall > 235))
    for x in spread(rng, width, 10):
        body += at(x, height, mountain(rng, rng.uniform(130, 185), 300, snow=False))
    return ridge("peaks", width, height, box(0, height - 70, width, 70, BODY) + body)


def foothills() -> Picture:
    width, height = 2240, 208
    rng = Random(8)
    back, front = rolling(rng, width, 62, 50, (2, 5, 7)), rolling(rng, width, 92, 46, (3, 4, 7))
    body = hill(back, width, height, "#d2c6d6") + hill(front, width, height, BODY)
    for grove in spread(rng, width, 8):
        for step in range(rng.randint(6, 16)):
            x = grove + step * 8
            body += at(x, front(x) + 3, fill(f"M-6,0 0,{-rng.randint(13, 23)} 6,0", BODY))
    return ridge("foothills", width, height, body)


def barn() -> str:
    walls = fill("M-26,10 V-14 L-18,-26 H14 L24,-14 V10", SHADE) + fill("M4,8 V-14 L14,-26 24,-14 V8", LIT)
    return walls + box(11, -10, 6, 10, SHADE) + at(-36, -8, silo(24, 7))


def fields() -> Picture:
    width, height = 2496, 256
    rng = Random(15)
    body = ""
    for level, colour in ((84, BODY), (124, "#b6aeca")):
        crest = rolling(rng, width, level, 52, (2, 3, 6))
        crops = ""
        for field in spread(rng, width - 360, 5):
            for furrow in range(rng.randint(3, 6)):
                x = field + 200 + furrow * 30
                crops += fill(f"M{x},{crest(x) - 3} q-30,50 -190,110 h26 q146,-56 176,-114", PALE)
        body += painted(hill(crest, width, height, colour), faded(0.6, crops))
        for index, x in enumerate(spread(rng, width, 9)):
            if index % 4 == 1:
                body += at(x, crest(x) + 2, barn())
            elif index % 2:
                body += at(x, crest(x), oak(SHADE, BODY), 0.36) + at(x + 28, crest(x + 28), oak(SHADE, BODY), 0.25)
            else:
                row = [x + step * 15 for step in range(rng.randint(3, 6))]
                body += "".join(at(tree, crest(tree) + 3, poplar(rng.uniform(30, 48), SHADE)) for tree in row)
    return ridge("fields", width, height, body)


def workshop(bays: int) -> str:
    roof = "l30,-18 v18 " * bays
    walls = fill(f"M0,40 V-34 {roof} V40", SHADE) + grid(7, -25, (bays * 2, 1), (14, 0), (7, 11), LIT)
    return at(22, 0, chimney(104, 8)) + at(44, 0, chimney(82, 7)) + walls + at(-18, 0, silo(52, 15))


def water_tower() -> str:
    tank = rounded("M-20,-58 V-84 H-24 L0,-99 24,-84 H20 V-58 Q0,-48 -20,-58", 6, lit=BODY)
    return truss((0, 20), (0, -58), (38, 24), 3, SHADE, 2.5) + tank


def pylon() -> str:
    arms = line("M-24,-78 0,-85 24,-78Z M-17,-96 0,-102 17,-96Z", SHADE, 2)
    return truss((0, 12), (0, -112), (28, 2), 7, SHADE, 2) + arms


def works() -> Picture:
    width, height = 2880, 320
    rng = Random(23)
    crest = rolling(rng, width, 158, 44, (2, 3, 5))
    body = at(300, crest(350), workshop(4)) + at(1900, crest(1940), workshop(3))
    body += at(540, crest(540), water_tower()) + at(2520, crest(2520), water_tower(), 0.85)
    body += at(2090, crest(2090), silo(58, 17)) + at(2126, crest(2126), silo(44, 15))
    pylons = (860, 1090, 1320, 1550)
    body += "".join(at(x, crest(x), pylon()) for x in pylons)
    for left, right in pairwise(pylons):
        for lift in (78, 96):
            start, end = crest(left) - lift, crest(right) - lift
            body += line(f"M{left},{start} Q{(left + right) / 2},{(start + end) / 2 + 34} {right},{end}", SHADE, 1.3)
    for hedge in spread(rng, width, 16):
        row = [hedge + step * 13 for step in range(rng.randint(2, 6))]
        body += "".join(disc(x, crest(x), rng.uniform(7, 15), SHADE) for x in row)
    body += hill(crest, width, height, SHADE)
    return ridge("works", width, height, body, PALE)


def woods() -> Picture:
    width, height = 3072, 320
    rng = Random(42)
    crest = rolling(rng, width, 158, 50, (2, 3, 7))
    body = ""
    for index, grove in enumerate(spread(rng, width, 9)):
        for step in range(rng.randint(3, 6)):
            x = grove + step * 30 + rng.uniform(-8, 8)
            tree = fir(100, DEEP, SHADE) if index % 3 else oak(DEEP, SHADE)
            body += at(x, crest(x) + 6, tree, rng.uniform(0.55, 1.15))
    return ridge("woods", width, height, body + hill(crest, width, height, DEEP), "#b0a6c4")


def pictures() -> list[Picture]:
    return [peaks(), foothills(), fields(), works(), woods()]
