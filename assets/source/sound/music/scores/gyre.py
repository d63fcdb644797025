"""The Gyre: C minor in 7/8, counted two, two, three, so each bar falls into the next. A step is a sixteenth note."""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

HORN = Track(instruments.horn, -1.5, chorus=0.2, echo=0.15, reverb=0.6)
LOW_HORN = Track(instruments.horn, -3.5, octaves=-1, pan=-0.15, reverb=0.6)
BELL = Track(instruments.bell, -4, orbit=0.5, echo=0.35, reverb=0.9)
WHIRL = Track(instruments.harp, -6, lowest="G3", orbit=0.8, echo=0.25, reverb=0.5)
SPARKS = Track(instruments.synth_pluck, -12, lowest="G4", orbit=-0.8, echo=0.4, reverb=0.5)
CHOIR = Track(instruments.choir, -5.5, lowest="G3", chorus=0.8, reverb=0.9)
STRINGS = Track(instruments.strings, -9, lowest="Db4", chorus=0.7, reverb=0.7)
BASS = Track(instruments.saw_bass, -2.5, lowest="G1")
DRONE = Track(instruments.round_bass, -5, lowest="G1")
KICK = Track(drums.kick, -5)
TOMS = Track(drums.tom, -7, reverb=0.7)
SNARE = Track(drums.snare, -11, reverb=0.8)
HAT = Track(drums.hat, -19, orbit=0.5)
CRASH = Track(drums.crash, -16, chorus=0.7, reverb=0.5)
WIND = Track(drums.riser, -15, orbit=0.8, reverb=0.9)

CALL = "G4:4 C5:8 D5:2 | G5:8 Eb5:6"
QUESTION = f"""{CALL} | G5:4 F5:2 Eb5:2 C5:6 | Eb5:8 -:2 C5:2 Eb5:2 |
    F5:4 Ab5:8 G5:2 | F5:8 Db5:6 | D5:4 C5:4 D5:6 | B4:8 -:6"""
QUESTION_CHORDS = "Cm | Cm | Abmaj7 | Abmaj7 | Fm | Db | Gsus4 | G"
ANSWER = f"""{CALL} | Ab5:4 G5:2 Ab5:2 C6:6 | Bb5:8 G5:6 |
    Ab5:4 G5:2 F5:2 C5:6 | Db5:4 F5:4 Ab5:6 | G5:4 D5:4 B4:6 | C5:10 -:4"""
ANSWER_CHORDS = "Cm | Cm/Bb | Ab | Eb/G | Fm | Db | G | Cm"
SPIRAL = """C5:2 Eb5:2 Ab5:4 G5:2 Ab5:2 Eb5:2 | D5:2 F5:2 Bb5:4 Ab5:2 Bb5:2 F5:2 | G5:4 Bb5:4 D6:6 | C6:8 G5:6 |
    Cb6:4 Bb5:2 Ab5:2 Eb5:6 | Bb5:4 Ab5:2 G5:2 Eb5:6 | Ab5:4 F5:4 Db5:6 | D5:4 G5:4 B5:6"""
SPIRAL_CHORDS = "Ab | Bb | Gm | Cm | Abm | Eb | Db | G"
# In the eye of the storm the title's theme returns, in a major key.
EYE = """Eb5:4 Ab5:8 Bb5:2 | Eb6:8 C6:6 | D6:6 C6:2 Bb5:6 | F5:14 |
    F5:4 Ab5:8 Bb5:2 | C6:8 Ab5:6 | Bb5:6 Ab5:2 F5:6 | G5:14"""
EYE_CHORDS = "Ab | Abmaj7 | Bb/Ab | Bb/Ab | Fm7 | Dbmaj7 | Bbm7 | Eb"

TOM_FILL = "C2:4 G2:2 G2:2 Eb3 Eb3 C3 C3 G2 G2"
PULSE = {
    WHIRL: "0 1 2 3 1 2 3 4 5 4 3 2 1 2",
    CHOIR: "*:14",
    BASS: "R:2 R:2 R:2 R:2 R8:2 R:2 R5:2",
    KICK: "X...x...X.....",
    TOMS: with_fill("C2:8 G2:4 G2:2", TOM_FILL, 4),
    HAT: "X.o.X.o.X.o.o.",
}
STORM = PULSE | {
    SPARKS: "3 - 2 0 3 - 2 0 4 - 3 2 1 0",
    KICK: "X.....x.X...x.",
    SNARE: with_fill("....X.....X..o", "....X.ooxxxXXX"),
    HAT: "XoxoXoxoXoxoxo",
    CRASH: "X............." + "|-:14" * 7,
}
GUST = {WIND: with_fill("-:14", "C4:14", 4)}

SCORE = Score(
    beats_per_minute=150,
    steps_per_beat=4,
    steps_per_bar=14,
    echo_steps=6,
    reverb_seconds=4.2,
    treble_db=3,
    sections=[
        Section(QUESTION_CHORDS, PULSE | GUST | {HORN: QUESTION}, level_db=-1.5),
        Section(ANSWER_CHORDS, STORM | {HORN: ANSWER}, level_db=-0.5),
        Section(SPIRAL_CHORDS, STORM | {HORN: SPIRAL, STRINGS: "*:14"}),
        Section(
            EYE_CHORDS,
            GUST
            | {BELL: EYE, WHIRL: "0:2 2:2 1:2 3:2 4:2 3:2 2:2", CHOIR: "*:14", DRONE: "R:14", HAT: "o...o...o....."},
            level_db=-1,
        ),
        Section(
            SPIRAL_CHORDS, PULSE | GUST | {LOW_HORN: SPIRAL, BELL: SPIRAL, SNARE: with_fill("-:14", "o.o.ooxxxxXXXX")}
        ),
        Section(
            ANSWER_CHORDS,
            STORM | {HORN: ANSWER, LOW_HORN: ANSWER, STRINGS: "*:14", BASS: "R:2 R R R:2 R R R8:2 R R R5:2"},
        ),
    ],
)
