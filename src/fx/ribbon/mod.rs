//! A strip that follows something. It keeps only the places where the path turned, in a fixed ring.

mod strip;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use glam::Vec2;
pub use strip::{RibbonStyle, draw_trail};

use crate::draw::Canvas;

/// Enough for a turn in every tick of 120 Hz over 0.8 s.
const KNOTS: usize = 96;
/// Tiles that the path may stray from a section's line before it needs a new one.
const STRAIGHTNESS: f32 = 0.008;
/// Tiles. Moving less is standing still.
const LEAST_STEP: f32 = 0.002;
/// Seconds kept beyond the tail, because drawing runs a little behind feeding.
const SPARE_SECONDS: f32 = 0.05;

#[derive(Debug)]
pub struct Ribbon {
    pub style: RibbonStyle,
    /// Oldest first. The newest slides along for as long as the path is straight.
    knots: VecDeque<Knot>,
    /// The way that the newest section set out, if it can still grow.
    heading: Option<Vec2>,
    /// When it was last fed, unless it has been cut since.
    fed: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
struct Knot {
    position: Vec2,
    time: f32,
    /// Tiles along the whole path.
    distance: f32,
    /// Whether the strip goes on to the knot before.
    joined: bool,
}

impl Ribbon {
    pub fn new(style: RibbonStyle) -> Self {
        Self {
            style,
            knots: VecDeque::with_capacity(KNOTS),
            heading: None,
            fed: None,
        }
    }

    /// Call it once a tick, not once a frame, so that its shape does not depend on the frame rate.
    pub fn feed(&mut self, position: Vec2, now: f32) {
        self.shorten(now - self.style.life - SPARE_SECONDS);
        let (Some(fed), Some(&last)) = (self.fed.replace(now), self.knots.back()) else {
            self.heading = None;
            return self.push(Knot {
                position,
                time: now,
                distance: 0.0,
                joined: false,
            });
        };
        let step = position - last.position;
        if step.length() < LEAST_STEP {
            return;
        }
        if fed > last.time {
            // It has stood still, and the new section must not seem to have taken all that time.
            self.push(Knot {
                time: fed,
                joined: true,
                ..last
            });
            self.heading = None;
        }
        let anchor = self.knots.iter().nth_back(1).map(|knot| knot.position);
        let straight = self.heading.zip(anchor).is_some_and(|(heading, anchor)| {
            heading.dot(step) > 0.0 && heading.perp_dot(position - anchor).abs() < STRAIGHTNESS
        });
        if straight {
            self.knots.pop_back();
        } else {
            self.heading = Some(step.normalize());
        }
        self.push(Knot {
            position,
            time: now,
            distance: last.distance + step.length(),
            joined: true,
        });
    }

    /// Lets go, as for a teleport: what is there fades where it lies, and the next feed starts a new strip.
    pub fn cut(&mut self) {
        self.fed = None;
    }

    pub fn clear(&mut self) {
        self.knots.clear();
        self.cut();
    }

    /// Whether all of it has faded.
    pub fn is_spent(&self, now: f32) -> bool {
        self.knots.back().is_none_or(|knot| now - knot.time >= self.style.life)
    }

    /// `head` is where the emitter is drawn at `now`, which may lie between the last two feeds.
    pub fn draw(&self, canvas: &mut Canvas, head: Vec2, now: f32) {
        let mut end = self.knots.partition_point(|knot| knot.time <= now);
        let mut head = self
            .knots
            .get(end)
            .map_or(self.fed.is_some(), |next| next.joined)
            .then_some(head);
        while let Some(start) = self.knots.range(..end).rposition(|knot| !knot.joined) {
            let newest = self.knots[end - 1];
            let distance = newest.distance + head.map_or(0.0, |head| head.distance(newest.position));
            let knots = self
                .knots
                .range(start..end)
                .rev()
                .map(|knot| (knot.position, now - knot.time));
            strip::draw(
                canvas,
                &self.style,
                head.take().map(|head| (head, 0.0)).into_iter().chain(knots),
                distance,
            );
            end = start;
        }
    }

    fn push(&mut self, knot: Knot) {
        if self.knots.len() == KNOTS {
            self.drop_oldest();
        }
        self.knots.push_back(knot);
    }

    fn drop_oldest(&mut self) {
        self.knots.pop_front();
        if let Some(oldest) = self.knots.front_mut() {
            oldest.joined = false;
        }
    }

    /// Moves the tail up to where the emitter was at `time`.
    fn shorten(&mut self, time: f32) {
        while self.knots.get(1).is_some_and(|next| next.time <= time) {
            self.drop_oldest();
        }
        let Some(&next) = self.knots.get(1).filter(|next| next.joined) else {
            return;
        };
        let tail = &mut self.knots[0];
        if tail.time < time {
            let share = (time - tail.time) / (next.time - tail.time);
            tail.position = tail.position.lerp(next.position, share);
            tail.distance += (next.distance - tail.distance) * share;
            tail.time = time;
        }
    }
}
