"""The sounds of things in a level."""

import numpy as np

from ..synth import (
    Signal,
    decay,
    fade,
    filtered,
    glide,
    layered,
    noise,
    overdriven,
    saw,
    sine,
    struck,
    swept,
    timeline,
)


def clack(hz: float, ring_seconds: float) -> Signal:
    """Something hard and untuned being hit: wood, stone or a latch, by its pitch and ring."""
    time = timeline(6 * ring_seconds)
    modes = [(1, 1, ring_seconds), (1.62, 0.8, 0.7 * ring_seconds), (2.71, 0.5, 0.45 * ring_seconds)]
    contact = filtered(noise(time, round(hz)), "band", 3 * hz) * decay(time, 0.4 * ring_seconds)
    return fade(struck(time, hz, modes) + contact, 0.0005, ring_seconds)


def rubble(seconds: float, stones: int, seed: int) -> Signal:
    """Stones that fall thickly at first, then thin out."""
    random = np.random.default_rng(seed)
    starts = random.uniform(0, 0.92, stones) ** 1.6
    return layered(seconds, [(at * seconds, (1 - at) * clack(random.uniform(330, 1300), 0.008)) for at in starts])


def spring() -> Signal:
    time = timeline(0.5)
    wobble = sine(time, 17) * decay(time, 0.25)
    hz = glide(time, 150, 340, 0.11) * (1 + 0.17 * wobble)
    return swept(saw(time, hz), "low", glide(time, 650, 1250, 0.1) * 2 ** (0.6 * wobble), 4) * decay(time, 0.16)


def ratchet() -> Signal:
    """A see-saw winds up. The clicks are high, so that they are heard over the slam's impact."""
    clicks = [(0.02 + 0.024 * index, (0.7 + 0.1 * index) * clack(1500 + 170 * index, 0.004)) for index in range(4)]
    return layered(0.14, clicks)


def explosion(take: int = 0) -> Signal:
    """The second take is a sharper crack with more debris. The third is duller, and thuds twice."""
    crack_hz, darken_seconds, roar_seconds = [(5000, 0.11, 0.24), (6000, 0.07, 0.21), (3600, 0.15, 0.22)][take]
    boom_hz, stones, debris = [(170, 24, 0.2), (210, 34, 0.34), (140, 14, 0.2)][take]
    seed = [10, 68, 70][take]
    time = timeline(1.0)
    envelope = decay(time, roar_seconds) * (1 + [0, 0, 1.1][take] * np.exp(-(((time - 0.19) / 0.035) ** 2)))
    roar = swept(noise(time, seed), "low", glide(time, crack_hz, 420, darken_seconds)) * envelope
    boom = sine(time, glide(time, boom_hz, 46, 0.06)) * decay(time, 0.2)
    return filtered(overdriven(3 * roar + 0.8 * boom + debris * rubble(1.0, stones, seed + 1), 1.5), "low", 4500)


def fuse() -> Signal:
    time = timeline(0.38)
    sputter = np.abs(filtered(noise(time, 12), "low", 70))
    hiss = filtered(noise(time, 13), "band", 3400, 1.6) * (0.4 + 9 * sputter) * decay(time, 0.25)
    warning = sine(time, glide(time, 900, 1500, 0.2)) * decay(time, 0.12)
    return layered(0.38, [(0, 0.5 * clack(1300, 0.008)), (0, hiss + 0.2 * warning)])


def regrow() -> Signal:
    """A bubble swells and pops into place."""
    time = timeline(0.2)
    hz = 280 * 2 ** (time / 0.16)
    swell = fade((sine(time, hz) + 0.3 * sine(time, 2 * hz)) * (0.7 + 0.3 * sine(time, 32)), 0.002, 0.04)
    pop = fade(sine(time, glide(time, 600, 990, 0.01)) * decay(time, 0.03), 0.002, 0.02)
    return layered(0.3, [(0, 0.6 * swell), (0.17, pop)])


def crumble() -> Signal:
    time = timeline(0.55)
    dust = filtered(noise(time, 14), "band", 600) * decay(time, 0.16)
    return layered(0.55, [(0, clack(290, 0.025)), (0, 1.3 * dust + 0.7 * rubble(0.55, 36, 15))])


def knock() -> Signal:
    return layered(0.13, [(0, clack(345, 0.022)), (0, 0.4 * clack(190, 0.02))])


def swallow() -> Signal:
    """A whirl that spins faster as it falls, and a gulp."""
    time = timeline(0.6)
    hz = glide(time, 820, 70, 0.17) * (1 + 0.12 * sine(time, 9 + 45 * time))
    whirl = swept(saw(time, hz) + 0.35 * noise(time, 16), "low", 3 * hz + 200, 3) * decay(time, 0.28)
    gulp = overdriven(sine(time, glide(time, 480, 90, 0.04)) * decay(time, 0.05), 2)
    return layered(0.6, [(0, whirl), (0.37, 0.5 * fade(gulp, 0.004, 0.02))])


def portal() -> Signal:
    time = timeline(0.4)
    hz = glide(time, 330, 1320, 0.13) * (1 + 0.04 * sine(time, 28))
    shimmer = sine(time, hz) + 0.5 * sine(time, 1.5 * hz) + 0.4 * sine(time, 1.012 * hz)
    return (shimmer + swept(noise(time, 17), "band", 2 * hz, 4)) * decay(time, 0.13)


def switch() -> Signal:
    time = timeline(0.16)
    confirmation = fade(struck(time, 880, [(1, 0.6, 0.06), (1.5, 0.3, 0.05)]), 0.002, 0.02)
    return layered(0.21, [(0, 0.8 * clack(900, 0.007)), (0.05, clack(560, 0.012)), (0.05, confirmation)])


def door() -> Signal:
    """A latch, a servo and the stop at the end of its travel."""
    time = timeline(0.38)
    gears = saw(time, glide(time, 85, 150, 0.12)) * (0.8 + 0.2 * sine(time, 34)) + 0.15 * noise(time, 18)
    servo = fade(swept(gears, "low", glide(time, 600, 1300, 0.15), 3), 0.02, 0.06)
    return layered(0.5, [(0, 0.7 * clack(480, 0.012)), (0, 0.5 * servo), (0.34, clack(230, 0.026))])


def cycle() -> Signal:
    time = timeline(0.7)
    hz = glide(time, 105, 400, 0.25)
    engine = overdriven(saw(time, hz) + saw(time, 1.015 * hz, 0.3) + 0.5 * saw(time, 1.5 * hz), 1.2)
    return swept(engine, "low", 700 + 2400 * np.sin(np.pi * time / 0.7) ** 2, 2.5) * decay(time, 0.45)
