"""The Far Side: all that the Gyre swallowed, at rest and overgrown in full daylight.

Unlike the other worlds it is painted in its own colours, so a layer's tint only warms or cools it.
"""

from ..dawn.parts import birds
from ..picture import Theme
from ..sky import halo, lamp, rays
from . import heavens, landmarks, props, ridges

SKIES = {
    "morning": "#2f72c4 #3f86d0 #559cdc #8fc8e8 #f4f0d8",
    "shower": "#28587f #326c94 #4688a8 #74b4bc #d8ecd4",
    "zenith": "#1c449c #2558b4 #3674cc #62a4e0 #c4e4f0",
    "afternoon": "#3462b8 #4478c8 #6894d4 #a8bcdc #ffe4b8",
}


def theme() -> Theme:
    strips = [heavens.cumulus(), heavens.cirrus(), heavens.seeds(), birds(), *ridges.pictures()]
    scenery = [halo(), lamp(), rays(), *heavens.pictures(), *landmarks.pictures(), *props.pictures()]
    return Theme("beyond", SKIES, strips, scenery)
