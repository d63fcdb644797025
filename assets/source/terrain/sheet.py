"""Lays the tiles out as one picture."""

from random import Random

import numpy as np
from baking import TILE_PIXELS, rasterise
from PIL import Image

from .draw import tile_svg
from .theme import Theme
from .tiles import COLUMNS, TILES

MARGIN = 2  # pixels: each tile's border is repeated this far, so that filtering shows no seams
PITCH = TILE_PIXELS + 2 * MARGIN
SIZE = (COLUMNS * PITCH, -(-len(TILES) // COLUMNS) * PITCH)


def sheet(theme: Theme) -> Image.Image:
    picture = Image.new("RGBA", SIZE)
    for tile_id, tile in enumerate(TILES):
        pixels = np.array(rasterise(tile_svg(tile, theme, Random(f"{theme.name} {tile_id}"))))
        padded = np.pad(pixels, ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), mode="edge")
        row, column = divmod(tile_id, COLUMNS)
        picture.paste(Image.fromarray(padded), (column * PITCH, row * PITCH))
    return picture
