"""The pictures that bosses are built from. Each is an SVG file: plain parts in `boss`, and a world's own in `boss/<theme>`."""

from pathlib import Path

from baking import KIT, rasterise, save_png

from .drawing import FOLDER
from .palette import to_palette
from .tileset import Tile, tileset_xml

COLOURS = 48  # in each picture
# In the order of their tile ids, which never change.
PLAIN_PARTS = ("body", "arm", "gear", "fist")


def bake_parts(name: str, sources: list[Path], folder: Path) -> None:
    """Writes `boss.tsx` in `folder`, and its pictures in `boss` beside it."""
    tiles = []
    for source in sources:
        image = rasterise(source.read_text())
        tile = Tile(f"boss/{source.stem}.png", image.width, image.height)
        save_png(to_palette(image, COLOURS), folder / tile.source)
        tiles.append(tile)
    (folder / "boss.tsx").write_text(tileset_xml(name, tiles))


def bake_world_boss(theme: str) -> None:
    """Each file's name starts with its tile id, in two digits."""
    sources = sorted((FOLDER / "boss" / theme).glob("*.svg"))
    bake_parts(f"{theme} boss", sources, KIT / theme)


def bake_boss_kit() -> None:
    bake_parts("boss", [FOLDER / "boss" / f"{name}.svg" for name in PLAIN_PARTS], KIT)
    for folder in sorted((FOLDER / "boss").glob("*/")):
        if folder.is_dir():
            bake_world_boss(folder.name)
