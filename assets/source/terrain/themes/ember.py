"""Ember Quarry: layered rock with fossils and hot veins, and rubble on top."""

from random import Random

from ..pen import Point, disc, line, moved, polar, shape, spiral, through
from ..theme import Theme

FILL, FAINT, STONE, LIT, BONE = "#170b16", "#1f0e1a", "#29121e", "#391923", "#47252d"
HEAT = (("#260e17", 10), ("#4d1719", 5), ("#a33c20", 1.8))  # a vein's layers: colour, and width in pixels
RUBBLE, RUBBLE_LIT = "#2e1320", "#8a4a48"


def crust(random: Random) -> str:
    ragged = [(x + random.randint(-4, 4), random.randint(12, 25)) for x in (12, 26, 39, 52)]
    return shape(through([(0, 0), (0, 15), *ragged, (64, 15), (64, 0)]), LIT)


def stratum(random: Random, left: int, right: int, y: int) -> str:
    thickness, bevel = random.randint(3, 5), random.randint(5, 9)
    upper = [(left, y), (left + bevel, y - thickness), (right - 2 * bevel, y - thickness + 1)]
    lower = [(right, y - 1), (right - bevel, y + thickness - 1), (left + 2 * bevel, y + thickness)]
    return shape(through(upper + lower), random.choice((FAINT, FAINT, STONE)))


def grain(random: Random, top: int) -> str:
    depths = [y + random.randint(-3, 3) for y in range(top + 10, 56, 21) if random.random() < 0.6]
    return "".join(stratum(random, random.randint(0, 18), random.randint(46, 64), y) for y in depths)


def vein(random: Random, centre: Point, reach: int) -> str:
    heading = random.randrange(180)
    points = []
    for step in range(-3, 4):
        points.append(polar(polar(centre, reach * step / 3, heading), reach * random.uniform(-0.2, 0.2), heading + 90))
    forks = [[points[n], polar(points[n], reach * 0.4, heading + turn)] for n, turn in ((2, -120), (4, 55))]
    path = "".join(through(branch) for branch in (points, *forks))
    return "".join(line(path, colour, width) for colour, width in HEAT)


def stone(random: Random, centre: Point, radius: int, dark: str, light: str) -> str:
    corners = [polar(centre, radius * random.uniform(0.75, 1), angle) for angle in range(-170, 190, 60)]
    return shape(through(corners), dark) + shape(through([*corners[:3], centre]), light)


def ammonite(radius: int) -> str:
    coil = spiral((0, 0), radius, 2.5)
    beads = "".join(disc(x, y, 1 + radius * 0.17 * n / len(coil), BONE) for n, (x, y) in enumerate(coil))
    return beads + line("".join(through([(x * 0.84, y * 0.84), (x * 1.2, y * 1.2)]) for x, y in coil[24::2]), FILL, 1.2)


def motif(random: Random, variant: int) -> str:
    if variant % 8 == 0:
        return moved(ammonite(15), 32, 32, random.randrange(360))
    if variant % 8 < 3:
        return vein(random, (32, 32), 23)
    return stone(random, (26, 28), random.randint(9, 17), STONE, LIT) + stone(random, (49, 47), 7, STONE, LIT)


def mural(random: Random, variant: int) -> str:
    if variant == 0:
        return moved(ammonite(36), 66, 62, 40)
    if variant == 1:
        ribs = "".join(
            f"M{x - 5} {-size}Q{x + 5} 0 {x - 5} {size}" for x, size in ((-22, 8), (-10, 13), (2, 16), (14, 16))
        )
        fish = line(f"M-36 0H24{ribs}", BONE, 3) + shape("M22-16Q42-14 50 2Q38 16 22 15ZM-34 0-50-13-45 0-50 13Z", BONE)
        return moved(fish + disc(35, -4, 3, FILL), 64, 64, -14)
    if variant < 5:
        return vein(random, (64, 64), 54)
    return "".join(stratum(random, random.randint(0, 30), random.randint(95, 128), y) for y in range(14, 120, 14))


def tuft(random: Random, variant: int) -> str:
    x = random.randint(20, 38)
    if variant % 3 == 2:
        return moved(
            line("M0 0-2-12-10-20M-2-12 3-25M1-19 9-22M0-5 9-12M-6-16-13-15", RUBBLE), x, 64, random.randint(-15, 15)
        )
    pebbles = ((0, random.randint(8, 11)), (13, 6), (-12, 4))
    return "".join(stone(random, (x + offset, 63), radius, RUBBLE, RUBBLE_LIT) for offset, radius in pebbles)


def hanger(random: Random, variant: int) -> str:
    x = random.randint(20, 44)
    if variant % 2:
        links = "".join(line(f"M{x - 2} {y}v5h4v-5Z", RUBBLE_LIT, 1.5) for y in range(0, 32, 8))
        return links + line(f"M{x} 30v6a5 5 0 1 1-5 5", RUBBLE_LIT)
    roots = "".join(f"M{x + offset} 0q-5 8 0 13t-1 {random.randint(5, 24)}" for offset in (-9, 0, 8))
    return line(roots, RUBBLE)


THEME = Theme(
    name="ember",
    fill=FILL,
    rim="#ffa34d",
    edge="#6b3230",
    strut="#24101b",
    strut_bracing="M23 0 41 32H23L41 64M23 0H41",
    crust=crust,
    grain=grain,
    motif=motif,
    mural=mural,
    tuft=tuft,
    hanger=hanger,
)
