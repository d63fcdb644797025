//! Where the camera wants to look. It moves once a tick and knows nothing of the screen; `framing` fits it to one.

use glam::{FloatExt, Vec2, vec2};

use super::motion::{Spring, ramp};
use crate::sim::{GRAVITY, TICK, TOP_SPEED};

/// The camera's centre rests this many tiles above the ground that the hero stands on.
const EYE_HEIGHT: f32 = 2.2;
/// Tiles that the hero can rise before the camera follows: a little more than a full jump.
const JUMP_ROOM: f32 = 3.8;
/// Tiles looked ahead when standing, and seconds of travel looked ahead on top of that.
const LEAD: f32 = 1.4;
const LEAD_SECONDS: f32 = 0.28;
const MOST_LEAD: f32 = 10.0;
/// The centre is never more than this many tiles below the hero in order to show the landing.
const MOST_LOOK_DOWN: f32 = 4.5;
/// How far down the ground still counts as a landing, in tiles.
pub const LANDING_REACH: f32 = 20.0;
/// Where the ground ahead falls away by between these many tiles, the centre dips by up to so many.
const DESCENT: (f32, f32) = (1.0, 7.0);
const MOST_DIP: f32 = 3.2;
/// To hold both the hero and its interest, it pulls back by this much for each tile between their heights.
const ZOOM_PER_TILE: f32 = 0.04;
const MOST_ZOOM: f32 = 1.4;
/// The speeds, in tiles a second, between which it pulls back.
const ZOOM_SPEEDS: (f32, f32) = (8.0, 28.0);
/// A longer jump of the camera, in tiles, becomes a cut that ends in a short whip.
const LONGEST_WHIP: f32 = 18.0;
const WHIP_AFTER_CUT: f32 = 3.0;
/// The share of a whip that is left after each tick.
const WHIP_DECAY: f32 = 1.0 - 14.0 * TICK;

/// What the camera needs to know of one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject {
    pub foot: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
    /// -1 or 1.
    pub facing: f32,
    /// How far below is the ground that it is heading for.
    pub drop: Option<f32>,
    /// The height of the ground in front of it.
    pub ground_ahead: f32,
    /// Something else to keep in the picture, and how much that matters, from 0 to 1.
    pub interest: Option<(Vec2, f32)>,
}

/// The camera at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    pub focus: Vec2,
    /// Tiles to look ahead, on a wide screen.
    pub lead: f32,
    /// How many times more than at rest it shows.
    pub zoom: f32,
    /// From 0 when the hero has been standing to 1 when it has been rolling flat out.
    pub pace: f32,
    /// The bottom of the wheel, which must stay in the picture.
    pub foot: Vec2,
}

#[derive(Clone, Debug)]
pub struct Camera {
    focus: [Spring; 2],
    lead: Spring,
    zoom: Spring,
    pace: Spring,
    /// From 0 to 1: how far it is looking down a descent.
    dip: Spring,
    /// The height that the hero last stood at, dragged along by a launch or a fall.
    footing: f32,
    /// Whether it has been dragged since then.
    in_flight: bool,
    /// What is left of a jump from one place to another.
    whip: Vec2,
    /// The tick before, and this one.
    aims: [Aim; 2],
}

impl Camera {
    pub fn new(subject: &Subject) -> Self {
        let focus = subject.foot - Vec2::Y * EYE_HEIGHT;
        let aim = Aim {
            focus,
            lead: LEAD * subject.facing,
            zoom: 1.0,
            pace: 0.0,
            foot: subject.foot,
        };
        let (lead, zoom) = (Spring::at(aim.lead), Spring::at(aim.zoom));
        Self {
            focus: focus.to_array().map(Spring::at),
            lead,
            zoom,
            pace: Spring::default(),
            dip: Spring::default(),
            footing: subject.foot.y,
            in_flight: false,
            whip: Vec2::ZERO,
            aims: [aim; 2],
        }
    }

    pub fn aim(&self, blend: f32) -> Aim {
        let [before, now] = self.aims;
        Aim {
            focus: before.focus.lerp(now.focus, blend),
            lead: before.lead.lerp(now.lead, blend),
            zoom: before.zoom.lerp(now.zoom, blend),
            pace: before.pace.lerp(now.pace, blend),
            foot: before.foot.lerp(now.foot, blend),
        }
    }

    /// For a hero who has come back to life, or through a portal, somewhere else.
    pub fn jump_to(&mut self, subject: &Subject) {
        let before = self.aims[1];
        *self = Self {
            lead: self.lead,
            zoom: self.zoom,
            pace: self.pace,
            ..Self::new(subject)
        };
        let back = before.focus - self.aims[1].focus;
        self.whip = if back.length() > LONGEST_WHIP {
            back.clamp_length_max(WHIP_AFTER_CUT)
        } else {
            back
        };
        self.aims = [self.current(subject); 2];
    }

    pub fn follow(&mut self, subject: &Subject) {
        let Subject { foot, velocity, .. } = *subject;
        self.footing = if subject.grounded {
            foot.y
        } else {
            self.footing.max(foot.y).min(foot.y + JUMP_ROOM)
        };
        self.dip.pull(
            ramp(DESCENT.0, DESCENT.1, subject.ground_ahead - self.footing),
            0.7,
            1.0,
        );
        let mut target = vec2(foot.x, self.footing - EYE_HEIGHT + MOST_DIP * self.dip.value);
        let haste = ramp(ZOOM_SPEEDS.0, ZOOM_SPEEDS.1, velocity.x.abs());
        let mut zoom = 1.0 + (0.35 * haste).max(0.2 * self.dip.value);

        // Once it is dragged, this is no small jump: look where the hero is going, and keep the landing in sight.
        let (rising, falling) = (
            self.footing >= foot.y + JUMP_ROOM,
            self.footing <= foot.y && velocity.y > 0.0,
        );
        self.in_flight = !subject.grounded && (self.in_flight || rising || falling);
        if self.in_flight {
            let drop = subject.drop.unwrap_or(JUMP_ROOM);
            let ahead = (0.2 * velocity.y).min(drop).max(0.04 * velocity.y.min(0.0));
            target.y = foot.y - EYE_HEIGHT + ahead + (0.6 * (drop - ahead.max(0.0))).min(MOST_LOOK_DOWN);
        }
        let rise_to_come = velocity.y.min(0.0).powi(2) / (2.0 * GRAVITY);
        if self.in_flight || (!subject.grounded && rise_to_come > JUMP_ROOM) {
            let height = subject.drop.unwrap_or(0.0) + rise_to_come;
            zoom = zoom.max(1.0.lerp(MOST_ZOOM, ramp(JUMP_ROOM + 0.5, 13.0, height)));
        }
        let mut lead = (LEAD * subject.facing + LEAD_SECONDS * velocity.x).clamp(-MOST_LEAD, MOST_LEAD);
        if let Some((point, weight)) = subject.interest {
            let room = (1.0 + ZOOM_PER_TILE * (point.y - foot.y).abs()).clamp(1.22, MOST_ZOOM);
            target = target.lerp(point, 0.5 * weight);
            (lead, zoom) = (lead * (1.0 - 0.7 * weight), zoom.max(1.0.lerp(room, weight)));
        }

        self.focus[0].pull(target.x, 2.6, 1.0);
        self.focus[1].pull(
            target.y,
            1.0 + 0.9 * ramp(1.0, 7.0, (target.y - self.focus[1].value).abs()),
            1.0,
        );
        self.lead.pull(lead, 0.5 + 0.6 * haste, 1.0);
        let pace = (velocity.x.abs() / TOP_SPEED).min(1.0);
        self.pace
            .pull(pace, if pace > self.pace.value { 0.45 } else { 0.12 }, 1.0);
        self.zoom
            .pull(zoom, if zoom > self.zoom.value { 0.8 } else { 0.3 }, 1.0);
        self.whip *= WHIP_DECAY;
        self.aims = [self.aims[1], self.current(subject)];
    }

    fn current(&self, subject: &Subject) -> Aim {
        let focus = Vec2::from(self.focus.map(|spring| spring.value)) + self.whip;
        let (lead, zoom, pace) = (self.lead.value, self.zoom.value.max(1.0), self.pace.value);
        Aim {
            focus,
            lead,
            zoom,
            pace,
            foot: subject.foot + self.whip,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The camera at each tick of a flight straight up, with the ground `depth` tiles below where it starts.
    fn flight(speed: f32, depth: f32) -> Vec<Aim> {
        let mut subject = Subject {
            velocity: vec2(0.0, -speed),
            facing: 1.0,
            ..Subject::default()
        };
        let (mut camera, mut aims) = (Camera::new(&subject), Vec::new());
        while subject.foot.y <= 0.0 {
            subject.drop = Some(depth - subject.foot.y);
            camera.follow(&subject);
            aims.push(camera.aim(1.0));
            subject.velocity.y += 60.0 * TICK;
            subject.foot += subject.velocity * TICK;
        }
        aims
    }

    #[test]
    fn a_jump_does_not_move_it_even_over_a_pit() {
        assert!(
            flight(20.0, 9.0)
                .iter()
                .all(|aim| (aim.focus.y + EYE_HEIGHT).abs() < 0.01 && aim.zoom == 1.0)
        );
    }

    #[test]
    fn it_looks_down_a_descent_and_still_shows_a_jump() {
        let subject = Subject {
            grounded: true,
            facing: 1.0,
            ground_ahead: 7.0,
            ..Subject::default()
        };
        let mut camera = Camera::new(&subject);
        (0..240).for_each(|_| camera.follow(&subject));
        let aim = camera.aim(1.0);
        assert!(
            aim.focus.y + 7.0 * aim.zoom > 8.0 && aim.focus.y - 7.0 * aim.zoom < -6.0,
            "{aim:?}"
        );
    }

    #[test]
    fn a_launch_keeps_the_hero_and_the_landing_in_sight() {
        for aim in flight(35.0, 0.0) {
            let (top, bottom) = (aim.focus.y - 7.0 * aim.zoom, aim.focus.y + 7.0 * aim.zoom);
            assert!(top < aim.foot.y - 1.5 && bottom > 1.0, "{aim:?}");
        }
    }
}
