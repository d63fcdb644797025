//! How each class of thing looks. A mechanic has one file here, and a line in each `match` that concerns it.

pub mod black_hole;
mod bomb;
pub mod checkpoint;
mod cracked;
mod crates;
mod cycle;
mod door;
pub mod goal;
pub mod monitor;
mod platform;
mod portal;
mod rail;
mod roster;
mod seesaw;
mod shard;
pub mod sign;
mod solid;
mod spikes;
mod switch;
mod wakes;
mod wire;
pub mod zone;

use glam::{Affine2, Mat2, Vec2};

pub use self::roster::Things;
use super::layers::Picture;
use super::palette::Palette;
use super::surfaces::Surfaces;
use super::viewports::{Vantage, Viewport};
use crate::draw::{Canvas, Color};
use crate::fx::{Grid, Spiral};
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::sim::{Sim, ThingState};

/// The width of a toy's amber border, in tiles.
const BORDER: f32 = 0.06;

/// What is the same for all things in one picture.
pub struct Moment<'a> {
    pub sim: &'a Sim,
    pub pictures: &'a [Picture],
    pub palette: &'a Palette,
    pub vantage: Vantage<'a>,
    /// What is in sight, in tiles.
    pub area: Rect,
    pub now: f32,
    pub blend: f32,
    pub flashes: f32,
}

/// One thing, as it is in that picture.
struct Look<'a> {
    thing: &'a Thing,
    state: ThingState,
    /// From the thing's own tiles, about its centre, to the world. A black hole may have stretched it.
    placement: Affine2,
    /// The way that it last moved.
    heading: Vec2,
    /// Seconds since it last came, went, or was turned on or off.
    since_change: f32,
    prepared: &'a Prepared,
}

/// What is worked out for a thing once, when the level is loaded.
enum Prepared {
    Nothing,
    Spiral(Box<Spiral>),
    /// Tiles from a see-saw's hinge down to the ground.
    Stand(Option<f32>),
    Screen(Vec<[Vec2; 3]>),
}

impl Look<'_> {
    /// Its rectangle, in its own tiles.
    fn frame(&self) -> Rect {
        Rect::centered(Vec2::ZERO, self.state.size)
    }

    fn point(&self, own: Vec2) -> Vec2 {
        self.placement.transform_point2(own)
    }

    fn viewport<'a>(&self, moment: &Moment<'a>) -> Option<&'a Viewport> {
        let Vantage::Camera(viewports) = moment.vantage else {
            return None;
        };
        viewports.iter().find(|viewport| viewport.thing == self.state.thing)
    }

    /// Draws the designer's own picture, and says whether there was one.
    fn draw_picture(&self, canvas: &mut Canvas, moment: &Moment, color: Color) -> bool {
        let Some(stamp) = self.thing.picture else { return false };
        let picture = &moment.pictures[moment.sim.level().frame_of(stamp.tile, moment.now.into())];
        picture.draw(canvas, self.placement * stamp.transform, color);
        true
    }
}

fn prepare(thing: &Thing, surfaces: &mut Surfaces) -> Prepared {
    match &thing.kind {
        Kind::BlackHole(tuning) => Prepared::Spiral(Box::new(Spiral::new(tuning.arms as usize))),
        Kind::Seesaw(tuning) => Prepared::Stand(seesaw::stand_height(thing, tuning, surfaces)),
        Kind::Monitor(_) => Prepared::Screen(monitor::screen(thing)),
        _ => Prepared::Nothing,
    }
}

/// Things are drawn by rising depth; `None` is never drawn. `solid` ground comes between 1 and 2.
fn depth(thing: &Thing) -> Option<u8> {
    match thing.kind {
        Kind::Spawn(_) | Kind::Trigger(_) => None,
        Kind::Solid(_) if thing.picture.is_none() => None,
        _ if !thing.visible => None,
        Kind::Zone(_) | Kind::Monitor(_) => Some(0),
        Kind::Goal(_) | Kind::Checkpoint(_) | Kind::Sign(_) | Kind::Portal(_) | Kind::Switch(_) => Some(1),
        Kind::Solid(_) | Kind::Spikes(_) | Kind::Cracked(_) | Kind::Door(_) => Some(2),
        Kind::BlackHole(_) => Some(3),
        Kind::Platform(_) | Kind::Seesaw(_) => Some(4),
        Kind::Crate(_) | Kind::Bomb(_) | Kind::Cycle(_) | Kind::Shard(_) => Some(5),
    }
}

fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    rail::draw(canvas, look, moment);
    match &look.thing.kind {
        // These have more to show than a picture can.
        Kind::BlackHole(tuning) => black_hole::draw(canvas, look, moment, tuning),
        Kind::Bomb(tuning) => bomb::draw(canvas, look, moment, tuning),
        Kind::Cycle(tuning) => cycle::draw(canvas, look, moment, tuning),
        Kind::Door(_) => door::draw(canvas, look, moment),
        Kind::Monitor(_) => monitor::draw(canvas, look, moment),
        Kind::Portal(_) => portal::draw(canvas, look, moment),
        Kind::Shard(_) => shard::draw(canvas, look, moment),
        Kind::Switch(tuning) => switch::draw(canvas, look, moment, tuning),

        _ if !look.state.present || look.draw_picture(canvas, moment, Color::WHITE) => {}
        Kind::Checkpoint(_) => checkpoint::draw(canvas, look, moment),
        Kind::Cracked(_) => cracked::draw(canvas, look, moment),
        Kind::Crate(_) => crates::draw(canvas, look),
        Kind::Goal(_) => goal::draw(canvas, look, moment),
        Kind::Platform(_) => platform::draw(canvas, look, moment),
        Kind::Seesaw(tuning) => seesaw::draw(canvas, look, tuning),
        Kind::Sign(_) => sign::draw(canvas, look),
        Kind::Spikes(_) => spikes::draw(canvas, look, moment),
        Kind::Zone(tuning) => zone::draw(canvas, look, moment, tuning),
        Kind::Solid(_) | Kind::Spawn(_) | Kind::Trigger(_) => {}
    }
}

/// Adds the distortion of a thing that has one.
pub fn bend(grid: &mut Grid, thing: &Thing, state: &ThingState, hero: Vec2, now: f32) {
    match &thing.kind {
        Kind::BlackHole(tuning) => black_hole::bend(grid, state, tuning, now),
        Kind::Zone(tuning) => zone::bend(grid, thing.place, tuning, hero, now),
        _ => {}
    }
}

/// For a thing that shows its target: from a step across the thing to the step across what it shows.
pub fn outlook(level: &Level, thing: &Thing) -> Option<Mat2> {
    let target = level.place_of(thing.kind.target()?).filter(|_| thing.visible)?;
    match &thing.kind {
        Kind::Portal(_) => Some(portal::outlook(thing.place, target)),
        Kind::Monitor(tuning) => Some(monitor::outlook(tuning)),
        _ => None,
    }
}

/// Where `count` marks go along a length, evenly and about its middle.
fn spaced(length: f32, count: f32) -> impl Iterator<Item = f32> {
    (0..count as u32).map(move |index| ((index as f32 + 0.5) / count - 0.5) * length)
}
