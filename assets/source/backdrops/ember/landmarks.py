"""One great sight for each level, and the lava that is drawn untinted over the volcano."""

from random import Random

from ..land import boulder, jagged, plume
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, landmark, standing
from ..structures import chimney, grid, railing, rounded, silo, truss
from ..svg import at, box, disc, faded, fill, line, mirrored, oval, painted, through
from .rock import mesa, strata, volcano

VOLCANO_HEIGHT = 320  # pixels
LAVA, LAVA_CORE = "#f2622a", "#ffa648"


def headframe() -> str:
    frame = truss((-70, 0), (-70, -400), (104, 70), 7, SHADE, 7) + truss(
        (150, -40), (-30, -390), (40, 26), 11, SHADE, 6
    )
    decks = railing(-130, 20, -396, DEEP) + railing(-130, 40, -284, DEEP) + box(-92, -240, 44, 56, DEEP, 4)
    ropes = line("M-10,-470 220,-150 M-20,-430 200,-150 M-70,-400 V-240", DEEP, 2)
    house = rounded(
        "M120,0 V-140 L200,-186 280,-140 V0", 236, grid(140, -128, (5, 1), (26, 0), (13, 30), WHITE), lit=BODY
    )
    bins = rounded(
        "M-270,-110 V-200 L-200,-224 H-120 V-110 L-160,-74 H-230",
        -160,
        grid(-250, -186, (4, 1), (22, 0), (10, 14), WHITE),
        lit=BODY,
    )
    return (
        ropes
        + at(250, -120, chimney(170, 16))
        + frame
        + decks
        + truss((-195, 0), (-195, -110), (130, 130), 1, SHADE, 6)
        + bins
        + house
    )


def excavator() -> str:
    tracks = "".join(
        box(x, -84, 140, 44, DEEP, 22) + grid(x + 18, -70, (5, 1), (23, 0), (13, 15), BODY) for x in (-90, 70)
    )
    hull = rounded(
        "M-40,-84 -20,-120 H-60 V-190 H40 V-214 H170 V-120 H130 L150,-84",
        120,
        grid(-44, -172, (8, 1), (24, 0), (13, 13), WHITE),
        lit=BODY,
    )
    booms = truss((-20, -170), (-340, -250), (52, 32), 10, SHADE, 6) + truss(
        (120, -210), (410, -290), (40, 22), 10, SHADE, 5
    )
    masts = truss((20, -190), (-70, -440), (44, 12), 8, SHADE, 5) + truss(
        (100, -210), (160, -410), (38, 12), 7, SHADE, 5
    )
    cables = line(
        "M-320,-262 -70,-440 160,-410 400,-298 M-200,-232 -70,-440 M160,-410 280,-268 M-70,-440 110,-214", DEEP, 2.5
    )
    cabin = box(-220, -196, 50, 36, DEEP, 4) + box(-214, -190, 22, 14, WHITE)
    return (
        cables
        + masts
        + booms
        + hull
        + tracks
        + cabin
        + box(350, -282, 74, 52, DEEP, 3)
        + fill("M-440,0 -400,-90 -330,-120 -230,-42 H300 L440,0", SHADE)
    )


def arch() -> str:
    rng = Random(7)
    outside = "M-400,0 -320,-90 -300,-210 -270,-236 -262,-330 -200,-400 -150,-408 -90,-446 40,-456 130,-430 170,-432 236,-364 250,-280 284,-250 296,-120 400,0"
    opening = "H190 L170,-130 176,-220 140,-310 70,-368 -30,-384 -110,-350 -160,-280 -170,-190 -150,-110 -180,0Z"
    light = fill("M40,-460 150,-410 210,-340 216,-250 250,-220 246,-110 300,0 H420 V-460", LIT)
    light += fill("M-30,-390 -130,-372 -190,-290 -204,-180 -186,-100 -230,0 H-100", PALE)
    underside = fill("M-30,-390 80,-392 160,-326 198,-220 192,-120 220,0 H100", SHADE)
    rocks = "".join(at(x, y, boulder(rng, size, BODY, LIT)) for x, y, size in ((-120, -30, 60), (130, -24, 46)))
    return (
        at(20, 0, mesa(rng, 10, 220))
        + painted(fill(outside + opening, BODY), light + underside + strata(rng, 420, 450))
        + rocks
    )


def furnace() -> str:
    hoops = grid(-100, -320, (1, 7), (0, 34), (200, 4), DEEP)
    stack = rounded("M-70,0 V-110 L-88,-170 -50,-350 H50 L88,-170 70,-110 V0", 30, hoops, lit=BODY)
    pipes = line("M-28,-350 V-430 L0,-462 28,-430 V-350 M0,-462 H30 L150,-330 V-100", SHADE, 17) + line(
        "M0,-462 V-500", SHADE, 9
    )
    stoves = "".join(at(x, 0, silo(tall, 36)) for x, tall in ((150, 230), (230, 270), (310, 250)))
    hoist = truss((-330, 0), (-46, -380), (26, 22), 16, SHADE, 4) + truss(
        (-200, 0), (-200, -170), (40, 18), 5, SHADE, 4
    )
    decks = railing(-70, 70, -350, DEEP) + railing(-100, 100, -222, DEEP) + box(-110, -168, 220, 22, DEEP, 11)
    mouths = "".join(box(x, -128, 24, 52, WHITE, 12) for x in (-50, -12, 26))
    return (
        at(-140, 0, chimney(400, 22)) + hoist + pipes + stoves + railing(190, 340, -236, DEEP) + stack + decks + mouths
    )


def colossus() -> str:
    """A robot, half carved out of the cliff."""
    rng = Random(11)
    cliff = at(-130, 0, mesa(rng, 90, 400, SHADE, BODY)) + at(150, 0, mesa(rng, 60, 290, SHADE, BODY))
    shoulders = rounded(
        "M-190,0 V-110 Q-190,-190 -100,-196 H100 Q190,-190 190,-110 V0",
        120,
        disc(0, -110, 44, SHADE) + disc(0, -110, 30, PALE),
        BODY,
        PALE,
    )
    crack = line("M-50,-420 -38,-392 -56,-372 M112,-270 84,-258 78,-232", SHADE, 3)
    head = painted(box(-120, -420, 240, 200, LIT, 64), box(-150, -410, 244, 210, BODY, 64) + crack)
    face = box(-78, -366, 172, 92, DEEP, 38) + box(-32, -344, 22, 46, WHITE, 11) + box(32, -344, 22, 46, WHITE, 11)
    aerial = (
        line("M-30,-418 Q-34,-460 -62,-478", BODY, 10)
        + disc(-68, -482, 16, PALE)
        + mirrored(box(114, -350, 22, 64, BODY, 8))
    )
    scaffold = truss((176, 0), (176, -360), (52, 52), 8, DEEP) + "".join(
        railing(120, 210, y, DEEP) for y in (-180, -270, -360)
    )
    return cliff + box(-52, -230, 104, 44, DEEP) + shoulders + aerial + head + face + scaffold


def eruption() -> str:
    smoke = at(-10, 30 - VOLCANO_HEIGHT, plume(Random(3), 350, -170, SHADE, LIT)) + at(
        10, 30 - VOLCANO_HEIGHT, plume(Random(8), 390, 110, SHADE, LIT)
    )
    return smoke + volcano(Random(6), VOLCANO_HEIGHT, DEEP, SHADE)


def lava() -> str:
    rng = Random(14)
    lip = 14 - VOLCANO_HEIGHT
    body = ""
    for top, foot, depth in ((-46, -190, -100), (-14, -50, -30), (20, 70, -110), (48, 230, -60)):
        bank = jagged(rng, (top, lip), (foot, depth), 8, 11)
        other_bank = [(x + 16 * (1 - step / 8), y) for step, (x, y) in enumerate(bank)]
        body += fill(through(bank + other_bank[::-1]), LAVA) + line(
            through((x + 5, y) for x, y in bank[:4]), LAVA_CORE, 2.5
        )
    for _ in range(16):
        reach, rise = rng.uniform(-150, 150), rng.uniform(60, 170)
        arc = f"M{reach * 0.2},{lip} Q{reach * 0.5},{lip - rise} {reach},{lip - rise} Q{reach * 0.5},{lip - rise + 12} {reach * 0.2 + 5},{lip}"
        body += faded(0.85, fill(arc, rng.choice((LAVA, LAVA_CORE))) + disc(reach, lip - rise, 2.5, LAVA_CORE))
    return body + oval(0, lip, 66, 8, LAVA) + oval(0, lip - 2, 48, 5, LAVA_CORE)


def pictures() -> list[Picture]:
    return [
        landmark("headframe", 576, 480, headframe()),
        landmark("excavator", 896, 448, excavator()),
        landmark("arch", 816, 464, arch()),
        landmark("furnace", 704, 512, furnace()),
        landmark("colossus", 1328, 512, colossus()),
        landmark("volcano", 1216, 688, eruption()),
        standing("lava", 512, 496, lava(), pulse=0.25),
    ]
