//! Short runs with one input held, which show what becomes of a hero that has just appeared.

use glam::Vec2;

use crate::sim::{Cause, Event, Input, Sim, TICKS_PER_SECOND};

/// A hero that is on the ground after this long has had time to act.
const SAFE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// One that is still in the air after this long is being carried somewhere.
const LONGEST_FLIGHT_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A hero that gets this many tiles from where it stood is not stuck.
const FREE_DISTANCE: f32 = 0.3;
/// All the trials of a map may step this many bodies, which takes about a second.
const BUDGET: usize = 1_000_000;
/// What a tick costs besides its bodies, counted as so many more of them.
const TICK_OVERHEAD: usize = 8;
/// Copying this many entities costs as much as stepping one body.
const ENTITIES_PER_BODY: usize = 20;

#[derive(Clone, Copy)]
pub struct Death {
    pub cause: Cause,
    pub at: Vec2,
    /// From the start of the trial.
    pub ticks: u32,
}

/// The map is too large for any more trials.
pub struct OutOfBudget;

/// Counts the work done, so that the answer does not depend on the machine.
#[derive(Default)]
pub struct Trials {
    spent: usize,
}

impl Trials {
    /// Plays on until the hero is safe, and returns `None`, or until it dies.
    pub fn hold(&mut self, sim: &mut Sim, input: Input) -> Result<Option<Death>, OutOfBudget> {
        for ticks in 1..=LONGEST_FLIGHT_TICKS {
            self.step(sim, input)?;
            for &event in sim.events() {
                match event {
                    Event::Death { at, cause } => return Ok(Some(Death { cause, at, ticks })),
                    // The far side of a portal has trials of its own.
                    Event::Goal { .. } | Event::Portal { id: None, .. } => return Ok(None),
                    _ => {}
                }
            }
            if ticks >= SAFE_TICKS && sim.hero().grounded {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the hero stays where it is, whichever of the inputs is held.
    pub fn is_stuck(&mut self, sim: &Sim, inputs: &[Input]) -> Result<bool, OutOfBudget> {
        if sim.won_at().is_some() {
            return Ok(false);
        }
        let start = sim.hero().foot;
        for &input in inputs {
            let mut copy = self.copy(sim)?;
            for _ in 0..SAFE_TICKS {
                self.step(&mut copy, input)?;
                if copy.hero().foot.distance(start) > FREE_DISTANCE {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    pub fn copy(&mut self, sim: &Sim) -> Result<Sim, OutOfBudget> {
        self.spend_on_copy(sim)?;
        Ok(sim.clone())
    }

    /// The level as it is after a death.
    pub fn restart(&mut self, sim: &Sim, checkpoint: Option<u32>) -> Result<Sim, OutOfBudget> {
        self.spend_on_copy(sim)?;
        Ok(sim.restarted(checkpoint))
    }

    pub fn step(&mut self, sim: &mut Sim, input: Input) -> Result<(), OutOfBudget> {
        let (bodies, _) = sim.physics_counts();
        self.spend(TICK_OVERHEAD + bodies)?;
        sim.step(input);
        Ok(())
    }

    fn spend_on_copy(&mut self, sim: &Sim) -> Result<(), OutOfBudget> {
        let (_, colliders) = sim.physics_counts();
        self.spend(colliders + sim.world().len() as usize / ENTITIES_PER_BODY)
    }

    fn spend(&mut self, bodies: usize) -> Result<(), OutOfBudget> {
        self.spent += bodies;
        if self.spent > BUDGET { Err(OutOfBudget) } else { Ok(()) }
    }
}
