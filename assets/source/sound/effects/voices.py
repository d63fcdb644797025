"""The robot and its friends speak in beeps. All share one hollow tone, with a mouth that opens on each syllable."""

import numpy as np

from ..pitch import frequency, note_number
from ..synth import Signal, cycles, fade, filtered, layered, sine, timeline
from .chimes import glass, run

# A fixed resonance, as of a small speaker in a tin head.
HEAD_HZ = 1700
QUIVER_HZ = 15
RASP_HZ = 47
FRIEND_MOUTH = 0.35


def beep(notes: str, seconds: float, mouth: float = 1, quiver: float = 0, rasp: float = 0) -> Signal:
    """One syllable, which slides through its notes at an even pace. A wider mouth is brighter."""
    time = timeline(seconds)
    octaves = [np.log2(frequency(note_number(name))) for name in notes.split()]
    hz = 2 ** np.interp(time, np.linspace(0, seconds, len(octaves)), octaves)
    phase = 2 * np.pi * cycles(time, hz * (1 + quiver * sine(time, QUIVER_HZ)))
    opening = mouth * (0.25 + 0.95 * np.sin(np.pi * (time / seconds) ** 0.6))
    tone = np.sin(phase + opening * np.sin(2 * phase)) + 0.2 * np.sin(2 * phase)
    tone *= 1 + rasp * sine(time, RASP_HZ)
    return fade(tone + filtered(tone, "band", HEAD_HZ, 2.5), 0.006, 0.3 * seconds)


def voice_fear() -> Signal:
    """Two gasps, and a trembling whimper."""
    gasps = [(0, 0.6 * beep("F5 Bb5", 0.045)), (0.065, 0.75 * beep("G5 C6", 0.045))]
    return layered(0.5, [*gasps, (0.13, beep("Bb5 Eb6 D6 B5 G#5", 0.34, 0.7, quiver=0.06))])


def voice_strain() -> Signal:
    """A rough grunt that pushes upwards."""
    push = beep("D4 F4 F#4 G4 G#4 C5", 0.32, 1.5, quiver=0.012, rasp=0.6)
    return layered(0.44, [(0, 0.7 * beep("F4 D4", 0.06, 1.2, rasp=0.4)), (0.085, push)])


def voice_delight() -> Signal:
    """A skip and a whoop."""
    skip = [(0, 0.7 * beep("C#5 D5 D5", 0.055)), (0.07, 0.8 * beep("E5 F#5 F#5", 0.055))]
    return layered(0.44, [*skip, (0.14, beep("A5 F#5 B5 D6 D6 E6", 0.26, quiver=0.012))])


def voice_bored() -> Signal:
    """A hum, and a yawn that sags."""
    return layered(0.75, [(0, 0.7 * beep("G4 A4 A4", 0.12, 0.5)), (0.18, beep("A4 C5 A4 F#4 E4 D4 C#4", 0.54, 1.1))])


def voice_call() -> Signal:
    """The falling third with which a name is called, ending as a question."""
    first, second = beep("D5 A5 A5 A5 A5", 0.22), beep("G5 F#5 F#5 F#5 F#5 G5 B5", 0.44, quiver=0.008)
    return layered(0.76, [(0, first), (0.26, second)])


def friend() -> Signal:
    pip, peep = beep("D6 A6 F#6", 0.06, FRIEND_MOUTH), beep("F#6 A6 D7 B6", 0.11, FRIEND_MOUTH)
    return layered(0.22, [(0, 0.8 * pip), (0.085, peep)])


def rescue() -> Signal:
    """The robot sings the title's first four notes, and its friend answers."""
    steps = [(0.1 * index, beep(notes, 0.085)) for index, notes in enumerate(["G4 A4 A4", "C5 D5 D5", "D5 E5 E5"])]
    top = beep("F#5 A5 A5 A5 A5 A5", 0.28, quiver=0.01)
    answer = [(0.6, 0.5 * friend()), (0.83, 0.5 * beep("A6 D7 D7 D7", 0.16, FRIEND_MOUTH, quiver=0.015))]
    chord = run(glass, "D5 F#5 A5 D6", 0.04, 0.75)
    return layered(1.2, [*steps, (0.3, top), (0.3, 0.6 * chord), *answer])
