"""The Far Side: turf over deep loam, with roots and the other worlds' scrap in it."""

from random import Random

from ..pen import disc, line, moved, polar, rect, shape, spiral, through
from ..theme import Theme

FILL, FAINT, STONE, ROOT, SHINE = "#0f2024", "#14292c", "#193335", "#1f3f3c", "#2c544c"
TURF, LEAF, PETAL = "#24503c", "#3f7c54", "#f0f6e0"


def crust(random: Random) -> str:
    """Turf with a scalloped lower edge."""
    return rect(-1, 0, 66, 13, TURF) + "".join(disc(x, 12, random.uniform(5, 8), TURF) for x in range(8, 64, 12))


def grain(random: Random, top: int) -> str:
    pebbles = ""
    for _ in range(random.randint(1, 3)):
        x, y = random.randint(4, 44), random.randint(top + 4, 54)
        pebbles += rect(x, y, random.randint(7, 16), random.randint(5, 7), random.choice((FAINT, FAINT, STONE)), 3)
    if top:
        x, bend = random.randint(14, 50), random.choice((-8, 8))
        pebbles += line(f"M{x} 18q{bend} 10 0 18t{-bend / 2} 16M{x} 36l{bend} 9", ROOT)
    return pebbles


def cog(radius: float, teeth: int) -> str:
    spokes = "".join(moved(rect(-3, -radius, 6, 8, ROOT, 1), 0, 0, 360 * tooth / teeth) for tooth in range(teeth))
    return spokes + disc(0, 0, radius - 5, ROOT) + disc(0, 0, radius * 0.3, FILL)


def motif(random: Random, variant: int) -> str:
    choices = (
        disc(0, 0, 17, STONE) + line(through(spiral((0, 0), 14, 2.5)), SHINE, 1.5),
        cog(random.randint(14, 20), 8),
        rect(-16, -10, 32, 20, STONE, 9) + rect(-6, -14, 20, 14, ROOT, 7),
        shape("M0 14Q-14 2 0-6Q14 2 0 14Z", ROOT) + line("M0-6V-14M0-12Q6-20 11-16", SHINE),
    )
    return moved(choices[variant % 4], random.randint(25, 39), random.randint(25, 39), random.randint(-40, 40))


def mural(random: Random, variant: int) -> str:
    panes = "".join(rect(x, y, 9, 11, FILL, 1) for x in (-15, -4, 7) for y in range(-38, 36, 17))
    choices = (
        cog(44, 14),
        rect(-22, -46, 44, 92, STONE, 3) + panes,
        shape("M-40-20H40L30 16H-30Z", STONE) + disc(-18, 22, 10, ROOT) + disc(18, 22, 10, ROOT),
        disc(0, 0, 44, FAINT) + line(through(spiral((0, 0), 39, 3.5)), ROOT, 3),
    )
    return moved(choices[variant % 4], 64, 64, random.randint(-35, 35))


def tuft(random: Random, variant: int) -> str:
    centre = random.randint(24, 40)
    blades = ""
    for offset in range(-12, 13, 3):
        x, height = centre + offset, random.randint(13, 24) - abs(offset) // 2
        blades += shape(f"M{x - 2} 64q0 {-height / 2} {offset * 0.7 + 2} {-height}Q{x + 1} 58 {x + 2} 64Z", LEAF)
    for _ in range(variant % 3):
        x, y = centre + random.randint(-14, 14), random.randint(34, 46)
        blades += line(f"M{centre} 64Q{centre} 50 {x} {y}", LEAF, 1.5)
        blades += "".join(disc(*polar((x, y), 2.6, angle), 1.8, PETAL) for angle in range(0, 360, 60))
    return blades


def hanger(random: Random, variant: int) -> str:
    vines = ""
    for x in random.sample(range(14, 52, 12), 1 + variant % 2):
        length = random.randint(24, 52)
        vines += line(f"M{x} 0V{length}", TURF, 2)
        for index, y in enumerate(range(3, length, 6)):
            vines += moved(shape("M0 0Q7-6 12 0Q7 6 0 0", random.choice((LEAF, TURF))), x, y, 40 + index % 2 * 100)
    return vines


THEME = Theme(
    name="beyond",
    fill=FILL,
    rim="#c8f07a",
    edge="#4a7c5c",
    strut="#1f4444",
    strut_bracing="M23 0Q50 16 32 32T23 64",
    crust=crust,
    grain=grain,
    motif=motif,
    mural=mural,
    tuft=tuft,
    hanger=hanger,
)
