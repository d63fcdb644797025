"""Draws one tile as SVG.

A rim's depth is measured straight down, not square to the surface. Any two surfaces that meet at the side of a cell
therefore match there, whatever their slopes.
"""

from random import Random

from .pen import disc, line, mix, moved, rect, shape, through
from .theme import Theme
from .tiles import CORNERS, LEDGE_HEIGHT, OUTLINES, Dressing, Ground, Ledge, Tile

RIM_DEPTH = 6  # pixels
GLOW_DEPTH = 30  # pixels; under half a tile, so that the high half of a gentle slope holds all of its own
EDGE_WIDTH = 3  # pixels
CORNER_RADIUS = 6  # pixels
STRUT_OPACITY = 0.55

# A floor's depth at the left of its cell, in pixels, and its gradient.
FLOORS = {
    "rise": (64, -1.0),
    "fall": (0, 1.0),
    "rise_low": (64, -0.5),
    "rise_high": (32, -0.5),
    "fall_high": (0, 0.5),
    "fall_low": (32, 0.5),
}
EDGES = {
    "right": "M64 0V64",
    "bottom": "M0 64H64",
    "left": "M0 0V64",
    "ceiling_left": "M0 64 64 0",
    "ceiling_right": "M0 0 64 64",
}
SIDE_POSITIONS = {"top": 0, "right": 64, "bottom": 64, "left": 0}


def gradients(theme: Theme) -> str:
    """The glow beneath a rim, and the same glow turning an inner corner."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{theme.rim}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((RIM_DEPTH / GLOW_DEPTH, 0.3), (0.42, 0.12), (0.7, 0.04), (1, 0))
    )
    straight = f'<linearGradient id="glow" x2="0" y2="1">{stops}</linearGradient>'
    return f'{straight}<radialGradient id="turn">{stops}</radialGradient>'


def floor_of(tile: Ground) -> tuple[int, float] | None:
    if tile.under:
        depth, gradient = FLOORS[tile.under]
        return depth - 64, gradient
    return (0, 0) if "top" in tile.open_sides else FLOORS.get(tile.shape)


def silhouette(tile: Ground) -> str:
    """The collision outline, with the corners that jut into the air rounded."""
    if tile.shape != "block":
        return through(OUTLINES[tile.shape]) + "Z"
    a, b, c, d = (CORNER_RADIUS if set(corner) <= set(tile.open_sides) else 0 for corner in CORNERS)
    return f"M{d} 0H{64 - a}Q64 0 64 {a}V{64 - b}Q64 64 {64 - b} 64H{c}Q0 64 0 {64 - c}V{d}Q0 0 {d} 0Z"


def detail(tile: Ground, theme: Theme, random: Random) -> str:
    if tile.detail == "mural":
        column, row = tile.quarter
        return moved(theme.mural(Random(tile.variant), tile.variant), -64 * column, -64 * row)
    if tile.detail == "motif":
        return theme.motif(random, tile.variant)
    # A block that has no variants stays bare, or a row of them would show the repeat.
    if tile.detail == "plain" or tile.shape != "block" or len(tile.open_sides) > 1 or tile.under:
        return ""
    return theme.grain(random, 32 if floor_of(tile) else 0)


def ground(tile: Ground, theme: Theme, random: Random) -> str:
    below = [rect(0, 0, 64, 64, theme.fill), detail(tile, theme, random)]
    edges = [line(EDGES[side], theme.edge, 2 * EDGE_WIDTH) for side in (*tile.open_sides, tile.shape) if side in EDGES]
    above = []
    for vertical, horizontal in tile.inner_corners:
        x, y = SIDE_POSITIONS[horizontal], SIDE_POSITIONS[vertical]
        if vertical == "top":
            for depth, paint in ((GLOW_DEPTH, "url(#turn)"), (RIM_DEPTH, theme.rim)):
                above.append(f'<ellipse cx="{x}" rx="{depth * EDGE_WIDTH / RIM_DEPTH}" ry="{depth}" fill="{paint}"/>')
        else:
            edges.append(disc(x, y, EDGE_WIDTH, theme.edge))
    if floor := floor_of(tile):
        depth, gradient = floor
        sheared = f'<g transform="matrix(1 {gradient} 0 1 0 {depth})">'
        # A slope and the block beneath it share one crust, so they share its seed.
        below += [sheared, theme.crust(Random(tile.under or tile.shape) if gradient else random), "</g>"]
        above += [sheared, rect(-1, 0, 66, GLOW_DEPTH, "url(#glow)"), rect(-1, -2, 66, RIM_DEPTH + 2, theme.rim)]
        above += [rect(-1, -2, 66, 4, mix(theme.rim, "#ffffff", 0.5)), "</g>"]
    # A mask covers the layers once, as a group; a clip would let the dark ones fringe the rim.
    mask = f'<mask id="solid">{shape(silhouette(tile), "#fff")}</mask>'
    return f'{gradients(theme)}{mask}<g mask="url(#solid)">{"".join(below + edges + above)}</g>'


def ledge(tile: Ledge, theme: Theme) -> str:
    """A thin slab over open loops, which say that it can be passed from below."""
    left = 0 if "left" in tile.ends else -8
    width = (64 if "right" in tile.ends else 72) - left
    loops = "".join(f"M{x + 6} 9L{x + 10} {LEDGE_HEIGHT - 1}H{x + 22}L{x + 26} 9" for x in (0, 32))
    return (
        line(loops, mix(theme.fill, theme.rim, 0.55))
        + rect(left, 0, width, 11, theme.fill, 4)
        + rect(left, 0, width, RIM_DEPTH, theme.rim, 3)
        + rect(left + 3, 0, width - 6, 2, mix(theme.rim, "#ffffff", 0.5))
    )


def strut(variant: int, theme: Theme) -> str:
    """In order: the head, which shares a cell with its ledge; two lengths of shaft; the foot."""
    top = 8 if variant == 0 else 0
    rails = rect(21, top, 4, 64, theme.strut) + rect(39, top, 4, 64, theme.strut)
    bracing = line(theme.strut_bracing, theme.strut)
    extras = (
        line("M6 10 23 38M58 10 41 38M23 38H41", theme.strut, 3),
        bracing,
        bracing + rect(18, 28, 28, 8, theme.strut, 2),
        bracing + shape("M12 64 19 54H45L52 64Z", theme.strut),
    )
    return f'<g opacity="{STRUT_OPACITY}">{rails}{extras[variant]}</g>'


def tile_svg(tile: Tile, theme: Theme, random: Random) -> str:
    match tile:
        case Ground():
            shapes = ground(tile, theme, random)
        case Ledge():
            shapes = ledge(tile, theme)
        case Dressing("tuft", variant):
            shapes = theme.tuft(random, variant)
        case Dressing("hanger", variant):
            shapes = theme.hanger(random, variant)
        case Dressing(_, variant):
            shapes = strut(variant, theme)
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">{shapes}</svg>'
