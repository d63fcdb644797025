"""What every part of the bake shares: where files go, and turning SVG into small PNG files."""

import io
import subprocess
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
KIT = ROOT / "maps" / "kit"
TILE_PIXELS = 64


def rasterise(svg: str, zoom: float = 1.0) -> Image.Image:
    done = subprocess.run(["rsvg-convert", "--zoom", str(zoom)], input=svg.encode(), capture_output=True, check=True)
    return Image.open(io.BytesIO(done.stdout)).convert("RGBA")


def save_png(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
