"""What fills the sky. None of it has the black core and thin arms of a real black hole."""

from dataclasses import replace
from random import Random

from ..land import boulder
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, centred, soft, standing
from ..svg import around, at, blurred, box, disc, faded, fill, glow, inside, line, painted, polar, ring, through


def nebula() -> str:
    rng = Random(7)
    body = ""
    for step in range(22):
        x = -104 + step * 10
        colour = rng.choice((WHITE, "#a0c0ff", "#ffb8e8"))
        size = rng.uniform(22, 44)
        body += faded(0.5, glow(x, -64 - x * 0.18 + rng.uniform(-16, 16), size * 1.1, size * 0.65, colour))
    return body


def galaxy() -> str:
    rng = Random(3)

    def arm(thickness: float) -> str:
        shares = [step / 60 for step in range(61)]
        outer = [polar(16 + 290 * share**1.5, 400 * share) for share in shares]
        inner = [polar((16 + 290 * share**1.5) * (1 - thickness * (1 - share**3)), 400 * share) for share in shares]
        return fill(through(outer + inner[::-1]), WHITE)

    arms = "".join(faded(0.11, around(3, arm(thickness))) for thickness in (0.34, 0.22, 0.11, 0.04))
    dust = ""
    for _ in range(150):
        share = rng.uniform(0.25, 0.98)
        place = polar((16 + 290 * share**1.5) * rng.uniform(0.8, 1), 400 * share + rng.randrange(3) * 120)
        dust += disc(*place, rng.uniform(0.5, 1.3), WHITE)
    return arms + dust + glow(0, 0, 110, 110, WHITE)


def planet() -> str:
    bands = "".join(
        line(f"M-140,{y} Q0,{y + 36} 140,{y}", colour, width)
        for y, colour, width in ((-96, PALE, 14), (-62, BODY, 8), (-36, PALE, 22), (14, BODY, 12), (50, PALE, 18))
    )
    night = "".join(faded(0.3, ring(46, -26, radius + 70, "#585490", 140)) for radius in (104, 124, 146))
    globe = painted(disc(0, 0, 122, LIT), bands + night)
    hoops = "".join(
        ring(0, 0, radius, colour, width)
        for radius, colour, width in ((176, SHADE, 18), (208, PALE, 34), (244, BODY, 14))
    )
    rings = f'<g transform="scale(1 0.22)">{hoops}</g>'
    return at(0, -128, rings + globe + inside(box(-260, 0, 520, 80, WHITE), rings), turn=-16)


def eclipse() -> str:
    corona = blurred(9, disc(2, -2, 98, WHITE)) + disc(2, -2, 94, WHITE)
    return corona + painted(
        disc(0, 0, 92, "#6c5484"),
        disc(-26, -20, 20, "#644c7c") + disc(26, 34, 14, "#644c7c") + disc(36, -30, 9, "#644c7c"),
    )


def armillary() -> str:
    arms = "".join(
        at(0, 0, line(f"M0,0 H{reach}", SHADE, 4) + disc(reach, 0, size, PALE), turn=turn)
        for reach, size, turn in ((76, 11, 20), (116, 17, 150), (156, 14, 260))
    )
    scale = (
        ring(0, 0, 184, SHADE, 16)
        + around(36, line("M180,0 H188", LIT, 2))
        + around(4, fill("M190,-12 208,0 190,12", SHADE))
    )
    return "".join(ring(0, 0, radius, BODY, 3) for radius in (76, 116, 156)) + scale + arms + disc(0, 0, 32, WHITE)


def pictures() -> list[Picture]:
    return [
        soft(standing("nebula", 304, 128, nebula())),
        replace(centred("galaxy", 624, galaxy(), spin=-2.5), colours=96),
        standing("planet", 512, 256, planet()),
        centred("eclipse", 256, eclipse()),
        centred("armillary", 424, armillary(), spin=5),
        centred("rock", 96, boulder(Random(1), 46, DEEP, BODY), spin=9, bob=0.3),
        centred(
            "splinter",
            96,
            fill("M-6,-46 14,-8 4,46 -14,12", SHADE) + fill("M-6,-46 14,-8 4,46 2,-4", LIT),
            spin=-13,
            bob=0.3,
        ),
    ]
