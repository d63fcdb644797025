//! The chain: toys and rebounds taken one after another, with no more than a moment of plain rolling between them.
//!
//! It remembers the speed that the hero last borrowed, which a rebound gives back. Each toy after the first adds a
//! little to that speed.

use glam::vec2;
use hecs::{Entity, World};

use super::parts::{self, Chain, Hero, Loan, TOP_SPEED};
use crate::sim::event::{Event, Events};
use crate::sim::physics::Physics;

/// Tiles a second that each toy adds to a chain's speed, and the speed beyond which they add none.
const BONUS_PER_TOY: f32 = 1.0;
const MAX_SPEED_FROM_BONUSES: f32 = 20.0;
/// A chain is dropped after this many ticks of plain rolling since its last link.
const MAX_ROLLING_TICKS: u32 = 48;
/// A single toy or rebound is not yet a chain, and is not announced as one.
const MIN_LINKS: u32 = 2;
/// Rolling downhill at borrowed speed is not plain. A descent is this many tiles a second downwards.
const MIN_DESCENT_SPEED: f32 = 2.0;
/// A black hole counts as a toy once the hero has been this deep in it, from 0 to 1.
const MIN_DEPTH_IN_HOLE: f32 = 0.5;

/// Call it after every system that can throw the hero.
pub fn update(world: &mut World, physics: &mut Physics, entity: Entity, events: &mut Events) {
    let mut hero = parts::get(world, entity);
    notice_slingshot(&mut hero);
    if let Some(loan) = hero.chain.new_loan.take() {
        borrow(&mut hero, physics, loan);
        add_link(&mut hero, events);
    } else if hero.chain.links > 0 && is_rolling_plainly(&hero, physics) {
        hero.chain.rolling_ticks += 1;
        if hero.chain.rolling_ticks > MAX_ROLLING_TICKS {
            drop_chain(&mut hero, events);
        }
    }
}

pub fn add_link(hero: &mut Hero, events: &mut Events) {
    hero.chain.links += 1;
    hero.chain.rolling_ticks = 0;
    if hero.chain.links >= MIN_LINKS {
        events.push(Event::Chain {
            at: hero.transform.center,
            links: hero.chain.links,
        });
    }
}

/// A black hole lends its speed as the hero leaves it.
fn notice_slingshot(hero: &mut Hero) {
    if hero.pulled.depth >= MIN_DEPTH_IN_HOLE {
        hero.chain.is_in_orbit = true;
    } else if hero.pulled.depth == 0.0 && hero.chain.is_in_orbit {
        hero.chain.is_in_orbit = false;
        hero.chain.new_loan.get_or_insert(Loan::Flung);
    }
}

fn borrow(hero: &mut Hero, physics: &mut Physics, loan: Loan) {
    let has_borrowed = hero.chain.speed > TOP_SPEED;
    let with_bonus = if has_borrowed {
        (hero.chain.speed + BONUS_PER_TOY).min(MAX_SPEED_FROM_BONUSES)
    } else {
        0.0
    };
    let velocity = hero.velocity(physics);
    let own_speed = match loan {
        Loan::Slope => hero.roll.target_speed.abs(),
        Loan::Aimed | Loan::Flung => velocity.x.abs(),
    };
    hero.chain.speed = own_speed.max(with_bonus);

    // A portal's or a black hole's flight is left as it is, and its bonus waits for the next rebound.
    match (loan, hero.grounding.footing) {
        (Loan::Aimed, _) => hero
            .body
            .set_velocity(physics, vec2(hero.steering() * hero.chain.speed, velocity.y)),
        (Loan::Slope, Some(footing)) => {
            let speed = hero.chain.speed.copysign(hero.roll.target_speed);
            hero.roll_along(physics, footing, speed);
        }
        _ => {}
    }
}

fn is_rolling_plainly(hero: &Hero, physics: &Physics) -> bool {
    let Some(footing) = hero.grounding.footing else {
        return false;
    };
    let is_descending = (hero.velocity(physics) - footing.velocity).y > MIN_DESCENT_SPEED;
    let is_riding_slope = is_descending && hero.roll.target_speed.abs() > TOP_SPEED;
    !hero.slam.is_braced() && !is_riding_slope
}

fn drop_chain(hero: &mut Hero, events: &mut Events) {
    if hero.chain.links >= MIN_LINKS {
        events.push(Event::ChainLost {
            at: hero.transform.center,
            links: hero.chain.links,
        });
    }
    *hero.chain = Chain::default();
}
