"""The app's icon: the hero on a spiral. Its face stays inside the circle that a maskable icon keeps."""

from baking import ASSETS, rasterise, save_png

from .drawing import hero
from .palette import to_palette

SIZES = (64, 192, 512)  # pixels
ARMS = 6
ARM = "M0 0C10-30 50-42 92-8L90 22C62-22 20-28 0 0Z"


def icon_svg(size: int) -> str:
    arms = "".join(
        f'<path d="{ARM}" transform="rotate({360 * arm / ARMS})" fill="{"#4634a8" if arm % 2 else "#8a63f0"}"/>'
        for arm in range(ARMS)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="-64 -64 128 128">'
        f'<rect x="-64" y="-64" width="128" height="128" fill="#1e1648"/>{arms}'
        f'<g transform="rotate(8) translate(0 88)">{hero()}</g></svg>'
    )


def bake_app_icons() -> None:
    for size in SIZES:
        save_png(to_palette(rasterise(icon_svg(size))), ASSETS / f"icon-{size}.png")
