"""City blocks. A tint cannot brighten, so walls are painted dark and a layer's tint is the colour of its lights."""

from dataclasses import dataclass
from random import Random

from ..svg import box, disc, fill, line, painted

NEON = "#d8ffff"
VIOLET = "#d0a4ff"
WARM = "#ffe4b8"


@dataclass(frozen=True)
class Finish:
    wall: str
    side: str  # the face that the moon lights
    window: str
    haze: str


HORIZON = Finish("#8098bc", "#8aa4c6", "#a4c0dc", "#a0c0d8")
FAR = Finish("#6480ac", "#7290ba", "#a8cce8", "#8cb0d0")
MIDDLE = Finish("#445e8e", "#5474a4", "#b0dcf4", "#6890bc")
NEAR = Finish("#364e7e", "#426090", "#80b0d8", "#4c70a4")
CLOSE = Finish("#2a3e6a", "#344c7a", "#5880b0", "#385688")
LANDMARK = Finish("#2e4274", "#456298", "#c0e8fc", "#587cac")


def outline(rng: Random, width: int, height: int) -> str:
    """Path data for a tower with its bottom left corner at the origin."""
    eighth = width // 8
    rest = width - 4 * eighth
    roofs = (
        f"h{eighth} v-8 h{eighth * 3} v8 H{width}",
        f"v24 h{eighth} v-16 h{eighth} v-16 h{rest} v16 h{eighth} v16 H{width}",
        f"l{width},{-width // 3}",
        f"l{eighth * 2},-18 h{rest} L{width},{-height}",
        f"a{width / 2},{width / 2.6} 0 0 1 {width},0",
        f"v-14 h{eighth * 4} v34 H{width}",
        f"l{width // 2},{-width // 2} L{width},{-height}",
    )
    return f"M0,0 V{-height} {rng.choice(roofs)} V0Z"


def windows(rng: Random, width: int, height: int, pitch: int, finish: Finish) -> str:
    """Lit by the floor, in runs: evenly scattered lights would look like noise."""
    is_banded = rng.random() < 0.35
    body = ""
    for y in range(28 - height, -50, pitch + 3):
        if rng.random() < 0.42:
            continue
        columns = list(range(7, width * 3 // 4 - pitch // 2, pitch))
        first = rng.randrange(len(columns))
        run = columns[max(first - 2, 0) : first + rng.randint(1, 3)]
        colour = WARM if rng.random() < 0.12 and finish in (MIDDLE, NEAR) else finish.window
        if is_banded:
            body += box(run[0], y, len(run) * pitch - 3, pitch // 4, finish.window)
        else:
            body += "".join(box(x, y, pitch // 2, pitch // 2, colour) for x in run)
    return body


def tower(rng: Random, width: int, height: int, pitch: int, finish: Finish) -> str:
    details = box(width * 3 // 4, -height - 80, width, height + 80, finish.side) + windows(
        rng, width, height, pitch, finish
    )
    if finish in (FAR, MIDDLE) and rng.random() < 0.45:
        details += box(width * 3 // 4, -height - 80, 2, height * 0.6 + 80, rng.choice((NEON, VIOLET)))
    aerial = ""
    if rng.random() < 0.45:
        tip = -height - rng.randint(34, 58)
        aerial = line(f"M{width // 2},{-height} V{tip}", finish.wall, 2) + disc(width // 2, tip, 2, finish.window)
    return aerial + painted(fill(outline(rng, width, height), finish.wall), details)
