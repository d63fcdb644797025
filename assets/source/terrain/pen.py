"""Small SVG builders. Lengths are in pixels."""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def mix(start: str, end: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * math.cos(math.radians(degrees)), centre[1] + radius * math.sin(math.radians(degrees))


def spiral(centre: Point, radius: float, turns: float, start: float = 0) -> list[Point]:
    steps = round(turns * 24)
    return [polar(centre, radius * step / steps, start + step * 15) for step in range(steps + 1)]


def shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def line(path: str, colour: str, width: float = 2) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'


def rect(x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{colour}"/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}"/>'


def moved(shapes: str, x: float, y: float, degrees: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees:.1f}) scale({scale:.2f})">{shapes}</g>'
