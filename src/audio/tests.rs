//! The real mixer, run into a buffer.

use glam::vec2;
use kira::backend::Renderer;

use super::*;
use crate::files::NativeFiles;
use crate::sim::Cause;

const RATE: usize = 48_000;
const QUIET: Mood = Mood {
    music: Music::Silence,
    music_volume: 1.0,
    effects_volume: 1.0,
    muffled: false,
    hero: None,
};

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn open() -> Audio<Tape> {
    Audio::open(Rc::new(NativeFiles)).unwrap()
}

/// Left and right, interleaved.
fn record(audio: &mut Audio<Tape>, mood: Mood, seconds: f32, events: &[Event]) -> Vec<f32> {
    let mut tape = vec![0.0; (seconds * RATE as f32) as usize * 2];
    for frame in tape.chunks_mut(2 * RATE / 60) {
        audio.update(1.0 / 60.0, mood);
        audio.hear(events, Vec2::ZERO);
        let renderer = audio._manager.backend_mut().0.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(frame, 2);
    }
    tape
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn power(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(|sample| sample * sample).sum()
}

#[test]
fn twenty_blasts_on_every_frame_over_music_do_not_clip() {
    let (mut audio, mood) = (
        open(),
        Mood {
            music: Music::Ember,
            ..QUIET
        },
    );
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
        Event::Spring { at },
        Event::Knock { at, speed: 9.0 },
        Event::Fuse { at },
        Event::Explosion { at, radius: 1.0 },
        Event::Regrow { at },
        Event::Crumble { id: 1, at },
        Event::Swallow { id: 1, at, into: at },
        Event::Portal {
            id: None,
            from: at,
            to: at,
        },
        Event::Switch { at, on: true },
        Event::Door { at, open: true },
        Event::Start { id: 1, at },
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

#[test]
fn a_sound_comes_from_its_side() {
    let tape = record(&mut open(), QUIET, 0.3, &[Event::Jump { at: vec2(-10.0, 0.0) }]);
    let side = |first| power(tape.iter().skip(first).step_by(2).copied());
    assert!(side(0) > 2.0 * side(1));
}

#[test]
fn muffling_takes_the_treble_out_of_the_music() {
    let treble = |muffled| {
        let tape = record(
            &mut open(),
            Mood {
                music: Music::Dawn,
                muffled,
                ..QUIET
            },
            3.0,
            &[],
        );
        power(tape.windows(3).skip(RATE).step_by(2).map(|near| near[2] - near[0]))
    };
    assert!(treble(true) < treble(false) / 10.0);
}

#[test]
fn each_piece_lasts_a_minute_and_loops_with_no_click() {
    for piece in Music::ALL.iter().filter(|&&piece| piece != Music::Silence) {
        let file = NativeFiles.read(&format!("assets/music/{}.ogg", piece.word())).unwrap();
        let left: Vec<f32> = music::Decoded::open(file.into())
            .unwrap()
            .map(|frame| frame.left)
            .collect();
        assert!(left.len() >= 60 * 32_000, "{piece:?}");
        let seam = (left[0] - left[left.len() - 1]).abs();
        let larger_steps = left.windows(2).filter(|pair| (pair[0] - pair[1]).abs() > seam).count();
        assert!(larger_steps > left.len() / 20, "{piece:?} steps by {seam} at its seam");
        // Padding left on the end would be a gap.
        assert!(peak(&left[left.len() - 64..]) > 0.005, "{piece:?}");
    }
}
