"""Packs the drawings into one picture, with an index that says where each one is."""

import json

import numpy as np
from baking import ASSETS, rasterise, save_png
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from scipy.ndimage import distance_transform_edt

from .drawing import all_drawings
from .palette import to_palette

WIDTH = 1024  # pixels
HEIGHT_STEP = 512  # pixels
GUTTER = 8  # pixels between sprites, so that mipmaps do not mix them


def pack(images: dict[str, Image.Image]) -> tuple[dict[str, tuple[int, int]], int]:
    """Puts each picture, largest first, as high up as it fits. Returns their corners and the height used."""
    skyline = np.zeros(WIDTH, dtype=int)
    corners = {}
    for name, image in sorted(images.items(), key=lambda item: -item[1].height * item[1].width):
        width = image.width + GUTTER
        tops = sliding_window_view(skyline, width).max(axis=1)
        left = int(tops.argmin())
        top = int(tops[left])
        skyline[left : left + width] = top + image.height + GUTTER
        corners[name] = (left + GUTTER // 2, top + GUTTER // 2)
    return corners, int(skyline.max())


def bleed(image: Image.Image) -> Image.Image:
    """Gives clear pixels the colour of the nearest solid one, so that filtering leaves no dark fringe."""
    pixels = np.array(image)
    clear = pixels[..., 3] == 0
    rows, columns = distance_transform_edt(pixels[..., 3] < 255, return_distances=False, return_indices=True)
    pixels[clear, :3] = pixels[rows, columns][clear, :3]
    return Image.fromarray(pixels)


def bake_atlas() -> None:
    drawings = all_drawings()
    images = {drawing.name: rasterise(drawing.svg) for drawing in drawings}
    corners, height = pack(images)
    atlas = Image.new("RGBA", (WIDTH, -(-height // HEIGHT_STEP) * HEIGHT_STEP))
    lines = []
    for drawing in drawings:
        image, (x, y) = images[drawing.name], corners[drawing.name]
        atlas.paste(image, (x, y))
        entry = {
            "x": x,
            "y": y,
            "width": image.width,
            "height": image.height,
            "pivot": drawing.pivot,
            "pixels_per_tile": drawing.pixels_per_tile,
        }
        lines.append(f'  "{drawing.name}": {json.dumps(entry)}')
    save_png(to_palette(bleed(atlas)), ASSETS / "sprites.png")
    (ASSETS / "sprites.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
