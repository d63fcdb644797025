//! The real mixer, run into a buffer.

use std::cell::{Cell, RefCell};

use glam::vec2;

use super::loader::RETRY_SECONDS;
use super::test_backend::{SAMPLE_RATE, TestBackend, peak};
use super::*;
use crate::files::{FileError, NativeFiles, OggDecoder};
use crate::sim::{Cause, Material};

const RATE: usize = SAMPLE_RATE as usize;
const QUIET: Mood = Mood {
    music: Music::Silence,
    own_music: None,
    world: None,
    music_volume: 1.0,
    effects_volume: 1.0,
    muffled: false,
    hero: None,
    rush: None,
};

const DAWN: Mood = Mood {
    music: Music::Dawn,
    ..QUIET
};

fn open() -> Audio<TestBackend> {
    Audio::open(Rc::new(NativeFiles)).unwrap()
}

/// Plays at 60 frames a second, with the same events on every frame. Returns left and right, interleaved.
fn record(audio: &mut Audio<TestBackend>, mood: Mood, seconds: f32, events: &[Event]) -> Vec<f32> {
    let mut tape = vec![0.0; (seconds * RATE as f32) as usize * 2];
    for frame in tape.chunks_mut(2 * RATE / 60) {
        audio.update(1.0 / 60.0, mood);
        audio.play_events(events, Vec2::ZERO);
        let renderer = audio.manager.backend_mut().renderer.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(frame, 2);
    }
    tape
}

fn power(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(|sample| sample * sample).sum()
}

#[test]
fn twenty_blasts_on_every_frame_over_music_do_not_clip() {
    let mut audio = open();
    let mood = Mood {
        music: Music::Ember,
        ..QUIET
    };
    record(&mut audio, mood, 1.5, &[]);
    let mut events = vec![
        Event::Explosion {
            at: vec2(9.0, 0.0),
            radius: 3.5
        };
        20
    ];
    events.extend([
        Event::Crumble { id: 1, at: Vec2::ZERO },
        Event::Death {
            at: Vec2::ZERO,
            cause: Cause::Fell,
        },
    ]);
    let loudest = peak(&record(&mut audio, mood, 2.0, &events));
    assert!((0.3..0.95).contains(&loudest), "{loudest}");
}

#[test]
fn every_event_can_be_heard() {
    let at = Vec2::ZERO;
    let events = [
        Event::Jump { at },
        Event::Land { at, speed: 9.0 },
        Event::Slam { at },
        Event::Impact { at, normal: at },
        Event::Rebound { at },
        Event::Chain { at, links: 2 },
        Event::ChainLost { at, links: 2 },
        Event::SeesawThrow { at },
        Event::Knock { at, speed: 9.0 },
        Event::FuseLit { at },
        Event::Explosion { at, radius: 1.0 },
        Event::Regrow { at },
        Event::Crumble { id: 1, at },
        Event::Swallow {
            id: 1,
            at,
            angle: 0.0,
            into: at,
        },
        Event::Portal {
            id: None,
            from: at,
            to: at,
        },
        Event::Switch { at, on: true },
        Event::Door { at },
        Event::PathStarted { at },
        Event::Roar { at },
        Event::Rescue { at },
        Event::Shard { at },
        Event::Checkpoint { at },
        Event::Death { at, cause: Cause::Fell },
        Event::Respawn { at },
        Event::Goal { at },
    ];
    assert!(peak(&record(&mut open(), QUIET, 0.2, &[])) < 0.001);
    for event in events {
        assert!(peak(&record(&mut open(), QUIET, 0.2, &[event])) > 0.01, "{event:?}");
    }
}

/// Records one event, with the music chosen but turned down.
fn record_event(event: Event, music: Music) -> Vec<f32> {
    let mood = Mood {
        music,
        music_volume: 0.0,
        ..QUIET
    };
    let mut audio = open();
    audio.update(0.0, mood);
    audio.play_events(&[event], Vec2::ZERO);
    record(&mut audio, mood, 0.2, &[])
}

/// The MIDI number of the strongest note in 50 ms of a tape, from `start` in seconds.
fn strongest_note(tape: &[f32], start: f32) -> i32 {
    let skipped = (start * RATE as f32) as usize;
    let left: Vec<f32> = tape.iter().step_by(2).skip(skipped).take(RATE / 20).copied().collect();
    assert!(peak(&left) > 0.005, "there is no note at {start} s");
    // One term of a Fourier transform.
    let strength = |note: i32| {
        let hertz = 440.0 * ((note - 69) as f32 / 12.0).exp2();
        let radians_per_sample = std::f32::consts::TAU * hertz / RATE as f32;
        let mut sum = Vec2::ZERO;
        for (index, &sample) in left.iter().enumerate() {
            sum += sample * Vec2::from_angle(radians_per_sample * index as f32);
        }
        sum.length()
    };
    (60..108).max_by(|&a, &b| strength(a).total_cmp(&strength(b))).unwrap()
}

fn chain_note(links: u32, music: Music) -> i32 {
    let tape = record_event(Event::Chain { at: Vec2::ZERO, links }, music);
    strongest_note(&tape, 0.02)
}

#[test]
fn a_chain_climbs_until_its_tenth_link_and_then_holds() {
    let notes: Vec<i32> = (2..=10).map(|links| chain_note(links, Music::Dawn)).collect();
    assert!(notes.windows(2).all(|pair| pair[0] < pair[1]), "{notes:?}");
    for links in [11, 12, u32::MAX] {
        assert_eq!(chain_note(links, Music::Dawn), notes[8], "{links} links");
    }
}

#[test]
fn a_chain_is_in_the_key_of_the_music() {
    const NOTE_NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
    let scales = [
        (Music::Title, ["D", "E", "F#", "A", "B"]),
        (Music::Dawn, ["G", "A", "B", "D", "E"]),
        (Music::Ember, ["A", "C", "D", "E", "G"]),
        (Music::Neon, ["F#", "A", "B", "C#", "E"]),
        (Music::Gyre, ["C", "Eb", "F", "G", "Bb"]),
        (Music::Beyond, ["E", "F#", "Ab", "B", "C#"]),
        (Music::Boss, ["D", "F", "G", "A", "C"]),
    ];
    for (music, scale) in scales {
        for links in 2..=10 {
            let name = NOTE_NAMES[chain_note(links, music) as usize % 12];
            assert!(scale.contains(&name), "{music:?} has {name} at link {links}");
        }
    }
}

#[test]
fn losing_a_longer_chain_is_louder_up_to_a_limit() {
    let loudness = |links| {
        peak(&record_event(
            Event::ChainLost { at: Vec2::ZERO, links },
            Music::Silence,
        ))
    };
    assert!(loudness(10) > 2.0 * loudness(2));
    assert_eq!(loudness(500), loudness(10));
}

fn record_cue(cue: Cue) -> Vec<f32> {
    let mut audio = open();
    audio.play(cue);
    record(&mut audio, QUIET, 2.0, &[])
}

#[test]
fn a_split_waits_for_the_checkpoint_and_is_higher_when_ahead() {
    let ahead = record_cue(Cue::SPLIT_AHEAD);
    let behind = record_cue(Cue::SPLIT_BEHIND);
    let first_fifth_of_a_second = ..2 * RATE / 5;
    assert_eq!(peak(&ahead[first_fifth_of_a_second]), 0.0);
    assert_eq!(peak(&behind[first_fifth_of_a_second]), 0.0);
    assert!(strongest_note(&ahead, 0.26) > strongest_note(&behind, 0.26) + 12);
}

#[test]
fn the_author_medal_is_grander_than_the_others() {
    let author = power(record_cue(Cue::AUTHOR_MEDAL).into_iter());
    let other = power(record_cue(Cue::MEDAL).into_iter());
    assert!(author > 1.5 * other, "{author} against {other}");
}

#[test]
fn a_see_saw_ratchets_once_each_time_the_hero_braces() {
    let mood = |braced| Mood {
        hero: Some(HeroState {
            braced,
            ..resting_hero()
        }),
        ..QUIET
    };
    let mut audio = open();
    for _ in 0..2 {
        assert_eq!(peak(&record(&mut audio, mood(false), 0.2, &[])), 0.0);
        assert!(peak(&record(&mut audio, mood(true), 0.3, &[])) > 0.05);
        assert_eq!(peak(&record(&mut audio, mood(true), 0.3, &[])), 0.0);
    }
}

#[test]
fn a_sound_comes_from_its_side() {
    let tape = record(&mut open(), QUIET, 0.3, &[Event::Jump { at: vec2(-10.0, 0.0) }]);
    let left = power(tape.iter().step_by(2).copied());
    let right = power(tape.iter().skip(1).step_by(2).copied());
    assert!(left > 2.0 * right);
}

#[test]
fn muffling_takes_the_treble_out_of_the_music() {
    let treble = |muffled| {
        let tape = record(&mut open(), Mood { muffled, ..DAWN }, 3.0, &[]);
        // The steps from one sample to the next are mostly treble.
        let left: Vec<f32> = tape.into_iter().skip(RATE).step_by(2).collect();
        power(left.windows(2).map(|pair| pair[1] - pair[0]))
    };
    assert!(treble(true) < treble(false) / 10.0);
}

#[test]
fn each_piece_lasts_most_of_a_minute_and_loops_with_no_click() {
    for piece in Music::ALL.iter().filter(|&&piece| piece != Music::Silence) {
        let file = NativeFiles.read(&format!("assets/music/{}.ogg", piece.word())).unwrap();
        let left: Vec<f32> = OggDecoder::open(file.into()).unwrap().map(|[left, _]| left).collect();
        assert!(left.len() >= 55 * 32_000, "{piece:?}");
        let seam = (left[0] - left[left.len() - 1]).abs();
        let larger_steps = left.windows(2).filter(|pair| (pair[0] - pair[1]).abs() > seam).count();
        assert!(larger_steps > left.len() / 20, "{piece:?} steps by {seam} at its seam");
        // Padding left on the end would be a gap.
        assert!(peak(&left[left.len() - 64..]) > 0.005, "{piece:?}");
    }
}

fn resting_hero() -> HeroState {
    let path = "maps/1-dawn-works/01-early-start.tmx";
    let level = crate::level::load_playable(&NativeFiles, path).level.unwrap();
    crate::sim::Sim::new(level.into()).hero()
}

/// A hero at top speed in a black hole, which sets both hums going.
fn with_hums(mood: Mood) -> Mood {
    let hero = HeroState {
        wheel_speed: crate::sim::TOP_SPEED,
        depth_in_hole: 0.5,
        ..resting_hero()
    };
    Mood {
        hero: Some(hero),
        ..mood
    }
}

#[test]
fn volumes_of_zero_are_exactly_silent() {
    let mut audio = open();
    let loud = with_hums(DAWN);
    let jump = [Event::Jump { at: Vec2::ZERO }];
    assert!(peak(&record(&mut audio, loud, 1.5, &jump)) > 0.1);
    let muted = Mood {
        music_volume: 0.0,
        effects_volume: 0.0,
        ..loud
    };
    record(&mut audio, muted, 0.1, &jump);
    assert_eq!(peak(&record(&mut audio, muted, 1.0, &jump)), 0.0);
}

#[test]
fn the_hums_stop_completely_when_there_is_no_hero() {
    let mut audio = open();
    assert!(peak(&record(&mut audio, with_hums(QUIET), 0.5, &[])) > 0.01);
    record(&mut audio, QUIET, 0.1, &[]);
    assert_eq!(peak(&record(&mut audio, QUIET, 0.5, &[])), 0.0);
}

/// The game's files, behind a network that a test can break.
#[derive(Default)]
struct Network {
    failure: RefCell<Option<FileError>>,
    music_reads: Cell<u32>,
}

impl Files for Network {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        if path.starts_with("assets/music") {
            self.music_reads.set(self.music_reads.get() + 1);
        }
        match self.failure.borrow().clone() {
            Some(error) => Err(error),
            None => NativeFiles.read(path),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        NativeFiles.list(folder)
    }
}

#[test]
fn music_hums_and_effects_that_failed_to_load_are_asked_for_again() {
    let jump = [Event::Jump { at: Vec2::ZERO }];
    let cases: [(Mood, &[Event]); 3] = [(DAWN, &[]), (with_hums(QUIET), &[]), (QUIET, &jump)];
    for (mood, events) in cases {
        for failure in [FileError::Pending, FileError::Unreadable("offline".into())] {
            let network = Rc::new(Network::default());
            let mut audio = Audio::open(network.clone()).unwrap();
            network.failure.replace(Some(failure));
            assert_eq!(peak(&record(&mut audio, mood, 1.0, events)), 0.0);
            network.failure.replace(None);
            assert!(peak(&record(&mut audio, mood, RETRY_SECONDS as f32, events)) > 0.01);
        }
    }
}

#[test]
fn a_piece_is_not_asked_for_more_than_it_must_be() {
    let network = Rc::new(Network::default());
    let mut audio = Audio::open(network.clone()).unwrap();
    let between_retries = 1.5 * RETRY_SECONDS as f32;
    record(&mut audio, QUIET, 1.0, &[]);
    assert_eq!(network.music_reads.get(), 0, "silence has no file");

    network.failure.replace(Some(FileError::Unreadable("offline".into())));
    record(&mut audio, DAWN, between_retries, &[]);
    assert_eq!(network.music_reads.get(), 2);

    network.failure.replace(None);
    record(&mut audio, DAWN, 2.0 * between_retries, &[]);
    assert_eq!(network.music_reads.get(), 3);
}

#[test]
fn a_level_with_no_music_fades_the_last_piece_out() {
    let mut audio = open();
    record(&mut audio, DAWN, 1.5, &[]);
    assert!(peak(&record(&mut audio, QUIET, 2.0, &[])) > 0.01);
    assert!(peak(&record(&mut audio, QUIET, 0.5, &[])) < 1e-6);
}

#[test]
fn a_levels_own_music_plays_on_through_a_reload_and_ends_with_the_level() {
    let read = || Arc::from(NativeFiles.read("assets/music/dawn.ogg").unwrap());
    let file = read();
    let reloaded = read();
    let own = |file| Mood {
        own_music: Some(file),
        ..QUIET
    };
    let mut audio = open();
    let mut heard = record(&mut audio, own(&file), 1.0, &[]);
    heard.extend(record(&mut audio, own(&reloaded), 1.0, &[]));
    assert!(heard == record(&mut open(), DAWN, 2.0, &[]));
    record(&mut audio, QUIET, 2.0, &[]);
    assert!(peak(&record(&mut audio, QUIET, 0.5, &[])) < 1e-6);
}

#[test]
fn a_common_sound_is_not_the_same_take_twice_running() {
    let steady_jump = Cue {
        pitch_spread: 0.0,
        ..Cue::of(Event::Jump { at: Vec2::ZERO }, Music::Silence).unwrap()
    };
    let mut audio = open();
    record(&mut audio, QUIET, 0.2, &[]);
    let powers: [f32; 4] = std::array::from_fn(|_| {
        audio.play(steady_jump);
        power(record(&mut audio, QUIET, 1.0, &[]).into_iter())
    });
    let is_same = |one: usize, other: usize| (powers[one] / powers[other] - 1.0).abs() < 1e-3;
    assert!(is_same(0, 3) && !is_same(0, 1) && !is_same(1, 2), "{powers:?}");
}

#[test]
fn the_wheel_sounds_of_its_surface_and_the_wind_of_its_speed() {
    let hear = |hero: HeroState| {
        let mood = Mood {
            hero: Some(hero),
            ..QUIET
        };
        record(&mut open(), mood, 0.5, &[])
    };
    let rolling_on = |material| HeroState {
        material,
        wheel_speed: crate::sim::TOP_SPEED,
        ..resting_hero()
    };
    let materials = [Material::Ground, Material::Wood, Material::Metal, Material::Glass];
    let mut tapes = vec![hear(rolling_on(None))];
    for material in materials {
        let tape = hear(rolling_on(Some(material)));
        assert!(!tapes.contains(&tape), "{material:?}");
        tapes.push(tape);
    }

    let wind_at = |speed: f32| {
        peak(&hear(HeroState {
            velocity: Vec2::X * speed,
            ..resting_hero()
        }))
    };
    assert_eq!(wind_at(10.0), 0.0);
    assert!(wind_at(28.0) > 2.0 * wind_at(16.0) && wind_at(16.0) > 0.0);
}

#[test]
fn each_world_has_an_ambience_and_the_story_has_its_sounds() {
    for &theme in Theme::ALL {
        let mood = Mood {
            world: Some(theme),
            ..QUIET
        };
        assert!(peak(&record(&mut open(), mood, 2.0, &[])) > 0.005, "{theme:?}");
    }
    let voices = [Cue::FEAR, Cue::STRAIN, Cue::DELIGHT, Cue::BORED, Cue::CALL, Cue::FRIEND];
    for cue in voices.into_iter().chain([Cue::SECRET, Cue::GYRE_OPENS]) {
        assert!(peak(&record_cue(cue)) > 0.01, "{cue:?}");
    }
}
