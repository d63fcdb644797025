"""Ember Quarry: drums and anvils in A Phrygian, accented three, three, two. A step is a sixteenth note."""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

REED = Track(instruments.reed, 0, echo=0.14, reverb=0.3)
HIGH_HORN = Track(instruments.horn, -6, octaves=1, pan=0.25, reverb=0.5)
GUITAR = Track(instruments.power_chord, -8, lowest="F2", chorus=0.8, reverb=0.15)
CHOIR = Track(instruments.choir, -8, lowest="A3", chorus=0.7, reverb=0.6)
BASS = Track(instruments.saw_bass, -3, lowest="F1", pump=0.25)
KICK = Track(drums.kick, -3)
TOMS = Track(drums.tom, -4, pan=-0.15, reverb=0.4)
SNARE = Track(drums.snare, -7.5, pan=0.1, reverb=0.45)
ANVIL = Track(drums.anvil, -14, lowest="A5", pan=0.5, echo=0.2, reverb=0.4)
HAT = Track(drums.hat, -18, pan=-0.4)
CRASH = Track(drums.crash, -16, chorus=0.6)

CALL = "E3:3 A3:3 Bb3:2 E4:6 -:2"
OPENING = f"""{CALL} | E4:2 D4 C4:3 D4:2 C4:2 Bb3:2 A3:4 | Bb3:3 D4:3 F4:2 D4:4 C4:2 Bb3:2 |
    A3:8 -:4 G3:2 A3:2 | {CALL}"""
FALLING = f"{OPENING} | G4:3 E4:3 C4:2 E4:2 F4:2 G4:4 | F4:3 D4:3 Bb3:2 D4:3 Bb3:3 G3:2 | A3:10 -:6"
FALLING_CHORDS = "Am | Am | Bb | Am | Am | C | Bb Gm | Am"
RISING = f"""{OPENING} | A4:3 F4:3 C4:2 F4:2 G4:2 A4:4 | Bb4:3 A4 F4:2 D4:2 F4:3 E4 D4:2 Bb3:2 |
    C#4:4 D4:2 E4:6 -:4"""
RISING_CHORDS = "Am | Am | Bb | Am | Am | F | Bb | A"
ANTHEM = """F4:6 E4:2 D4:4 A3:4 | D4:6 F4:6 Bb4:4 | A4:6 G4:2 F4:4 C4:4 | E4:6 D4:2 C4:4 -:4 |
    F4:6 E4:2 D4:4 A4:4 | Bb4:6 A4:2 G4:4 D4:4 | F4:3 G4:3 F4:2 D4:4 Bb3:4 | C#4:4 E4:4 A4:6 -:2"""
ANTHEM_CHORDS = "Dm | Bb | F | C | Dm | Gm | Bb | A"
TAUNTS = """A3 Bb3 A3:4 -:10 | -:16 | Bb3 C4 Bb3:4 -:10 | -:10 F3:2 G3:2 Bb3:2 |
    A3 Bb3 A3:2 E4:4 -:8 | -:16 | D4:3 F4:3 D4:2 Bb3:8 | G3:3 Bb3:3 D4:4 -:6"""
TAUNTS_CHORDS = "Am | Am | Bb | Bb | Am | Am | Bb | Gm"

TOM_FILL = "A2:3 A2:3 E2:2 E3 E3 C3 C3 A2 A2 E2 E2"
BAND = {
    BASS: with_fill("R:2 R R8:2 R R:2 R:2 R R8:2 R R5:2", "R:2 R R8:2 R R:2 R R R5 R5 R8 R8 R5:2", 4),
    KICK: "X..x..X.X..x..x.",
    TOMS: with_fill("E2:3 A2:3 A2:4 C3 C3:3 A2:2", TOM_FILL, 4),
    SNARE: with_fill("....X.......X..o", "....X..o.oxxXxXX"),
    HAT: "x.xox.xox.xox.Xo",
    CRASH: "X..............." + "|-:16" * 7,
}
FORGE = {GUITAR: "R:2 - R:2 - R:2 R:2 - R:2 - R:2", ANVIL: "..x...X...x..oX."}

SCORE = Score(
    beats_per_minute=132,
    steps_per_beat=4,
    steps_per_bar=16,
    echo_steps=3,
    reverb_seconds=1.9,
    sections=[
        Section(FALLING_CHORDS, BAND | {REED: FALLING, GUITAR: "R:3 -:3 R:2 -:8"}, level_db=-1),
        Section(RISING_CHORDS, BAND | FORGE | {REED: RISING}),
        Section(
            ANTHEM_CHORDS,
            BAND
            | {
                REED: ANTHEM,
                HIGH_HORN: ANTHEM,
                CHOIR: "*:16",
                GUITAR: "R:6 R:6 R:4",
                KICK: "X...X...X...X.x.",
                TOMS: with_fill("-:6 A2:4 A2:4 E2 E2", TOM_FILL, 4),
            },
            level_db=0.5,
        ),
        Section(
            TAUNTS_CHORDS,
            {
                REED: TAUNTS,
                BASS: "R:6 -:8 R:2",
                KICK: "X.......X.....x.",
                TOMS: f"E2:3 E2:3 A2:2 E2:2 C3 C3 A2:2 A2:2 | {TOM_FILL}",
                ANVIL: "....X.......X... | ..x.X..xx.x.X.xx",
                SNARE: with_fill("-:16", "o.o.ooooxxxxXXXX"),
            },
            level_db=-1.5,
        ),
        Section(FALLING_CHORDS, BAND | FORGE | {REED: FALLING, HIGH_HORN: FALLING, CHOIR: "*:8 *:8"}, level_db=0.5),
    ],
)
