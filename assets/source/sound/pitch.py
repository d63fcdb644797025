"""Note names, MIDI note numbers and frequencies."""

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
OCTAVE = 12


def pitch_class(name: str) -> int:
    """Semitones above C of a name such as "F#"."""
    return (LETTERS[name[0]] + ACCIDENTALS[name[1:]]) % OCTAVE


def note_number(name: str) -> int:
    """The MIDI number of a name such as "F#4"."""
    return pitch_class(name[:-1]) + OCTAVE * (int(name[-1]) + 1)


def frequency(number: int) -> float:
    return 440 * 2 ** ((number - note_number("A4")) / OCTAVE)
