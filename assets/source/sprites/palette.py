"""Shrinks flat art to an indexed picture."""

import numpy as np
from PIL import Image


def to_palette(image: Image.Image, size: int = 256) -> Image.Image:
    """Unlike Pillow's quantiser, this averages nothing: the colours of large areas stay exact."""
    packed, places, counts = np.unique(np.array(image).view(np.uint32), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    # A faint pixel's colour matters less, but not nothing, as filtering mixes it in.
    alpha = colours[:, 3:].astype(float)
    points = np.hstack([colours[:, :3] * (0.2 + 0.8 * alpha / 255), alpha])
    errors = np.full(len(colours), 1e9)
    nearest = np.zeros(len(colours), dtype=np.uint8)
    chosen: list[int] = []
    while len(chosen) < size and errors.any():
        worst = int((errors * counts).argmax())
        distances = ((points - points[worst]) ** 2).sum(axis=1)
        nearest[distances < errors] = len(chosen)
        errors = np.minimum(errors, distances)
        chosen.append(worst)
    indexed = Image.frombytes("P", image.size, nearest[places].tobytes())
    indexed.putpalette(colours[chosen].tobytes(), "RGBA")
    return indexed
