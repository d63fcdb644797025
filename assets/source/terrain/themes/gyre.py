"""The Gyre: ground like a piece of night sky, with crystals growing through it."""

from itertools import pairwise
from random import Random

from ..pen import disc, line, moved, polar, shape, spiral, through
from ..theme import Theme

FILL, FAINT, DEEP, FACET, LIT, STAR = "#0a061c", "#0f0926", "#1a1140", "#271a58", "#3d2b7e", "#7c68c4"
FROND, GLINT = "#624db0", "#9a86dc"


def crust(random: Random) -> str:
    cuts = (0, random.randint(14, 26), random.randint(36, 50), 64)
    facets = ""
    for left, right in pairwise(cuts):
        tip = (random.randint(left + 4, right - 4), random.randint(15, 28))
        facets += shape(through([(left, 6), tip, (right, 6)]), DEEP)
        facets += shape(through([(left, 6), tip, (tip[0], 6)]), FACET)
    return facets


def grain(random: Random, top: int) -> str:
    centre = (random.randint(16, 48), random.randint(top + 16, 48))
    sliver = [polar(centre, random.randint(9, 15), angle + random.randint(-30, 30)) for angle in range(0, 360, 90)]
    specks = "".join(
        disc(random.randint(5, 59), random.randint(top + 5, 59), random.uniform(0.8, 1.5), random.choice((FACET, LIT)))
        for _ in range(random.randint(1, 3))
    )
    return (shape(through(sliver), FAINT) if random.random() < 0.5 else "") + specks


def twinkle(x: float, y: float, radius: float) -> str:
    return moved(shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10", STAR), x, y, scale=radius / 10)


def crystals(random: Random, height: int, dark: str, light: str) -> str:
    """A cluster that grows up from the origin. The tips are blunt, so that nobody takes them for spikes."""
    prism = shape("M-3 0-6-24-2-30H2L6-24 3 0Z", dark) + shape("M-3 0-6-24-2-30 0-23V0Z", light)
    growths = ((-38, random.uniform(0.5, 0.7)), (36, random.uniform(0.55, 0.8)), (0, 1))
    return "".join(moved(prism, 0, 0, lean + random.randint(-8, 8), size * height / 30) for lean, size in growths)


def motif(random: Random, variant: int) -> str:
    if variant % 2:
        return twinkle(random.randint(14, 50), random.randint(14, 50), random.randint(4, 8)) + grain(random, 0)
    return moved(moved(crystals(random, random.randint(22, 34), DEEP, FACET), 0, 15), 32, 32, random.randint(-60, 60))


def mural(random: Random, variant: int) -> str:
    if variant % 4 == 0:
        arms = [spiral((64, 64), 52, 1.25, start + 20 * variant) for start in (0, 180)]
        dust = "".join(
            disc(x, y, random.uniform(0.8, 2), random.choice((LIT, LIT, STAR))) for arm in arms for x, y in arm[4::2]
        )
        return (
            "".join(line(through(arm), FAINT, 11) + line(through(arm), DEEP, 3) for arm in arms)
            + dust
            + twinkle(64, 64, 8)
        )
    if variant % 2:
        stars = [(x + random.randint(-6, 6), random.randint(24, 104)) for x in range(18, 120, 23)]
        return line(through(stars), DEEP, 1.5) + "".join(twinkle(x, y, random.randint(3, 6)) for x, y in stars)
    return moved(moved(crystals(random, 76, DEEP, FACET), 0, 38), 64, 64, random.randint(-40, 40)) + twinkle(84, 36, 6)


def tuft(random: Random, variant: int) -> str:
    x = random.randint(20, 44)
    if variant % 2:
        return moved(crystals(random, random.randint(14, 20), FROND, GLINT), x, 66)
    fronds = line("M0 0Q-2-12 4-18a4 4 0 1 1 4 6M-3 0Q-5-8-10-10", FROND) + disc(-11, -11, 2, STAR)
    return moved(fronds, x, 64, random.randint(-10, 10), random.uniform(0.8, 1.2))


def hanger(random: Random, variant: int) -> str:
    drops = [(x + random.randint(-4, 4), random.randint(10, 44)) for x in range(18, 54, 14 + 8 * (variant % 2))]
    return "".join(line(f"M{x} 0V{y}", FROND, 1.2) + twinkle(x, y, 5) for x, y in drops)


THEME = Theme(
    name="gyre",
    fill=FILL,
    rim="#b9a0ff",
    edge="#4c3a8c",
    strut="#6853ad",
    strut_bracing="M32 0 41 16 32 32 23 16ZM32 32 41 48 32 64 23 48Z",
    crust=crust,
    grain=grain,
    motif=motif,
    mural=mural,
    tuft=tuft,
    hanger=hanger,
)
