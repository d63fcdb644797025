"""The title: a slow waltz in D major, with a raised fourth for wonder. A step is an eighth note.

Its first four notes (the fifth, root, second and upper fifth of the key) open the other pieces too, each in its mode.
"""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

PIANO = Track(instruments.electric_piano, -1, chorus=0.25, echo=0.2, reverb=0.5)
FLUTE = Track(instruments.flute, -1.5, pan=0.1, echo=0.15, reverb=0.55)
BELL = Track(instruments.bell, -10, lowest="A5", pan=0.4, echo=0.35, reverb=0.7)
HORN = Track(instruments.horn, -7, octaves=-1, pan=-0.2, reverb=0.6)
HARP = Track(instruments.harp, -5, lowest="F#3", pan=-0.35, reverb=0.5)
PAD = Track(instruments.warm_pad, -7.5, lowest="F#3", chorus=0.7, reverb=0.5)
STRINGS = Track(instruments.strings, -10, lowest="D4", chorus=0.7, reverb=0.7)
BASS = Track(instruments.round_bass, -3, lowest="A1")
DRUM = Track(drums.tom, -13, lowest="D2", reverb=0.5)
SHAKER = Track(drums.shaker, -23, pan=0.4, reverb=0.3)
SWELL = Track(drums.riser, -24, chorus=0.7, reverb=0.8)

THEME = "A4:2 D5:3 E5 | A5:4 F#5:2 | G#5:3 F#5 E5:2"
QUESTION = f"{THEME} | B4:6 | B4:2 D5:3 E5 | F#5:4 D5:2 | E5:3 D5 B4:2 | C#5:4 -:2"
QUESTION_CHORDS = "D | Dmaj7 | E/D | E/D | Bm7 | Gmaj7 | Em7 | A"
ANSWER = f"{THEME} | F#5:2 A5:2 C#6:2 | B5:3 A5 F#5:2 | G5:3 D5 Bb4:2 | D5:2 E5 C#5:3 | D5:5 -"
ANSWER_CHORDS = "D | Dmaj7 | E/D | F#m7 | Gmaj7 | Gm | Asus4 A | D"
BRIDGE = """F5:3 G5 A5:2 | G5:2 E5:2 C5:2 | E5:3 F5 G5:2 | F5:2 D5:2 A4:2 |
    D5:2 G5:3 A5 | D6:4 Bb5:2 | A5:3 E5 D5:2 | C#5:2 E5:3 -"""
BRIDGE_CHORDS = "Bbmaj7 | C | Am7 | Dm7 | Gm7 | Bb | Asus4 | A"
COUNTERMELODY = "F#5:6 | E5 F#5 A5:4 | B5:4 G#5:2 | A5:4 E5:2 | D5:6 | Bb4:2 D5:2 G5:2 | E5:6 | F#5:5 -"

SCORE = Score(
    beats_per_minute=80,
    steps_per_beat=2,
    steps_per_bar=6,
    echo_steps=3,
    reverb_seconds=3.2,
    treble_db=4,
    sections=[
        Section(
            QUESTION_CHORDS,
            {
                PIANO: QUESTION,
                HARP: "0:2 2:2 3:2 | 0 2 3:2 2:2",
                PAD: "*:6",
                BASS: "R:6",
                BELL: with_fill("-:6", "-:3 0 1 2", 4),
            },
            level_db=-1,
        ),
        Section(
            ANSWER_CHORDS,
            {
                FLUTE: ANSWER,
                HARP: "0 1 2 3 2 1",
                PAD: "*:3 *:3",
                BASS: "R:4 R5:2",
                SHAKER: "..x.xo",
                DRUM: with_fill("x.....", "x..oox"),
                SWELL: with_fill("-:6", "C4:6"),
            },
            level_db=-0.5,
        ),
        Section(
            BRIDGE_CHORDS,
            {
                PIANO: BRIDGE,
                HORN: BRIDGE,
                HARP: "0 2 4 3 5 3 | 0 2 3 4 3 2",
                STRINGS: "*:6",
                BASS: "R:3 R R5:2",
                SHAKER: "xoXoXo",
                DRUM: with_fill("X....o", "A2:2 A2 A2 E2 A2"),
                SWELL: with_fill("-:6", "C4:6"),
            },
        ),
        Section(
            ANSWER_CHORDS,
            {
                FLUTE: ANSWER,
                HORN: COUNTERMELODY,
                BELL: "-:3 2 1 0 | -:2 1:4",
                HARP: with_fill("0 2 3 4 3 2", "0 1 2 3 4 5"),
                STRINGS: "*:3 *:3",
                BASS: with_fill("R:3 R R5:2", "R:6"),
                SHAKER: with_fill("xoXoXo", "x.o..."),
                DRUM: with_fill("X..o.o", "x....."),
            },
            level_db=0.5,
        ),
    ],
)
