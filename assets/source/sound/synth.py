"""The raw material: oscillators, noise, envelopes and filters, each working on a whole array at once."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

Signal = NDArray[np.float64]
Band = Literal["low", "band", "high"]

SAMPLE_RATE = 32_000
HIGHEST_PARTIAL_HZ = 13_000
WAVETABLE_SAMPLES = 4096
SWEEP_FILTERS_PER_OCTAVE = 3


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decay(time: Signal, seconds: float) -> Signal:
    """Falls from 1, to 37% after `seconds`."""
    return np.exp(-time / seconds)


def glide(time: Signal, start: float, end: float, seconds: float) -> Signal:
    return end + (start - end) * decay(time, seconds)


def fade(signal: Signal, attack_seconds: float, release_seconds: float) -> Signal:
    """Brings both ends smoothly to zero, so that neither clicks."""
    time = np.arange(len(signal)) / SAMPLE_RATE
    ramp = np.minimum(time / attack_seconds, 1) * np.minimum(time[::-1] / release_seconds, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def cycles(time: Signal, hz: Signal | float) -> Signal:
    """Summing the frequency keeps the phase continuous while the pitch moves."""
    return np.cumsum(np.broadcast_to(hz, time.shape), dtype=np.float64) / SAMPLE_RATE


def sine(time: Signal, hz: Signal | float) -> Signal:
    return np.sin(2 * np.pi * cycles(time, hz))


@cache
def wavetable(harmonics: int, stride: int) -> Signal:
    spectrum = np.zeros(WAVETABLE_SAMPLES // 2 + 1, dtype=np.complex128)
    numbers = np.arange(1, harmonics + 1, stride)
    spectrum[numbers] = -1j / numbers
    return np.fft.irfft(spectrum) * WAVETABLE_SAMPLES / 4


def play_wavetable(time: Signal, hz: Signal | float, stride: int, phase: float) -> Signal:
    """Picks a table with no partial too high for the sample rate, so nothing aliases."""
    table = wavetable(int(HIGHEST_PARTIAL_HZ / np.max(hz)), stride)
    position = (cycles(time, hz) + phase) % 1 * WAVETABLE_SAMPLES
    return np.asarray(np.interp(position, np.arange(WAVETABLE_SAMPLES + 1), np.append(table, table[0])))


def saw(time: Signal, hz: Signal | float, phase: float = 0) -> Signal:
    return play_wavetable(time, hz, 1, phase)


def square(time: Signal, hz: Signal | float, phase: float = 0) -> Signal:
    return play_wavetable(time, hz, 2, phase)


def struck(time: Signal, hz: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck object. Each mode is (multiple of `hz`, strength, seconds of decay)."""
    total = np.zeros_like(time)
    for ratio, strength, seconds in modes:
        if hz * ratio < HIGHEST_PARTIAL_HZ:
            total += strength * np.sin(2 * np.pi * hz * ratio * time) * decay(time, seconds)
    return total


def noise(time: Signal, seed: int) -> Signal:
    return np.random.default_rng(seed).standard_normal(len(time))


def filtered(signal: Signal, band: Band, hz: float, resonance: float = 0.707) -> Signal:
    """A two-pole filter, 12 dB an octave."""
    warped = np.tan(np.pi * min(hz, HIGHEST_PARTIAL_HZ) / SAMPLE_RATE)
    width, squared = warped / resonance, warped**2
    zeros = {"low": [squared, 2 * squared, squared], "band": [width, 0, -width], "high": [1, -2, 1]}[band]
    return np.asarray(lfilter(zeros, [1 + width + squared, 2 * (squared - 1), 1 - width + squared], signal))


def swept(signal: Signal, band: Band, hz: Signal, resonance: float = 0.707) -> Signal:
    """A moving filter, as a crossfade along a bank of fixed ones: that needs no loop over samples."""
    position = np.log2(hz) * SWEEP_FILTERS_PER_OCTAVE
    total = np.zeros_like(signal)
    for index in range(int(position.min()), int(position.max()) + 2):
        weight = np.maximum(1 - np.abs(position - index), 0)
        total += weight * filtered(signal, band, 2 ** (index / SWEEP_FILTERS_PER_OCTAVE), resonance)
    return total


def overdriven(signal: Signal, drive: float) -> Signal:
    """Adds harmonics, which is how a small speaker conveys a note too low for it to play."""
    return np.tanh(signal * drive)


def layered(seconds: float, layers: Iterable[tuple[float, Signal]]) -> Signal:
    """Adds up (start in seconds, sound) pairs, cut to length."""
    total = np.zeros_like(timeline(seconds))
    for start, sound in layers:
        target = total[round(start * SAMPLE_RATE) :][: len(sound)]
        target += sound[: len(target)]
    return total
