"""Which tiles there are, and in what order. Maps depend on that order: add new tiles at the end."""

from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

COLUMNS = 16
SIDES = ("top", "right", "bottom", "left")
CORNERS = (("top", "right"), ("bottom", "right"), ("bottom", "left"), ("top", "left"))

Corner = tuple[str, str]
T = TypeVar("T")

# Collision outlines, in pixels.
OUTLINES = {
    "block": ((0, 0), (64, 0), (64, 64), (0, 64)),
    "rise": ((0, 64), (64, 0), (64, 64)),
    "fall": ((0, 0), (64, 64), (0, 64)),
    "rise_low": ((0, 64), (64, 32), (64, 64)),
    "rise_high": ((0, 32), (64, 0), (64, 64), (0, 64)),
    "fall_high": ((0, 0), (64, 32), (64, 64), (0, 64)),
    "fall_low": ((0, 32), (64, 64), (0, 64)),
    "ceiling_left": ((0, 0), (64, 0), (0, 64)),
    "ceiling_right": ((0, 0), (64, 0), (64, 64)),
}
# The straight sides of each slope that may face the air.
SLOPE_SIDES = {
    "rise": ("right", "bottom"),
    "fall": ("bottom", "left"),
    "rise_low": ("bottom",),
    "rise_high": ("right", "bottom"),
    "fall_high": ("bottom", "left"),
    "fall_low": ("bottom",),
    "ceiling_left": ("top", "left"),
    "ceiling_right": ("top", "right"),
}
# These slopes reach the bottom of their cell, so their rim spills into the block below.
SPILLING_SLOPES = ("rise", "fall", "rise_low", "fall_low")
LEDGE_HEIGHT = 16  # pixels

EDGE_VARIANTS = {"top": 7, "right": 3, "bottom": 3, "left": 3}
GRAIN_VARIANTS = 16
MOTIF_VARIANTS = 16
MURALS = COLUMNS // 2
MOTIF_PROBABILITY = 0.12  # against 1 for a tile with grain alone
PLAIN_PROBABILITY = 5.0


@dataclass(frozen=True)
class Ground:
    shape: str = "block"
    open_sides: tuple[str, ...] = ()
    inner_corners: tuple[Corner, ...] = ()  # where air touches only the corner
    under: str | None = None  # the slope above, whose rim this block completes
    detail: str = "grain"  # or "plain", "motif", "mural"
    variant: int = 0
    quarter: tuple[int, int] = (0, 0)  # column and row within a mural, which is 2 by 2 tiles


@dataclass(frozen=True)
class Ledge:
    ends: tuple[str, ...]


@dataclass(frozen=True)
class Dressing:
    kind: str  # "tuft" stands on ground, "hanger" hangs below it, "strut" holds up a ledge
    variant: int


Tile = Ground | Ledge | Dressing


def subsets(items: tuple[T, ...]) -> list[tuple[T, ...]]:
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


def blocks_with_inner_corners() -> list[Ground]:
    return [
        Ground(open_sides=sides, inner_corners=corners)
        for sides in subsets(SIDES)
        for corners in subsets(tuple(corner for corner in CORNERS if not set(corner) & set(sides)))
        if corners
    ]


def probability(tile: Tile) -> float:
    """How often Tiled's terrain brush picks this tile among those that fit. Murals are stamped whole instead."""
    if not isinstance(tile, Ground):
        return 1
    return {"grain": 1, "plain": PLAIN_PROBABILITY, "motif": MOTIF_PROBABILITY, "mural": 0}[tile.detail]


TILES: list[Tile] = [
    *(Ground(open_sides=sides) for sides in subsets(SIDES)),
    *(Ground(shape, sides) for shape, choices in SLOPE_SIDES.items() for sides in subsets(choices)),
    *(Ledge(ends) for ends in (("left",), (), ("right",), ("left", "right"))),
    *(Dressing("tuft", variant) for variant in range(8)),
    *(Dressing(kind, variant) for kind in ("hanger", "strut") for variant in range(4)),
    *(
        Ground(detail="mural", variant=mural, quarter=(column, row))
        for row in (0, 1)
        for mural in range(MURALS)
        for column in (0, 1)
    ),
    *(Ground(detail="motif", variant=variant) for variant in range(MOTIF_VARIANTS)),
    *(Ground(variant=1 + variant) for variant in range(GRAIN_VARIANTS)),
    *(Ground(open_sides=(side,), variant=1 + n) for side, count in EDGE_VARIANTS.items() for n in range(count)),
    Ground(detail="plain"),
    *(Ground(open_sides=sides, under=slope) for slope in SPILLING_SLOPES for sides in subsets(SIDES[1:])),
    *blocks_with_inner_corners(),
]
