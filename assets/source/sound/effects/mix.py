"""How loud each effect is beside the others, so that the game can play them all at one gain."""

from collections.abc import Callable, Iterator

import numpy as np

from ..levels import limited, loudness_db
from ..synth import SAMPLE_RATE, Signal, fade, filtered, gain
from . import chimes, creatures, hero, loops, world

# Encoding moves peaks, so this leaves room under -3 dBFS.
CEILING_DB = -4.5
RUMBLE_HZ = 45
# Hiss above this is tiring, and costs many bytes.
HISS_HZ = 6500
ATTACK_SECONDS = 0.0015
RELEASE_SHARE = 0.25
# The encoder smears an attack backwards. Without this gap the smear would start the file with a click.
LEAD_IN_SECONDS = 0.004

# Each file is named after its function. The more often a sound is heard, the quieter it is.
ONE_SHOT_LOUDNESS_DB: dict[Callable[[], Signal], float] = {
    hero.jump: -23,
    hero.land: -27,
    hero.slam: -22,
    hero.impact: -16,
    hero.rebound: -20.5,
    hero.chain_lost: -22,
    hero.death: -15.5,
    hero.respawn: -21,
    world.spring: -17,
    world.ratchet: -22,
    world.explosion: -11.5,
    world.fuse: -22,
    world.regrow: -25,
    world.crumble: -19,
    world.knock: -24,
    world.swallow: -17,
    world.portal: -18.5,
    world.switch: -20,
    world.door: -21,
    world.cycle: -18,
    creatures.stomp: -18,
    creatures.flip: -20,
    creatures.notice: -22,
    creatures.charge: -25,
    creatures.fire: -19.5,
    creatures.pop: -24,
    creatures.hit: -13,
    creatures.downfall: -11,
    chimes.shard: -15.5,
    chimes.checkpoint: -17,
    chimes.goal: -13.5,
    chimes.medal: -15,
    chimes.author_medal: -13,
    chimes.chain: -21,
    chimes.menu_move: -28,
    chimes.menu_select: -21,
    chimes.menu_back: -23,
}
LOOP_LOUDNESS_DB: dict[Callable[[], Signal], float] = {loops.motor: -31, loops.hole: -22, loops.current: -26}


def at_loudness(sound: Signal, target_db: float) -> Signal:
    return limited(sound * gain(target_db - loudness_db(sound)), CEILING_DB)


def one_shots() -> Iterator[tuple[str, Signal]]:
    for make, target_db in ONE_SHOT_LOUDNESS_DB.items():
        sound = filtered(filtered(make(), "high", RUMBLE_HZ), "low", HISS_HZ)
        sound = fade(sound, ATTACK_SECONDS, RELEASE_SHARE * len(sound) / SAMPLE_RATE)
        yield make.__name__, np.pad(at_loudness(sound, target_db), (round(LEAD_IN_SECONDS * SAMPLE_RATE), 0))


def endless() -> Iterator[tuple[str, Signal]]:
    for make, target_db in LOOP_LOUDNESS_DB.items():
        yield make.__name__, at_loudness(make(), target_db)
