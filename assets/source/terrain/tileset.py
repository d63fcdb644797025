"""Writes the Tiled tileset: collision shapes, probabilities, and the terrain sets for Tiled's brush."""

from collections.abc import Callable

from baking import TILE_PIXELS

from .sheet import MARGIN, SIZE
from .theme import Theme
from .tiles import (
    COLUMNS,
    CORNERS,
    LEDGE_HEIGHT,
    OUTLINES,
    SIDES,
    TILES,
    Corner,
    Dressing,
    Ground,
    Ledge,
    Tile,
    probability,
)

# Which of a tile's sides and corners are inside the ground; None where the tile is not in the set.
Inside = set[str | Corner] | None

# With slopes, a slope takes the place of each outer corner.
SLOPE_CORNERS = {
    "rise": ("bottom", "right"),
    "fall": ("bottom", "left"),
    "ceiling_left": ("top", "left"),
    "ceiling_right": ("top", "right"),
}
SPILL_CORNERS = {"rise": ("top", "left"), "fall": ("top", "right")}


def solid_corners(tile: Ground) -> set[str | Corner]:
    return {corner for corner in CORNERS if corner not in tile.inner_corners and not set(corner) & set(tile.open_sides)}


def inside_square_ground(tile: Ground) -> Inside:
    if tile.shape != "block" or tile.under:
        return None
    return solid_corners(tile) | {side for side in SIDES if side not in tile.open_sides}


def inside_sloped_ground(tile: Ground) -> Inside:
    if tile.shape != "block":
        return {SLOPE_CORNERS[tile.shape]} if tile.shape in SLOPE_CORNERS and not tile.open_sides else None
    if tile.under:
        fits = tile.under in SPILL_CORNERS and not tile.open_sides
        return solid_corners(tile) - {SPILL_CORNERS[tile.under]} if fits else None
    has_step = any("top" in corner for corner in tile.inner_corners)
    return None if has_step or len(tile.open_sides) + len(tile.inner_corners) > 1 else solid_corners(tile)


def terrain_set_xml(name: str, kind: str, icon: Ground, colour: str, inside_of: Callable[[Ground], Inside]) -> str:
    clockwise = [place for pair in zip(SIDES, CORNERS, strict=True) for place in pair]
    lines = [
        f'  <wangset name="{name}" type="{kind}" tile="{TILES.index(icon)}">',
        f'   <wangcolor name="{name}" color="{colour}" tile="{TILES.index(icon)}" probability="1"/>',
    ]
    for tile_id, tile in enumerate(TILES):
        if isinstance(tile, Ground) and (inside := inside_of(tile)):
            wang_id = ",".join(str(int(place in inside)) for place in clockwise)
            lines.append(f'   <wangtile tileid="{tile_id}" wangid="{wang_id}"/>')
    return "\n".join([*lines, "  </wangset>\n"])


def collision_xml(tile: Ground | Ledge) -> str:
    if isinstance(tile, Ground) and tile.shape != "block":
        points = " ".join(f"{x},{y}" for x, y in OUTLINES[tile.shape])
        outline = f'<object id="1" x="0" y="0"><polygon points="{points}"/></object>'
    else:
        height = LEDGE_HEIGHT if isinstance(tile, Ledge) else TILE_PIXELS
        outline = f'<object id="1" x="0" y="0" width="{TILE_PIXELS}" height="{height}"/>'
    return f"<objectgroup>{outline}</objectgroup>"


def tile_xml(tile_id: int, tile: Tile) -> str:
    if isinstance(tile, Dressing):
        return ""
    chance = "" if probability(tile) == 1 else f' probability="{probability(tile):g}"'
    one_way = '<properties><property name="one_way" type="bool" value="true"/></properties>'
    return f' <tile id="{tile_id}"{chance}>{one_way if isinstance(tile, Ledge) else ""}{collision_xml(tile)}</tile>\n'


def tileset_xml(theme: Theme) -> str:
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{theme.name} terrain" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}"'
        f' spacing="{2 * MARGIN}" margin="{MARGIN}" tilecount="{len(TILES)}" columns="{COLUMNS}">\n'
        f' <image source="terrain.png" width="{SIZE[0]}" height="{SIZE[1]}"/>\n'
        + "".join(tile_xml(tile_id, tile) for tile_id, tile in enumerate(TILES))
        + " <wangsets>\n"
        + terrain_set_xml("Ground", "mixed", Ground(open_sides=("top", "left")), theme.rim, inside_square_ground)
        + terrain_set_xml("Ground with slopes", "corner", Ground("rise"), theme.rim, inside_sloped_ground)
        + " </wangsets>\n</tileset>\n"
    )
