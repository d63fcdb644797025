"""Neon Grid: a city through one night, from dusk to the hour before morning."""

from ..picture import Theme
from ..sky import clouds, halo, lamp, stars, streaks
from . import landmarks, parts, props, skylines

SKIES = {
    "dusk": "#0c1640 #1a2c6a #31509a #5a7cbc #a8a8d0",
    "moonlight": "#08183e #08204c #0a3462 #12608a #30a0b8",
    "ultraviolet": "#120e42 #160e4e #2c1c80 #4a38b0 #7c70e0",
    "smog": "#10202e #14283a #1a3a4c #2e5c6c #54909c",
    "aurora": "#071c36 #07223c #083046 #0c5468 #209098",
    "electric": "#081048 #09145a #0c2484 #1a50c0 #48a4ec",
}


def theme() -> Theme:
    strips = [stars(170), streaks(4), clouds(6), parts.traffic(), parts.train(), parts.aurora(), *skylines.pictures()]
    scenery = [halo(), lamp(), *parts.pictures(), *landmarks.pictures(), *props.pictures()]
    return Theme("neon", SKIES, strips, scenery)
