//! Where the camera wants to look. It moves once a tick and knows nothing of the screen; `framing` fits it to one.
//!
//! Lengths are in tiles. Each `HERTZ` is the frequency of a spring: the higher it is, the tighter the camera follows.

use std::ops::Range;

use glam::{FloatExt, Vec2, vec2};

use super::camera_area::{AreaFraming, EasedAreaFraming};
use super::motion::{Spring, smoothstep_over};
use crate::sim::{GRAVITY, TICK, TOP_SPEED};

/// The camera's centre rests this far above the ground that the hero stands on.
const EYE_HEIGHT: f32 = 2.2;
/// How far the hero can rise before the camera follows: a little more than a full jump.
const JUMP_ROOM: f32 = 3.8;
const FOLLOW_X_HERTZ: f32 = 2.6;
const FOLLOW_Y_HERTZ: f32 = 1.0;
/// Added to the vertical rate as the camera's distance from its target grows through `CATCH_UP_DISTANCES`.
const CATCH_UP_HERTZ: f32 = 0.9;
const CATCH_UP_DISTANCES: Range<f32> = 1.0..7.0;

/// How far it looks ahead of a standing hero, and the seconds of travel that it looks ahead on top of that.
const LEAD: f32 = 1.4;
const LEAD_SECONDS: f32 = 0.28;
const MAX_LEAD: f32 = 10.0;
const LEAD_HERTZ: f32 = 0.5;
/// Added to the lead's rate at high speed.
const HIGH_SPEED_LEAD_HERTZ: f32 = 0.6;
/// In tiles a second: where high speed begins, and where it has its full effect.
const HIGH_SPEEDS: Range<f32> = 8.0..28.0;

/// As the ground ahead falls away by these depths, the centre dips by up to `MAX_DIP`.
const DIP_DEPTHS: Range<f32> = 1.0..7.0;
const MAX_DIP: f32 = 3.2;
const DIP_HERTZ: f32 = 0.7;

/// How far down the ground still counts as a landing.
pub const LANDING_REACH: f32 = 20.0;
/// In flight: the seconds of travel that it looks ahead, downwards and upwards.
const FALL_LEAD_SECONDS: f32 = 0.2;
const RISE_LEAD_SECONDS: f32 = 0.04;
/// In flight: the share of the remaining way to the landing that it looks down, and the limit on that.
const LOOK_DOWN_SHARE: f32 = 0.6;
const MAX_LOOK_DOWN: f32 = 4.5;

const MAX_ZOOM: f32 = 1.4;
/// Added to a zoom of 1 at high speed, or on a descent.
const HIGH_SPEED_ZOOM: f32 = 0.35;
const DIP_ZOOM: f32 = 0.2;
/// As the top of a flight rises through these heights above the landing, the zoom grows to `MAX_ZOOM`.
const FLIGHT_ZOOM_HEIGHTS: Range<f32> = JUMP_ROOM + 0.5..13.0;
const ZOOM_OUT_HERTZ: f32 = 0.8;
const ZOOM_IN_HERTZ: f32 = 0.3;
const PACE_RISE_HERTZ: f32 = 0.45;
const PACE_FALL_HERTZ: f32 = 0.12;

/// For a point of interest of full weight: the share of the way that the centre moves to it, and of the lead given up.
const INTEREST_PULL: f32 = 0.5;
const INTEREST_LEAD_CUT: f32 = 0.7;
/// To show both the hero and the point, it zooms out by this much for each tile between their heights.
const INTEREST_ZOOM_PER_TILE: f32 = 0.04;
const MIN_INTEREST_ZOOM: f32 = 1.22;

/// After a teleport the camera pans quickly to the hero. From farther than this it cuts, and pans only the last part.
const MAX_PAN: f32 = 18.0;
const PAN_AFTER_CUT: f32 = 3.0;
/// The share of that pan which is left after each tick.
const PAN_DECAY: f32 = 1.0 - 14.0 * TICK;

/// What the camera needs to know of the hero in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct CameraSubject {
    /// The bottom of the wheel.
    pub foot: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
    /// -1 for left or 1 for right.
    pub facing: f32,
    /// The distance down to the ground that it is heading for.
    pub drop: Option<f32>,
    /// The height of the ground in front of it.
    pub ground_ahead: f32,
    pub interest: Option<Interest>,
    pub area_framing: Option<AreaFraming>,
}

/// Something besides the hero to keep in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    pub point: Vec2,
    /// How much it matters, from 0 to 1.
    pub weight: f32,
}

/// Where the camera looks at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct CameraAim {
    /// The point looked at, before `lead` is added.
    pub focus: Vec2,
    /// Tiles to look ahead, on a wide screen.
    pub lead: f32,
    /// 1 at rest. At 2 it would show twice as much each way.
    pub zoom: f32,
    /// From 0 when the hero has been standing to 1 when it has been rolling flat out.
    pub pace: f32,
    /// The bottom of the wheel, which must stay in the picture.
    pub foot: Vec2,
    pub area_framing: AreaFraming,
}

#[derive(Clone, Debug)]
pub struct Camera {
    focus_x: Spring,
    focus_y: Spring,
    lead: Spring,
    zoom: Spring,
    pace: Spring,
    /// From 0 to 1: how far it is looking down a descent.
    dip: Spring,
    /// The height that the hero last stood at. A jump leaves it alone, but a launch or a fall drags it along.
    baseline: f32,
    /// Whether the baseline has been dragged since the hero last stood.
    in_flight: bool,
    /// What is left of the pan after a teleport.
    pan: Vec2,
    area_framing: EasedAreaFraming,
    previous_aim: CameraAim,
    current_aim: CameraAim,
}

/// What the springs are pulled towards in one tick.
struct SpringTargets {
    focus: Vec2,
    lead: f32,
    zoom: f32,
}

impl Camera {
    pub fn new(subject: &CameraSubject) -> Self {
        let aim = CameraAim {
            focus: subject.foot - Vec2::Y * EYE_HEIGHT,
            lead: LEAD * subject.facing,
            zoom: 1.0,
            pace: 0.0,
            foot: subject.foot,
            area_framing: subject.area_framing.unwrap_or_default(),
        };
        Self {
            focus_x: Spring::at(aim.focus.x),
            focus_y: Spring::at(aim.focus.y),
            lead: Spring::at(aim.lead),
            zoom: Spring::at(aim.zoom),
            pace: Spring::at(aim.pace),
            dip: Spring::at(0.0),
            baseline: subject.foot.y,
            in_flight: false,
            pan: Vec2::ZERO,
            area_framing: EasedAreaFraming::at(subject.area_framing),
            previous_aim: aim,
            current_aim: aim,
        }
    }

    /// `blend` is from 0 at the tick before to 1 at this one.
    pub fn aim(&self, blend: f32) -> CameraAim {
        let previous = self.previous_aim;
        let current = self.current_aim;
        CameraAim {
            focus: previous.focus.lerp(current.focus, blend),
            lead: previous.lead.lerp(current.lead, blend),
            zoom: previous.zoom.lerp(current.zoom, blend),
            pace: previous.pace.lerp(current.pace, blend),
            foot: previous.foot.lerp(current.foot, blend),
            area_framing: previous.area_framing.lerp(current.area_framing, blend),
        }
    }

    /// For a hero who has respawned, or gone through a portal.
    pub fn teleport_to(&mut self, subject: &CameraSubject) {
        let old_focus = self.current_aim.focus;
        *self = Self {
            lead: self.lead,
            zoom: self.zoom,
            pace: self.pace,
            ..Self::new(subject)
        };
        self.pan = old_focus - self.current_aim.focus;
        if self.pan.length() > MAX_PAN {
            self.pan = self.pan.clamp_length_max(PAN_AFTER_CUT);
        }
        self.current_aim = self.aim_from_springs(subject);
        self.previous_aim = self.current_aim;
    }

    /// Call it once a tick.
    pub fn follow(&mut self, subject: &CameraSubject) {
        self.update_baseline(subject);
        let descent = smoothstep_over(DIP_DEPTHS, subject.ground_ahead - self.baseline);
        self.dip.approach(descent, DIP_HERTZ);

        let targets = self.targets(subject);
        self.move_springs(subject, &targets);
        self.pan *= PAN_DECAY;
        self.area_framing.follow(subject.area_framing);

        self.previous_aim = self.current_aim;
        self.current_aim = self.aim_from_springs(subject);
    }

    fn update_baseline(&mut self, subject: &CameraSubject) {
        let foot = subject.foot.y;
        if subject.grounded {
            self.baseline = foot;
            self.in_flight = false;
            return;
        }
        self.baseline = self.baseline.max(foot).min(foot + JUMP_ROOM);
        let dragged_up = self.baseline >= foot + JUMP_ROOM;
        let dragged_down = self.baseline <= foot && subject.velocity.y > 0.0;
        self.in_flight |= dragged_up || dragged_down;
    }

    fn targets(&self, subject: &CameraSubject) -> SpringTargets {
        let focus_y = if self.in_flight {
            flight_focus_y(subject)
        } else {
            self.baseline - EYE_HEIGHT + MAX_DIP * self.dip.value
        };
        let lead = LEAD * subject.facing + LEAD_SECONDS * subject.velocity.x;
        let mut targets = SpringTargets {
            focus: vec2(subject.foot.x, focus_y),
            lead: lead.clamp(-MAX_LEAD, MAX_LEAD),
            zoom: self.target_zoom(subject),
        };
        if let Some(Interest { point, weight }) = subject.interest {
            let height_apart = (point.y - subject.foot.y).abs();
            let zoom_for_both = (1.0 + INTEREST_ZOOM_PER_TILE * height_apart).clamp(MIN_INTEREST_ZOOM, MAX_ZOOM);
            targets.focus = targets.focus.lerp(point, INTEREST_PULL * weight);
            targets.lead *= 1.0 - INTEREST_LEAD_CUT * weight;
            targets.zoom = targets.zoom.max(1.0.lerp(zoom_for_both, weight));
        }
        targets
    }

    /// The widest zoom that speed, a descent or a flight asks for.
    fn target_zoom(&self, subject: &CameraSubject) -> f32 {
        let for_speed = HIGH_SPEED_ZOOM * high_speed_share(subject);
        let for_descent = DIP_ZOOM * self.dip.value;
        let zoom = 1.0 + for_speed.max(for_descent);

        let rise_to_come = subject.velocity.y.min(0.0).powi(2) / (2.0 * GRAVITY);
        let launched = !subject.grounded && rise_to_come > JUMP_ROOM;
        if !self.in_flight && !launched {
            return zoom;
        }
        let flight_height = subject.drop.unwrap_or(0.0) + rise_to_come;
        let for_flight = 1.0.lerp(MAX_ZOOM, smoothstep_over(FLIGHT_ZOOM_HEIGHTS, flight_height));
        zoom.max(for_flight)
    }

    fn move_springs(&mut self, subject: &CameraSubject, targets: &SpringTargets) {
        self.focus_x.approach(targets.focus.x, FOLLOW_X_HERTZ);

        let lag = (targets.focus.y - self.focus_y.value).abs();
        let follow_y_hertz = FOLLOW_Y_HERTZ + CATCH_UP_HERTZ * smoothstep_over(CATCH_UP_DISTANCES, lag);
        self.focus_y.approach(targets.focus.y, follow_y_hertz);

        let lead_hertz = LEAD_HERTZ + HIGH_SPEED_LEAD_HERTZ * high_speed_share(subject);
        self.lead.approach(targets.lead, lead_hertz);

        let pace = (subject.velocity.x.abs() / TOP_SPEED).min(1.0);
        let speeding_up = pace > self.pace.value;
        let pace_hertz = if speeding_up { PACE_RISE_HERTZ } else { PACE_FALL_HERTZ };
        self.pace.approach(pace, pace_hertz);

        let zooming_out = targets.zoom > self.zoom.value;
        let zoom_hertz = if zooming_out { ZOOM_OUT_HERTZ } else { ZOOM_IN_HERTZ };
        self.zoom.approach(targets.zoom, zoom_hertz);
    }

    fn aim_from_springs(&self, subject: &CameraSubject) -> CameraAim {
        CameraAim {
            focus: vec2(self.focus_x.value, self.focus_y.value) + self.pan,
            lead: self.lead.value,
            zoom: self.zoom.value.max(1.0),
            pace: self.pace.value,
            foot: subject.foot + self.pan,
            area_framing: self.area_framing.current(),
        }
    }
}

/// The height to look at in a launch or a fall: where the hero is going, with the landing kept in sight.
fn flight_focus_y(subject: &CameraSubject) -> f32 {
    let drop = subject.drop.unwrap_or(JUMP_ROOM);
    let falling_lead = (FALL_LEAD_SECONDS * subject.velocity.y).min(drop);
    let rising_lead = RISE_LEAD_SECONDS * subject.velocity.y.min(0.0);
    let lead = falling_lead.max(rising_lead);
    let rest_of_drop = drop - lead.max(0.0);
    let look_down = (LOOK_DOWN_SHARE * rest_of_drop).min(MAX_LOOK_DOWN);
    subject.foot.y - EYE_HEIGHT + lead + look_down
}

/// From 0 at ordinary speeds to 1 at the highest.
fn high_speed_share(subject: &CameraSubject) -> f32 {
    smoothstep_over(HIGH_SPEEDS, subject.velocity.x.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The camera at each tick of a flight straight up, with the ground `depth` tiles below where it starts.
    fn flight(speed: f32, depth: f32) -> Vec<CameraAim> {
        let mut subject = CameraSubject {
            velocity: vec2(0.0, -speed),
            facing: 1.0,
            ..CameraSubject::default()
        };
        let mut camera = Camera::new(&subject);
        let mut aims = Vec::new();
        while subject.foot.y <= 0.0 {
            subject.drop = Some(depth - subject.foot.y);
            camera.follow(&subject);
            aims.push(camera.aim(1.0));
            subject.velocity.y += GRAVITY * TICK;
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
        let subject = CameraSubject {
            grounded: true,
            facing: 1.0,
            ground_ahead: 7.0,
            ..CameraSubject::default()
        };
        let mut camera = Camera::new(&subject);
        for _ in 0..240 {
            camera.follow(&subject);
        }
        let aim = camera.aim(1.0);
        assert!(
            aim.focus.y + 7.0 * aim.zoom > 8.0 && aim.focus.y - 7.0 * aim.zoom < -6.0,
            "{aim:?}"
        );
    }

    #[test]
    fn a_launch_keeps_the_hero_and_the_landing_in_sight() {
        for aim in flight(35.0, 0.0) {
            let top = aim.focus.y - 7.0 * aim.zoom;
            let bottom = aim.focus.y + 7.0 * aim.zoom;
            assert!(top < aim.foot.y - 1.5 && bottom > 1.0, "{aim:?}");
        }
    }
}
