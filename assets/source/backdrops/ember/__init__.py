"""Ember Quarry: mesas, pits and furnaces, from a dusty afternoon to the eruption."""

from ..picture import Theme
from ..sky import halo, lamp, rays, stars, streaks
from . import landmarks, parts, props, ridges

SKIES = {
    "dust": "#3c2a48 #6e3f52 #a85a52 #d8804f #f2ac68",
    "copper": "#341838 #4e1c38 #8e2f3a #cc5636 #f89448",
    "dusk": "#1a2044 #232850 #553a64 #a24e5a #ec8250",
    "furnace-night": "#1a1638 #22183c #361c3c #64283a #b84e30",
    "ash": "#2a2a38 #36343f #5c4c52 #8e6458 #cc8c64",
    "eruption": "#340e20 #420f20 #621420 #a82c22 #f46a28",
}


def theme() -> Theme:
    strips = [stars(110), streaks(7), parts.smoke_bank(), parts.sparks(), *ridges.pictures()]
    scenery = [halo(), lamp(), rays(), *parts.pictures(), *landmarks.pictures(), *props.pictures()]
    return Theme("ember", SKIES, strips, scenery)
