"""Writes a theme's scenery as a Tiled 1.8 image collection."""

from .picture import Picture


def tile(tile_id: int, picture: Picture) -> list[str]:
    lines = [f' <tile id="{tile_id}">']
    if picture.motion:
        lines.append("  <properties>")
        lines += [
            f'   <property name="{name}" type="float" value="{value}"/>' for name, value in picture.motion.items()
        ]
        lines.append("  </properties>")
    lines.append(f'  <image width="{picture.width}" height="{picture.height}" source="scenery/{picture.name}.png"/>')
    return [*lines, " </tile>"]


def tileset(name: str, pictures: list[Picture]) -> str:
    size = f'tilewidth="{max(p.width for p in pictures)}" tileheight="{max(p.height for p in pictures)}"'
    layout = f'{size} tilecount="{len(pictures)}" columns="0" objectalignment="bottom"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" tiledversion="1.8.2" name="{name}" {layout}>',
        ' <grid orientation="orthogonal" width="1" height="1"/>',
    ]
    for tile_id, picture in enumerate(pictures):
        lines += tile(tile_id, picture)
    return "\n".join([*lines, "</tileset>", ""])
