"""Endless sounds. Every partial fits the loop a whole number of times, so there is no seam."""

from collections.abc import Iterable

import numpy as np

from ..music.space import add_wrapped, filtered_loop
from ..synth import SAMPLE_RATE, Signal, fade, noise, sine, struck, timeline
from .world import clack

MOTOR_SECONDS = 1.0
HOLE_SECONDS = 2.0
CURRENT_SECONDS = 1.5
WIND_SECONDS = 1.5
ROLL_SECONDS = 1.0
TYRE_MUFFLE_HZ = 2600


def noise_band(time: Signal, hz: float, octaves: float, seed: int) -> Signal:
    """A band of noise. It is shaped in the spectrum, where a filter has no start or end."""
    spectrum = np.fft.rfft(noise(time, seed))
    bins_hz = np.maximum(np.fft.rfftfreq(len(time), time[1]), 1)
    band = np.fft.irfft(spectrum * np.exp(-((np.log2(bins_hz / hz) / octaves) ** 2)))
    return np.asarray(band / band.std())


def tones(time: Signal, strengths: dict[float, float]) -> Signal:
    """Each partial starts at its own phase, or they would all peak together and buzz."""
    waves = [strength * np.sin(2 * np.pi * hz * time + hz**2) for hz, strength in strengths.items()]
    return np.asarray(np.sum(waves, axis=0))


def scattered(time: Signal, layers: Iterable[tuple[float, Signal]]) -> Signal:
    """Adds up (start in seconds, sound) pairs. What rings past the end is heard at the start."""
    loop = np.zeros_like(time)
    for start, sound in layers:
        add_wrapped(loop, round(start * SAMPLE_RATE) % len(loop), sound)
    return loop


def uneven(time: Signal, count: int, slack: float, seed: int) -> list[tuple[float, float]]:
    """Evenly spaced moments, each late by up to `slack` of a space, and for each a random share from 0 to 1."""
    lateness, shares = np.random.default_rng(seed).random((2, count))
    return list(zip((np.arange(count) + slack * lateness) * len(time) / SAMPLE_RATE / count, shares))


def muffled(loop: Signal) -> Signal:
    return filtered_loop(filtered_loop(loop, "low", TYRE_MUFFLE_HZ), "low", TYRE_MUFFLE_HZ)


def motor() -> Signal:
    """Strong upper partials keep it audible on a phone even when it is pitched down."""
    time = timeline(MOTOR_SECONDS)
    hum = tones(time, {140: 0.7, 280: 0.7, 283: 0.12, 420: 0.5, 560: 0.4, 562: 0.1, 700: 0.2, 840: 0.22, 1120: 0.08})
    return np.asarray(hum * (1 + 0.07 * sine(time, 14)) + 0.04 * noise_band(time, 800, 0.8, 20))


def hole() -> Signal:
    """Pairs of partials that beat slowly, a tritone above them, and wind that circles between two bands."""
    time = timeline(HOLE_SECONDS)
    drone = tones(time, {55: 0.5, 110: 0.5, 111: 0.25, 165: 0.35, 166.5: 0.2})
    moan = tones(time, {311: 0.35, 313: 0.2, 440: 0.3, 466: 0.14, 622: 0.2})
    turn = 0.4 * sine(time, 1)
    gusts = 0.3 * (0.6 + turn) * noise_band(time, 380, 0.5, 21) + 0.2 * (0.6 - turn) * noise_band(time, 720, 0.5, 22)
    return drone + moan + gusts


def current() -> Signal:
    """Rushing air, with a faint whistle. Played slower, it is water."""
    time = timeline(CURRENT_SECONDS)
    gust = sine(time, 1 / CURRENT_SECONDS)
    rush = (1 + 0.15 * gust) * noise_band(time, 620, 1.0, 23) + 0.4 * (1 - 0.25 * gust) * noise_band(
        time, 1500, 0.6, 24
    )
    return np.asarray(rush + 0.3 * noise_band(time, 1040, 0.06, 25))


def wind() -> Signal:
    """Air that buffets the hero at speed. It has no whistle, so that it is not taken for a current."""
    time = timeline(WIND_SECONDS)
    buffet = noise_band(time, 11, 0.9, 80)
    body = (1 + 0.25 * buffet) * noise_band(time, 330, 1.1, 81)
    return np.asarray(body + 0.7 * (1 + 0.12 * buffet) * noise_band(time, 1200, 0.95, 82))


def roll_ground() -> Signal:
    """Grit crunches under the tyre."""
    time = timeline(ROLL_SECONDS)
    grains = [(at, (0.3 + size) * clack(1500 - 1000 * size, 0.0016)) for at, size in uneven(time, 110, 2, 83)]
    tyre = (1 + 0.3 * noise_band(time, 25, 0.8, 84)) * noise_band(time, 300, 1.0, 85)
    return muffled(scattered(time, grains)) + 0.2 * tyre


def roll_wood() -> Signal:
    """A hollow rumble, and a knock at each joint between boards."""
    time = timeline(ROLL_SECONDS)
    joints = [(at, (1 - 0.3 * size) * clack(400 - 110 * size, 0.014)) for at, size in uneven(time, 9, 0.18, 86)]
    hollow = noise_band(time, 215, 0.2, 87) + 0.8 * noise_band(time, 390, 0.18, 88)
    return muffled(scattered(time, joints)) + 0.13 * hollow + 0.05 * noise_band(time, 760, 0.6, 89)


def roll_metal() -> Signal:
    """The ribs of a steel plate buzz, and the plate rings."""
    time = timeline(ROLL_SECONDS)
    modes = [(1, 1, 0.02), (1.59, 0.8, 0.02), (2.76, 0.6, 0.012), (3.93, 0.4, 0.008)]
    ribs = [
        (at, (0.6 + 0.4 * size) * fade(struck(timeline(0.1), 690 + 30 * size, modes), 0.001, 0.03))
        for at, size in uneven(time, 24, 0.08, 90)
    ]
    plate = tones(time, {437: 0.5, 440: 0.25, 1123: 0.35, 1128: 0.2, 1871: 0.18, 2533: 0.08})
    return scattered(time, ribs) + 0.45 * plate + 0.12 * noise_band(time, 300, 0.7, 91)


def roll_glass() -> Signal:
    """A smooth hiss, and the thin singing of a wet finger on a rim."""
    time = timeline(ROLL_SECONDS)
    rim = tones(time, {1245: 0.5, 1248: 0.2, 1975: 0.4, 1980: 0.2, 3110: 0.14})
    return rim + 0.5 * noise_band(time, 2500, 0.55, 92) + 0.2 * noise_band(time, 650, 0.7, 93)
