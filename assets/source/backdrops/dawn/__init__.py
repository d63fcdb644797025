"""Dawn Works: wind farms and workshops in hill country, from before sunrise to the storm."""

from ..picture import Theme
from ..sky import clouds, halo, lamp, rays, stars, streaks
from . import landmarks, parts, props, ridges

SKIES = {
    "blue-hour": "#141f58 #1d2c6c #32458a #6868ac #c897b8",
    "first-light": "#1a1f5a #363a85 #7559a0 #c97c9e #ffb088",
    "sunrise": "#2c3a88 #55509e #a865a2 #ee8f94 #ffcb96",
    "golden": "#2f5596 #5675ac #a68fac #e8ab90 #ffd492",
    "mist": "#3f6c9e #5f8db4 #8daac4 #bcc0d0 #ecd4cc",
    "storm": "#2e2250 #3e2a58 #5c3660 #a3566f #ee9684",
}


def theme() -> Theme:
    strips = [stars(150), streaks(1), clouds(2), parts.birds(), *ridges.pictures()]
    scenery = [halo(), lamp(), rays(), *parts.pictures(), *landmarks.pictures(), *props.pictures()]
    return Theme("dawn", SKIES, strips, scenery)
