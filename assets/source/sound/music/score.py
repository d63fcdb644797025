"""What a piece of music is made of. notation.py explains how its lines are written."""

from collections.abc import Callable
from dataclasses import dataclass

from ..synth import Signal

# Takes a pitch in hertz and the seconds it is held; the sound may ring on for longer.
Instrument = Callable[[float, float], Signal]


@dataclass(frozen=True)
class Track:
    """An instrument and its place in the mix."""

    instrument: Instrument
    level_db: float  # RMS while it plays, beside the piece's other tracks
    lowest: str = "C4"  # chord tones are counted up from this note, and drum hits play it
    octaves: int = 0  # transposition, for doubling a line
    pan: float = 0  # -1 is left, 1 is right
    orbit: float = 0  # how far the pan swings to each side
    chorus: float = 0  # this and the next two are shares of the dry level
    echo: float = 0
    reverb: float = 0
    pump: float = 0  # how far it ducks on each beat, from 0 to 1


@dataclass(frozen=True)
class Section:
    chords: str
    lines: dict[Track, str]
    level_db: float = 0


@dataclass(frozen=True)
class Score:
    beats_per_minute: float
    steps_per_beat: int
    steps_per_bar: int
    echo_steps: int
    reverb_seconds: float
    sections: list[Section]
    swing: float = 0  # how late every second step comes, as a share of a step
    treble_db: float = 0  # a lift for pieces whose instruments are mellow


def with_fill(groove: str, fill: str, bars: int = 8) -> str:
    """A bar repeated, with a different one to end the phrase."""
    return "|".join([groove] * (bars - 1) + [fill])
