//! How entities look. Each file has a `draw` that queries the world for its components, and [`Things::draw`] is the
//! order in which they are layered.

mod arm;
mod belt;
pub mod black_hole;
mod bomb;
mod cannon;
pub mod checkpoint;
mod cracked;
mod crates;
mod crawler;
mod creature;
mod cycle;
mod dial;
mod door;
mod drawable;
mod drone;
mod eye;
mod flow;
mod friend;
pub mod goal;
mod heart;
mod hinge;
mod link_marks;
mod monitor;
mod platform;
mod portal;
mod rail;
mod regrowth;
mod rope;
mod seesaw;
mod shard;
mod sign;
mod solid;
mod spark;
mod spikes;
mod surface;
mod swallowed;
mod switch;
mod triangulate;
mod wakes;
mod water;
mod wind;
mod wire;
pub mod zone;

use self::belt::Belts;
use self::black_hole::Spirals;
use self::link_marks::LinkMarks;
use self::monitor::Screens;
use self::solid::Solids;
use self::swallowed::Swallowed;
use self::wakes::Wakes;
use self::wire::Wires;
use super::context::DrawContext;
use super::ground_probe::GroundProbe;
use crate::draw::Canvas;
use crate::level::Level;
use crate::sim::{Event, Sim};

/// Shapes that are worked out only once, and the effects that outlast what caused them. No entity's state is kept here.
pub struct Things {
    solids: Solids,
    belts: Belts,
    wires: Wires,
    link_marks: LinkMarks,
    spirals: Spirals,
    screens: Screens,
    wakes: Wakes,
    swallowed: Swallowed,
}

impl Things {
    pub fn new(level: &Level) -> Self {
        Self {
            solids: Solids::new(level),
            belts: Belts::new(level),
            wires: Wires::new(level),
            link_marks: LinkMarks::new(level),
            spirals: Spirals::new(),
            screens: Screens::new(),
            wakes: Wakes::default(),
            swallowed: Swallowed::default(),
        }
    }

    /// Ends the effects, for when the level goes back to its start.
    pub fn clear(&mut self) {
        self.wakes.clear();
        self.swallowed.clear();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        if sim.events().iter().any(|event| matches!(event, Event::Respawn { .. })) {
            self.clear();
        } else {
            self.wakes.after_tick(sim);
            self.swallowed.after_tick(sim);
        }
    }

    /// From back to front.
    pub fn draw(&mut self, canvas: &mut Canvas, context: &DrawContext, ground_probe: &mut GroundProbe) {
        zone::draw(canvas, context);
        monitor::draw(canvas, context, &mut self.screens);
        self.wires.draw(canvas, context);
        arm::draw_arms(canvas, context);
        goal::draw(canvas, context);
        checkpoint::draw(canvas, context);
        sign::draw(canvas, context);
        portal::draw(canvas, context, &self.link_marks);
        switch::draw(canvas, context);

        self.solids.draw(canvas, context);
        self.belts.draw(canvas, context);
        wind::draw(canvas, context);
        self.wakes.draw(canvas, context);
        solid::draw_pictures(canvas, context);
        cracked::draw(canvas, context);
        door::draw(canvas, context);
        self.link_marks.draw(canvas, context);

        rail::draw(canvas, context);
        black_hole::draw(canvas, context, &mut self.spirals);
        rope::draw(canvas, context);
        platform::draw(canvas, context);
        arm::draw_hubs(canvas, context);
        spark::draw(canvas, context);
        cannon::draw(canvas, context);
        eye::draw(canvas, context);
        heart::draw(canvas, context);
        seesaw::draw(canvas, context, ground_probe);
        crates::draw(canvas, context);
        bomb::draw(canvas, context);
        rope::draw_ends(canvas, context);
        hinge::draw(canvas, context);
        crawler::draw(canvas, context, ground_probe);
        drone::draw(canvas, context);
        self.swallowed.draw(canvas, context);
        water::draw(canvas, context);
        // Over the water, which would dim them.
        spikes::draw(canvas, context);
        cycle::draw(canvas, context);
        friend::draw(canvas, context);
        shard::draw(canvas, context);
    }
}
