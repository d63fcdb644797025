"""One great sight for each level."""

from random import Random

from ..picture import Picture, landmark
from ..structures import grid, rounded, truss
from ..svg import at, box, disc, faded, fill, line, mirrored, oval, painted
from .towers import LANDMARK, NEON, VIOLET, tower, windows

WALL, SIDE, WINDOW = LANDMARK.wall, LANDMARK.side, LANDMARK.window


def tube(data: str, colour: str = NEON) -> str:
    return faded(0.22, line(data, colour, 8)) + line(data, colour, 2)


def block(data: str, lit_from: float, details: str = "") -> str:
    return rounded(data, lit_from, details, WALL, SIDE)


def needle() -> str:
    legs = block("M-110,0 Q-10,-200 -24,-390 H24 Q10,-200 110,0 H60 Q10,-110 0,-190 Q-10,-110 -60,0", 6)
    saucer = block(
        "M-24,-374 -116,-412 -96,-436 -50,-446 -30,-472 H30 L50,-446 96,-436 116,-412 24,-374",
        50,
        grid(-86, -430, (13, 1), (13.5, 0), (9, 11), WINDOW),
    )
    spire = fill("M-10,-470 0,-570 10,-470", SIDE) + box(-56, -270, 112, 20, WALL, 10)
    return legs + spire + saucer + tube("M-114,-411 H114 M-28,-470 H28") + tube("M-48,-260 H48 M0,-370 V-284", VIOLET)


def funfair() -> str:
    track = "M-424,0 C-340,-40 -340,-270 -270,-270 S-190,-110 -100,-110 H120 C220,-110 230,-220 290,-220 S360,-40 424,0"
    trestle = "".join(
        truss((x, 0), (x, -tall), (26, 10), tall // 26, WALL)
        for x, tall in ((-350, 110), (-270, 268), (-200, 170), (220, 150), (290, 218), (360, 90))
    )
    frame = mirrored(truss((110, 0), (0, -320), (30, 12), 12, WALL, 5))
    return (
        trestle
        + line(track, WALL, 9)
        + line(track, VIOLET, 1.5)
        + frame
        + block("M-150,0 V-90 Q-40,-110 0,-160 Q40,-110 150,-90 V0", 30)
    )


def bridge() -> str:
    stays = "".join(f"M0,{-470 + step * 16} {250 - step * 28},-190" for step in range(8))
    mast = block("M-44,0 -8,-490 0,-520 8,-490 44,0 H22 L0,-300 -22,0", 0) + tube("M0,-490 V-330", VIOLET)
    pylon = faded(0.6, mirrored(line(stays, NEON, 1.3))) + mast
    ramp = line("M500,-184 Q580,-180 630,0", WALL, 16)
    deck = box(-510, -192, 1020, 16, WALL) + grid(-500, -187, (50, 1), (20, 0), (6, 3), WINDOW)
    return at(-250, 0, pylon) + at(250, 0, pylon) + deck + mirrored(ramp)


def pyramid() -> str:
    rng = Random(3)
    floors = "".join(
        box(x, y, rng.randint(8, 44), 3, WINDOW)
        for y in range(-350, -40, 18)
        for x in range(-400, 400, 52)
        if rng.random() < 0.5
    )
    faces = fill("M30,-380 170,0 H440 V-380", SIDE) + floors + grid(-420, -300, (1, 3), (0, 90), (840, 9), WALL)
    body = painted(fill("M-420,0 -72,-380 H72 L420,0", WALL), faces)
    cap = block("M-56,-398 0,-460 56,-398", 10)
    return (
        body
        + tube("M-330,-98 -72,-380 H72 L330,-98 M30,-380 136,-92")
        + cap
        + tube("M-56,-398 0,-460 56,-398Z", VIOLET)
    )


def exchange() -> str:
    rng = Random(8)
    pier = painted(
        fill("M130,0 V-440 L160,-510 230,-400 V-260 L262,-230 V0", WALL),
        box(206, -520, 80, 520, SIDE) + at(136, 0, windows(rng, 96, 430, 11, LANDMARK)),
    )
    meridians = "".join(f"M0,-112 A{bulge},112 0 0 1 0,112" for bulge in (30, 76))
    parallels = "".join(f"M-112,{y} Q0,{y + 24} 112,{y}" for y in range(-88, 90, 40))
    globe = painted(
        disc(0, 0, 112, SIDE),
        disc(-26, 14, 112, WALL) + mirrored(line(meridians, NEON, 1.5)) + line(parallels, VIOLET, 1.5),
    )
    cradle = mirrored(line("M0,-170 70,-250 M100,-340 H140", WALL, 12))
    skyway = box(-140, -170, 280, 24, WALL) + grid(-124, -163, (16, 1), (16, 0), (9, 8), WINDOW)
    return (
        cradle
        + at(0, -340, globe)
        + skyway
        + mirrored(pier + tube("M131,-200 V-440 L160,-508"))
        + at(-330, 0, tower(rng, 72, 240, 11, LANDMARK))
    )


def velodrome() -> str:
    shell = "M-450,-200 C-380,-440 380,-440 450,-200"
    ribs = "".join(f"M0,-390 Q{x * 0.8},-370 {x},-170" for x in range(-420, 421, 84))
    dome = painted(fill(shell, SIDE), oval(-90, -170, 440, 210, WALL) + faded(0.5, line(ribs, WINDOW, 1.5)))
    concourse = grid(-420, -180, (35, 2), (24, 24), (17, 12), WINDOW)
    stands = block("M-470,-216 H470 L430,-120 460,0 H-460 L-430,-120", 300, faded(0.7, concourse))
    lamps = box(-24, -14, 48, 28, WALL, 3) + grid(-19, -9, (4, 2), (10, 10), (7, 7), NEON)
    floodlight = truss((400, -210), (436, -400), (24, 8), 8, WALL) + at(436, -410, lamps, turn=-14)
    wheels = mirrored(tube("M26,0 a22,22 0 1 0 44,0 a22,22 0 1 0 -44,0"))
    rider = tube("M-48,-22 Q0,-58 48,-22 M-24,10 H24 M-86,-12 h-50 M-82,6 h-80", VIOLET)
    trim = tube("M-330,-318 C-180,-400 180,-400 330,-318", VIOLET)
    return mirrored(floodlight) + dome + trim + stands + at(0, -272, wheels + rider)


def pictures() -> list[Picture]:
    return [
        landmark("needle", 256, 576, needle(), LANDMARK.haze),
        landmark("funfair", 864, 336, funfair(), LANDMARK.haze),
        landmark("bridge", 1280, 528, bridge(), LANDMARK.haze),
        landmark("pyramid", 848, 472, pyramid(), LANDMARK.haze),
        landmark("exchange", 672, 520, exchange(), LANDMARK.haze),
        landmark("velodrome", 960, 448, velodrome(), LANDMARK.haze),
    ]
