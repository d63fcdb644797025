"""Turns a picture into pixels: rasterise, add haze and tint, and reduce to a palette."""

import numpy as np
from baking import rasterise
from numpy.typing import NDArray
from PIL import Image, ImageColor

from .picture import HAZE_STARTS, Picture

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


def render(picture: Picture) -> Image.Image:
    size = f'width="{picture.width}" height="{picture.height}"'
    pixels = np.array(rasterise(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{picture.body}</svg>'), dtype=float)
    colour = pixels[..., :3]
    if picture.haze:
        depth = np.clip((np.linspace(0, 1, picture.height) - HAZE_STARTS) / (1 - HAZE_STARTS), 0, 1)
        amount = depth * depth * (3 - 2 * depth) * picture.haze_strength
        colour += (np.array(ImageColor.getrgb(picture.haze)) - colour) * amount[:, None, None]
    colour *= np.array(ImageColor.getrgb(picture.tint)) / 255
    whole = pixels.round().astype(np.uint8)
    return with_palette(whole, picture.colours) if picture.colours else Image.fromarray(whole)


def with_palette(pixels: NDArray[np.uint8], size: int) -> Image.Image:
    """Pillow's own RGBA quantiser bands badly, and lets opaque pixels turn translucent."""
    pixels[pixels[..., 3] == 0] = 0
    packed, colour_of_pixel, counts = np.unique(pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4).astype(float)
    groups = similar_groups(colours, counts.astype(float), size)
    entry_of_colour = np.zeros(len(colours), dtype=np.uint8)
    for entry, group in enumerate(groups):
        entry_of_colour[group] = entry
    palette = np.array([np.average(colours[group], axis=0, weights=counts[group]) for group in groups])
    image = Image.fromarray(entry_of_colour[colour_of_pixel].reshape(pixels.shape[:2]))
    image.putpalette(palette.round().astype(np.uint8).tobytes(), "RGBA")
    return image


def similar_groups(colours: Floats, counts: Floats, size: int) -> list[Indices]:
    """Halves the group with the most error until there are enough. Clear, opaque and edge pixels never mix."""
    alpha = colours[:, 3]
    is_edge = (alpha > 0) & (alpha < 255)
    # An error in a thin edge shows far less than a band across a gradient.
    weights = np.where(is_edge, counts / 8, counts)

    def measured(group: Indices) -> tuple[float, Indices, NDArray[np.bool_]]:
        offsets = colours[group] - np.average(colours[group], axis=0, weights=weights[group])
        errors = (offsets**2 * weights[group, None]).sum(axis=0)
        return (errors.sum() if len(group) > 1 else 0), group, offsets[:, errors.argmax()] > 0

    groups = [measured(np.flatnonzero(kind)) for kind in (alpha == 0, alpha == 255, is_edge) if kind.any()]
    while len(groups) < min(size, len(colours)):
        groups.sort(key=lambda group: group[0])
        _, worst, upper = groups.pop()
        groups += [measured(worst[upper]), measured(worst[~upper])]
    return [group for _, group, _ in groups]
