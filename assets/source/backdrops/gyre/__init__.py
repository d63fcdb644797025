"""The Gyre: what is left of the other worlds, adrift and falling inwards."""

from ..picture import Theme
from ..sky import halo, lamp, stars, streaks
from . import heavens, landmarks, props, ridges

SKIES = {
    "twilight": "#161044 #1c1450 #3a2680 #6a44a4 #b880c0",
    "nebula": "#130d3c #180f46 #241458 #44248c #7448c4",
    "frost": "#0a143c #0c1a48 #142c66 #2c509c #6c90d4",
    "eclipse": "#1c0f32 #221036 #321640 #642c58 #b86468",
    "abyss": "#0a1830 #0b1c38 #0e2444 #1e4468 #4880a0",
    "maelstrom": "#1a0a3c #220b4a #3a1270 #6428a8 #a868e8",
}


def theme() -> Theme:
    strips = [stars(420), streaks(11), *ridges.pictures()]
    scenery = [halo(), lamp(), *heavens.pictures(), *landmarks.pictures(), *props.pictures()]
    return Theme("gyre", SKIES, strips, scenery)
