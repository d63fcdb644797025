//! What the hero feels about what is happening to it, which shows in its eyes and now and then in its voice.

use crate::sim::{Event, HeroState};
use crate::view::robot::Expression;

/// How long the feeling that an event gives lasts.
const REACTION_SECONDS: f32 = 0.9;
/// A chain of this many links delights it.
const DELIGHTFUL_LINKS: u32 = 4;
/// It fears a black hole from this depth, of 1, and a fall from this many tiles a second with no ground near.
const FEARFUL_DEPTH: f32 = 0.85;
const FEARFUL_FALL: f32 = 26.0;
const BOREDOM_SECONDS: f32 = 6.0;
/// It speaks no more often than this, so that its voice does not wear.
const QUIET_SECONDS: f32 = 4.0;

/// Times are in seconds since the run began.
#[derive(Default)]
pub struct Feelings {
    pub expression: Expression,
    /// The expression that it has given voice to on this tick.
    pub outburst: Option<Expression>,
    reaction: Expression,
    reaction_end: f32,
    last_active: f32,
    quiet_until: f32,
}

impl Feelings {
    pub fn after_tick(&mut self, hero: &HeroState, events: &[Event], is_ground_near: bool, now: f32) {
        if let Some(reaction) = events.iter().find_map(|&event| reaction_to(event)) {
            self.reaction = reaction;
            self.reaction_end = now + REACTION_SECONDS;
        }
        if hero.steering != 0.0 || !hero.grounded {
            self.last_active = now;
        }

        let is_plunging = hero.velocity.y > FEARFUL_FALL && !is_ground_near;
        let expression = if hero.diving || hero.braced {
            Expression::Strain
        } else if now < self.reaction_end {
            self.reaction
        } else if is_plunging || hero.depth_in_hole > FEARFUL_DEPTH {
            Expression::Fear
        } else if now - self.last_active > BOREDOM_SECONDS {
            Expression::Bored
        } else {
            Expression::Calm
        };

        // A dive has a sound of its own.
        let is_worth_saying = expression != self.expression && expression != Expression::Calm && !hero.diving;
        self.outburst = (is_worth_saying && hero.alive && now >= self.quiet_until).then_some(expression);
        if self.outburst.is_some() {
            self.quiet_until = now + QUIET_SECONDS;
        }
        self.expression = expression;
    }
}

fn reaction_to(event: Event) -> Option<Expression> {
    match event {
        Event::Shard { .. } | Event::Goal { .. } | Event::Rescue { .. } | Event::HeartHit { .. } => {
            Some(Expression::Delight)
        }
        Event::Chain { links, .. } if links >= DELIGHTFUL_LINKS => Some(Expression::Delight),
        Event::Roar { .. } | Event::Notice { .. } => Some(Expression::Fear),
        _ => None,
    }
}
