"""Bakes the effects into assets/sounds."""

from baking import ASSETS

from .effects.mix import endless, one_shots
from .ogg import save_drone, save_ogg

# Vorbis quality, from -1 to 10. Loops get more, because they are heard for longer.
ONE_SHOT_QUALITY = 1
LOOP_QUALITY = 3

for name, sound in one_shots():
    save_ogg(sound, ASSETS / "sounds" / f"{name}.ogg", ONE_SHOT_QUALITY)
for name, sound in endless():
    save_drone(sound, ASSETS / "sounds" / f"{name}.ogg", LOOP_QUALITY)
