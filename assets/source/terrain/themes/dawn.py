"""Dawn Works: masonry with old machinery in it, and weeds on top."""

from random import Random

from ..pen import disc, line, moved, polar, rect, shape, through
from ..theme import Theme

FILL, SHADOW, FAINT, STONE, METAL, SHINE = "#1e1633", "#171029", "#241b3d", "#2a2046", "#342855", "#483970"
LEAF, PETAL, WINDOW = "#4a3a72", "#e6d6f5", "#5e4659"


def crust(random: Random) -> str:
    joint = random.randrange(22, 44)
    stones = rect(1, 8, joint - 2, random.randint(10, 16), METAL, 3)
    return stones + rect(joint + 1, 8, 62 - joint, random.randint(10, 16), METAL, 3)


def grain(random: Random, top: int) -> str:
    bricks = ""
    for y in range(top + 2, 60, 16):
        x = random.randint(3, 34)
        while x < 42 and random.random() < 0.5:
            width = min(random.randint(20, 32), 61 - x)
            bricks += rect(x, y, width, 12, random.choice((FAINT, FAINT, STONE)), 3)
            x += width + 3
    return bricks


def gear(radius: float, teeth: int) -> str:
    profile = ((0, 0.8), (0.14, 1), (0.42, 1), (0.56, 0.8))
    outline = [polar((0, 0), radius * out, 360 * (n + along) / teeth) for n in range(teeth) for along, out in profile]
    holes = "".join(disc(*polar((0, 0), radius * 0.46, angle), radius * 0.16, FILL) for angle in range(0, 360, 72))
    return shape(through(outline), METAL) + holes + disc(0, 0, radius * 0.15, SHINE)


def pipe(path: str, flanges: str) -> str:
    return line(path, METAL, 10) + moved(line(path, SHINE, 1.5), -1.5, -2) + line(flanges, SHINE, 4)


def motif(random: Random, variant: int) -> str:
    rivets = "".join(disc(x, y, 2, SHINE) for x in (-16, 16) for y in (-10, 10))
    choices = (
        rect(-22, -16, 44, 32, STONE, 4) + rivets,
        moved(gear(random.randint(14, 22), 8), 0, 0, random.randrange(45)),
        rect(-18, -13, 36, 26, STONE, 4) + line("M-11-6H11M-11 0H11M-11 6H11", SHADOW, 3),
        disc(0, 0, 13, METAL) + disc(0, 0, 9, SHADOW) + moved(line("M0 0V-7", SHINE), 0, 0, random.randint(-90, 90)),
    )
    return moved(choices[variant % 4], random.randint(25, 39), random.randint(25, 39))


def mural(random: Random, variant: int) -> str:
    sockets = disc(18, 30, 11, SHADOW) + disc(110, 98, 11, SHADOW)
    valve = disc(62, 64, 13, SHINE) + disc(62, 64, 9, FILL) + line("M52 64H72M62 54V74", SHINE, 3)
    arch = shape("M34 108V56a30 30 0 0 1 60 0V108Z", STONE) + shape("M42 102V56a22 22 0 0 1 44 0V102Z", SHADOW)
    panes = "".join(rect(x, y, 18, 18, random.choice((WINDOW, FAINT)), 2) for x in (44, 66) for y in (60, 82))
    choices = (
        moved(gear(42, 12), 50, 52, random.randrange(30)) + moved(gear(25, 8), 96, 94, 12),
        sockets + pipe("M18 30H48Q62 30 62 44V84Q62 98 76 98H110", "M38 22V38M88 90V106") + valve,
        arch + panes + line("M64 34V60M28 109H100", STONE, 5),
        rect(8, 40, 14, 48, STONE, 3)
        + rect(106, 40, 14, 48, STONE, 3)
        + pipe("M20 53H108M20 75H108", "M44 46V60M84 68V82"),
    )
    return choices[variant] if variant < 4 else moved(choices[variant % 4], 19, 13, scale=0.8)


def tuft(random: Random, variant: int) -> str:
    centre = random.randint(22, 42)
    blades = ""
    for offset in range(-9, 10, 3):
        x, height = centre + offset, random.randint(11, 21) - abs(offset) // 2
        blades += shape(f"M{x - 2} 64q0 {-height / 2} {offset * 0.8 + 2} {-height}Q{x + 1} 58 {x + 2} 64Z", LEAF)
    if variant % 2:
        x, y = centre + random.randint(-8, 8), random.randint(36, 44)
        blades += line(f"M{centre} 64Q{centre} 50 {x} {y}", LEAF, 1.5)
        blades += "".join(disc(*polar((x, y), 2.8, angle), 2, PETAL) for angle in range(0, 360, 72))
    return blades


def hanger(random: Random, variant: int) -> str:
    if variant == 0:
        return line("M6 0Q32 36 58 0M16 0Q32 18 48 0", METAL)
    x, length = random.randint(18, 46), random.randint(26, 54)
    leaves = (
        moved(shape("M0 0Q7-5 11 0Q7 5 0 0", LEAF), x, y, 35 + n % 2 * 110) for n, y in enumerate(range(4, length, 7))
    )
    return line(f"M{x} 0V{length}", LEAF, 1.5) + "".join(leaves)


THEME = Theme(
    name="dawn",
    fill=FILL,
    rim="#ffd98a",
    edge="#65507f",
    strut="#40315f",
    strut_bracing="M23 0 41 16 23 32 41 48 23 64",
    crust=crust,
    grain=grain,
    motif=motif,
    mural=mural,
    tuft=tuft,
    hanger=hanger,
)
