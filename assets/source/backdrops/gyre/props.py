"""What stands behind the hero, and what passes in front."""

from random import Random

from ..land import boulder
from ..picture import BODY, DEEP, LIT, SHADE, WHITE, Picture, coloured, standing
from ..structures import rounded
from ..svg import at, disc, fill, line, oval
from .fragments import cluster, column, fang

PROP_TINT = "#46367c"
FOREGROUND_TINT = "#080414"


def obelisk() -> str:
    runes = line("M-6,-130 h10 l-10,14 h10 M-1,-100 v20 M-7,-92 h12 M-6,-62 l5,-8 5,8 -5,8Z", WHITE, 2)
    return rounded("M-24,0 -17,-146 18,-156 24,0", 10, runes, lit=BODY) + rounded(
        "M-15,-162 4,-204 19,-172", 6, lit=BODY
    )


def tendrils(height: float) -> str:
    body = ""
    for x, scale, turn in ((-0.14, 0.7, -16), (0, 1, 0), (0.12, 0.56, 22)):
        stalk = line("M0,0 C-14,-40 -12,-92 12,-92 C32,-92 30,-64 14,-68", SHADE, 4) + disc(13, -70, 5, WHITE)
        body += at(x * height, 0, stalk, scale * height / 100, turn)
    return body


def mushrooms() -> str:
    cap = (
        line("M0,0 Q-8,-30 0,-56", SHADE, 7)
        + fill("M-30,-52 Q0,-98 30,-52 Q0,-60 -30,-52", BODY)
        + oval(8, -66, 5, 3, WHITE)
        + disc(-10, -63, 2.5, WHITE)
    )
    return at(-6, 0, cap, 1.1) + at(26, 0, cap, 0.6, 18) + at(-30, 0, cap, 0.45, -20)


def bent_lamp() -> str:
    return (
        line("M-40,0 C-44,-90 -30,-150 30,-168", SHADE, 6)
        + fill("M-50,0 -46,-30 H-36 L-30,0", SHADE)
        + disc(42, -171, 8, WHITE)
        + fill("M38,-188 Q14,-166 46,-154", DEEP)
    )


def cairn(rng: Random) -> str:
    stones = ((0, -14, 36), (4, -66, 22), (-2, -106, 15), (5, -136, 9))
    return "".join(at(x, y, boulder(rng, size, SHADE, BODY)) for x, y, size in stones)


def pictures() -> list[Picture]:
    rng = Random(3)
    props = [
        standing("crystals", 160, 144, cluster(136, SHADE, LIT)),
        standing("obelisk", 56, 208, obelisk()),
        standing(
            "columns", 128, 176, at(-28, 0, column(160, SHADE, BODY)) + at(26, 0, column(84, SHADE, BODY), turn=9)
        ),
        standing("tendrils", 128, 136, tendrils(136), sway=4),
        standing("mushrooms", 128, 88, mushrooms()),
        standing("bent-lamp", 112, 192, bent_lamp()),
        standing("cairn", 80, 152, cairn(rng)),
        standing("fang", 224, 208, at(-30, 0, fang(rng, 180, SHADE, BODY))),
    ]
    fangs = "".join(at(x, 0, fang(rng, tall, SHADE, SHADE)) for x, tall in ((-100, 110), (-30, 180), (60, 120)))
    foreground = [
        standing("crystals", 256, 208, cluster(200)),
        standing("fangs", 320, 208, fangs),
        standing("tendrils", 208, 216, tendrils(220), sway=3),
    ]
    return coloured("prop", PROP_TINT, props) + coloured("front", FOREGROUND_TINT, foreground)
