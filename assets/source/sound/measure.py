"""Prints measurements of the baked files as a player hears them, after decoding, and of each melody's harmony.

Run `python3 -m sound.measure` in assets/source. Levels are in dBFS.
"""

from pathlib import Path

import numpy as np
from baking import ASSETS
from scipy.signal import welch

from .ambience import BEDS
from .effects.mix import LOOP_LOUDNESS_DB
from .levels import loudness_db, peak_db, rms_db
from .music import instruments
from .music.mixer import loop_samples
from .music.notation import Note, read_score
from .music.score import Score, Track
from .music.scores import SCORES
from .ogg import load_ogg
from .pitch import OCTAVE
from .synth import SAMPLE_RATE, Signal

BAND_EDGES_HZ = [0, 150, 500, 2000, 6000, SAMPLE_RATE // 2]
WHOLE_TONE = 2


def describe_file(path: Path, sound: Signal) -> str:
    size = f"{path.stem:12} {sound.shape[1] / SAMPLE_RATE:6.2f} s {path.stat().st_size / 1000:6.1f} KB"
    return f"{size}  peak {peak_db(sound):5.1f}  RMS {rms_db(sound):5.1f}  DC {sound.mean():+.5f}"


def describe_seam(loop: Signal) -> str:
    median, high = np.percentile(np.abs(np.diff(loop)), [50, 99])
    return f"seam step {np.abs(loop[:, 0] - loop[:, -1]).max():.4f} (median step {median:.4f}, 99% {high:.4f})"


def describe_bands(sound: Signal) -> str:
    hz, power = welch(sound.mean(axis=0), SAMPLE_RATE, nperseg=4096)
    shares, _ = np.histogram(hz, BAND_EDGES_HZ, weights=power / power.sum())
    return "power from " + ", ".join(f"{edge} Hz {share:.1%}" for edge, share in zip(BAND_EDGES_HZ, shares))


def is_melody(note: Note) -> bool:
    """Accompaniments count chord tones up from a lowest note; tunes are written out and need none."""
    return note.track.lowest == Track.lowest and note.track.instrument.__module__ == instruments.__name__


def in_chord(note: Note) -> bool:
    return note.number % OCTAVE in note.chord.tones


def describe_harmony(score: Score) -> str:
    """A note outside its chord is a clash unless it is shorter than a beat and a step from a neighbour."""
    notes, _ = read_score(score)
    melody: list[Note] = []
    clash_bars: list[int] = []
    for track in dict.fromkeys(note.track for note in notes if is_melody(note)):
        line = [note for note in notes if note.track == track]
        melody += line
        for before, note, after in zip([line[-1], *line], line, [*line[1:], line[0]]):
            by_step = any(0 < abs(note.number - other.number) <= WHOLE_TONE for other in (before, after))
            if not in_chord(note) and not (by_step and note.steps < score.steps_per_beat):
                clash_bars.append(note.step // score.steps_per_bar + 1)
    share = sum(note.steps for note in melody if in_chord(note)) / sum(note.steps for note in melody)
    return f"{len(melody)} melody notes, {share:.0%} of their time on chord tones, clashes in bars {clash_bars}"


def main() -> None:
    loop_names = [make.__name__ for make in LOOP_LOUDNESS_DB]
    for path in sorted((ASSETS / "sounds").glob("*.ogg")):
        sound = load_ogg(path, channels=1)
        ends = describe_seam(sound) if path.stem in loop_names else f"ends {np.abs(sound[0, [0, -1]]).max():.4f}"
        print(f"{describe_file(path, sound)}  loudness {loudness_db(sound[0]):5.1f}  {ends}")
    for name, score in SCORES.items():
        path = ASSETS / "music" / f"{name}.ogg"
        sound = load_ogg(path, channels=2)
        heading = f"{describe_file(path, sound)}  {sound.shape[1]} samples of {loop_samples(score)}"
        print(heading, describe_seam(sound), describe_bands(sound), describe_harmony(score), sep="\n    ")
    for name in BEDS:
        path = ASSETS / "music" / f"{name}.ogg"
        sound = load_ogg(path, channels=2)
        print(describe_file(path, sound), describe_seam(sound), describe_bands(sound), sep="\n    ")


if __name__ == "__main__":
    main()
