"""How loud each effect is beside the others, so that the game can play them all at one gain."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ..levels import limited, loudness_db
from ..synth import SAMPLE_RATE, Signal, fade, filtered, gain
from . import chimes, creatures, hero, loops, voices, world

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
    creatures.roar: -13.5,
    creatures.gyre_opens: -12,
    voices.voice_fear: -21,
    voices.voice_strain: -23,
    voices.voice_delight: -20,
    voices.voice_bored: -24,
    voices.voice_call: -19,
    voices.friend: -22,
    voices.rescue: -15,
    chimes.shard: -15.5,
    chimes.checkpoint: -17,
    chimes.goal: -13.5,
    chimes.medal: -15,
    chimes.author_medal: -13,
    chimes.secret: -14.5,
    chimes.chain: -21,
    chimes.menu_move: -28,
    chimes.menu_select: -21,
    chimes.menu_back: -23,
}
# The commonest sounds have more takes, in files that end _2 and _3.
VARIED: list[Callable[..., Signal]] = [hero.jump, hero.land, hero.slam, hero.rebound, world.explosion, creatures.stomp]
TAKES = 3
LOOP_LOUDNESS_DB: dict[Callable[[], Signal], float] = {
    loops.motor: -31,
    loops.hole: -22,
    loops.current: -26,
    loops.wind: -27,
    loops.roll_ground: -32,
    loops.roll_wood: -31,
    loops.roll_metal: -32,
    loops.roll_glass: -33,
}


def at_loudness(sound: Signal, target_db: float) -> Signal:
    return limited(sound * gain(target_db - loudness_db(sound)), CEILING_DB)


def takes() -> Iterator[tuple[str, Callable[[], Signal], float]]:
    for make, target_db in ONE_SHOT_LOUDNESS_DB.items():
        yield make.__name__, make, target_db
    for varied in VARIED:
        for take in range(1, TAKES):
            yield f"{varied.__name__}_{take + 1}", partial(varied, take), ONE_SHOT_LOUDNESS_DB[varied]


def one_shots() -> Iterator[tuple[str, Signal]]:
    for name, make, target_db in takes():
        sound = filtered(filtered(make(), "high", RUMBLE_HZ), "low", HISS_HZ)
        sound = fade(sound, ATTACK_SECONDS, RELEASE_SHARE * len(sound) / SAMPLE_RATE)
        yield name, np.pad(at_loudness(sound, target_db), (round(LEAD_IN_SECONDS * SAMPLE_RATE), 0))


def endless() -> Iterator[tuple[str, Signal]]:
    for make, target_db in LOOP_LOUDNESS_DB.items():
        yield make.__name__, at_loudness(make(), target_db)
