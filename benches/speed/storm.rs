//! A whole frame of the gallery's storm.

use gyre::draw::Canvas;
use gyre::view::gallery::{EXHIBITS, Gallery};

use crate::SCREEN;
use crate::timing::{Goal, report, time};

const FRAMES: usize = 600;
const FRAME_SECONDS: f32 = 1.0 / 60.0;
const MILLISECONDS_GOAL: Goal = Goal::AtMost(4.0);
const DRAWS_GOAL: Goal = Goal::AtMost(30.0);

pub fn run() {
    let storm = EXHIBITS.iter().position(|exhibit| exhibit.name == "Storm");
    let mut gallery = Gallery::default();
    gallery.select(storm.expect("the gallery has a storm"));
    let mut canvas = Canvas::default();
    let mut draw_frame = || {
        gallery.advance(FRAME_SECONDS);
        canvas.begin_frame();
        gallery.draw(&mut canvas, SCREEN);
    };
    let mut milliseconds: Vec<f64> = (0..FRAMES).map(|_| time(&mut draw_frame) * 1e3).collect();
    milliseconds.sort_by(f64::total_cmp);
    let median = milliseconds[FRAMES / 2];
    let detail = format!("the median; least {:.2} ms", milliseconds[0]);
    report("Storm, a frame", median, "ms", MILLISECONDS_GOAL, &detail);

    let frame = canvas.finish();
    let detail = format!("{} quads", frame.quads.len());
    report("Storm, draws", frame.draws.len() as f64, "", DRAWS_GOAL, &detail);
}
