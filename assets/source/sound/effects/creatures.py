"""Creatures, cannons and hearts. They are tin and glass, where the hero is rubber."""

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
    square,
    struck,
    swept,
    timeline,
)
from .chimes import glass
from .world import clack, explosion, rubble

# The untuned modes of a small metal bowl: (multiple of its pitch, strength, seconds of decay).
TIN = [(1, 1, 0.06), (2.32, 0.6, 0.04), (3.9, 0.3, 0.02)]


def stomp(take: int = 0) -> Signal:
    """A bonk on a tin shell, which springs back."""
    shell_hz, contact_hz, bounce_at = [(620, 300, 0.015), (700, 260, 0.024), (545, 360, 0.009)][take]
    start_hz, end_hz, wobble_hz = [(210, 520, 30), (190, 480, 23), (235, 590, 38)][take]
    time = timeline(0.2)
    hz = glide(time, start_hz, end_hz, 0.06) * (1 + 0.1 * sine(time, wobble_hz))
    bounce = (sine(time, hz) + 0.4 * sine(time, 2 * hz)) * decay(time, 0.07)
    shell = struck(time, shell_hz, TIN)
    return layered(0.2, [(0, 0.8 * shell), (0, 0.5 * clack(contact_hz, 0.01)), (bounce_at, bounce)])


def flip() -> Signal:
    """A bowl is tossed, and rattles to rest."""
    time = timeline(0.12)
    toss = swept(noise(time, 30), "band", glide(time, 600, 2200, 0.06), 3)
    rattles = [(0.0, 1.0, 520), (0.11, 0.7, 690), (0.18, 0.5, 610), (0.225, 0.35, 720)]
    clinks = [(at, strength * fade(struck(time, hz, TIN), 0.001, 0.05)) for at, strength, hz in rattles]
    return layered(0.34, [(0, 0.8 * fade(toss, 0.02, 0.06)), *clinks])


def notice() -> Signal:
    """Two buzzing pips a tritone apart, which no reward uses."""
    time = timeline(0.075)

    def pip(hz: float) -> Signal:
        return fade(filtered(square(time, glide(time, 0.85 * hz, hz, 0.01)), "low", 3400), 0.003, 0.03)

    return layered(0.17, [(0, 0.7 * pip(740)), (0.07, pip(1047))])


def charge() -> Signal:
    """A whine that climbs and flutters ever faster, for the half second before a shot."""
    time = timeline(0.5)
    hz = 190 * 2 ** (time / 0.24)
    flutter = 0.7 + 0.3 * sine(time, 14 + 60 * time)
    return swept(saw(time, hz), "low", 2.5 * hz, 3) * flutter * (0.25 + 1.5 * time)


def fire() -> Signal:
    """The hollow thump of a tube. It is much shorter than a blast, so that the two are told apart."""
    time = timeline(0.26)
    thump = overdriven(sine(time, glide(time, 520, 95, 0.022)) * decay(time, 0.06), 2.5)
    tube = filtered(noise(time, 31), "band", 410, 7) * decay(time, 0.07)
    puff = swept(noise(time, 32), "low", glide(time, 4200, 700, 0.03)) * decay(time, 0.045)
    return 0.7 * thump + 2.5 * tube + 0.7 * puff


def pop() -> Signal:
    time = timeline(0.12)
    bubble = sine(time, glide(time, 1500, 380, 0.014)) * decay(time, 0.028)
    fizz = filtered(noise(time, 33), "band", 2600, 1.5) * decay(time, 0.03)
    return bubble + 0.55 * fizz


def hit() -> Signal:
    """Thick glass cracks, and the machine behind it groans."""
    time = timeline(0.55)
    thump = overdriven(sine(time, glide(time, 240, 60, 0.04)) * decay(time, 0.1), 3)
    crack = filtered(noise(time, 34), "band", 2400) * decay(time, 0.03)
    ring = struck(time, 830, [(1, 1, 0.16), (1.41, 0.7, 0.12), (2.76, 0.4, 0.07)])
    hz = glide(time, 230, 110, 0.25) * (1 + 0.05 * sine(time, 19))
    groan = fade(swept(saw(time, hz), "low", 5 * hz, 3) * decay(time, 0.22), 0.06, 0.1)
    return overdriven(0.6 * thump + crack + 0.5 * ring + 0.55 * groan, 1.3)


def downfall() -> Signal:
    """A heart's last hit: it shatters, the machine runs down, and three blasts tear it apart."""
    time = timeline(1.3)
    hz = glide(time, 520, 45, 0.45) * (1 + 0.07 * sine(time, glide(time, 22, 5, 0.5)))
    wail = fade(swept(saw(time, hz), "low", 4 * hz + 200, 3) * decay(time, 0.7), 0.03, 0.4)
    splinters = [
        (0.03 + 0.055 * index, 0.3 * glass(hz, 0.3)) for index, hz in enumerate([2350, 1760, 2090, 1400, 1170])
    ]
    blast = fade(explosion(), 0.001, 0.3)
    blasts = [(0, 0.7 * blast), (0.3, 0.55 * blast), (0.6, 0.9 * blast)]
    return layered(1.6, [(0, hit()), (0, 0.5 * wail), (0.6, 0.15 * rubble(1.0, 20, 35)), *splinters, *blasts])


def roar() -> Signal:
    """A boss wakes. Its engine is too low for a phone, so two resonances open and close on it like a jaw."""
    time = timeline(1.5)
    jaw = np.interp(time, [0, 0.1, 0.35, 0.9, 1.5], [0, 0.2, 1, 0.8, 0])
    hz = (52 + 46 * jaw) * (1 + 0.6 * filtered(noise(time, 72), "low", 30))
    engine = saw(time, hz) + 0.8 * saw(time, 1.414 * hz, 0.3) + 0.6 * square(time, hz / 2) + 0.18 * noise(time, 73)
    rattle = sine(time, 17 + 14 * jaw)
    engine *= 0.65 + 0.35 * rattle
    throat = swept(engine, "band", 360 + 420 * jaw, 4) + 0.9 * swept(engine, "band", 850 + 650 * jaw, 5)
    growl = overdriven(filtered(throat + 0.15 * engine, "high", 200), 6) * (0.45 + 0.55 * jaw)
    growl = filtered(growl + 0.3 * filtered(engine, "low", 220), "low", 2600) * (0.8 + 0.2 * rattle)
    scrape = sine(time, 11 * hz) * sine(time, 4.3 * hz) * jaw**2
    gears = [(0.95 + 0.05 * tooth + 0.008 * tooth**2, 0.3 * clack(620 - 45 * tooth, 0.01)) for tooth in range(6)]
    return layered(1.5, [(0, 0.6 * clack(310, 0.035)), (0, fade(growl + 0.14 * scrape, 0.08, 0.2)), *gears])


def gyre_opens() -> Signal:
    """The sky rips for most of a second and bursts. Then it whirls down to the tritone of a black hole's drone."""
    time = timeline(0.8)
    strain = time / 0.8
    threads = np.maximum(saw(time, 18 + 70 * strain**2 + 250 * filtered(noise(time, 74), "low", 40)), 0) ** 3
    rip = swept(noise(time, 75) * (0.15 + 3 * threads), "band", 450 * 6**strain, 2.5)
    whine = sine(time, 311 * 3**strain) + sine(time, 440 * 3**strain)
    tear = fade((rip + 0.12 * whine) * (0.15 + strain**1.5), 0.05, 0.04)

    time = timeline(2.2)
    turn = sine(time, glide(time, 8, 2, 0.7))
    fall = glide(time, 2.6, 1, 0.35) * (1 + 0.025 * turn)
    moan = sine(time, 311 * fall) + 0.8 * sine(time, 440 * fall) + 0.4 * sine(time, 622 * fall)
    drone = filtered(overdriven(saw(time, 55 * fall) + saw(time, 55.6 * fall), 2), "low", 700)
    gale = swept(noise(time, 76), "band", 520 * fall * 2 ** (0.5 * turn), 4)
    whirl = fade((0.26 * moan + 0.25 * drone + 1.8 * gale) * (1 + 0.25 * turn) * decay(time, 2.2), 0.1, 0.3)
    burst = fade(explosion(2), 0.001, 0.4)
    return filtered(layered(3.0, [(0, 1.2 * tear), (0.8, 0.65 * burst), (0.8, whirl)]), "low", 3600)
