"""From far to near: the horizon, uptown, midtown, the monorail, and rooftops."""

from random import Random

from ..land import spread
from ..picture import Picture, ridge
from ..structures import grid, truss
from ..svg import at, box, fill, line
from .towers import CLOSE, FAR, HORIZON, MIDDLE, NEAR, Finish, tower

BASE_HEIGHT = 96  # pixels of unbroken wall under the towers
RAIL_ROW = 128  # where the top of the monorail lies in its picture


def towers(seed: int, size: tuple[int, int], count: int, tower_width: int, pitch: int, finish: Finish) -> str:
    width, height = size
    rng = Random(seed)
    body = box(0, height - BASE_HEIGHT, width, BASE_HEIGHT, finish.wall)
    places = spread(rng, width, count)
    rng.shuffle(places)
    # The tallest are drawn first, so that low blocks overlap them.
    for rank, x in enumerate(places):
        tall = BASE_HEIGHT + 20 + (height - BASE_HEIGHT - 84) * (1 - rank / count) ** 2.2
        body += at(x, height, tower(rng, int(tower_width * rng.uniform(0.7, 1.3)), int(tall), pitch, finish))
    return body


def skyline(name: str, size: tuple[int, int], count: int, tower_width: int, pitch: int, finish: Finish) -> Picture:
    return ridge(name, *size, towers(count, size, count, tower_width, pitch, finish), finish.haze)


def monorail() -> Picture:
    width, height = 2880, 352
    pier = fill("M-26,0 H26 L8,26 V240 H-8 V26", NEAR.wall)
    rail = box(0, RAIL_ROW, width, 9, NEAR.wall) + "".join(at(x, RAIL_ROW + 8, pier) for x in range(0, width, 240))
    return ridge("monorail", width, height, rail + towers(5, (width, height), 17, 104, 14, NEAR), NEAR.haze)


def rooftops() -> Picture:
    width, height = 3072, 288
    rng = Random(19)
    tank = truss((0, 0), (0, -24), (34, 30), 1, CLOSE.wall) + fill("M-20,-24 V-56 L0,-70 20,-56 V-24", CLOSE.wall)
    aerial = line("M0,0 V-76 M-18,-62 H18 M-12,-50 H12", CLOSE.wall, 3)
    dish = line("M0,0 V-26 L16,-44", CLOSE.wall, 4) + fill("M-18,-52 A28,28 0 0 0 24,-16", CLOSE.wall)
    body = box(0, height - BASE_HEIGHT, width, BASE_HEIGHT, CLOSE.wall)
    for x in spread(rng, width, 15):
        top, span = rng.randint(84, 160), rng.randint(130, 200)
        block = fill(f"M0,{height} V26 L22,0 H{span - 22} L{span},26 V{height}", CLOSE.wall)
        block += fill(f"M{span - 44},0 h22 l22,26 V{height} h-30 V26", CLOSE.side)
        block += grid(20, 38, (rng.randint(2, 4), rng.randint(1, 2)), (22, 26), (10, 12), CLOSE.window)
        body += at(x, top, block + at(rng.randint(44, span - 50), 0, rng.choice((tank, aerial, dish))))
    return ridge("rooftops", width, height, body, CLOSE.haze)


def pictures() -> list[Picture]:
    return [
        skyline("horizon", (2176, 384), 56, 44, 7, HORIZON),
        skyline("uptown", (2432, 448), 34, 64, 9, FAR),
        skyline("midtown", (2624, 384), 25, 84, 11, MIDDLE),
        monorail(),
        rooftops(),
    ]
