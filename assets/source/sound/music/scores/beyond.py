"""The Far Side: E major at a run, with the title's whole theme flying over it. A step is a sixteenth note."""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

FLUTE = Track(instruments.flute, -1.5, pan=0.1, echo=0.2, reverb=0.45)
MARIMBA = Track(instruments.marimba, -5, octaves=-1, pan=-0.25, echo=0.15, reverb=0.3)
LEAD = Track(instruments.saw_lead, -1.5, chorus=0.25, echo=0.25, reverb=0.45)
HORN = Track(instruments.horn, -4, octaves=-1, pan=-0.2, reverb=0.6)
PIANO = Track(instruments.electric_piano, -1.5, chorus=0.3, echo=0.3, reverb=0.6)
BELL = Track(instruments.bell, -11, lowest="G#5", pan=0.4, echo=0.35, reverb=0.6)
HARP = Track(instruments.harp, -6, lowest="G#3", orbit=0.5, echo=0.15, reverb=0.4)
SPARKS = Track(instruments.synth_pluck, -10, lowest="E4", orbit=-0.6, echo=0.35, reverb=0.3, pump=0.3)
STRINGS = Track(instruments.strings, -7.5, lowest="B3", chorus=0.7, reverb=0.6, pump=0.3)
CHOIR = Track(instruments.choir, -8, lowest="B3", chorus=0.7, reverb=0.8)
BASS = Track(instruments.round_bass, -1, lowest="A1", pump=0.25)
KICK = Track(drums.kick, -4)
SNARE = Track(drums.snare, -9, pan=0.1, reverb=0.4)
TOMS = Track(drums.tom, -10, pan=-0.2, reverb=0.5)
SHAKER = Track(drums.shaker, -18, pan=0.4)
CRASH = Track(drums.crash, -18, chorus=0.6)
RISER = Track(drums.riser, -17, chorus=0.7, reverb=0.6)

DASH = """B4:2 E5:2 F#5:2 B5:4 G#5:2 B5:2 E6:2 | D#6:3 B5:3 F#5:6 -:2 F#5 G#5 | A5:3 C#6:3 E6:2 C#6:2 B5:2 A5:2 E5:2 |
    F#5:3 B5:3 F#5:6 -:4 | C#5:2 E5:2 F#5:2 G#5:4 E5:2 G#5:2 B5:2"""
RUN = f"{DASH} | C#6:3 A5:3 E5:6 -:2 E5 F#5 | A5:3 F#5:3 C#5:2 E5:2 F#5:2 A5:2 C#6:2 | B5:10 -:6"
RUN_CHORDS = "E | B/D# | A | B | C#m7 | A | F#m7 | B"
LEAP = f"{DASH} | C#6:3 A5:3 E6:10 | E6:3 C6:3 G5:2 F#5:2 A5:2 D6:4 | B5:10 -:6"
LEAP_CHORDS = "E | B/D# | A | B | C#m7 | A | C D | E"
# The title's question, bridge and answer, a tone higher and in four beats.
THEME = "B4:4 E5:10 F#5:2 | B5:12 G#5:4 | A#5:6 G#5:2 F#5:8"
QUESTION = f"{THEME} | C#5:14 -:2 | C#5:4 E5:10 F#5:2 | G#5:12 E5:4 | F#5:6 E5:2 C#5:8 | D#5:12 -:4"
QUESTION_CHORDS = "E | Emaj7 | F#/E | F#/E | C#m7 | Amaj7 | F#m7 | B"
BRIDGE = """G5:6 A5:2 B5:8 | A5:6 F#5:6 D5:4 | F#5:6 G5:2 A5:8 | G5:6 E5:6 B4:4 |
    E5:4 A5:10 B5:2 | E6:12 C6:4 | B5:6 F#5:2 E5:8 | D#5:4 F#5:8 -:4"""
BRIDGE_CHORDS = "Cmaj7 | D | Bm7 | Em7 | Am7 | C | Bsus4 | B"
ANSWER = f"{THEME} | G#5:4 B5:4 D#6:8 | C#6:6 B5:2 G#5:8 | A5:6 E5:2 C5:8 | E5:6 F#5:2 D#5:8 | E5:12 -:4"
ANSWER_CHORDS = "E | Emaj7 | F#/E | G#m7 | Amaj7 | Am | Bsus4 B | E"
UPDRAUGHT = """-:2 C#5:2 E5:2 A5:6 G#5:2 A5:2 | -:2 D#5:2 F#5:2 B5:6 A5:2 B5:2 | D#6:6 B5:6 G#5:4 | C#6:6 B5:2 G#5:8 |
    -:2 F#5:2 A5:2 C#6:6 B5:2 A5:2 | -:2 G#5:2 B5:2 D#6:6 C#6:2 B5:2 | C#6:6 D#6:2 E6:8 | F#6:8 D#6:4 B5:4"""
UPDRAUGHT_CHORDS = "A | B | G#m7 | C#m7 | F#m7 | G#m7 | A | B"

BAND = {
    HARP: "0:2 2:2 3:2 1:2 4:2 3:2 2:2 3:2",
    BASS: with_fill("R:3 R:3 R8:2 -:2 R:2 R5:2 R8:2", "R:3 R:3 R8:2 R5:2 R5:2 R8:2 R5:2", 4),
    KICK: "X.........X.....|X.....x...X.....",
    SNARE: with_fill("....X..o.o..X...", "....X..o.oX.xxXx"),
    SHAKER: "XoxoXoxoXoxoXoxo",
    CRASH: "X..............." + "|-:16" * 7,
}
FLIGHT = BAND | {
    HARP: "0 1 2 3 4 5 4 3 1 2 3 4 5 6 5 3",
    STRINGS: "*:8 *:8",
    BASS: "R:2 R:2 R8:2 R:2 R:2 R8:2 R:2 R8:2",
    KICK: "X...X...X...X...",
    TOMS: with_fill("-:16", "-:8 E3 E3 B2:2 G#2 G#2 E2:2"),
}
GLITTER = {SPARKS: "3 - 0 2 - 0 3 - 4 - 0 3 - 0 2 1"}

SCORE = Score(
    beats_per_minute=168,
    steps_per_beat=4,
    steps_per_bar=16,
    echo_steps=3,
    reverb_seconds=2.6,
    treble_db=4,
    sections=[
        Section(RUN_CHORDS, BAND | {FLUTE: RUN, MARIMBA: RUN}),
        Section(LEAP_CHORDS, BAND | GLITTER | {FLUTE: LEAP, MARIMBA: LEAP, STRINGS: "*:8 *:8"}),
        Section(QUESTION_CHORDS, FLIGHT | {LEAD: QUESTION, BELL: "-:16 | -:8 3:3 2:3 1:2"}),
        Section(
            BRIDGE_CHORDS,
            {
                PIANO: BRIDGE,
                HARP: "0:2 1:2 2:2 3:2 4:2 5:2 4:2 2:2",
                CHOIR: "*:16",
                BASS: "R:14 R5:2",
                KICK: "x.........o.....",
                SHAKER: "..x...x...x...xo",
            },
            level_db=-1.5,
        ),
        Section(
            UPDRAUGHT_CHORDS,
            BAND
            | GLITTER
            | {
                FLUTE: UPDRAUGHT,
                HORN: UPDRAUGHT,
                CHOIR: "*:16",
                SNARE: "........X.......|" * 4 + "....x.......x...|" * 2 + "x...x...x.o.x.o.|xoxoxoxoxxxxXXXX",
                RISER: with_fill("-:16", "C4:16"),
            },
            level_db=-0.5,
        ),
        Section(
            ANSWER_CHORDS,
            FLIGHT
            | GLITTER
            | {LEAD: ANSWER, HORN: ANSWER, CHOIR: "*:8 *:8", BELL: with_fill("-:16", "-:8 0:2 1:2 2:2 3:2", 4)},
            level_db=0.5,
        ),
    ],
)
