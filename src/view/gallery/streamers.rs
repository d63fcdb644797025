//! Ribbons that fly set paths, fed at the game's tick rate whichever way the clock moves.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Ribbon, RibbonStyle, draw_trail};
use crate::geometry::Rect;

const TICKS_A_SECOND: f32 = 120.0;
/// Seconds from a ribbon's head to its tail.
const LIFE: f32 = 0.7;
const COLORS: [Color; 4] = [Color::MINT, Color::hex(0x4fc3ff), Color::AMBER, Color::hex(0xb080ff)];
/// The share of the way to the finger that the ribbons' hub moves in a tick.
const FOLLOW: f32 = 0.08;
/// Tiles a second, and seconds that the light cycle's wall stands for.
const CYCLE_SPEED: f32 = 14.0;
const CYCLE_LIFE: f32 = 1.3;

#[derive(Default)]
pub struct Streamers {
    ribbons: Vec<Ribbon>,
    /// The last tick that was fed.
    tick: Option<i32>,
    /// What the paths are measured from, at the last two ticks.
    hubs: [Vec2; 2],
}

impl Streamers {
    pub fn restart(&mut self) {
        (self.tick, self.hubs) = (None, [Vec2::ZERO; 2]);
    }

    /// `path` takes a ribbon's index and a time to a place, measured from a hub that follows `focus`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        flock: Flock,
        focus: Vec2,
        now: f32,
        path: impl Fn(usize, f32) -> Vec2,
    ) {
        while self.ribbons.len() < flock.count {
            self.ribbons.push(Ribbon::new(RibbonStyle::comet(
                COLORS[self.ribbons.len() % COLORS.len()],
                0.0,
                LIFE,
            )));
        }
        let ribbons = &mut self.ribbons[..flock.count];
        let due = (now * TICKS_A_SECOND).ceil() as i32;
        let oldest = due - (LIFE * TICKS_A_SECOND) as i32 - 1;
        // A ribbon cannot be unfed, so after a jump in time it flies its whole length again.
        let fed = self
            .tick
            .replace(due)
            .filter(|fed| (oldest..=due).contains(fed))
            .unwrap_or_else(|| {
                ribbons.iter_mut().for_each(Ribbon::clear);
                oldest - 1
            });
        for time in (fed + 1..=due).map(|tick| tick as f32 / TICKS_A_SECOND) {
            self.hubs = [self.hubs[1], self.hubs[1].lerp(focus, FOLLOW)];
            ribbons
                .iter_mut()
                .enumerate()
                .for_each(|(index, ribbon)| ribbon.feed(self.hubs[1] + path(index, time), time));
        }
        let hub = self.hubs[1].lerp(self.hubs[0], due as f32 - now * TICKS_A_SECOND);
        for (index, ribbon) in ribbons.iter_mut().enumerate() {
            let head = hub + path(index, now);
            ribbon.style.width = flock.width;
            ribbon.draw(canvas, head, now);
            draw_head(canvas, head, &ribbon.style);
        }
    }

    /// Eight that weave a flower round `focus`, inside a light cycle's circuit.
    pub fn draw_flourish(&mut self, canvas: &mut Canvas, focus: Vec2, stage: Rect, now: f32) {
        draw_circuit(
            canvas,
            Rect::centered(stage.center(), (stage.size() * 0.36).round() * 2.0),
            now,
        );
        self.draw(canvas, Flock { count: 8, width: 0.26 }, focus, now, |index, time| {
            let phase = index as f32 / 8.0 * TAU;
            Vec2::from_angle(time * 1.6 + phase) * 2.6 + Vec2::from_angle(time * -6.4 + phase) * 1.8
        });
    }
}

#[derive(Clone, Copy)]
pub struct Flock {
    pub count: usize,
    /// In tiles.
    pub width: f32,
}

/// A wall with square corners that runs clockwise round `track`, given as a list of points and ages.
fn draw_circuit(canvas: &mut Canvas, track: Rect, now: f32) {
    let (corners, size) = (track.corners(), track.size());
    let (marks, lap) = (
        [0.0, size.x, size.x + size.y, 2.0 * size.x + size.y],
        2.0 * size.element_sum(),
    );
    let driven = (now * CYCLE_SPEED) % lap;
    let side = marks.iter().rposition(|&mark| mark <= driven).unwrap_or(0);
    let head = corners[side].move_towards(corners[(side + 1) % 4], driven - marks[side]);
    let behind = [0, 3, 2, 1].map(|back| (side + back) % 4);
    let behind = behind.map(|corner| (corners[corner], (driven - marks[corner]).rem_euclid(lap) / CYCLE_SPEED));
    let style = RibbonStyle::wall(Color::MAGENTA, 0.34, CYCLE_LIFE);
    draw_trail(canvas, &style, [(head, 0.0)].into_iter().chain(behind));
    draw_head(canvas, head, &style);
}

fn draw_head(canvas: &mut Canvas, at: Vec2, style: &RibbonStyle) {
    canvas.glow(at, style.width * 3.5, style.color);
    canvas.sprite_at(Sprite::Dot, at, style.width * 1.2, Color::WHITE);
}
