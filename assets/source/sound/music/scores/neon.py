"""Neon Grid: synthwave in F sharp minor, where everything ducks under the kick. A step is a sixteenth note."""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

LEAD = Track(instruments.saw_lead, -1, chorus=0.3, echo=0.3, reverb=0.4, pump=0.2)
PIANO = Track(instruments.electric_piano, -1, chorus=0.4, echo=0.35, reverb=0.55)
ARPEGGIO = Track(instruments.synth_pluck, -6, lowest="A3", orbit=0.4, echo=0.4, reverb=0.25, pump=0.45)
SPARKLE = Track(instruments.bell, -13, lowest="A5", pan=0.4, echo=0.4, reverb=0.5)
PAD = Track(instruments.strings, -4, lowest="G#3", chorus=0.8, reverb=0.2, pump=0.9)
SOFT_PAD = Track(instruments.warm_pad, -6, lowest="G#3", chorus=0.8, reverb=0.6)
BASS = Track(instruments.saw_bass, 0, lowest="A1", pump=0.7)
KICK = Track(drums.kick, -2)
SNARE = Track(drums.gated_snare, -8, chorus=0.3, reverb=0.4)
HAT = Track(drums.hat, -18, pan=0.3)
TOMS = Track(drums.tom, -9, orbit=0.5, reverb=0.6)
CRASH = Track(drums.crash, -18, chorus=0.6)
RISER = Track(drums.riser, -15, chorus=0.7, reverb=0.5)

CALL = "C#5:3 F#5:3 G#5:2 C#6:6 A5:2"
HOOK = f"""{CALL} | A5:3 F#5:3 E5:2 F#5:6 -:2 | C#5:3 E5:3 A5:2 C#6:4 B5:2 A5:2 | G#5:6 E5:2 B4:6 -:2 |
    {CALL} | D6:3 C#6:3 A5:2 F#5:6 -:2"""
VERSE = f"{HOOK} | B5:3 A5:3 F#5:2 D5:4 E5:2 F#5:2 | G#5:10 -:6"
VERSE_CHORDS = "F#m | Dmaj7 | A | E | F#m | Dmaj7 | Bm7 | C#m7"
LAST_VERSE = f"{HOOK} | B5:3 C#6:3 D6:2 E6:3 B5:3 G#5:2 | A5:2 G#5:2 F#5:8 -:4"
LAST_VERSE_CHORDS = "F#m | Dmaj7 | A | E | F#m | Dmaj7 | Bm7 E | F#m"
CHORUS = """-:2 F#5:2 F#5:2 G#5:2 A5:4 F#5:4 | -:2 G#5:2 G#5:2 A5:2 B5:4 G#5:4 |
    -:2 G#5:2 B5:2 C#6:4 B5:2 G#5:2 E5:2 | A5:6 G#5:2 F#5:6 -:2 | -:2 D5:2 F#5:2 A5:2 B5:6 A5:2 |
    C#6:6 A5:2 F#5:4 A5:4 | G#5:6 F#5:2 G#5:4 C#5:4 | E#5:4 G#5:4 C#6:6 -:2"""
CHORUS_CHORDS = "Dmaj7 | E | C#m7 | F#m | Bm7 | Dmaj7 | C#sus4 | C#"
BREAKDOWN = """A4:4 D5:6 E5:2 A5:4 | G#5:6 F#5:2 E5:4 B4:4 | C#5:4 F#5:6 G#5:2 A5:4 | E5:12 -:4 |
    F#5:6 E5:2 D5:4 B4:4 | A4:4 C#5:4 F#5:8 | E5:4 G#5:4 B5:8 | G#5:6 E#5:6 C#5:4"""
BREAKDOWN_CHORDS = "Dmaj7 | E/D | F#m | A/E | Bm7 | Dmaj7 | E | C#"

CLIMBING_ARPEGGIO = "0 1 2 3 4 5 4 3 1 2 3 4 5 4 3 2"
BAND = {
    ARPEGGIO: "0 2 3 0 2 3 4 2 0 2 3 0 2 4 3 2",
    PAD: "*:16",
    BASS: "R:2 R:2 R:2 R:2 R:2 R:2 R:2 R8:2",
    KICK: "X...X...X...X...",
    SNARE: with_fill("....X.......X...", "....X.......X.xx", 4),
    HAT: "..X...X...X...Xo",
    TOMS: with_fill("-:16", "-:8 F#3 F#3 C#3:2 G#2 G#2 F#2:2"),
    CRASH: "X..............." + "|-:16" * 7,
}
DRIVE = {ARPEGGIO: CLIMBING_ARPEGGIO, BASS: "R R R8 R " * 4, HAT: "ooXo" * 4}

SCORE = Score(
    beats_per_minute=108,
    steps_per_beat=4,
    steps_per_bar=16,
    echo_steps=3,
    reverb_seconds=2.6,
    sections=[
        Section(VERSE_CHORDS, BAND | {LEAD: VERSE}, level_db=-1),
        Section(CHORUS_CHORDS, BAND | DRIVE | {LEAD: CHORUS}, level_db=0.5),
        Section(
            BREAKDOWN_CHORDS,
            {
                PIANO: BREAKDOWN,
                ARPEGGIO: "0 - 2 3 - 2 4 - 0 - 2 3 - 4 3 -",
                SOFT_PAD: "*:16",
                BASS: "R:12 -:4",
                KICK: "X.........x.....|" * 4 + "X...X...X...X...|" * 3 + "X...X...X.X.....",
                SNARE: with_fill("-:16", "o.o.o.o.ooxxxxXX"),
                RISER: with_fill("-:16", "C4:16"),
            },
            level_db=-2.5,
        ),
        Section(
            LAST_VERSE_CHORDS,
            BAND | DRIVE | {LEAD: LAST_VERSE, PAD: "*:8 *:8", SPARKLE: "-:16 | -:8 3:3 2:3 1:2"},
            level_db=0.5,
        ),
    ],
)
