//! The notes that a chain climbs: a pentatonic scale in the key of the music.

use crate::level::vocabulary::Music;

/// A major pentatonic scale that climbs to its root, in semitones from that root.
const CLIMB: [i32; 9] = [-20, -17, -15, -12, -10, -8, -5, -3, 0];
/// A chain is first heard at this many links.
const FIRST_HEARD_LINK: u32 = 2;
const SEMITONES_PER_OCTAVE: f32 = 12.0;

/// MIDI note numbers.
const A5: i32 = 81;
const C6: i32 = 84;
const D6: i32 = 86;
const E_FLAT_6: i32 = 87;
const E6: i32 = 88;
const F6: i32 = 89;
const G6: i32 = 91;
const A6: i32 = 93;
/// The note in `chain.ogg`.
const RECORDED_NOTE: i32 = A5;

/// The playback rate of `chain.ogg` for a chain of this many links. A long chain stays on the top note.
pub fn chain_pitch(links: u32, music: Music) -> f32 {
    let step = links.saturating_sub(FIRST_HEARD_LINK) as usize;
    let note = root(music) + CLIMB[step.min(CLIMB.len() - 1)];
    let octaves = (note - RECORDED_NOTE) as f32 / SEMITONES_PER_OCTAVE;
    octaves.exp2()
}

/// The keys are those of `assets/source/sound/music/scores`. For a minor key this is its third, whose major
/// pentatonic scale has the same notes as the key's minor one.
fn root(music: Music) -> i32 {
    match music {
        // D major, as the chimes are.
        Music::Title | Music::Silence => D6,
        // G major.
        Music::Dawn => G6,
        // A Phrygian.
        Music::Ember => C6,
        // F sharp minor.
        Music::Neon => A6,
        // C minor.
        Music::Gyre => E_FLAT_6,
        // E major.
        Music::Beyond => E6,
        // D minor.
        Music::Boss => F6,
    }
}
