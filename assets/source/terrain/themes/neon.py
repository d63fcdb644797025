"""Neon Grid: circuit board, with aerials on top and cables below."""

from random import Random

from ..pen import disc, line, moved, rect
from ..theme import Theme

FILL, FAINT, PANEL, TRACE, LIT, LAMP = "#040b1c", "#071328", "#0a1b35", "#0d2a47", "#14496a", "#2a94b4"
WIRE = "#2779a0"


def crust(random: Random) -> str:
    start = random.randint(5, 30)
    lamps = "".join(rect(start + 8 * n, 12, 5, 3, random.choice((LIT, LAMP))) for n in range(random.randint(0, 4)))
    return rect(1, 8, 62, 11, TRACE, 2) + lamps


def pad(x: float, y: float, colour: str) -> str:
    return disc(x, y, 3.5, colour) + disc(x, y, 1.6, FILL)


def trace(x: int, y: int, run: int, bend: int, colour: str) -> str:
    """Straight, a 45 degree jog, then straight again."""
    wire = line(f"M{x} {y}h{run}l{abs(bend)} {bend}h{run}", colour)
    return wire + pad(x, y, colour) + pad(x + 2 * run + abs(bend), y + bend, colour)


def grain(random: Random, top: int) -> str:
    x, y = random.randint(8, 16), random.randint(top + 8, 46)
    if random.random() < 0.35:
        return rect(x, y, random.randint(24, 44), random.randint(12, 60 - y), FAINT, 3)
    if random.random() < 0.3:
        return "".join(rect(x + 8 * n, y + row, 3, 3, TRACE) for n in range(random.randint(2, 5)) for row in (0, 8))
    wire = trace(x, y, random.randint(8, 15), random.choice((0, 10)), random.choice((PANEL, TRACE)))
    return moved(wire, 64, 0, 90) if top == 0 and random.random() < 0.5 else wire


def chip(half: int) -> str:
    pins = "".join(f"M{n} {-half - 5}V{half + 5}M{-half - 5} {n}H{half + 5}" for n in range(4 - half, half, 6))
    body = rect(-half, -half, 2 * half, 2 * half, TRACE, 3) + rect(
        3 - half, 3 - half, 2 * half - 6, 2 * half - 6, FAINT
    )
    return line(pins, LIT) + body + disc(7 - half, 7 - half, 1.6, LAMP)


def motif(random: Random, variant: int) -> str:
    meter = "".join(rect(x, 8 - (height := random.randint(3, 16)), 4, height, LIT) for x in range(-14, 14, 6))
    choices = (
        chip(random.choice((10, 13))),
        rect(-19, -13, 38, 26, PANEL, 3) + meter,
        trace(-18, -10, 13, 10, LIT) + trace(-22, 0, 13, 10, TRACE) + disc(18, 0, 2, LAMP),
        rect(-20, -7, 40, 14, PANEL, 7) + "".join(disc(x, 0, 2, random.choice((LIT, LAMP))) for x in (-11, 0, 11)),
    )
    return moved(choices[variant % 4], random.randint(27, 37), random.randint(24, 40))


def mural(random: Random, variant: int) -> str:
    if variant % 4 == 0:
        arm = trace(26, 6, random.randint(7, 10), 10, TRACE) + trace(26, -6, random.randint(5, 10), -10, LIT)
        return moved("".join(moved(arm, 0, 0, angle) for angle in range(0, 360, 90)) + chip(19), 64, 64)
    if variant == 1:
        blades = "".join(moved(line("M0 0Q16-6 18-20", TRACE, 8), 0, 0, angle) for angle in range(0, 360, 60))
        return moved(rect(-40, -40, 80, 80, PANEL, 8) + disc(0, 0, 34, FILL) + blades + disc(0, 0, 7, LIT), 64, 64)
    bend = random.randint(18, 34)
    wires = (
        trace(30 - 4 * n, 24 + 10 * n, 28, bend, random.choice((TRACE, TRACE, LIT)))
        for n in range(random.randint(3, 5))
    )
    return moved(moved("".join(wires), -64, -64), 64, 64, 90 * variant)


def tuft(random: Random, variant: int) -> str:
    height = random.randint(14, 26)
    choices = (
        line(f"M0 0V{-height}M-5 {6 - height}H5M-3 {11 - height}H3", WIRE) + disc(0, -height, 2, LAMP),
        line("M-13 0Q-10-16 0-10T14 0", WIRE),
        line("M0 0V-10L6-17", WIRE) + line("M-6-20Q-4-7 9-8", WIRE, 3),
        line(f"M-7 0V-8M0 0V{-height / 1.5}M7 0V-6", WIRE) + disc(0, -height / 1.5, 2, LAMP),
    )
    return moved(choices[variant % 4], random.randint(18, 46), 64)


def hanger(random: Random, variant: int) -> str:
    loop = line(f"M{random.randint(4, 14)} 0Q32 {random.randint(24, 56)} {random.randint(50, 60)} 0", WIRE)
    x, length = random.randint(20, 44), random.randint(24, 44)
    return loop + (line(f"M{x} 0V{length}", WIRE) + disc(x, length, 2.5, LAMP) if variant % 2 else "")


THEME = Theme(
    name="neon",
    fill=FILL,
    rim="#4fe3f5",
    edge="#1b5f7c",
    strut="#2a7899",
    strut_bracing="M23 0 41 32 23 64M41 0 23 32 41 64",
    crust=crust,
    grain=grain,
    motif=motif,
    mural=mural,
    tuft=tuft,
    hanger=hanger,
)
