"""A picture waiting to be baked, the kinds there are, and the tones that they are painted in."""

from dataclasses import dataclass, field, replace

from .svg import at

# Warm in the light and cool in the shade, so that a single tint still gives more than one hue.
WHITE = "#ffffff"
LIT = "#ffeee0"
HAZE = "#f4e6ea"
PALE = "#e2d2da"
BODY = "#c2b8d0"
SHADE = "#a4a0c4"
DEEP = "#8686b2"

HAZE_STARTS = 0.45  # share of a picture's height, from the top


@dataclass(frozen=True)
class Picture:
    name: str
    width: int
    height: int
    body: str  # SVG elements, with the origin at the top left
    haze: str | None = None  # the colour that it fades into towards the bottom
    haze_strength: float = 1.0
    tint: str = WHITE
    colours: int | None = 64  # palette size; None keeps every colour, for soft light
    motion: dict[str, float] = field(default_factory=dict)  # tile properties: spin, bob, sway, pulse


@dataclass(frozen=True)
class Theme:
    name: str
    skies: dict[str, str]  # for each light, colours from the zenith to the horizon
    strips: list[Picture]  # for image layers
    scenery: list[Picture]  # for the tileset; maps refer to tiles by position, so add at the end


def strip(name: str, width: int, height: int, body: str, colours: int = 64) -> Picture:
    """A picture that repeats sideways: what leaves one edge comes back at the other."""
    copies = "".join(f'<use href="#strip" x="{shift}"/>' for shift in (-width, 0, width))
    return Picture(name, width, height, f'<defs><g id="strip">{body}</g></defs>{copies}', colours=colours)


def ridge(name: str, width: int, height: int, body: str, haze: str = HAZE) -> Picture:
    """A strip whose bottom row is pure haze, so that a layer can extend it downwards."""
    return replace(strip(f"ridge-{name}", width, height, body, colours=128), haze=haze)


def standing(name: str, width: int, height: int, body: str, **motion: float) -> Picture:
    """A picture drawn about its bottom centre."""
    return Picture(name, width, height, at(width / 2, height, body), motion=motion)


def centred(name: str, size: int, body: str, **motion: float) -> Picture:
    return Picture(name, size, size, at(size / 2, size / 2, body), motion=motion)


def soft(picture: Picture) -> Picture:
    return replace(picture, colours=None)


def landmark(name: str, width: int, height: int, body: str, haze: str = HAZE) -> Picture:
    return replace(standing(f"landmark-{name}", width, height, body), haze=haze, haze_strength=0.5, colours=96)


def coloured(prefix: str, tint: str, pictures: list[Picture]) -> list[Picture]:
    """Pictures for layers with no tint of their own: props and foreground."""
    return [replace(picture, name=f"{prefix}-{picture.name}", tint=tint, colours=32) for picture in pictures]
