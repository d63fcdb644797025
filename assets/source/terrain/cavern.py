"""The smooth cavern at the bottom of Ember Quarry's mine: one picture, whose opaque pixels are its collision.

Its openings meet tiles, so they lie on the grid: a shaft in the roof, and a tunnel in the right side.
"""

from random import Random

import numpy as np
from baking import TILE_PIXELS
from scipy.interpolate import CubicSpline

from .draw import EDGE_WIDTH, GLOW_DEPTH, RIM_DEPTH
from .pen import Point, line, mix, moved, shape, through
from .theme import Theme

# Lengths and points are in tiles.
WIDTH, HEIGHT = 48, 19
SHAFT_LEFT, SHAFT_RIGHT = 4, 9
TUNNEL_ROOF, TUNNEL_FLOOR = 7, 12
LEFT_WALL: list[Point] = [(SHAFT_LEFT, 1), (3.7, 2), (2.3, 3.4), (1.9, 5.3), (3, 7.2)]
BOWL: list[Point] = [(3, 7.2), (4, 8.3), (8, 11.9), (13, 14.7), (18, 15.4), (22, 14.4), (26, 12.2), (27.4, 11.2)]
PIT: list[Point] = [(27.4, 11.2), (28, 11.4), (28.1, 13), (28.3, 14.5), (29, 15)]
BANK: list[Point] = [(32, 15), (32.6, 14.4), (32.7, 13), (33.3, 12.3), (35, 12.5), (39, 13.4), (43, 12.5), (46, 12)]
ROOF: list[Point] = [(SHAFT_RIGHT, 1), (9.4, 3), (11, 4.6), (13, 7.2), (14.6, 6.2), (17, 7.8), (19, 5.6)]
DOME: list[Point] = [(23, 3.6), (28, 1.8), (33, 1.5), (37, 2.6), (39.5, 5.2), (41.5, 4.8), (44, 6.5), (47, 7)]

STEPS_BETWEEN_POINTS = 16
GLOW_BANDS = 8
GLOW_BAND_OPACITY = 0.035
MOTIF_CHANCE = 0.07


def curve(points: list[Point]) -> list[Point]:
    """A smooth line through the points, in pixels."""
    knots = np.array(points, dtype=float) * TILE_PIXELS
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(knots, axis=0), axis=1))])
    samples = CubicSpline(along, knots, bc_type="natural")(np.linspace(0, along[-1], len(knots) * STEPS_BETWEEN_POINTS))
    return [(x, y) for x, y in samples]


def corners(*points: Point) -> list[Point]:
    return [(x * TILE_PIXELS, y * TILE_PIXELS) for x, y in points]


def band(floor: list[Point], depth: float, colour: str) -> str:
    """Measured straight down, like the rim of a tile, so it thins away on a wall."""
    above = [(x, y - 1) for x, y in floor]
    return shape(through(above + [(x, y + depth) for x, y in reversed(floor)]), colour)


def texture(theme: Theme) -> str:
    random = Random("cavern")
    cells = []
    for x, y in corners(*((column, row) for row in range(HEIGHT) for column in range(WIDTH))):
        is_find = random.random() < MOTIF_CHANCE
        cells.append(moved(theme.motif(random, random.randrange(16)) if is_find else theme.grain(random, 0), x, y))
    return "".join(cells)


def cavern_svg(theme: Theme) -> str:
    floor = curve(BOWL) + curve(PIT) + curve(BANK) + corners((WIDTH, TUNNEL_FLOOR))
    lower = corners((SHAFT_LEFT, 0)) + curve(LEFT_WALL) + floor
    upper = corners((SHAFT_RIGHT, 0)) + curve(ROOF + DOME) + corners((WIDTH, TUNNEL_ROOF))
    rock = through(lower + corners((WIDTH, HEIGHT), (0, HEIGHT), (0, 0))) + "Z" + through(upper + corners((WIDTH, 0)))
    glow = "".join(band(floor, GLOW_DEPTH * (n + 1) / GLOW_BANDS, theme.rim) for n in range(GLOW_BANDS))
    layers = (
        f'<rect width="100%" height="100%" fill="{theme.fill}"/>',
        texture(theme),
        line(through(lower) + through(upper), theme.edge, 2 * EDGE_WIDTH),
        f'<g fill-opacity="{GLOW_BAND_OPACITY}">{glow}</g>',
        band(floor, RIM_DEPTH, theme.rim),
        band(floor, 2, mix(theme.rim, "#ffffff", 0.5)),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH * TILE_PIXELS}" height="{HEIGHT * TILE_PIXELS}">'
        f'<mask id="rock">{shape(rock, "#fff")}</mask><g mask="url(#rock)">{"".join(layers)}</g></svg>'
    )
