"""What stands behind the hero, and what passes in front."""

from random import Random

from ..land import fir, grass, oak, poplar
from ..picture import BODY, DEEP, LIT, SHADE, WHITE, Picture, coloured, standing
from ..structures import truss
from ..svg import around, at, box, disc, fill, line, oval, painted

PROP_TINT = "#5c4878"
FOREGROUND_TINT = "#120c20"


def lamp_post() -> str:
    post = line("M-18,0 V-170 C-18,-204 22,-204 22,-178", SHADE, 6) + fill("M-28,0 -24,-34 H-12 L-8,0", SHADE)
    return post + disc(22, -164, 9, WHITE) + fill("M5,-164 Q22,-194 39,-164", DEEP)


def fence() -> str:
    posts = "".join(
        at(x, 0, fill("M-5,2 V-48 L0,-56 5,-48 V2", BODY), turn=lean)
        for x, lean in ((-80, -4), (-28, 2), (26, -2), (78, 7))
    )
    return line("M-88,-38 -28,-35 26,-39 88,-33 M-88,-18 26,-19 70,-4", SHADE, 5) + posts


def wind_pump() -> str:
    vanes = around(12, fill("M0,-8 -7,-42 H7", BODY)) + disc(0, 0, 7, DEEP)
    tail = line("M0,-206 H-52", DEEP, 3) + fill("M-44,-206 -66,-220 -61,-206 -66,-192", SHADE)
    return truss((0, 0), (0, -200), (56, 8), 6, SHADE, 4) + tail + at(6, -206, vanes)


def windsock() -> str:
    sock = painted(
        fill("M-36,-150 42,-130 V-120 L-36,-122", SHADE), box(-20, -160, 16, 50, LIT) + box(12, -160, 16, 50, LIT)
    )
    return line("M-40,0 V-154", SHADE, 5) + sock


def flowers(rng: Random, height: float) -> str:
    body = grass(rng, height * 0.55, height * 0.6, 14, SHADE)
    for x, share in ((-0.4, 0.7), (-0.05, 0.9), (0.35, 0.78)):
        head = around(7, oval(0, -height * 0.055, height * 0.022, height * 0.04, LIT)) + disc(
            0, 0, height * 0.03, SHADE
        )
        body += line(
            f"M{x * height / 2},0 Q{x * height / 2},{-height / 2} {x * height},{-share * height}", SHADE, height / 40
        )
        body += at(x * height, -share * height, head)
    return body


def fern() -> str:
    body = ""
    for turn, scale in ((-62, 0.8), (-34, 1), (-6, 1.05), (24, 0.9), (52, 0.75)):
        frond = line("M0,0 Q0,-100 20,-190", SHADE, 4)
        for step in range(2, 13):
            leaves = fill("M0,0 Q-22,2 -36,-16 Q-14,-16 0,-3 Q14,-16 36,-16 Q22,2 0,0", SHADE)
            frond += at(20 * (step / 12) ** 2, -step * 15.6, leaves, 1.1 - step * 0.07, step)
        body += at(0, 6, frond, scale, turn)
    return body


def pictures() -> list[Picture]:
    rng = Random(6)
    props = [
        standing("lamp-post", 88, 208, lamp_post()),
        standing("fence", 192, 64, fence()),
        standing("oak", 256, 256, at(0, 0, oak(SHADE, BODY), 2.5), sway=1),
        standing("fir", 144, 256, at(0, 0, fir(250, SHADE, BODY)), sway=1),
        standing("poplars", 128, 224, at(-22, 0, poplar(220, SHADE)) + at(26, 0, poplar(156, BODY)), sway=1.5),
        standing("wind-pump", 144, 256, wind_pump()),
        standing("windsock", 96, 160, windsock()),
        standing("flowers", 112, 72, flowers(rng, 68), sway=4),
    ]
    foreground = [
        standing("grass", 384, 144, grass(rng, 140, 150, 44, SHADE), sway=2),
        standing("fern", 336, 208, fern(), sway=2),
        standing("daisies", 320, 208, flowers(rng, 200), sway=3),
    ]
    return coloured("prop", PROP_TINT, props) + coloured("front", FOREGROUND_TINT, foreground)
