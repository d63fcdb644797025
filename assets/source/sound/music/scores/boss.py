"""A boss: a gallop in D minor, where the title's four notes slip to the flat fifth. A step is a sixteenth note."""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

LEAD = Track(instruments.saw_lead, -1, chorus=0.2, echo=0.18, reverb=0.35)
HORN = Track(instruments.horn, -1.5, chorus=0.2, echo=0.12, reverb=0.5)
LOW_HORN = Track(instruments.horn, -4.5, octaves=-1, pan=-0.2, reverb=0.5)
REED = Track(instruments.reed, -2, pan=0.1, echo=0.3, reverb=0.5)
ALARM = Track(instruments.bell, -12, lowest="G5", pan=0.4, echo=0.3, reverb=0.7)
OSTINATO = Track(instruments.synth_pluck, -8, lowest="A3", orbit=0.5, echo=0.25, reverb=0.25)
GUITAR = Track(instruments.power_chord, -6, lowest="A2", chorus=0.8, reverb=0.15)
CHOIR = Track(instruments.choir, -7.5, lowest="A3", chorus=0.7, reverb=0.7)
STRINGS = Track(instruments.strings, -9, lowest="D4", chorus=0.7, reverb=0.6)
BASS = Track(instruments.saw_bass, -2, lowest="A1", pump=0.3)
KICK = Track(drums.kick, -3)
TOMS = Track(drums.tom, -6, pan=-0.15, reverb=0.45)
SNARE = Track(drums.snare, -6.5, pan=0.1, reverb=0.4)
ANVIL = Track(drums.anvil, -15, lowest="D5", pan=0.5, echo=0.2, reverb=0.4)
HAT = Track(drums.hat, -18, pan=-0.4)
CRASH = Track(drums.crash, -16, chorus=0.6)
RISER = Track(drums.riser, -14, chorus=0.7, reverb=0.5)

RIFF = "D3:2 D3 D3 F3:2 D3 D3 Ab3:3 G3:3 F3:2 | D3:2 D3 D3 F3:2 D3 D3 Eb3:3 C3:3 C#3:2"
BASS_RIFF = "D2:2 D2 D2 F2:2 D2 D2 Ab2:3 G2:3 F2:2 | D2:2 D2 D2 F2:2 D2 D2 Eb2:3 C2:3 C#2:2"
RIFF_CHORDS = "Dm | Dm | Dm | Dm"
CALL = "A4:2 D5:2 - D5 E5:2"
OPENING = f"{CALL} A5:8 | Ab5:6 F5:2 D5:3 F5:3 -:2 | {CALL} A5:4 G5:2 F5:2"
THREAT = f"""{OPENING} | G5:6 Eb5:2 Bb4:4 -:4 | D5:2 G5:2 - G5 A5:2 Bb5:6 G5:2 | A5:3 F5:3 D5:2 F5:3 A5:3 F5:2 |
    G#5:3 E5:3 B4:2 D5:3 E5:3 G#5:2 | A5:8 -:2 E5:2 C#5:2 A4:2"""
THREAT_CHORDS = "Dm | Bb7 | Dm | Eb | Gm | Dm | E7 | A"
REPLY = f"""{OPENING} | G5:3 Bb5:3 Eb6:8 -:2 | D6:3 Bb5:3 G5:2 Bb5:2 A5:2 G5:4 | A5:3 F5:3 D5:2 F5:2 E5:2 D5:4 |
    Eb5:3 G5:3 Bb5:2 A5:3 E5:3 C#5:2 | D5:10 -:6"""
REPLY_CHORDS = "Dm | Bb7 | Dm | Eb | Gm | Dm | Eb A | Dm"
# The hero gains ground: long notes, and major chords.
HOPE = """F5:6 G5:2 F5:4 D5:4 | E5:6 F5:2 G5:8 | A5:6 G5:2 E5:4 C5:4 | D5:4 E5:2 F5:10 |
    G5:6 A5:2 Bb5:8 | C6:6 Bb5:2 G5:4 E5:4 | A5:4 C6:4 D6:4 Bb5:4 | A5:4 D6:4 C#6:8"""
HOPE_CHORDS = "Bb | C | Am | Dm | Gm | C | F Bb | Asus4 A"
# The machine stalks, at half the speed.
STALK = """D4:6 E4:2 F4:8 | -:8 A4:2 G4:2 F4:2 E4:2 | F4:6 Eb4:2 Db4:8 | -:8 Bb3:2 C4:2 Db4:2 F4:2 |
    D4:6 E4:2 F4:4 A4:4 | Ab4:6 G4:2 F4:4 C4:4 | Eb4:4 G4:4 Bb4:8 | A4:4 G4:4 E4:4 C#4:4"""
STALK_CHORDS = "Dm | Dm | Bbm | Bbm | Dm | Fm | Eb | A7"
CLIMB = "D4:3 G4:3 Bb4:10 | Eb4:3 Ab4:3 C5:10 | E4:3 A4:3 D5:10 | C#5:2 -:2 C#5:2 -:2 E5:2 E5:2 -:4"
CLIMB_CHORDS = "Gm | Ab | Asus4 | A"

TOM_FILL = "D2:3 D2:3 A2:2 F3 F3 D3 D3 A2 A2 D2 D2"
GALLOP = {
    OSTINATO: "3 0 1 3 0 1 3 0 2 0 1 2 0 1 2 1",
    GUITAR: "R:2 - R:2 - R:2 -:2 R R R:2 R:2",
    BASS: "R:2 R R R:2 R R R8:2 R R R5:2 R R",
    KICK: "X.....x.X.x.....|X.....x.X.x...x.",
    SNARE: with_fill("....X.......X..o", "....X..o.oxxXxXX"),
    TOMS: with_fill("-:16", TOM_FILL, 4),
    HAT: "X.xoX.xoX.xoX.xo",
    CRASH: "X..............." + "|-:16" * 7,
}

SCORE = Score(
    beats_per_minute=172,
    steps_per_beat=4,
    steps_per_bar=16,
    echo_steps=3,
    reverb_seconds=2.0,
    treble_db=1.5,
    sections=[
        Section(
            RIFF_CHORDS,
            GALLOP
            | {
                GUITAR: RIFF,
                BASS: BASS_RIFF,
                OSTINATO: "D4 A4 D5 A4 " * 4,
                KICK: "X...x...X..x..x.",
                ANVIL: "....X.......X...",
            },
            level_db=1,
        ),
        Section(THREAT_CHORDS, GALLOP | {HORN: THREAT, LOW_HORN: THREAT}, level_db=-0.5),
        Section(
            HOPE_CHORDS,
            GALLOP
            | {
                LEAD: HOPE,
                OSTINATO: "0 1 2 3 4 3 2 1 " * 2,
                GUITAR: "R:8 R:6 R:2",
                STRINGS: "*:8 *:8",
                BASS: "R:2 R8:2 " * 4,
                KICK: "X...X...X...X...",
                HAT: "o.X." * 4,
            },
        ),
        Section(
            STALK_CHORDS,
            {
                REED: STALK,
                ALARM: "-:16 | 2:4 0:12",
                CHOIR: "*:16",
                BASS: "R:3 R:3 -:8 R R",
                KICK: "X..x............",
                SNARE: "........X.......",
                TOMS: with_fill("-:10 A2:2 D2:2 D2:2", TOM_FILL),
                ANVIL: "x.o.x.o.x.o.x.oo",
            },
            level_db=-1.5,
        ),
        Section(
            CLIMB_CHORDS,
            {
                HORN: CLIMB,
                OSTINATO: "0 1 2 3 1 2 3 4 2 3 4 5 3 4 5 6",
                STRINGS: "*:16",
                BASS: "R:2 " * 8,
                KICK: "X...X...X...X...",
                SNARE: "o...o...o...o.o. | o.o.o.o.x.o.x.o. | x.oox.oox.ooxoxo | X.xxX.xxXxXx....",
                TOMS: with_fill("-:16", "-:12 D3 D3 A2 A2", 4),
                RISER: with_fill("-:16", "C4:16", 4),
            },
            level_db=-0.5,
        ),
        Section(
            REPLY_CHORDS,
            GALLOP
            | {LEAD: REPLY, LOW_HORN: REPLY, CHOIR: "*:8 *:8", KICK: "X.xx..x.X.xx..x.", ANVIL: "....X.......X..."},
            level_db=0.5,
        ),
    ],
)
