"""One great sight for each level. Those that float have no haze, and bob."""

from random import Random

from ..land import boulder, fir, oak
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, landmark, standing
from ..structures import grid, rounded
from ..svg import around, at, box, disc, faded, fill, inside, line, mirrored, painted, polar, ring, through
from .fragments import cluster, crystal, fang, island

FLOAT_TILES = 0.12


def homestead() -> str:
    """A hill of Dawn Works, with its stream still running off the edge."""
    rng = Random(4)
    sail = box(2, -92, 22, 72, PALE) + grid(5, -89, (2, 6), (9, 11.5), (7, 9), SHADE) + line("M0,0 V-94", DEEP, 3)
    mill = rounded("M-40,0 -24,-120 Q0,-160 24,-120 L40,0", 10, box(-8, -60, 13, 20, WHITE), lit=BODY) + at(
        0, -122, around(4, sail), turn=28
    )
    cottage = (
        box(60, -52, 76, 50, BODY)
        + fill("M52,-50 70,-78 H126 L144,-50", DEEP)
        + grid(72, -40, (3, 1), (20, 0), (10, 14), WHITE)
    )
    trees = at(-130, -8, oak(SHADE, BODY), 0.9) + at(-186, 0, fir(64, SHADE, BODY)) + at(176, 0, fir(84, SHADE, BODY))
    stream = faded(0.6, fill("M196,-4 Q250,-14 268,190 Q240,30 206,10", WHITE))
    roots = line("M-170,30 q-20,50 4,84 t-6,50 M-130,70 q10,40 -8,76 M130,60 q20,40 4,80", SHADE, 3)
    return at(0, -260, roots + at(-24, -10, mill) + cottage + trees + island(rng, 220, 210) + stream, turn=9)


def broken_ring() -> str:
    rng = Random(5)

    def segment(start: int, end: int) -> str:
        def band(outer: float, inner: float, colour: str) -> str:
            angles = range(start, end + 1)
            return fill(
                through([*(polar(outer, a) for a in angles), *(polar(inner, a) for a in reversed(angles))]), colour
            )

        runes = "".join(
            at(0, 0, line("M216,-5 h20 l-8,10" if a % 20 else "M216,0 h22 M227,-6 v12", WHITE, 2.5), turn=a)
            for a in range(start + 5, end - 2, 10)
        )
        return band(262, 188, SHADE) + band(262, 252, BODY) + band(200, 188, PALE) + runes

    loose = (
        at(10, -16, segment(268, 290), turn=3)
        + at(44, -36, segment(296, 310), turn=5)
        + at(58, -22, segment(320, 330), turn=2)
    )
    chips = "".join(
        at(*polar(rng.uniform(230, 340), rng.uniform(285, 345)), boulder(rng, rng.uniform(4, 12))) for _ in range(12)
    )
    return at(0, -240, segment(-15, 262) + loose + chips) + fill("M-300,0 -200,-70 -90,-50 60,-76 210,-60 300,0", SHADE)


def orrery() -> str:
    cradle = line("M-222,-330 A224,224 0 0 0 222,-330", SHADE, 18) + mirrored(
        disc(222, -330, 17, BODY) + fill("M212,-340 222,-396 232,-340", BODY)
    )
    plinth = rounded(
        "M-200,0 -170,-30 H-120 L-100,-60 H-50 L-22,-100 V-130 H22 V-100 L50,-60 H100 L120,-30 H170 L200,0",
        10,
        lit=BODY,
    )
    return cradle + plinth + mirrored(at(270, 0, crystal(210, SHADE, BODY)))


def sunken_city() -> str:
    """A block of Neon Grid, tipping over."""
    rng = Random(8)
    body = ""
    for x, width, tall in (
        (-110, 56, 180),
        (10, 64, 236),
        (-190, 60, 100),
        (-50, 70, 140),
        (84, 52, 156),
        (130, 64, 84),
    ):
        panes = "".join(
            box(x + across, -up, 6, 7, WHITE)
            for across in range(8, width - 20, 12)
            for up in range(24, tall - 14, 15)
            if rng.random() < 0.45
        )
        shape = f"M{x},0 V{-tall} l{width // 3},-14 6,18 L{x + width},{8 - tall} V0"
        body += rounded(shape, x + width - 16, panes, SHADE if tall > 150 else DEEP, BODY) + line(
            f"M{x + 8},{-tall} v-30", SHADE, 2
        )
    pipes = line("M-150,50 v70 h-36 M150,50 h60 v44 M-90,110 v70", SHADE, 7)
    return at(0, -250, pipes + body + island(rng, 230, 190), turn=-17)


def great_crystal() -> str:
    rng = Random(2)
    heart = painted(
        fill("M0,-520 84,-380 60,-200 0,-110 -60,-200 -84,-380", BODY),
        fill("M0,-520 30,-370 22,-210 0,-110 90,-190 V-520", WHITE)
        + fill("M0,-520 -36,-370 -26,-210 0,-110 -90,-190 V-520", SHADE)
        + line("M-84,-380 -36,-370 H30 L84,-380 M-60,-200 -26,-210 H22 L60,-200", PALE, 2),
    )
    satellites = "".join(
        at(
            *polar(190, angle),
            fill("M0,-30 10,0 0,30 -10,0", BODY) + fill("M0,-30 10,0 0,30", LIT),
            rng.uniform(0.6, 1.2),
            angle + 90,
        )
        for angle in range(160, 381, 31)
    )
    return (
        faded(0.4, ring(0, -320, 150, PALE, 2))
        + heart
        + at(0, -320, satellites)
        + at(-170, 0, cluster(230))
        + at(180, 0, cluster(190))
        + at(0, 0, cluster(100))
    )


def shattered_moon() -> str:
    rng = Random(12)
    craters = "".join(
        disc(x, y, size, BODY) + disc(x + 3, y - 2, size * 0.8, PALE)
        for x, y, size in ((-90, -60, 34), (-40, 70, 24), (-130, 40, 16), (-30, -126, 18), (96, -80, 22), (110, 70, 26))
    )
    globe = painted(disc(0, 0, 180, SHADE), disc(22, -16, 176, BODY) + disc(50, -36, 170, LIT) + craters)
    pieces = (
        ("M10,-200 -14,-110 24,-56 -10,0 30,70 0,130 20,200 H-200 V-200", 0, 0, 0),
        ("M10,-200 -14,-110 24,-56 90,-40 120,-100 200,-130 V-200", 34, -30, 7),
        ("M24,-56 90,-40 120,-100 200,-130 V30 L110,20 60,40 -10,0", 74, -12, 4),
        ("M-10,0 60,40 110,20 200,30 V200 H20 L0,130 30,70", 36, 14, 6),
    )
    body = "".join(at(x, y, inside(fill(data, WHITE), globe), turn=turn) for data, x, y, turn in pieces)
    trail = "".join(
        at(
            230 + step * 7,
            -50 - step * 3 + rng.uniform(-70, 70),
            boulder(rng, 22 * rng.uniform(0.4, 1) * (1 - step / 30), BODY, LIT),
        )
        for step in range(26)
    )
    return (
        at(-120, -330, body + trail) + at(-230, 0, fang(rng, 170, SHADE, BODY)) + at(90, 0, fang(rng, 130, SHADE, BODY))
    )


def pictures() -> list[Picture]:
    return [
        standing("landmark-homestead", 544, 496, homestead(), bob=FLOAT_TILES),
        landmark("broken-ring", 672, 576, broken_ring()),
        landmark("orrery", 608, 400, orrery()),
        standing("landmark-sunken-city", 512, 528, sunken_city(), bob=FLOAT_TILES),
        landmark("great-crystal", 592, 560, great_crystal()),
        landmark("shattered-moon", 640, 560, shattered_moon()),
    ]
