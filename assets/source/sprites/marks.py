"""Two pictures that every world's maps use: the chevron that shows a flight, and the Gyre as it is seen from afar."""

from math import cos, sin, tau

from baking import KIT, rasterise, save_png

from .palette import to_palette
from .tileset import Tile, tileset_xml

COLOURS = 96  # in each picture
CHEVRON = "M22 14 42 32 22 50"
GYRE_RADIUS = 192  # pixels
GYRE_CORE_RADIUS = 26  # pixels
GYRE_ARMS = 5
GYRE_ARM_TURNS = 0.8
GYRE_ARM_WIDTH = 0.065  # turns, at its widest
POINTS_PER_ARM = 40


def guide_svg() -> str:
    stroke = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">'
        f'<path d="{CHEVRON}" {stroke} stroke="#080616" stroke-opacity=".9" stroke-width="21"/>'
        f'<path d="{CHEVRON}" {stroke} stroke="#ffb454" stroke-width="10"/></svg>'
    )


def arm_edge(arm: int, side: int) -> list[str]:
    points = []
    for index in range(POINTS_PER_ARM + 1):
        outwards = index / POINTS_PER_ARM
        turns = arm / GYRE_ARMS - GYRE_ARM_TURNS * outwards + side * GYRE_ARM_WIDTH * (1 - outwards)
        radius = GYRE_RADIUS * (0.08 + 0.9 * outwards**1.3)
        points.append(f"{radius * cos(tau * turns):.1f},{radius * sin(tau * turns):.1f}")
    return points


def gradient(name: str, stops: list[tuple[float, str, float]]) -> str:
    tags = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{alpha}"/>' for at, colour, alpha in stops)
    return f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{GYRE_RADIUS}">{tags}</radialGradient>'


def gyre_svg() -> str:
    """It is violet, and not magenta, so that nobody takes it for a hole that is in play."""
    shade = gradient("shade", [(0.1, "#12082e", 0.85), (0.5, "#2a1460", 0.4), (1, "#2a1460", 0)])
    light = gradient("light", [(0.1, "#f0d8ff", 0.95), (0.4, "#a878f0", 0.7), (1, "#7a4cd0", 0)])
    outlines = (arm_edge(arm, 1) + arm_edge(arm, -1)[::-1] for arm in range(GYRE_ARMS))
    arms = "".join(f'<polygon points="{" ".join(outline)}" fill="url(#light)"/>' for outline in outlines)
    side = 2 * GYRE_RADIUS
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">{shade}{light}'
        f'<g transform="translate({GYRE_RADIUS} {GYRE_RADIUS})"><circle r="{GYRE_RADIUS}" fill="url(#shade)"/>{arms}'
        f'<circle r="{GYRE_CORE_RADIUS}" fill="#05030f" stroke="#f0d8ff" stroke-width="3"/></g></svg>'
    )


def bake_marks() -> None:
    tiles = []
    # In the order of their tile ids, which never change.
    for name, svg in (("guide", guide_svg()), ("gyre", gyre_svg())):
        image = rasterise(svg)
        tile = Tile(f"marks/{name}.png", image.width, image.height)
        save_png(to_palette(image, COLOURS), KIT / tile.source)
        tiles.append(tile)
    (KIT / "marks.tsx").write_text(tileset_xml("marks", tiles))
