"""Bakes the effects into assets/sounds and the music and ambience into assets/music.

`python3 -m sound jump boss` bakes only the files named. `python3 -m sound.measure` checks them all.
"""

import sys

from baking import ASSETS

from .ambience import BEDS, mastered
from .effects.mix import endless, one_shots
from .music.mixer import mix
from .music.scores import SCORES
from .ogg import save_loop, save_ogg

# Vorbis quality, from -1 to 10, as high as the download size allows.
ONE_SHOT_QUALITY = 1
DRONE_QUALITY = 3
MUSIC_QUALITY = 0.9
AMBIENCE_QUALITY = -1
# Noise costs the most bytes, and hides the most coding error.
NOISY = "explosion_2 explosion_3 roar gyre_opens wind roll_ground roll_wood roll_metal roll_glass"
OWN_QUALITIES: dict[str, float] = dict.fromkeys(NOISY.split(), -1) | {"rescue": 0, "secret": 0}
# This bed has no treble to hide its seam, and so is small.
OWN_QUALITIES["ambience_gyre"] = 1
# In samples. A drone may start anywhere; music starts just before its first beat, which then masks the seam.
DRONE_LEAD_INS = range(0, 32_000, 533)
MUSIC_LEAD_INS = range(100, 300, 50)
AMBIENCE_LEAD_INS = range(0, 4000, 533)


def is_wanted(name: str) -> bool:
    return name in sys.argv[1:] or not sys.argv[1:]


for name, sound in one_shots():
    if is_wanted(name):
        save_ogg(sound, ASSETS / "sounds" / f"{name}.ogg", OWN_QUALITIES.get(name, ONE_SHOT_QUALITY))
for name, sound in endless():
    if is_wanted(name):
        save_loop(sound, ASSETS / "sounds" / f"{name}.ogg", OWN_QUALITIES.get(name, DRONE_QUALITY), DRONE_LEAD_INS)
for name, score in SCORES.items():
    if is_wanted(name):
        save_loop(mix(score), ASSETS / "music" / f"{name}.ogg", OWN_QUALITIES.get(name, MUSIC_QUALITY), MUSIC_LEAD_INS)
for name, make in BEDS.items():
    if is_wanted(name):
        quality = OWN_QUALITIES.get(name, AMBIENCE_QUALITY)
        save_loop(mastered(make()), ASSETS / "music" / f"{name}.ogg", quality, AMBIENCE_LEAD_INS)
