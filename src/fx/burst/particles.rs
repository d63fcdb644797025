//! Works out a spray's particles four at a time, straight into quads.

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::Vec4;
use wide::u32x4;

use super::curve::Curve;
use super::emitter::Emitter;
use super::preset::{Fan, Orientation, Spray};
use super::quads::SpriteLanes;
use crate::draw::Canvas;
use crate::fx::lanes::{LANE_INDICES, LANES, Lanes, Points, lerp, saturate, sine};
use crate::fx::noise::Noise;

/// The golden angle, in turns, whose multiples never repeat. It spreads looping particles' births in time and place.
const GOLDEN_TURN: f32 = 0.381_966;
/// In tiles. Every streak falls this much more, so that one which stands still has a direction.
const MIN_STREAK: f32 = 1e-5;
/// Spinning particles start at angles spread over this many turns, so that their angle says nothing of their speed.
const START_ANGLE_TURNS: f32 = 8.0;
/// The greatest width of a fluttering particle, as a share of its length.
const FLUTTER_WIDTH: f32 = 0.6;
/// A fluttering particle turns over this many times for each turn that it can spin.
const FLIPS_PER_TURN: f32 = 2.0;
const ALL_ALIVE: u32 = (1 << LANES) - 1;

/// What a burst tells each of its sprays.
#[derive(Clone, Copy)]
pub struct Emission<'a> {
    pub emitter: &'a Emitter,
    pub seed: u32,
    pub looping: bool,
    /// Seconds since the burst began.
    pub age: f32,
}

pub fn draw(canvas: &mut Canvas, spray: &Spray, emission: Emission) {
    if emission.age >= spray.duration() && !emission.looping {
        return;
    }
    let state = SprayState::new(spray, emission);
    let sprites = SpriteLanes::new(&canvas.sprites, spray.sprites);
    let quads = canvas.sprite_quads();
    for first in (0..state.count.round() as usize).step_by(LANES) {
        let lifetimes = state.lifetimes(first);
        // Births and deaths go in order of index, so nearly every four are all alive or all dead.
        let alive = lifetimes.alive.to_bitmask();
        if alive == 0 {
            continue;
        }
        let corners = state.corners(first, &lifetimes);
        let color = state.color(first, lifetimes.progress);
        let four = sprites.quads(corners, color);
        if alive == ALL_ALIVE {
            quads.extend_from_slice(&four);
        } else {
            let living_lanes = (0..LANES).filter(|lane| alive & (1 << lane) != 0);
            quads.extend(living_lanes.map(|lane| four[lane]));
        }
    }
}

/// What all the particles of a spray share at one age.
struct SprayState<'a> {
    spray: &'a Spray,
    age: f32,
    looping: bool,
    /// Not rounded, so that an even fan does not jump as it fills.
    count: f32,
    scale: f32,
    origin: Points,
    /// The emitter's axes, scaled.
    along: Points,
    across: Points,
    /// Red, green, blue and alpha.
    channels: [Gradient; 4],
    angle_noise: Noise,
    distance_noise: Noise,
    size_noise: Noise,
    spin_noise: Noise,
}

/// One channel of a particle's colour over its life, out of 255.
#[derive(Clone, Copy)]
struct Gradient {
    at_birth: Lanes,
    first_half_change: Lanes,
    second_half_change: Lanes,
}

/// Where four particles are in their lives.
struct Lifetimes {
    /// Each particle's index, as a share of the count.
    rank: Lanes,
    /// A mask.
    alive: Lanes,
    /// The length of its life.
    seconds: Lanes,
    /// The share of its life that has passed.
    progress: Lanes,
    /// How many lives it has had before, in a looping burst.
    rebirths: Lanes,
}

/// How four particles move, in polar coordinates about the emitter.
struct Flight {
    /// Tiles outwards over a whole life, and the share of them gone so far.
    distance: Lanes,
    distance_share: Lanes,
    /// Turns round the emitter over a whole life, and the share of them gone so far.
    orbit: Lanes,
    orbit_share: Lanes,
    /// Tiles that gravity pulls it down over a whole life.
    fall: Lanes,
    /// Where it is now, before it falls.
    radius: Lanes,
    outward: Points,
}

/// Four rectangles, each as its centre and the vectors from there to the middles of two sides.
struct Rectangles {
    center: Points,
    half_length: Points,
    half_width: Points,
}

impl<'a> SprayState<'a> {
    fn new(spray: &'a Spray, emission: Emission) -> Self {
        let Emission {
            emitter,
            seed,
            looping,
            age,
        } = emission;
        let population = if looping {
            1.0
        } else {
            spray.population.at_scalar(age / spray.duration())
        };
        let tint = emitter.tint.to_vec4() * Vec4::ONE.with_w(spray.cover) * (255.0 * spray.opacity);
        let [at_birth, in_mid_life, at_death] = spray.colors.map(|color| color.to_vec4() * tint);
        let channels = from_fn(|channel| Gradient {
            at_birth: at_birth[channel].into(),
            first_half_change: (in_mid_life - at_birth)[channel].into(),
            second_half_change: (at_death - in_mid_life)[channel].into(),
        });
        Self {
            spray,
            age,
            looping,
            count: f32::from(spray.count) * population,
            scale: emitter.scale,
            origin: Points::splat(emitter.position_at(age)),
            along: Points::splat(emitter.direction * emitter.scale * spray.squash),
            across: Points::splat(emitter.direction.perp() * emitter.scale * emitter.aspect),
            channels,
            angle_noise: Noise::new(seed, 0),
            distance_noise: Noise::new(seed, 1),
            size_noise: Noise::new(seed, 2),
            spin_noise: Noise::new(seed, 3),
        }
    }

    /// Here and below, `first` is the index of the first of four particles.
    #[inline(always)]
    fn lifetimes(&self, first: usize) -> Lifetimes {
        let index = first as f32 + LANE_INDICES;
        let rank = index * self.count.recip();
        let exists = index.simd_lt(Lanes::splat(self.count - 0.5));
        let seconds = lerp(self.spray.life, rank);
        if self.looping {
            let lives = self.age / seconds + index * GOLDEN_TURN;
            let rebirths = lives.floor();
            Lifetimes {
                rank,
                alive: exists,
                seconds,
                progress: lives - rebirths,
                rebirths,
            }
        } else {
            let birth_time = self.spray.emission_seconds * rank;
            let progress = (self.age - birth_time) / seconds;
            let alive = exists & progress.simd_ge(Lanes::ZERO) & progress.simd_lt(Lanes::ONE);
            Lifetimes {
                rank,
                alive,
                seconds,
                progress,
                rebirths: Lanes::ZERO,
            }
        }
    }

    #[inline(always)]
    fn flight(&self, first: usize, lifetimes: &Lifetimes) -> Flight {
        let spray = self.spray;
        let distance_random = self.distance_noise.at(first);
        let start_radius = lerp(spray.start_radius, distance_random);
        let distance = lerp(spray.end_radius, distance_random) - start_radius;
        let distance_share = spray.travel.at(lifetimes.progress);

        let orbit = lerp(spray.orbit, self.spin_noise.at(first));
        let orbit_share = spray.orbit_curve.at(lifetimes.progress);
        let heading = match spray.fan {
            Fan::Even => lifetimes.rank,
            Fan::Spread(turns) => (self.angle_noise.at(first) - 0.5) * turns,
        };
        let turns = heading + lifetimes.rebirths * GOLDEN_TURN + orbit * orbit_share;
        Flight {
            distance,
            distance_share,
            orbit,
            orbit_share,
            fall: spray.gravity * self.scale / 2.0 * lifetimes.seconds * lifetimes.seconds,
            radius: start_radius + distance * distance_share,
            outward: Points::from_turns(turns),
        }
    }

    #[inline(always)]
    fn corners(&self, first: usize, lifetimes: &Lifetimes) -> [Points; 4] {
        let spray = self.spray;
        let progress = lifetimes.progress;
        let flight = self.flight(first, lifetimes);
        let fallen = flight.fall * progress * progress;
        let center = self.origin + self.world_offset(flight.outward * flight.radius, fallen);
        let half_size = lerp(spray.size, self.size_noise.at(first)) * spray.growth.at(progress) * (self.scale / 2.0);

        let rectangles = match spray.orientation {
            Orientation::Streak(seconds) => streaks(center, self.recent_motion(&flight, lifetimes, seconds), half_size),
            Orientation::Spin(turns) | Orientation::Flutter(turns) => {
                let spin_random = self.spin_noise.at(first);
                let angle = (spin_random - 0.5) * (2.0 * turns * Curve::Out.at(progress) + START_ANGLE_TURNS);
                let half_length = Points::from_turns(angle) * half_size;
                let mut half_width = half_length.perp();
                if matches!(spray.orientation, Orientation::Flutter(_)) {
                    let flip = sine(spin_random + progress * turns * FLIPS_PER_TURN);
                    half_width = half_width * (FLUTTER_WIDTH * flip);
                }
                Rectangles {
                    center,
                    half_length,
                    half_width,
                }
            }
        };
        rectangles.corners()
    }

    /// How far, in the world, each particle has moved in the last `seconds`.
    #[inline(always)]
    fn recent_motion(&self, flight: &Flight, lifetimes: &Lifetimes, seconds: f32) -> Points {
        let now = lifetimes.progress;
        let before = (now - seconds / lifetimes.seconds).fast_max(Lanes::ZERO);
        let outwards = flight.distance * (flight.distance_share - self.spray.travel.at(before));
        let sideways = flight.radius * flight.orbit * (flight.orbit_share - self.spray.orbit_curve.at(before)) * TAU;
        let fallen = flight.fall * (now * now - before * before) + MIN_STREAK;
        self.world_offset(flight.outward * outwards + flight.outward.perp() * sideways, fallen)
    }

    /// Turns an offset along the emitter's axes into one in the world, and moves it down by `fallen` tiles.
    #[inline(always)]
    fn world_offset(&self, local: Points, fallen: Lanes) -> Points {
        let mut offset = self.along * local.x + self.across * local.y;
        offset.y += fallen;
        offset
    }

    /// The four bytes of each particle's colour.
    #[inline(always)]
    fn color(&self, first: usize, progress: Lanes) -> u32x4 {
        let distance_random = self.distance_noise.at(first);
        let along_gradient = progress + (distance_random - progress) * self.spray.color_by_distance;
        let halves = along_gradient * 2.0;
        let first_half = halves.fast_min(Lanes::ONE);
        let second_half = (halves - 1.0).fast_max(Lanes::ZERO);
        let opacity = saturate(self.spray.fade.at(progress));
        let byte = |gradient: Gradient| {
            let value =
                gradient.at_birth + gradient.first_half_change * first_half + gradient.second_half_change * second_half;
            (value * opacity).fast_trunc_int().cast_unsigned()
        };
        let [red, green, blue, alpha] = self.channels;
        byte(red) | byte(green) << 8 | byte(blue) << 16 | byte(alpha) << 24
    }
}

/// Rectangles that cover the last `motion` of particles that are now at `head`, and `half_size` more all round.
#[inline(always)]
fn streaks(head: Points, motion: Points, half_size: Lanes) -> Rectangles {
    let half_motion = motion * Lanes::HALF;
    let length = half_motion.length_squared().sqrt().fast_max((MIN_STREAK / 4.0).into());
    let end_cap = half_motion * (half_size / length);
    Rectangles {
        center: head - half_motion,
        half_length: half_motion + end_cap,
        half_width: end_cap.perp(),
    }
}

impl Rectangles {
    #[inline(always)]
    fn corners(&self) -> [Points; 4] {
        let back = self.center - self.half_length;
        let front = self.center + self.half_length;
        let side = self.half_width;
        [back - side, front - side, front + side, back + side]
    }
}
