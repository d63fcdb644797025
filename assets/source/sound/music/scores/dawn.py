"""Dawn Works: a skipping shuffle in G major. A step is a swung eighth note."""

from .. import drums, instruments
from ..score import Score, Section, Track, with_fill

MARIMBA = Track(instruments.marimba, -1.5, pan=-0.1, echo=0.12, reverb=0.3)
BELL = Track(instruments.bell, -3, pan=0.2, echo=0.2, reverb=0.45)
HIGH_BELL = Track(instruments.bell, -11, lowest="G5", pan=0.45, echo=0.3, reverb=0.5)
WHISTLE = Track(instruments.flute, -2, echo=0.15, reverb=0.4)
LOW_PLUCK = Track(instruments.pluck, -6, octaves=-1, pan=0.3, reverb=0.25)
STRUM = Track(instruments.pluck, -4, lowest="B3", pan=-0.35, chorus=0.4, reverb=0.25)
PAD = Track(instruments.warm_pad, -10, lowest="G3", chorus=0.7, reverb=0.4)
BASS = Track(instruments.round_bass, -1, lowest="C2")
KICK = Track(drums.kick, -5)
CLAP = Track(drums.clap, -13, pan=0.1, reverb=0.35)
SHAKER = Track(drums.shaker, -17, pan=0.4)
BLOCK = Track(drums.woodblock, -15, pan=-0.5, reverb=0.3)
CRASH = Track(drums.crash, -20, chorus=0.6)

SKIP = "D5 G5 - A5 D6:2 B5:2 | C6 - G5 E5:2 G5:2 - | D5 G5 - A5 B5:2 G5:2 | A5:3 F#5 D5:2 -:2"
QUESTION = f"{SKIP} | E5 G5 - A5 B5:2 G5 E5 | C6:2 B5 G5:2 E5:2 G5 | A5 - C6 - E5 G5:2 E5 | F#5 G5 A5:2 -:4"
QUESTION_CHORDS = "G | C | G | D | Em | C | Am7 | D"
ANSWER = f"{SKIP} | E5 G5 - A5 B5:2 D6 B5 | E6:2 C6:2 Eb6:2 C6:2 | B5 D6 - B5 A5 F#5 D5 F#5 | G5:2 - D5 G5 -:3"
ANSWER_CHORDS = "G | C | G/B | D | Em7 | C Cm | G D | G"
BRIDGE = """E5:3 G5:3 C6:2 | A5:3 F#5:3 D5:2 | F#5:3 A5:3 D6:2 | B5:5 - A5 B5 |
    C6:3 A5:3 E5:2 | F#5:2 A5:2 B5 A5 F#5 D#5 | E5:2 G5:2 A5:2 C#6:2 | D6:4 - C6 A5 F#5"""
BRIDGE_CHORDS = "C | D | Bm7 | Em | Am7 | B7 | Em A7 | D7"
TITLE_THEME = """D5:2 G5:5 A5 | D6:6 B5:2 | C#6:5 B5 A5:2 | E5:8 |
    E5:2 G5:5 A5 | B5:6 G5:2 | A5:4 G5:2 E5:2 | F#5:4 -:4"""
TITLE_THEME_CHORDS = "G | Gmaj7 | A/G | A/G | Em7 | Cmaj7 | Am7 | D"

BAND = {
    STRUM: "-:2 * -:2 * * - | -:2 * -:3 * -",
    BASS: with_fill("R - R5 R8 R - R5 -", "R - R R5 R8 - R5 R", 4),
    KICK: with_fill("X...X...", "X..xX..x", 4),
    SHAKER: "xoXoxoXo",
    BLOCK: with_fill("-:8", "-:4 D6 D6 B5 G5", 4),
}
BACKBEAT = {CLAP: with_fill("..X...X.", "..X.xxXx"), CRASH: "X......." + "|-:8" * 7}

SCORE = Score(
    beats_per_minute=140,
    steps_per_beat=2,
    steps_per_bar=8,
    swing=0.28,
    echo_steps=2,
    reverb_seconds=1.6,
    treble_db=6,
    sections=[
        Section(QUESTION_CHORDS, BAND | {MARIMBA: QUESTION}, level_db=-0.5),
        Section(ANSWER_CHORDS, BAND | BACKBEAT | {BELL: ANSWER, LOW_PLUCK: ANSWER}),
        Section(
            BRIDGE_CHORDS,
            BAND | BACKBEAT | {WHISTLE: BRIDGE, STRUM: "0 1 2 3 - 2 3 1", PAD: "*:4 *:4", BASS: "R:2 - R R:2 R5 R8"},
        ),
        Section(
            TITLE_THEME_CHORDS,
            {
                BELL: TITLE_THEME,
                STRUM: "0 - 2 1 - 3 2 -",
                PAD: "*:8",
                BASS: with_fill("R:6 - R5", "R - R - D2 E2 F#2 A2"),
                SHAKER: "..x...xo",
                BLOCK: "-:3 D6 -:2 G5 -",
                CLAP: with_fill("-:8", "o.oox.XX"),
            },
            level_db=-0.5,
        ),
        Section(
            ANSWER_CHORDS,
            BAND | BACKBEAT | {MARIMBA: ANSWER, LOW_PLUCK: ANSWER, HIGH_BELL: "-:8 | -:4 3 2 1:2", PAD: "*:4 *:4"},
            level_db=0.5,
        ),
    ],
)
