"""The robot's own sounds: round and toy-like, because they are heard most."""

from ..synth import Signal, decay, fade, filtered, glide, layered, noise, overdriven, sine, square, swept, timeline


def jump(take: int = 0) -> Signal:
    start_hz, end_hz, rise_seconds = [(300, 760, 0.07), (350, 690, 0.04), (270, 900, 0.11)][take]
    overtone, overtone_strength, puff_hz = [(2, 0.22, 1500), (3, 0.13, 2100), (2, 0.38, 1100)][take]
    time = timeline(0.15)
    hz = glide(time, start_hz, end_hz, rise_seconds) * (1 + [0, 0, 0.04][take] * sine(time, 34))
    puff = filtered(noise(time, [1, 60, 61][take]), "band", puff_hz) * decay(time, 0.015)
    return (sine(time, hz) + overtone_strength * sine(time, overtone * hz)) * decay(time, 0.05) + 0.2 * puff


def land(take: int = 0) -> Signal:
    """A rubber tyre on firm ground."""
    start_hz, end_hz, overtone = [(330, 150, 2.3), (290, 165, 2.75), (385, 135, 1.85)][take]
    scuff_hz, ring_seconds = [(750, 0.024), (1050, 0.021), (580, 0.027)][take]
    time = timeline(0.11)
    hz = glide(time, start_hz, end_hz, 0.025)
    scuff = filtered(noise(time, [2, 62, 63][take]), "band", scuff_hz, 1.4)
    return (0.7 * sine(time, hz) + 0.6 * sine(time, overtone * hz) + scuff) * decay(time, ring_seconds)


def slam(take: int = 0) -> Signal:
    air_hz, fall_seconds, resonance = [(3000, 0.08, 2.5), (3600, 0.055, 3.4), (2400, 0.11, 1.9)][take]
    whistle_hz, whistle_seconds, flutter = [(1100, 0.09, 0), (1350, 0.06, 0), (930, 0.12, 0.3)][take]
    time = timeline(0.26)
    air = swept(noise(time, [3, 64, 65][take]), "band", glide(time, air_hz, 420, fall_seconds), resonance)
    air *= 1 + flutter * sine(time, 36)
    return (air + 0.16 * sine(time, glide(time, whistle_hz, 220, whistle_seconds))) * decay(time, 0.16)


def impact() -> Signal:
    time = timeline(0.34)
    thump = overdriven(sine(time, glide(time, 260, 62, 0.03)) * decay(time, 0.07), 3)
    crack = swept(noise(time, 4), "low", glide(time, 4500, 600, 0.03), 1.2) * decay(time, 0.07)
    clang = sine(time, glide(time, 560, 390, 0.03)) * decay(time, 0.05)
    return overdriven(0.6 * thump + 1.3 * crack + 0.6 * clang, 1.4)


def rebound(take: int = 0) -> Signal:
    """A small coil lets go, and air rushes up. It holds no note, because the chain's note often sounds with it."""
    start_hz, octave_seconds, overtone = [(620, 0.11, 1.62), (560, 0.092, 1.47), (690, 0.135, 1.79)][take]
    flutter_hz, flutter_depth, snap_hz = [(42, 0.16, 1500), (55, 0.13, 1900), (33, 0.2, 1200)][take]
    time = timeline(0.18)
    flutter = sine(time, flutter_hz) * decay(time, 0.07)
    hz = start_hz * 2 ** (time / octave_seconds) * (1 + flutter_depth * flutter)
    coil = (sine(time, hz) + 0.35 * sine(time, overtone * hz)) * decay(time, 0.085)
    air = swept(noise(time, [6, 66, 67][take]), "band", glide(time, 1100, 3200, 0.07), 3) * decay(time, 0.07)
    snap = sine(time, glide(time, snap_hz, 450, 0.004)) * decay(time, 0.008)
    return coil + 0.7 * air + 0.7 * snap


def chain_lost() -> Signal:
    """The air goes out. It starts softly, so that it is not taken for a hit."""
    time = timeline(0.38)
    hz = glide(time, 660, 210, 0.17)
    sigh = sine(time, hz) + 0.25 * sine(time, 2 * hz)
    air = filtered(swept(noise(time, 7), "band", 2.5 * hz, 2.5), "low", 2200)
    return fade((sigh + 1.1 * air) * decay(time, 0.2), 0.04, 0.1)


def death() -> Signal:
    """A pop, then the power stutters out. It is over before control returns."""
    time = timeline(0.46)
    voice = swept(square(time, glide(time, 920, 110, 0.13)), "low", glide(time, 4200, 900, 0.15), 1.5)
    stutter = 0.65 + 0.35 * sine(time, 26)
    pop = filtered(noise(time, 5), "band", 1700) * decay(time, 0.035)
    return overdriven(1.4 * voice * stutter * decay(time, 0.2) + pop, 1.2)


def respawn() -> Signal:
    """The power comes back in three rising chirps."""
    time = timeline(0.17)

    def chirp(hz: float) -> Signal:
        tone = filtered(square(time, glide(time, 0.75 * hz, hz, 0.012)), "low", 2 * hz)
        return fade(tone * decay(time, 0.05), 0.002, 0.04)

    return layered(0.28, [(0, 0.7 * chirp(440)), (0.05, 0.85 * chirp(587)), (0.1, chirp(880))])
