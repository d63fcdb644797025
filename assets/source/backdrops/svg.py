"""SVG elements as strings, to be joined with `+`."""

import math
import zlib
from collections.abc import Iterable

Point = tuple[float, float]


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines through the points."""
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def fill(data: str, colour: str) -> str:
    return f'<path d="{data}" fill="{colour}" fill-rule="evenodd"/>'


def line(data: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" {ends}/>'


def box(x: float, y: float, width: float, height: float, colour: str, corner: float = 0) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="{corner}" fill="{colour}"/>'


def oval(x: float, y: float, half_width: float, half_height: float, colour: str) -> str:
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{half_width:.1f}" ry="{half_height:.1f}" fill="{colour}"/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return oval(x, y, radius, radius, colour)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.0f} {y:.0f}) rotate({turn:.1f}) scale({scale:.3f})">{body}</g>'


def mirrored(body: str) -> str:
    """The body together with its reflection about x = 0."""
    return f'{body}<g transform="scale(-1 1)">{body}</g>'


def around(count: int, body: str) -> str:
    """Copies of the body, turned evenly about the origin."""
    return "".join(at(0, 0, body, turn=360 * index / count) for index in range(count))


def faded(opacity: float, body: str) -> str:
    return f'<g opacity="{opacity:.2f}">{body}</g>'


def inside(shapes: str, body: str) -> str:
    """The part of the body that lies within the shapes, which must not be grouped."""
    name = f"clip{zlib.crc32(shapes.encode())}"
    return f'<clipPath id="{name}">{shapes}</clipPath><g clip-path="url(#{name})">{body}</g>'


def painted(shapes: str, details: str) -> str:
    """The shapes, with details that stop at their outline."""
    return shapes + inside(shapes, details)


def glow(x: float, y: float, half_width: float, half_height: float, colour: str) -> str:
    """An oval of light that falls smoothly to nothing at its edge."""
    name = f"glow{colour[1:]}"
    stops = "".join(
        f'<stop offset="{step / 16}" stop-color="{colour}" stop-opacity="{(1 - step / 16) ** 2:.3f}"/>'
        for step in range(17)
    )
    return f'<radialGradient id="{name}">{stops}</radialGradient>' + oval(
        x, y, half_width, half_height, f"url(#{name})"
    )


def blurred(radius: float, body: str) -> str:
    name = f"blur{radius}"
    region = 'x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB"'
    blur = f'<filter id="{name}" {region}><feGaussianBlur stdDeviation="{radius}"/></filter>'
    return f'{blur}<g filter="url(#{name})">{body}</g>'
