"""What stands behind the hero, and what passes in front."""

from ..picture import Picture, coloured, standing
from ..structures import grid, rounded, spoked_wheel, truss
from ..svg import at, box, disc, fill, line, mirrored, ring

PROP_TINT = "#a0d0f0"
FOREGROUND_TINT = "#081020"
METAL, EDGE, DARK, LIGHT = "#22304e", "#5c789c", "#182440", "#a8c8dc"


def street_lamp() -> str:
    return (
        line("M-36,0 V-180 L-12,-212 H38", METAL, 6) + box(-43, -40, 14, 40, METAL, 3) + box(6, -209, 32, 4, LIGHT, 2)
    )


def signal() -> str:
    lenses = "".join(disc(0, y, 7, colour) for y, colour in ((-162, EDGE), (-142, EDGE), (-122, LIGHT)))
    return box(-3, -120, 6, 120, METAL) + box(-14, -176, 28, 68, DARK, 8) + lenses + box(-8, -24, 16, 24, METAL, 3)


def aerial() -> str:
    return (
        truss((0, 0), (0, -190), (36, 6), 8, METAL)
        + line("M0,-190 V-232 M-24,-170 H24 M-16,-196 H16", METAL, 3)
        + disc(0, -232, 4, LIGHT)
        + disc(16, -120, 13, EDGE)
    )


def dish() -> str:
    bowl = fill("M-56,0 Q0,56 56,0", EDGE) + line("M-40,0 0,-40 40,0", METAL, 2.5) + disc(0, -40, 5, LIGHT)
    return fill("M-30,0 -14,-64 H-2 L14,0", METAL) + at(4, -80, bowl, turn=36)


def vent() -> str:
    duct = line("M34,0 V-70 Q34,-90 54,-90", METAL, 18) + box(54, -103, 8, 26, EDGE, 2)
    return (
        duct
        + box(-30, -20, 20, 20, METAL)
        + disc(-20, -44, 32, METAL)
        + disc(-20, -44, 26, DARK)
        + at(-20, -44, spoked_wheel(22, 7, EDGE))
    )


def guard_rail() -> str:
    return line("M-88,0 V-36 Q-88,-48 -76,-48 H76 Q88,-48 88,-36 V0 M-88,-24 H88 M-30,-48 V0 M30,-48 V0", METAL, 4)


def kiosk() -> str:
    text = grid(-18, -112, (1, 3), (0, 9), (36, 3), EDGE) + ring(0, -134, 11, LIGHT, 2)
    return box(-5, -80, 10, 80, METAL) + rounded("M-30,-76 V-150 L-20,-160 H30 V-86 L20,-76", 24, text, DARK, METAL)


def palm() -> str:
    fronds = "".join(at(0, 0, fill("M0,0 Q40,-34 80,6 Q40,-14 0,4", METAL), turn=turn) for turn in (-58, -22, 14, 44))
    return (
        line("M-10,0 Q-14,-100 0,-172", METAL, 9)
        + at(0, -172, mirrored(fronds))
        + line("M-16,-40 h10 M-16,-70 h10 M-14,-100 h10", LIGHT, 1.5)
    )


def cables() -> str:
    poles = mirrored(line("M170,0 V-170 M146,-150 H194", METAL, 10))
    return poles + line("M-170,-150 Q0,-50 170,-150 M-170,-124 Q0,0 170,-124", METAL, 4)


def pictures() -> list[Picture]:
    props = [
        standing("street-lamp", 96, 224, street_lamp()),
        standing("signal", 32, 184, signal()),
        standing("aerial", 64, 240, aerial()),
        standing("dish", 112, 128, dish()),
        standing("vent", 128, 112, vent()),
        standing("guard-rail", 192, 56, guard_rail()),
        standing("kiosk", 64, 168, kiosk()),
        standing("palm", 176, 248, palm(), sway=1.5),
    ]
    foreground = [
        standing("cables", 416, 184, cables()),
        standing("railing", 384, 104, at(0, 0, guard_rail(), 2)),
        standing("aerials", 288, 216, at(-50, 0, dish(), 1.5) + at(90, 0, aerial(), 0.9)),
    ]
    return coloured("prop", PROP_TINT, props) + coloured("front", FOREGROUND_TINT, foreground)
