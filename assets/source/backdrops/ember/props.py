"""What stands behind the hero, and what passes in front."""

from random import Random

from ..land import boulder, grass
from ..picture import BODY, DEEP, LIT, SHADE, WHITE, Picture, coloured, standing
from ..structures import grid, rounded, spoked_wheel, truss
from ..svg import at, box, disc, fill, line, mirrored

PROP_TINT = "#582c3c"
FOREGROUND_TINT = "#10060c"


def dead_tree(colour: str) -> str:
    trunk = fill("M-16,0 Q-2,-50 -12,-100 L2,-150 -2,-104 Q14,-60 14,0", colour)
    boughs = line("M-6,-90 -44,-126 -50,-168 M4,-64 44,-100 56,-146 M0,-140 14,-178", colour, 7)
    return (
        trunk
        + boughs
        + line(
            "M-44,-126 -78,-134 M-50,-168 -66,-188 M44,-100 78,-108 M54,-140 40,-164 M14,-178 8,-202 M12,-172 34,-190",
            colour,
            3.5,
        )
    )


def floodlight() -> str:
    lamps = "".join(box(x, -220, 24, 20, DEEP, 4) + box(x + 4, -216, 16, 12, WHITE, 2) for x in (-40, -12, 16))
    return truss((0, 0), (0, -196), (34, 12), 8, SHADE) + box(-38, -200, 76, 5, SHADE) + lamps


def mine_cart() -> str:
    ore = "".join(at(x, -56, boulder(Random(x), 18, SHADE, BODY)) for x in (-24, 0, 24))
    tub = rounded("M-50,-56 H50 L40,-14 H-40", 26, grid(-36, -46, (7, 1), (11, 0), (3, 3), DEEP), lit=BODY)
    return at(0, 2, ore + tub + mirrored(disc(24, -11, 11, DEEP) + disc(24, -11, 4, BODY)), turn=-6)


def pipes() -> str:
    runs = line("M-76,0 V-56 Q-76,-76 -56,-76 H20 Q40,-76 40,-56 V0", SHADE, 16) + line("M72,0 V-112 l14,-12", BODY, 11)
    return (
        runs
        + grid(-44, -88, (2, 1), (50, 0), (6, 24), BODY)
        + box(-18, -100, 5, 20, SHADE)
        + at(-16, -108, spoked_wheel(14, 4, LIT))
    )


def cactus() -> str:
    return line("M0,0 V-140 M0,-50 H-22 Q-34,-50 -34,-64 V-98 M0,-74 H20 Q32,-74 32,-88 V-118", SHADE, 20) + line(
        "M5,-4 V-140 M36,-90 V-118 M-30,-68 V-98", BODY, 4
    )


def hoist() -> str:
    bucket = line("M0,-180 V-96 M-16,-76 0,-96 16,-76", BODY, 2) + fill("M-18,-76 H18 L13,-48 H-13", SHADE)
    return mirrored(line("M60,0 -8,-198", SHADE, 7)) + bucket + disc(0, -168, 10, BODY)


def chain_fence() -> str:
    links = "".join(line(f"M{x},-50 q36,30 72,0", BODY, 3) for x in (-72, 0))
    return links + "".join(box(x - 4, -56, 8, 56, SHADE) + disc(x, -56, 6, SHADE) for x in (-72, 0, 72))


def rubble(rng: Random, size: float) -> str:
    heap = ((-0.2, 1), (-1.2, 0.6), (0.8, 0.7), (1.5, 0.35))
    return "".join(at(x * size, -size * share * 0.4, boulder(rng, size * share, SHADE, BODY)) for x, share in heap)


def pictures() -> list[Picture]:
    rng = Random(2)
    props = [
        standing("floodlight", 88, 224, floodlight()),
        standing("mine-cart", 128, 80, mine_cart()),
        standing("pipes", 192, 136, pipes()),
        standing("dead-tree", 176, 208, dead_tree(SHADE)),
        standing("cactus", 96, 160, cactus()),
        standing("hoist", 136, 208, hoist()),
        standing("chain-fence", 160, 64, chain_fence()),
        standing("rubble", 144, 56, rubble(rng, 36)),
    ]
    wreck = truss((-110, 20), (70, -170), (48, 40), 5, SHADE, 8) + at(70, -30, spoked_wheel(74, 8, SHADE))
    foreground = [
        standing("rocks", 384, 136, rubble(rng, 100)),
        standing("wreck", 320, 192, wreck),
        standing("scrub", 320, 176, at(20, 0, dead_tree(SHADE), 0.85) + grass(rng, 116, 100, 26, SHADE), sway=1.5),
    ]
    return coloured("prop", PROP_TINT, props) + coloured("front", FOREGROUND_TINT, foreground)
