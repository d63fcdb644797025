"""Measuring loudness, and keeping peaks down."""

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from .synth import SAMPLE_RATE, Signal, filtered, gain

SILENCE = 1e-9
EAR_WINDOW_SECONDS = 0.1
SMALL_SPEAKER_HZ = 250
PRESENCE_HZ = 3000
LIMITER_SECONDS = 0.012


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, SILENCE)))


def rms_db(signal: Signal) -> float:
    return decibels(np.sqrt(np.mean(signal**2)))


def peak_db(signal: Signal) -> float:
    return decibels(np.abs(signal).max())


def loudness_db(signal: Signal) -> float:
    """The loudest tenth of a second, without the bass a phone drops and with the range the ear favours lifted."""
    heard = filtered(signal, "high", SMALL_SPEAKER_HZ)
    heard += 0.6 * filtered(heard, "band", PRESENCE_HZ)
    power = uniform_filter1d(heard**2, round(EAR_WINDOW_SECONDS * SAMPLE_RATE), mode="constant")
    return decibels(np.sqrt(power.max()))


def limited(signal: Signal, ceiling_db: float) -> Signal:
    """Turns every channel down smoothly around each peak. It looks across the ends, so a loop stays a loop."""
    window = round(LIMITER_SECONDS * SAMPLE_RATE) | 1
    peaks = np.abs(np.atleast_2d(signal)).max(axis=0)
    needed = gain(ceiling_db) / np.maximum(peaks, gain(ceiling_db))
    return np.asarray(signal * uniform_filter1d(minimum_filter1d(needed, window, mode="wrap"), window, mode="wrap"))
