"""Rewards and menus. They are in D major like the title music, and the fanfare quotes its theme."""

from collections.abc import Callable

from ..pitch import frequency, note_number
from ..synth import Signal, decay, fade, glide, layered, saw, struck, swept, timeline


def glass(hz: float, seconds: float) -> Signal:
    time = timeline(seconds)
    modes = [(1, 1, seconds / 4), (2.003, 0.3, seconds / 6), (4.1, 0.1, seconds / 14)]
    return fade(struck(time, hz, modes), 0.001, seconds / 3)


def wood(hz: float, seconds: float) -> Signal:
    return fade(struck(timeline(seconds), hz, [(1, 1, seconds / 4), (3, 0.2, seconds / 10)]), 0.001, seconds / 3)


def brass(hz: float, seconds: float) -> Signal:
    time = timeline(seconds)
    section = saw(time, hz) + 0.5 * saw(time, 1.005 * hz, 0.2)
    return fade(swept(section, "low", glide(time, 3600, 1300, 0.25)) * decay(time, 0.6), 0.003, seconds / 2)


def run(voice: Callable[[float, float], Signal], notes: str, gap_seconds: float, ring_seconds: float) -> Signal:
    """Plays notes one after another, or as a chord when the gap is zero."""
    tones = [voice(frequency(note_number(name)), ring_seconds) for name in notes.split()]
    seconds = gap_seconds * (len(tones) - 1) + ring_seconds
    return layered(seconds, [(index * gap_seconds, tone) for index, tone in enumerate(tones)])


def shard() -> Signal:
    sparkle = run(glass, "A5 E6 A6", 0.045, 0.42)
    return layered(0.62, [(0, sparkle), (0.16, 0.22 * sparkle)])


def checkpoint() -> Signal:
    return layered(0.6, [(0, run(glass, "D5 A5", 0.1, 0.5)), (0.1, 0.4 * run(wood, "F#5", 0, 0.5))])


def goal() -> Signal:
    call = run(brass, "A4 D5 E5", 0.12, 0.15)
    chord, top = run(brass, "D4 A4 F#5", 0.004, 0.9), run(brass, "A5", 0, 0.9)
    sparkle = run(glass, "A5 D6 F#6 A6", 0.07, 0.7)
    return layered(1.3, [(0, call), (0.38, 0.45 * chord), (0.38, 0.8 * top), (0.38, 0.3 * sparkle)])


def medal() -> Signal:
    return layered(0.85, [(0, run(glass, "D5 F#5 A5 D6", 0.05, 0.4)), (0.22, run(glass, "F#6 D6 A6", 0.012, 0.6))])


def author_medal() -> Signal:
    """The medal's run, carried higher, over a held chord."""
    climb = run(glass, "D5 F#5 A5 D6 F#6 A6", 0.05, 0.4)
    chord = run(brass, "D4 A4 D5 F#5", 0.004, 0.9)
    crown = run(glass, "D6 A6 D7", 0.012, 1.0)
    afterglow = run(glass, "F#6 A6 D7", 0.09, 0.5)
    return layered(1.35, [(0, climb), (0.33, 0.55 * chord), (0.33, 0.7 * crown), (0.68, 0.35 * afterglow)])


def secret() -> Signal:
    """A climb by whole tones, which is in no key, opens onto the title's chord with its raised fourth."""
    climb = run(glass, "Bb4 C5 D5 E5 F#5 G#5", 0.065, 0.25)
    door = run(glass, "A5 D6 G#6 A6", 0.085, 0.65)
    return layered(1.3, [(0, 0.6 * climb), (0.44, door), (0.44, 0.4 * run(wood, "D4 A4 F#5", 0.01, 0.85))])


def chain() -> Signal:
    """src/audio/scale.rs plays this A faster or slower to make each note. Its overtones are in tune at any speed."""
    modes = [(1, 1, 0.07), (2, 0.3, 0.04), (3, 0.1, 0.02)]
    return struck(timeline(0.26), frequency(note_number("A5")), modes)


def menu_move() -> Signal:
    return run(wood, "A5", 0, 0.06)


def menu_select() -> Signal:
    return run(wood, "A5 D6", 0.055, 0.14)


def menu_back() -> Signal:
    return run(wood, "E5 A4", 0.055, 0.13)
