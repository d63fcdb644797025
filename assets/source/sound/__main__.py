"""Bakes the effects into assets/sounds and the music into assets/music. `python3 -m sound.measure` checks them."""

from baking import ASSETS

from .effects.mix import endless, one_shots
from .music.mixer import mix
from .music.scores import SCORES
from .ogg import save_loop, save_ogg

# Vorbis quality, from -1 to 10, as high as the download size allows.
ONE_SHOT_QUALITY = 1
DRONE_QUALITY = 3
MUSIC_QUALITY = 0.9
# In samples. A drone may start anywhere; music starts just before its first beat, which then masks the seam.
DRONE_LEAD_INS = range(0, 32_000, 533)
MUSIC_LEAD_INS = range(100, 300, 50)

for name, sound in one_shots():
    save_ogg(sound, ASSETS / "sounds" / f"{name}.ogg", ONE_SHOT_QUALITY)
for name, sound in endless():
    save_loop(sound, ASSETS / "sounds" / f"{name}.ogg", DRONE_QUALITY, DRONE_LEAD_INS)
for name, score in SCORES.items():
    save_loop(mix(score), ASSETS / "music" / f"{name}.ogg", MUSIC_QUALITY, MUSIC_LEAD_INS)
