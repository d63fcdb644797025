"""The pictures that a level maker builds a boss from. Each is an SVG file in `boss`."""

from baking import KIT, rasterise, save_png

from .drawing import FOLDER
from .palette import to_palette
from .tileset import Tile, tileset_xml

COLOURS = 48  # in each picture
# In the order of their tile ids, which never change.
PARTS = ("body", "arm", "gear", "fist")


def bake_boss_kit() -> None:
    tiles = []
    for name in PARTS:
        image = rasterise((FOLDER / "boss" / f"{name}.svg").read_text())
        tile = Tile(f"boss/{name}.png", image.width, image.height)
        save_png(to_palette(image, COLOURS), KIT / tile.source)
        tiles.append(tile)
    (KIT / "boss.tsx").write_text(tileset_xml("boss", tiles))
