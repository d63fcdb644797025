"""Writes a Tiled image collection whose tiles are placed by their top left corners."""

from dataclasses import dataclass

XML_HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n'
STAND_IN_PROPERTY = ' <properties>\n  <property name="stand_in" type="bool" value="true"/>\n </properties>\n'


@dataclass(frozen=True)
class Tile:
    source: str
    width: int  # pixels
    height: int  # pixels
    object_class: str = ""


def tile_xml(tile_id: int, tile: Tile) -> str:
    class_attribute = f' type="{tile.object_class}"' if tile.object_class else ""
    return (
        f' <tile id="{tile_id}"{class_attribute}>\n'
        f'  <image width="{tile.width}" height="{tile.height}" source="{tile.source}"/>\n </tile>\n'
    )


def tileset_xml(name: str, tiles: list[Tile], stand_in: bool = False) -> str:
    largest = max(max(tile.width, tile.height) for tile in tiles)
    return (
        f'{XML_HEADER}<tileset version="1.8" name="{name}" tilewidth="{largest}" tileheight="{largest}"'
        f' tilecount="{len(tiles)}" columns="0" objectalignment="topleft">\n'
        ' <grid orientation="orthogonal" width="1" height="1"/>\n'
        + (STAND_IN_PROPERTY if stand_in else "")
        + "".join(tile_xml(tile_id, tile) for tile_id, tile in enumerate(tiles))
        + "</tileset>\n"
    )
