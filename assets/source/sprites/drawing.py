"""Reads the SVG files, and lets other pictures reuse them."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).parent
UNITS_PER_TILE = 100


@dataclass(frozen=True)
class Drawing:
    name: str
    svg: str
    pivot: tuple[float, float]  # pixels from the top left
    pixels_per_tile: int


def read_drawing(path: Path) -> Drawing:
    svg = path.read_text()
    root = ElementTree.fromstring(svg)
    left, top, width, _ = map(float, root.attrib["viewBox"].split())
    scale = float(root.attrib["width"]) / width
    pivot = (round(-left * scale, 2), round(-top * scale, 2))
    return Drawing(path.stem, svg, pivot, round(scale * UNITS_PER_TILE))


def all_drawings() -> list[Drawing]:
    return [read_drawing(path) for path in sorted(FOLDER.glob("*.svg"))]


def place(name: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    """A sprite's shapes as an SVG group, with its pivot at x, y."""
    shapes = re.sub(r"</?svg[^>]*>", "", (FOLDER / f"{name}.svg").read_text())
    return f'<g transform="translate({x} {y}) scale({scale})">{shapes}</g>'


def hero() -> str:
    """The whole hero, put together as the game does it, with its axle at the origin."""
    return place("hero_wheel") + place("hero_antenna", -12, -108) + place("hero_body") + place("hero_eyes", 10, -84)


def barbs(x: float, y: float) -> str:
    """A creature's barbs, on both of its sides."""
    right = place("barbs", x, y)
    return f'{right}<g transform="scale(-1 1)">{right}</g>'


def eye(x: float, y: float, size: float) -> str:
    pupil = f'<circle cx="{x + 14 * size}" cy="{y + 6 * size}" r="{22 * size}" fill="#16091f"/>'
    return place("eye_angry", x, y, size) + pupil


def crawler() -> str:
    """A whole crawler, with its middle at the origin."""
    legs = place("crawler_leg", 6, 14) + place("crawler_leg", 28, 14)
    return f'{legs}<g transform="scale(-1 1)">{legs}</g>' + barbs(34, 2) + place("crawler_shell") + eye(22, 3, 0.3)


def drone() -> str:
    """A whole drone, with its middle at the origin."""
    return barbs(24, 6) + place("drone") + eye(0, 6, 0.4)
