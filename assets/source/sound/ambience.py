"""Each world's own noises, as a stereo loop to play under its music. Any pitch in one belongs to that music's key."""

from collections.abc import Callable, Iterable

import numpy as np

from .effects.loops import noise_band, scattered, tones, uneven
from .effects.world import clack, rubble
from .levels import limited, rms_db
from .music.instruments import bell
from .music.mixer import TARGET_RMS_DB
from .music.space import filtered_loop, panned, reverb
from .pitch import frequency, note_number
from .synth import Signal, decay, fade, filtered, gain, glide, layered, noise, saw, sine, swept, timeline

SECONDS = 20
TIME = timeline(SECONDS)
BED_RMS_DB = TARGET_RMS_DB - 12
CEILING_DB = -14
RUMBLE_HZ = 40
HISS_HZ = 5500
# How far to each side a sound may be placed.
WIDTH = 0.7

# A start in seconds, a pan and a sound.
Event = tuple[float, float, Signal]


def wave(turns: int, phase: float = 0) -> Signal:
    """Swings between -1 and 1 so many times in the loop. The phase is a share of one turn."""
    return np.sin(2 * np.pi * (turns * TIME / SECONDS + phase))


def drift(seed: int) -> Signal:
    """Wanders slowly, within -1 and 1."""
    phases = np.random.default_rng(seed).random(4)
    total = np.sum([wave(turns, phase) / turns**0.6 for turns, phase in zip((2, 3, 5, 8), phases)], axis=0)
    return np.asarray(total / np.abs(total).max())


def air(hz: float, octaves: float, gustiness: float, seed: int) -> Signal:
    """A band of noise that swells, and wanders from side to side."""
    return panned(noise_band(TIME, hz, octaves, seed) * 2 ** (gustiness * drift(seed)), 0.4 * drift(seed + 1))


def placed(events: Iterable[Event], distance: float) -> Signal:
    """Pans each sound, and sends `distance` of it to a large space."""
    stereo = [(at, panned(sound, pan)) for at, pan, sound in events]
    dry = np.stack([scattered(TIME, [(at, sound[side]) for at, sound in stereo]) for side in range(2)])
    return np.asarray(dry + distance * reverb(dry.sum(axis=0), 2.5))


def sprinkled(count: int, make: Callable[[float], Signal], seed: int) -> list[Event]:
    """Sounds at uneven times, places and strengths, each made from a random share between 0 and 1."""
    pans, strengths = np.random.default_rng(seed + 1).random((2, count))
    return [
        (at, WIDTH * (2 * pan - 1), (0.25 + 0.75 * strength**2) * make(share))
        for (at, share), pan, strength in zip(uneven(TIME, count, 2, seed), pans, strengths)
    ]


def birdsong(contour_hz: list[int], seconds: float, repeats: int, fall: float) -> Signal:
    """One whistled syllable, repeated. Each is lower by the share `fall`, and the middle ones are loudest."""
    time = timeline(seconds)
    hz = np.interp(time, np.linspace(0, seconds, len(contour_hz)), contour_hz) * (1 + 0.015 * sine(time, 70))
    syllables = []
    for index in range(repeats):
        whistle = fade(sine(time, hz * (1 - fall) ** index), 0.3 * seconds, 0.5 * seconds)
        syllables.append((1.5 * seconds * index, np.sin(np.pi * (index + 1) / (repeats + 1)) * whistle))
    return layered(1.5 * seconds * repeats, syllables)


def dawn() -> Signal:
    """A breeze in the leaves, four birds that each keep to one tree, and a dove."""
    finch, tit, wren, thrush = [4100, 3300, 2700], [3700, 3800, 2800, 2750], [3000, 4300], [1900, 2700, 2200, 3100]
    birds: list[Event] = [
        (0.8, -0.6, birdsong(finch, 0.06, 9, 0.025)),
        (3.4, 0.6, 0.6 * birdsong(tit, 0.22, 3, 0)),
        (5.9, 0.15, 0.8 * birdsong(thrush, 0.19, 2, -0.06)),
        (7.1, -0.25, 0.35 * birdsong(wren, 0.035, 15, 0.004)),
        (10.3, -0.6, 0.8 * birdsong(finch, 0.065, 7, 0.035)),
        (11.6, 0.6, 0.5 * birdsong(tit, 0.21, 4, 0.005)),
        (13.9, -0.4, 0.4 * birdsong([470, 590, 560, 500], 0.36, 3, 0.03)),
        (16.2, 0.15, 0.7 * birdsong(thrush, 0.16, 3, 0.05)),
        (18.3, -0.25, 0.3 * birdsong(wren, 0.04, 10, -0.008)),
    ]
    return 0.75 * air(380, 1.1, 0.7, 100) + 0.18 * air(1700, 0.9, 1.3, 100) + 3.5 * placed(birds, 0.9)


def ember() -> Signal:
    """The ground rumbles, embers crackle, a vent breathes, and stones fall far off."""

    def spark(size: float) -> Signal:
        time = timeline(0.03)
        snap = filtered(noise(time, round(1000 * size)), "band", 2800 - 1800 * size, 2)
        return fade(snap * decay(time, 0.002 + 0.003 * size), 0.0003, 0.01)

    time = timeline(2.6)
    vent = fade(swept(noise(time, 110), "band", glide(time, 1700, 700, 1.2), 2), 0.6, 1.8)
    far: list[Event] = [
        (3.5, -0.5, 1.6 * filtered(rubble(1.8, 22, 111), "low", 1200)),
        (9.0, 0.5, 2.2 * vent),
        (15.2, 0.3, 2.4 * clack(130, 0.09)),
        (15.3, 0.4, 1.2 * filtered(rubble(1.4, 14, 112), "low", 1000)),
    ]
    rumble = 0.65 * air(90, 0.7, 0.6, 113) + 0.7 * air(310, 0.9, 0.6, 115) * (1 + 0.25 * noise_band(TIME, 7, 1, 117))
    return rumble + 12 * placed(sprinkled(70, spark, 118), 0.1) + placed(far, 1.5)


def neon() -> Signal:
    """Signs hum on F sharp over the wash of a city, and cars pass a few streets away."""

    def car(hz: float, seconds: float, direction: int) -> Signal:
        time = timeline(seconds)
        along = np.tanh(5 * (time / seconds - 0.5))
        nearness = 1 - along**2
        engine = filtered(saw(time, hz * (1 - 0.08 * along)), "low", 600)
        tyres = filtered(swept(noise(time, round(hz)), "band", 500 + 600 * nearness, 1.5), "low", 1500)
        return panned(fade((0.5 * engine + 2.5 * tyres) * nearness, 0.5, 0.5), WIDTH * direction * along)

    cars = [(0.5, car(118, 6, 1)), (7.5, 0.55 * car(205, 3.5, -1)), (12.0, 0.8 * car(84, 7, -1))]
    traffic = np.stack([scattered(TIME, [(at, sound[side]) for at, sound in cars]) for side in range(2)])
    hum = tones(TIME, {92.5: 0.5, 185: 0.5, 185.3: 0.2, 277.5: 0.3, 370: 0.25, 555: 0.12, 740: 0.08, 1110: 0.04})
    time = timeline(0.45)
    horn = fade(filtered(saw(time, 370) + saw(time, 440), "low", 900), 0.04, 0.15)
    horns = placed([(6.1, 0.6, 0.2 * horn), (6.65, 0.6, 0.25 * horn), (17.8, -0.6, 0.15 * horn)], 4)
    return panned(hum * (1 + 0.2 * drift(120)), -0.1) + 0.6 * air(260, 1.3, 0.3, 121) + 2.6 * traffic + horns


def gyre() -> Signal:
    """A drone on C that beats slowly, and a moan that climbs and sinks through seven bands as it circles."""
    drone = tones(TIME, {65.4: 0.7, 65.55: 0.3, 130.8: 0.5, 131.05: 0.3, 196: 0.3, 196.1: 0.2, 261.6: 0.14})
    height = 3 + 2.3 * wave(3) + 0.9 * wave(2, 0.2)
    bands = [
        np.exp(-((height - band) ** 2)) * 0.9**band * noise_band(TIME, 230 * 1.26**band, 0.2, 130 + band)
        for band in range(7)
    ]
    swirl = panned(np.sum(bands, axis=0), WIDTH * wave(3, 0.25))
    return panned(drone, 0) + 1.3 * swirl + 0.45 * air(170, 1.2, 0.6, 138)


def beyond() -> Signal:
    """Thin high air, a stream, and wind chimes in E that stir with each gust."""

    def bubble(size: float) -> Signal:
        time = timeline(0.05 + 0.04 * size)
        hz = 1500 * 0.35**size * (1 + 0.5 * time / time[-1])
        return fade(sine(time, hz) * decay(time, 0.014 + 0.014 * size), 0.004, 0.02)

    random = np.random.default_rng(140)
    rods = [bell(frequency(note_number(name)), 1.2) for name in ("B5", "E6", "F#6", "G#6", "B6", "C#7")]
    chimes: list[Event] = []
    for gust_at, strikes in [(1.0, 5), (7.2, 3), (11.5, 6), (17.0, 2)]:
        moments = gust_at + np.cumsum(random.uniform(0.08, 0.55, strikes))
        for at, rod in zip(moments, random.permutation(len(rods))):
            chimes.append((at, 0.1 + 0.1 * rod, random.uniform(0.4, 1) * rods[rod]))
    stream = 2.2 * placed(sprinkled(330, bubble, 141), 0.4) + 0.45 * air(700, 1.0, 0.15, 143)
    return stream + 0.4 * air(2300, 0.7, 0.9, 145) + 1.7 * placed(chimes, 1)


BEDS = {f"ambience_{make.__name__}": make for make in (dawn, ember, neon, gyre, beyond)}


def mastered(bed: Signal) -> Signal:
    bed = filtered_loop(filtered_loop(bed, "high", RUMBLE_HZ), "low", HISS_HZ)
    return limited(bed * gain(BED_RMS_DB - rms_db(bed)), CEILING_DB)
