//! A whole frame of the gallery's storm.

use gyre::draw::Canvas;
use gyre::view::gallery::{EXHIBITS, Gallery};

use crate::SCREEN;
use crate::timing::{Goal, report, time};

const FRAMES: usize = 600;

pub fn run() {
    let (mut gallery, mut canvas) = (Gallery::default(), Canvas::default());
    gallery.select(EXHIBITS.len() - 1);
    let mut frame = || {
        gallery.advance(1.0 / 60.0);
        canvas.begin_frame();
        gallery.draw(&mut canvas, SCREEN);
    };
    let mut times: Vec<f64> = (0..FRAMES).map(|_| time(&mut frame) * 1e3).collect();
    times.sort_by(f64::total_cmp);
    let frame = canvas.finish();
    report(
        "Storm, a frame",
        times[FRAMES / 2],
        "ms",
        Goal::AtMost(4.0),
        &format!("the median; least {:.2} ms", times[0]),
    );
    report(
        "Storm, draws",
        frame.draws.len() as f64,
        "",
        Goal::AtMost(30.0),
        &format!("{} quads", frame.quads.len()),
    );
}
