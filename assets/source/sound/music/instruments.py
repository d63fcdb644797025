"""Pitched instruments. Each takes a pitch in hertz and the seconds for which the note is held."""

import numpy as np

from ..synth import (
    Signal,
    decay,
    fade,
    filtered,
    glide,
    noise,
    overdriven,
    saw,
    sine,
    square,
    struck,
    swept,
    timeline,
)

VIBRATO_HZ = 5.3
VIBRATO_ONSET_SECONDS = 0.5


def vibrato(time: Signal, hz: float, depth: float) -> Signal:
    """It grows as the note is held, as a player's does."""
    return np.asarray(hz * (1 + depth * np.minimum(time / VIBRATO_ONSET_SECONDS, 1) ** 2 * sine(time, VIBRATO_HZ)))


def ensemble(time: Signal, hz: Signal | float, detune: float) -> Signal:
    """Five saws, slightly out of tune. The middle one is strongest, so that their beating never hollows a note."""
    phases = np.random.default_rng(round(np.max(hz))).random(4)
    others = [saw(time, hz * (1 + detune * side), phase) for side, phase in zip((-1, -0.4, 0.5, 0.9), phases)]
    return np.asarray(saw(time, hz) + 0.4 * np.sum(others, axis=0))


def bell(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 1.4)
    modes = [(1, 1, 0.7), (1.003, 0.25, 0.9), (2, 0.3, 0.45), (3.01, 0.14, 0.25), (4.2, 0.12, 0.1), (6.8, 0.06, 0.04)]
    return fade(struck(time, hz, modes), 0.002, 1.3)


def marimba(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.3)
    modes = [(1, 1, 0.24), (2, 0.2, 0.12), (3.98, 0.35, 0.05), (9.2, 0.1, 0.012)]
    return fade(struck(time, hz, modes), 0.0015, 0.25)


def string_modes(ring_seconds: float) -> list[tuple[float, float, float]]:
    """A string plucked near one end, whose high partials die first."""
    return [(n, np.sin(np.pi * n * 0.17) / n**1.2, ring_seconds / n**0.8) for n in range(1, 17)]


def harp(hz: float, seconds: float) -> Signal:
    return fade(struck(timeline(seconds + 0.8), hz, string_modes(0.7)), 0.003, 0.7)


def pluck(hz: float, seconds: float) -> Signal:
    return fade(struck(timeline(seconds + 0.06), hz, string_modes(0.22)), 0.001, 0.1)


def electric_piano(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.3)
    tone = np.sin(2 * np.pi * hz * time + glide(time, 1.9, 0.5, 0.25) * sine(time, hz))
    return fade(tone * decay(time, 0.9) + struck(time, hz, [(7, 0.1, 0.05)]), 0.002, 0.3)


def flute(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.08)
    pitch = vibrato(time, hz, 0.007)
    tone = sine(time, pitch) + 0.3 * sine(time, 2 * pitch) + 0.13 * sine(time, 3 * pitch)
    breath = filtered(noise(time, 30), "band", 3 * hz, 2) * glide(time, 0.22, 0.05, 0.06)
    return fade((tone + breath) * glide(time, 1, 0.7, 0.8), 0.045, 0.14)


def reed(hz: float, seconds: float) -> Signal:
    """Scoops up to each note. Two fixed resonances give it a nasal voice."""
    time = timeline(seconds + 0.03)
    pitch = vibrato(time, hz, 0.011) * glide(time, 0.965, 1, 0.025)
    buzz = square(time, pitch) + 0.6 * saw(time, pitch) + 0.05 * noise(time, 31)
    voice = 0.5 * buzz + 1.2 * filtered(buzz, "band", 850, 3) + 1.6 * filtered(buzz, "band", 1900, 4)
    return fade(filtered(voice, "low", 3800) * glide(time, 1, 0.75, 0.2), 0.018, 0.06)


def horn(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.1)
    swell = 900 + 2600 * (1 - decay(time, 0.05)) * glide(time, 1, 0.5, 0.4)
    return fade(swept(ensemble(time, vibrato(time, hz, 0.005), 0.004), "low", swell), 0.025, 0.16)


def saw_lead(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.04)
    pitch = vibrato(time, hz, 0.009) * glide(time, 0.98, 1, 0.015)
    tone = ensemble(time, pitch, 0.006) + 0.5 * square(time, pitch / 2)
    return fade(swept(tone, "low", glide(time, 5000, 2400, 0.2), 1.1), 0.006, 0.08)


def synth_pluck(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.1)
    tone = saw(time, hz) + 0.6 * square(time, 1.004 * hz)
    return fade(swept(tone, "low", glide(time, 5500, 700, 0.06), 2) * decay(time, 0.13), 0.002, 0.08)


def warm_pad(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.45)
    return fade(filtered(ensemble(time, hz, 0.005), "low", 1100), 0.35, 0.6)


def strings(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.2)
    return fade(swept(ensemble(time, hz, 0.008), "low", glide(time, 1300, 4200, 0.8)), 0.1, 0.3)


def choir(hz: float, seconds: float) -> Signal:
    """Three resonances that make the vowel "ah"."""
    time = timeline(seconds + 0.35)
    voices = ensemble(time, vibrato(time, hz, 0.005), 0.009)
    vowel = filtered(voices, "band", 700, 3) + 0.7 * filtered(voices, "band", 1150, 5)
    return fade(vowel + 0.4 * filtered(voices, "band", 2800, 6), 0.25, 0.45)


def power_chord(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.03)
    fifth = filtered(saw(time, hz) + saw(time, 1.498 * hz, 0.3), "low", 1200) * decay(time, 0.4)
    return fade(filtered(overdriven(fifth, 5), "low", 2400), 0.004, 0.07)


def round_bass(hz: float, seconds: float) -> Signal:
    time = timeline(seconds + 0.03)
    modes = [(1, 1, 1.3), (2, 0.6, 0.7), (3, 0.35, 0.35), (4, 0.22, 0.2), (5, 0.14, 0.12), (7, 0.07, 0.06)]
    return fade(struck(time, hz, modes), 0.006, 0.07)


def saw_bass(hz: float, seconds: float) -> Signal:
    time = timeline(seconds)
    tone = swept(saw(time, hz), "low", glide(time, 2200, 480, 0.07), 1.8)
    return fade(overdriven(tone + 0.25 * sine(time, hz), 1.4), 0.003, 0.025)
