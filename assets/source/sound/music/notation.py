"""Turns the text of a score into notes.

`|` ends a bar, and a line shorter than its section repeats. Chords in one bar share it equally.
A bar is either a drum grid with a character a step (`X` hard, `x` normal, `o` soft, `.` rest), or words:

    F#5    that note                 0 1 2 ...  the chord's tones, counted up from the track's lowest note
    -      a rest                    R R5 R8    the chord's bass note, the chord's fifth, the bass an octave up
    *      the whole chord           :3         after any of these, its length in steps (otherwise one)
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from ..pitch import OCTAVE, note_number, pitch_class
from .score import Score, Track

CHORD_SEMITONES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
HIT_STRENGTHS = {"X": 1.0, "x": 0.7, "o": 0.35}
OFFBEAT_STRENGTH = 0.82


@dataclass(frozen=True)
class Chord:
    """Pitch classes; the tones are the root, third, fifth and any seventh."""

    tones: tuple[int, ...]
    bass: int


@dataclass(frozen=True)
class Note:
    track: Track
    step: int
    steps: int
    number: int
    strength: float
    chord: Chord


def read_chord(symbol: str) -> Chord:
    name, _, bass = symbol.partition("/")
    root = name[:2] if name[1:2] in ("#", "b") else name[0]
    tones = tuple((pitch_class(root) + semitones) % OCTAVE for semitones in CHORD_SEMITONES[name.removeprefix(root)])
    return Chord(tones, pitch_class(bass or root))


def read_pitches(word: str, chord: Chord, lowest: int) -> list[int]:
    def placed(tone: int) -> int:
        return lowest + (tone - lowest) % OCTAVE

    if word == "-":
        return []
    if word == "*":
        # A seventh chord leaves its root to the bass, which keeps semitones out of the voicing.
        return [placed(tone) for tone in chord.tones[-3:]]
    if word.isdigit():
        octave, index = divmod(int(word), len(chord.tones))
        return [sorted(map(placed, chord.tones))[index] + octave * OCTAVE]
    if word.startswith("R"):
        bass = placed(chord.bass)
        return [bass + {"R": 0, "R5": (chord.tones[2] - bass) % OCTAVE, "R8": OCTAVE}[word]]
    return [note_number(word)]


def read_words(bar: str, track: Track) -> Iterator[tuple[str, int, float]]:
    """Yields (word, steps, strength), spelling out a drum grid as notes and rests."""
    for word in bar.split():
        if re.fullmatch(r"[Xxo.]+", word):
            yield from (("-", 1, 0) if hit == "." else (track.lowest, 1, HIT_STRENGTHS[hit]) for hit in word)
        else:
            pitch, _, steps = word.partition(":")
            yield pitch, int(steps or 1), 1


def read_bar(bar: str, track: Track, chords: list[Chord], first_step: int, score: Score) -> Iterator[Note]:
    words = list(read_words(bar, track))
    if sum(steps for _, steps, _ in words) != score.steps_per_bar:
        raise ValueError(f"the bar '{bar.strip()}' is not {score.steps_per_bar} steps long")
    step = 0
    for word, steps, strength in words:
        chord = chords[step * len(chords) // score.steps_per_bar]
        accent = OFFBEAT_STRENGTH if step % score.steps_per_beat and steps == 1 else 1
        for number in read_pitches(word, chord, note_number(track.lowest)):
            yield Note(track, first_step + step, steps, number + track.octaves * OCTAVE, strength * accent, chord)
        step += steps


def read_score(score: Score) -> tuple[list[Note], list[float]]:
    """Returns every note, and the level in decibels of every bar."""
    notes: list[Note] = []
    bar_levels_db: list[float] = []
    for section in score.sections:
        lines = {track: cycle(line.split("|")) for track, line in section.lines.items()}
        for symbols in section.chords.split("|"):
            chords = [read_chord(symbol) for symbol in symbols.split()]
            for track, bars in lines.items():
                notes += read_bar(next(bars), track, chords, len(bar_levels_db) * score.steps_per_bar, score)
            bar_levels_db.append(section.level_db)
    return notes, bar_levels_db
