"""Percussion. Each is an instrument like any other, but most ignore the pitch or the length they are given."""

from ..synth import Signal, decay, fade, filtered, glide, noise, overdriven, sine, struck, swept, timeline


def kick(_hz: float, _seconds: float) -> Signal:
    time = timeline(0.28)
    body = overdriven(sine(time, glide(time, 210, 52, 0.022)) * decay(time, 0.085), 1.8)
    beater = filtered(noise(time, 40), "band", 2200) * decay(time, 0.006)
    return fade(body + 0.35 * beater, 0.001, 0.08)


def tom(hz: float, _seconds: float) -> Signal:
    time = timeline(0.55)
    pitch = glide(time, 1.6 * hz, hz, 0.025)
    head = sine(time, pitch) * decay(time, 0.13) + 0.5 * sine(time, 2.3 * pitch) * decay(time, 0.06)
    stick = filtered(noise(time, 41), "band", 900) * decay(time, 0.025)
    return fade(overdriven(head + 0.9 * stick, 1.5), 0.001, 0.2)


def snare(_hz: float, _seconds: float) -> Signal:
    time = timeline(0.28)
    wires = filtered(noise(time, 42), "band", 2800, 0.5) * decay(time, 0.06)
    return fade(overdriven(wires + struck(time, 190, [(1, 0.7, 0.045), (1.75, 0.4, 0.03)]), 1.5), 0.001, 0.08)


def gated_snare(hz: float, seconds: float) -> Signal:
    """A large room, cut off short."""
    hit = snare(hz, seconds)
    time = timeline(0.28)
    room = filtered(noise(time, 43), "band", 1700, 0.6) * decay(time, 0.25)
    return hit + 0.4 * fade(room, 0.01, 0.05)


def clap(_hz: float, _seconds: float) -> Signal:
    time = timeline(0.2)
    three_hands = decay(time % 0.009, 0.003) * (time < 0.018) + decay(time - 0.018, 0.035) * (time >= 0.018)
    return fade(filtered(noise(time, 44), "band", 1500, 1.3) * three_hands, 0.001, 0.05)


def hat(_hz: float, _seconds: float) -> Signal:
    time = timeline(0.12)
    return fade(filtered(filtered(noise(time, 45), "high", 6000), "low", 10_000) * decay(time, 0.025), 0.001, 0.04)


def shaker(_hz: float, _seconds: float) -> Signal:
    time = timeline(0.14)
    return fade(filtered(noise(time, 46), "band", 6000, 1.5) * decay(time, 0.035), 0.014, 0.04)


def woodblock(hz: float, _seconds: float) -> Signal:
    return fade(struck(timeline(0.12), hz, [(1, 1, 0.02), (2.6, 0.5, 0.008)]), 0.001, 0.03)


def anvil(hz: float, _seconds: float) -> Signal:
    modes = [(1, 1, 0.11), (2.76, 0.8, 0.08), (3.93, 0.6, 0.06), (5.4, 0.5, 0.04), (8.9, 0.3, 0.02)]
    return fade(struck(timeline(0.5), hz, modes), 0.001, 0.2)


def crash(_hz: float, _seconds: float) -> Signal:
    time = timeline(2.2)
    wash = swept(filtered(noise(time, 47), "high", 2500), "band", glide(time, 7000, 4000, 0.6))
    return fade(wash * decay(time, 0.55), 0.002, 0.8)


def riser(_hz: float, seconds: float) -> Signal:
    time = timeline(seconds)
    progress = time / seconds
    return fade(swept(noise(time, 48), "band", 500 * 10**progress, 1.8) * progress**1.5, 0.01, 0.06)
