"""Endless sounds. Every partial fits the loop a whole number of times, so there is no seam."""

import numpy as np

from ..synth import Signal, noise, sine, timeline

MOTOR_SECONDS = 1.0
HOLE_SECONDS = 2.0
CURRENT_SECONDS = 1.5


def wind(time: Signal, hz: float, octaves: float, seed: int) -> Signal:
    """A band of noise. It is shaped in the spectrum, where a filter has no start or end."""
    spectrum = np.fft.rfft(noise(time, seed))
    bins_hz = np.maximum(np.fft.rfftfreq(len(time), time[1]), 1)
    band = np.fft.irfft(spectrum * np.exp(-((np.log2(bins_hz / hz) / octaves) ** 2)))
    return np.asarray(band / band.std())


def tones(time: Signal, strengths: dict[float, float]) -> Signal:
    """Each partial starts at its own phase, or they would all peak together and buzz."""
    waves = [strength * np.sin(2 * np.pi * hz * time + hz**2) for hz, strength in strengths.items()]
    return np.asarray(np.sum(waves, axis=0))


def motor() -> Signal:
    """Strong upper partials keep it audible on a phone even when it is pitched down."""
    time = timeline(MOTOR_SECONDS)
    hum = tones(time, {140: 0.7, 280: 0.7, 283: 0.12, 420: 0.5, 560: 0.4, 562: 0.1, 700: 0.2, 840: 0.22, 1120: 0.08})
    return np.asarray(hum * (1 + 0.07 * sine(time, 14)) + 0.04 * wind(time, 800, 0.8, 20))


def hole() -> Signal:
    """Pairs of partials that beat slowly, a tritone above them, and wind that circles between two bands."""
    time = timeline(HOLE_SECONDS)
    drone = tones(time, {55: 0.5, 110: 0.5, 111: 0.25, 165: 0.35, 166.5: 0.2})
    moan = tones(time, {311: 0.35, 313: 0.2, 440: 0.3, 466: 0.14, 622: 0.2})
    turn = 0.4 * sine(time, 1)
    gusts = 0.3 * (0.6 + turn) * wind(time, 380, 0.5, 21) + 0.2 * (0.6 - turn) * wind(time, 720, 0.5, 22)
    return drone + moan + gusts


def current() -> Signal:
    """Rushing air, with a faint whistle. Played slower, it is water."""
    time = timeline(CURRENT_SECONDS)
    gust = sine(time, 1 / CURRENT_SECONDS)
    rush = (1 + 0.15 * gust) * wind(time, 620, 1.0, 23) + 0.4 * (1 - 0.25 * gust) * wind(time, 1500, 0.6, 24)
    return np.asarray(rush + 0.3 * wind(time, 1040, 0.06, 25))
