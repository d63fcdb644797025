"""The robot's own sounds: round and toy-like, because they are heard most."""

from ..synth import Signal, decay, fade, filtered, glide, layered, noise, overdriven, sine, square, swept, timeline


def jump() -> Signal:
    time = timeline(0.15)
    hz = glide(time, 300, 760, 0.07)
    puff = filtered(noise(time, 1), "band", 1500) * decay(time, 0.015)
    return (sine(time, hz) + 0.22 * sine(time, 2 * hz)) * decay(time, 0.05) + 0.2 * puff


def land() -> Signal:
    """A rubber tyre on firm ground."""
    time = timeline(0.11)
    hz = glide(time, 330, 150, 0.025)
    scuff = filtered(noise(time, 2), "band", 750, 1.4)
    return (0.7 * sine(time, hz) + 0.6 * sine(time, 2.3 * hz) + scuff) * decay(time, 0.024)


def slam() -> Signal:
    time = timeline(0.26)
    air = swept(noise(time, 3), "band", glide(time, 3000, 420, 0.08), 2.5)
    return (air + 0.16 * sine(time, glide(time, 1100, 220, 0.09))) * decay(time, 0.16)


def impact() -> Signal:
    time = timeline(0.34)
    thump = overdriven(sine(time, glide(time, 260, 62, 0.03)) * decay(time, 0.07), 3)
    crack = swept(noise(time, 4), "low", glide(time, 4500, 600, 0.03), 1.2) * decay(time, 0.07)
    clang = sine(time, glide(time, 560, 390, 0.03)) * decay(time, 0.05)
    return overdriven(0.6 * thump + 1.3 * crack + 0.6 * clang, 1.4)


def rebound() -> Signal:
    """A small coil lets go, and air rushes up. It holds no note, because the chain's note often sounds with it."""
    time = timeline(0.18)
    flutter = sine(time, 42) * decay(time, 0.07)
    hz = 620 * 2 ** (time / 0.11) * (1 + 0.16 * flutter)
    coil = (sine(time, hz) + 0.35 * sine(time, 1.62 * hz)) * decay(time, 0.085)
    air = swept(noise(time, 6), "band", glide(time, 1100, 3200, 0.07), 3) * decay(time, 0.07)
    snap = sine(time, glide(time, 1500, 450, 0.004)) * decay(time, 0.008)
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
