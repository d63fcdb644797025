"""Bakes each theme's skies, ridges and scenery into maps/kit/THEME/."""

from baking import KIT, save_png

from . import beyond, dawn, ember, gyre, neon
from .picture import Theme
from .render import render
from .sky import gradient
from .tileset import tileset


def bake(theme: Theme) -> None:
    folder = KIT / theme.name
    for light, colours in theme.skies.items():
        save_png(gradient(colours.split()), folder / f"sky-{light}.png")
    for picture in theme.strips:
        save_png(render(picture), folder / f"{picture.name}.png")
    for picture in theme.scenery:
        save_png(render(picture), folder / "scenery" / f"{picture.name}.png")
    (folder / "scenery.tsx").write_text(tileset(f"{theme.name}-scenery", theme.scenery))


if __name__ == "__main__":
    for world in (dawn, ember, neon, gyre, beyond):
        bake(world.theme())
