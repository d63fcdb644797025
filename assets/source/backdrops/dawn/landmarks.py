"""One great sight for each level."""

from random import Random

from ..land import boulder, fir, oak, plume, poplar
from ..picture import BODY, DEEP, LIT, PALE, SHADE, WHITE, Picture, landmark
from ..structures import chimney, grid, railing, rounded, truss
from ..svg import around, at, box, disc, faded, fill, line, mirrored, oval, painted, ring


def knoll(half_width: float, height: float) -> str:
    slope = half_width * 0.45
    return fill(
        f"M{-half_width},0 C{-slope},-20 {-slope * 1.3},{-height} 0,{-height} S{slope},-20 {half_width},0", SHADE
    )


def observatory() -> str:
    facets = fill("M40,-220 70,-150 40,-110 110,-60 90,0 H320 V-220", BODY) + fill(
        "M-90,-210 -120,-120 -90,-80 -170,0 -50,-70 -76,-130", DEEP
    )
    crag = painted(
        fill("M-310,0 -230,-70 -200,-130 -160,-146 -140,-214 H150 L176,-160 220,-128 240,-60 310,0", SHADE), facets
    )
    telescope = at(
        10, -350, box(0, -17, 150, 34, DEEP) + box(0, -17, 150, 9, BODY) + box(140, -22, 26, 44, SHADE, 3), turn=-42
    )
    ribs = line("M-20,-424 Q-76,-390 -76,-310 M-10,-424 Q-36,-390 -34,-310", SHADE, 2)
    slit = fill("M6,-426 Q44,-390 46,-310 H72 Q72,-396 30,-426", DEEP)
    dome = painted(fill("M-106,-314 A106,106 0 0 1 106,-314", LIT), disc(-34, -304, 112, BODY) + ribs + slit)
    drum = rounded("M-98,-210 V-314 H98 V-210", 44, grid(-80, -284, (6, 1), (29, 0), (13, 34), WHITE), lit=BODY)
    annex = rounded("M-200,-120 V-200 a36,36 0 0 1 72,0 V-120", -152, box(-174, -196, 12, 20, WHITE))
    trees = "".join(
        at(x, y, fir(tall, DEEP, SHADE))
        for x, y, tall in ((128, -212, 62), (196, -140, 74), (-238, -58, 70), (226, -96, 52))
    )
    return annex + crag + dome + telescope + drum + railing(-115, 115, -314, DEEP) + trees


def lighthouse() -> str:
    rng = Random(5)
    bands = "".join(fill(f"M-70,{y} 70,{y - 46} v40 L-70,{y + 40}", DEEP) for y in (-170, -260, -350))
    tower = rounded(
        "M-56,-110 -32,-420 H32 L56,-110",
        12,
        faded(0.7, bands) + grid(-6, -380, (1, 3), (0, 88), (11, 20), WHITE),
        BODY,
        LIT,
    )
    lantern = box(-24, -474, 48, 52, WHITE) + grid(-26, -474, (4, 1), (16, 0), (3, 52), DEEP)
    cap = rounded("M-34,-472 Q-24,-502 -3,-506 L0,-530 3,-506 Q24,-502 34,-472", 8, colour=DEEP, lit=BODY)
    house = rounded("M40,-90 V-166 H150 V-90", 110, grid(66, -152, (3, 1), (28, 0), (12, 18), WHITE), BODY, LIT)
    house += fill("M30,-164 56,-198 H118 V-212 H130 V-198 H138 L162,-164", DEEP)
    rocks = "".join(
        at(x, y, boulder(rng, size, SHADE, BODY)) for x, y, size in ((-84, -100, 52), (-150, -56, 50), (176, -62, 50))
    )
    return (
        house
        + tower
        + lantern
        + cap
        + railing(-45, 45, -424, DEEP)
        + fill("M-32,-408 -46,-420 H46 L32,-408", DEEP)
        + knoll(250, 126)
        + rocks
    )


def windmill() -> str:
    windows = grid(-9, -300, (1, 2), (0, 46), (16, 24), WHITE) + box(-16, -164, 32, 60, DEEP, 16)
    tower = rounded("M-84,-90 -46,-344 H46 L84,-90", 24, grid(-90, -320, (1, 9), (0, 24), (180, 2), BODY) + windows)
    cap = rounded("M-58,-340 Q-54,-398 0,-410 Q54,-398 58,-340", 22, colour=DEEP, lit=BODY)
    gallery = railing(-100, 100, -196, DEEP) + mirrored(line("M96,-192 74,-156", DEEP, 4))
    store = (
        box(60, -146, 120, 90, BODY)
        + fill("M60,-180 H164 L192,-142 H60", DEEP)
        + grid(100, -130, (3, 1), (25, 0), (11, 16), WHITE)
    )
    trees = at(-150, -70, oak(SHADE, BODY)) + at(214, -30, poplar(130, SHADE)) + at(240, -14, poplar(96, SHADE))
    return store + tower + cap + gallery + trees + knoll(290, 112)


def viaduct() -> str:
    arches = "".join(f"M{x},0 V-196 a40,40 0 0 1 80,0 V0Z" for x in range(-352, 300, 104))
    piers = grid(-272, -196, (6, 1), (104, 0), (7, 196), LIT) + grid(-380, -200, (8, 2), (104, 90), (32, 6), DEEP)
    bridge = painted(fill(f"M-400,0 V-266 H400 V0Z{arches}", BODY), piers + box(-400, -254, 800, 5, SHADE))
    coach = (
        box(0, -38, 84, 30, SHADE, 5)
        + grid(8, -31, (5, 1), (15, 0), (9, 11), WHITE)
        + disc(16, -6, 7, DEEP)
        + disc(68, -6, 7, DEEP)
    )
    engine = fill("M0,-8 V-48 H32 V-36 H46 q6,-14 12,0 H70 L67,-56 H83 L80,-36 Q94,-30 90,-16 L102,-2 H80", DEEP)
    engine += box(8, -41, 14, 12, WHITE) + "".join(disc(x, -10, 11, DEEP) for x in (16, 42, 66))
    train = "".join(at(x, -266, coach) for x in (-200, -110, -20)) + at(70, -266, engine)
    steam = at(145, -326, plume(Random(2), 170, -230, LIT, PALE))
    cliff = fill("M330,0 350,-120 340,-200 372,-290 420,-312 462,-270 490,-170 530,-110 556,0", SHADE)
    cliff += fill("M420,-312 462,-270 490,-170 530,-110 556,0 H480 L466,-120 432,-190", BODY)
    return (
        steam
        + bridge
        + train
        + mirrored(cliff + at(400, -298, fir(66, SHADE, BODY)) + at(440, -286, fir(50, SHADE, BODY)))
    )


def airship() -> str:
    hull = fill(
        "M250,-410 C240,-490 60,-500 -60,-488 S-280,-440 -320,-410 C-280,-380 -180,-344 -60,-332 S240,-330 250,-410",
        LIT,
    )
    seams = "".join(line(f"M250,-410 C200,{y} -120,{y} -320,-410", BODY, 2) for y in (-480, -440))
    belly = fill("M260,-412 C160,-370 -120,-380 -330,-412 V-300 H260", BODY) + fill(
        "M260,-400 C160,-330 -120,-340 -330,-404 V-300 H260", SHADE
    )
    hoops = "".join(line(f"M{x},-500 q22,90 0,180", SHADE, 2) for x in range(-200, 220, 68))
    fins = fill("M-200,-450 -276,-504 H-318 L-300,-410 -318,-316 H-276 L-200,-370", SHADE)
    cabin = fill("M-30,-336 H130 Q126,-300 100,-298 H-6", DEEP) + grid(4, -322, (7, 1), (16, 0), (9, 10), WHITE)
    mast = (
        truss((286, 0), (286, -386), (96, 20), 10, SHADE, 4)
        + railing(256, 316, -386, SHADE)
        + fill("M246,-410 274,-420 286,-452 298,-420 V-386 H274 V-402", SHADE)
    )
    hangar = rounded(
        "M-130,0 V-70 C-130,-190 150,-190 150,-70 V0",
        90,
        fill("M-80,0 V-70 C-80,-148 70,-148 70,-70 V0", DEEP),
        lit=BODY,
    )
    ropes = line("M-130,-346 Q-140,-160 -240,0 M190,-352 Q200,-180 170,0", BODY, 1.5)
    return ropes + hangar + fins + cabin + painted(hull, belly + seams + hoops) + oval(-270, -410, 52, 5, DEEP) + mast


def clockworks(smoking: bool = True) -> str:
    hours = around(12, line("M0,-33 V-39", DEEP, 3))
    face = disc(0, 0, 46, WHITE) + ring(0, 0, 48, DEEP, 6) + hours + line("M-16,-14 0,0 12,-28", DEEP, 4)
    tower = rounded(
        "M-52,0 V-330 L-66,-344 V-456 H66 V-344 L52,-330 V0",
        30,
        grid(-28, -306, (3, 3), (20, 62), (9, 40), DEEP),
        lit=BODY,
    )
    spire = rounded(
        "M-76,-454 -34,-492 -28,-520 -4,-556 0,-590 4,-556 28,-520 34,-492 76,-454", 10, colour=DEEP, lit=SHADE
    )
    hall = fill("M40,0 V-160 l60,-40 v40 l60,-40 v40 l60,-40 v40 l60,-40 V0", SHADE) + grid(
        72, -142, (8, 2), (25, 44), (13, 28), LIT
    )
    hall += (
        box(-262, -146, 220, 146, SHADE)
        + fill("M-276,-144 -240,-184 H-40 V-144", DEEP)
        + grid(-244, -124, (7, 2), (26, 44), (13, 28), LIT)
    )
    stacks = at(206, -150, chimney(190, 17)) + at(252, -150, chimney(140, 14))
    smoke = faded(0.6, at(206, -346, plume(Random(1), 190, -70, BODY, LIT)))
    return (smoke if smoking else "") + stacks + hall + tower + spire + at(0, -400, face)


def pictures() -> list[Picture]:
    return [
        landmark("observatory", 640, 496, observatory()),
        landmark("lighthouse", 512, 544, lighthouse()),
        landmark("windmill", 592, 416, windmill()),
        landmark("viaduct", 1120, 496, viaduct()),
        landmark("airship", 688, 512, airship()),
        landmark("clockworks", 576, 592, clockworks()),
    ]
