//! The path of a ribbon. It keeps only the points where it turned, in a ring buffer of fixed size.

use std::collections::VecDeque;

use glam::Vec2;

use super::sections::TrailPoint;
use super::strip;
use super::style::RibbonStyle;
use crate::draw::Canvas;

/// Enough for a turn in every tick of 120 Hz over 0.8 s.
pub const MAX_POINTS: usize = 96;
/// Tiles that the path may stray from a section's line before it needs a new one.
const MAX_DEVIATION: f32 = 0.008;
/// In tiles. Moving less counts as standing still.
const MIN_STEP: f32 = 0.002;
/// Seconds kept beyond the tail, because drawing runs a little behind feeding.
const SPARE_SECONDS: f32 = 0.05;

/// A trail behind something that moves.
#[derive(Debug)]
pub struct Ribbon {
    pub style: RibbonStyle,
    /// Oldest first. The newest is moved along for as long as the path is straight.
    pub(super) points: VecDeque<PathPoint>,
    /// The direction in which the newest section set out, if it can still grow.
    heading: Option<Vec2>,
    /// When it was last fed, unless it has been cut since.
    last_fed: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PathPoint {
    position: Vec2,
    time: f32,
    /// Tiles along the whole path.
    distance: f32,
    /// Whether the strip goes on to the point before. If not, a strip starts here.
    joined: bool,
}

impl Ribbon {
    pub fn new(style: RibbonStyle) -> Self {
        Self {
            style,
            points: VecDeque::with_capacity(MAX_POINTS),
            heading: None,
            last_fed: None,
        }
    }

    /// Adds a position to the path. Call it once a tick, so that the shape does not depend on the frame rate.
    pub fn feed(&mut self, position: Vec2, now: f32) {
        self.trim_before(now - self.style.life - SPARE_SECONDS);
        if let Some(last_fed) = self.last_fed
            && let Some(&newest) = self.points.back()
        {
            self.extend_strip(newest, last_fed, position, now);
        } else {
            self.start_strip(position, now);
        }
        self.last_fed = Some(now);
    }

    /// Breaks the path, as for a teleport: what is there fades where it lies, and the next feed starts a new strip.
    pub fn cut(&mut self) {
        self.last_fed = None;
    }

    pub fn clear(&mut self) {
        self.points.clear();
        self.cut();
    }

    /// Whether all of it has faded.
    pub fn has_faded(&self, now: f32) -> bool {
        self.points
            .back()
            .is_none_or(|newest| now - newest.time >= self.style.life)
    }

    /// `head` is where the emitter is drawn at `now`, which may lie between the last two feeds.
    pub fn draw(&self, canvas: &mut Canvas, head: Vec2, now: f32) {
        let mut end = self.points.partition_point(|point| point.time <= now);
        let head_is_attached = match self.points.get(end) {
            Some(next) => next.joined,
            None => self.last_fed.is_some(),
        };
        let mut head = head_is_attached.then_some(TrailPoint {
            position: head,
            age: 0.0,
        });
        // Each strip in turn, from the newest.
        while let Some(start) = self.points.range(..end).rposition(|point| !point.joined) {
            let newest = self.points[end - 1];
            let to_head = head.map_or(0.0, |head| head.position.distance(newest.position));
            let behind = self.points.range(start..end).rev().map(|point| TrailPoint {
                position: point.position,
                age: now - point.time,
            });
            strip::draw(
                canvas,
                &self.style,
                head.into_iter().chain(behind),
                newest.distance + to_head,
            );
            head = None;
            end = start;
        }
    }

    fn start_strip(&mut self, position: Vec2, time: f32) {
        self.heading = None;
        self.push(PathPoint {
            position,
            time,
            distance: 0.0,
            joined: false,
        });
    }

    fn extend_strip(&mut self, newest: PathPoint, last_fed: f32, position: Vec2, time: f32) {
        let step = position - newest.position;
        if step.length() < MIN_STEP {
            return;
        }
        let has_stood_still = last_fed > newest.time;
        if has_stood_still {
            // Marks when it set off again, or the new section would seem to have taken all that time.
            self.push(PathPoint {
                time: last_fed,
                joined: true,
                ..newest
            });
            self.heading = None;
        }
        if self.continues_straight(position, step) {
            self.points.pop_back();
        } else {
            self.heading = Some(step.normalize());
        }
        let distance = newest.distance + step.length();
        self.push(PathPoint {
            position,
            time,
            distance,
            joined: true,
        });
    }

    /// Whether the newest section can grow by `step`, to end at `position`.
    fn continues_straight(&self, position: Vec2, step: Vec2) -> bool {
        let Some(heading) = self.heading else {
            return false;
        };
        let Some(section_start) = self.points.iter().nth_back(1) else {
            return false;
        };
        let goes_forwards = heading.dot(step) > 0.0;
        let deviation = heading.perp_dot(position - section_start.position).abs();
        goes_forwards && deviation < MAX_DEVIATION
    }

    fn push(&mut self, point: PathPoint) {
        if self.points.len() == MAX_POINTS {
            self.drop_oldest();
        }
        self.points.push_back(point);
    }

    fn drop_oldest(&mut self) {
        self.points.pop_front();
        if let Some(oldest) = self.points.front_mut() {
            oldest.joined = false;
        }
    }

    /// Moves the tail up to where the emitter was at `time`.
    fn trim_before(&mut self, time: f32) {
        while self.points.get(1).is_some_and(|next| next.time <= time) {
            self.drop_oldest();
        }
        let Some(&next) = self.points.get(1).filter(|next| next.joined) else {
            return;
        };
        let tail = &mut self.points[0];
        if tail.time < time {
            let share = (time - tail.time) / (next.time - tail.time);
            tail.position = tail.position.lerp(next.position, share);
            tail.distance += (next.distance - tail.distance) * share;
            tail.time = time;
        }
    }
}
