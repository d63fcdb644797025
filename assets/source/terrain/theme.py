"""What a theme supplies. Its functions return SVG; those that take a number draw that variant."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Theme:
    name: str
    fill: str
    rim: str
    edge: str  # of walls and ceilings
    strut: str
    strut_bracing: str  # a path that repeats every tile
    crust: Callable[[Random], str]  # just beneath a rim, at most 28 pixels deep
    grain: Callable[[Random, int], str]  # faint texture, from the given depth in pixels down
    motif: Callable[[Random, int], str]  # a rare find, one tile large
    mural: Callable[[Random, int], str]  # a rarer one, 2 by 2 tiles
    tuft: Callable[[Random, int], str]  # stands on the bottom of its cell
    hanger: Callable[[Random, int], str]  # hangs from the top of its cell
