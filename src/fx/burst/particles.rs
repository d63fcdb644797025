//! Works out a spray's particles four at a time, straight into quads.

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::Vec4;
use wide::u32x4;

use super::Burst;
use super::curve::Curve;
use super::preset::{Fan, Pose, Spray};
use crate::draw::{Canvas, Quad};
use crate::fx::lanes::{INDICES, Lanes, Points, WIDTH, lerp, saturate, sine};
use crate::fx::noise::Noise;

/// Turns between the places where a looping particle is born: the golden angle, which never repeats.
const REBIRTH_TURNS: f32 = 0.381_966;
/// Tiles. A streak that stands still points along this.
const STILL: f32 = 1e-5;

pub fn draw(canvas: &mut Canvas, spray: &Spray, burst: &Burst, age: f32) {
    if age >= spray.duration() && !burst.looping {
        return;
    }
    let moment = Moment::new(spray, burst, age);
    let frames = Frames::new(canvas, spray);
    let quads = canvas.sprite_quads();
    for first in (0..moment.count.round() as usize).step_by(WIDTH) {
        let lives = moment.lives(first);
        // Births and deaths go in order of index, so nearly every four are all alive or all dead.
        let alive = lives.alive.to_bitmask();
        if alive == 0 {
            continue;
        }
        let four = frames.quads(moment.corners(first, &lives), moment.color(first, lives.share));
        if alive == 0b1111 {
            quads.extend_from_slice(&four);
        } else {
            quads.extend((0..WIDTH).filter(|lane| alive >> lane & 1 == 1).map(|lane| four[lane]));
        }
    }
}

/// What all the particles of a spray share at one age.
struct Moment<'a> {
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
    /// For red, green, blue and alpha, out of 255: the value at birth, and its change over each half of a life.
    channels: [[Lanes; 3]; 4],
    angle: Noise,
    distance: Noise,
    size: Noise,
    spin: Noise,
}

struct Lives {
    /// Each particle's index, as a share of the count.
    rank: Lanes,
    alive: Lanes,
    seconds: Lanes,
    /// How much of its life has passed, and how many lives came before.
    share: Lanes,
    earlier: Lanes,
}

impl<'a> Moment<'a> {
    fn new(spray: &'a Spray, burst: &Burst, age: f32) -> Self {
        let emitter = &burst.emitter;
        let population = if burst.looping {
            1.0
        } else {
            spray.population.at_one(age / spray.duration())
        };
        let tint = emitter.tint.to_vec4() * Vec4::ONE.with_w(spray.cover) * (255.0 * spray.alpha.0);
        let [young, middle, old] = spray.colors.map(|color| color.to_vec4() * tint);
        let [angle, distance, size, spin] = from_fn(|channel| Noise::new(burst.seed, channel as u32));
        Self {
            spray,
            age,
            looping: burst.looping,
            count: f32::from(spray.count) * population,
            scale: emitter.scale,
            origin: Points::splat(emitter.position_at(age)),
            along: Points::splat(emitter.direction * emitter.scale * spray.squash),
            across: Points::splat(emitter.direction.perp() * emitter.scale * emitter.aspect),
            channels: from_fn(|channel| [young, middle - young, old - middle].map(|part| part[channel].into())),
            angle,
            distance,
            size,
            spin,
        }
    }

    #[inline(always)]
    fn lives(&self, first: usize) -> Lives {
        let index = first as f32 + INDICES;
        let rank = index * self.count.recip();
        let exists = index.simd_lt(Lanes::splat(self.count - 0.5));
        let seconds = lerp(self.spray.life, rank);
        if self.looping {
            let lived = self.age / seconds + index * REBIRTH_TURNS;
            let earlier = lived.floor();
            return Lives {
                rank,
                alive: exists,
                seconds,
                share: lived - earlier,
                earlier,
            };
        }
        let share = (self.age - self.spray.births * rank) / seconds;
        let alive = exists & share.simd_ge(Lanes::ZERO) & share.simd_lt(Lanes::ONE);
        Lives {
            rank,
            alive,
            seconds,
            share,
            earlier: Lanes::ZERO,
        }
    }

    #[inline(always)]
    fn corners(&self, first: usize, lives: &Lives) -> [Points; 4] {
        let (spray, share) = (self.spray, lives.share);
        let (distance, spin) = (self.distance.at(first), self.spin.at(first));
        let (from, orbit) = (lerp(spray.from, distance), lerp(spray.orbit.0, spin));
        let flight = lerp(spray.to, distance) - from;
        let gravity = spray.gravity * self.scale / 2.0 * lives.seconds * lives.seconds;
        let (travelled, orbited) = (spray.travel.at(share), spray.orbit.1.at(share));
        let radius = from + flight * travelled;
        let heading = match spray.fan {
            Fan::Even => lives.rank,
            Fan::Spread(turns) => (self.angle.at(first) - 0.5) * turns,
        };
        let outward = Points::from_turns(heading + lives.earlier * REBIRTH_TURNS + orbit * orbited);
        let in_world = |local: Points, fall: Lanes| {
            let point = self.along * local.x + self.across * local.y;
            Points {
                x: point.x,
                y: point.y + fall,
            }
        };
        let center = self.origin + in_world(outward * radius, gravity * share * share);
        let half = lerp(spray.size, self.size.at(first)) * spray.growth.at(share) * (self.scale / 2.0);
        let (center, length, width) = match spray.pose {
            Pose::Streak(seconds) => {
                let before = (share - seconds / lives.seconds).fast_max(Lanes::ZERO);
                let out = flight * (travelled - spray.travel.at(before));
                let round = radius * orbit * (orbited - spray.orbit.1.at(before)) * TAU;
                let fall = gravity * (share * share - before * before) + STILL;
                let way = in_world(outward * out + outward.perp() * round, fall) * Lanes::HALF;
                let girth = way * (half / way.length_squared().sqrt().fast_max((STILL / 4.0).into()));
                (center - way, way + girth, girth.perp())
            }
            Pose::Spin(turns) | Pose::Flutter(turns) => {
                let angle = (spin - 0.5) * (2.0 * turns * Curve::Out.at(share) + 8.0);
                let side = Points::from_turns(angle) * half;
                let flutters = matches!(spray.pose, Pose::Flutter(_));
                (
                    center,
                    side,
                    if flutters {
                        side.perp() * (0.6 * sine(spin + share * turns * 2.0))
                    } else {
                        side.perp()
                    },
                )
            }
        };
        let (back, front) = (center - length, center + length);
        [back - width, front - width, front + width, back + width]
    }

    /// The bytes of each particle's colour.
    #[inline(always)]
    fn color(&self, first: usize, share: Lanes) -> u32x4 {
        let shade = (share + (self.distance.at(first) - share) * self.spray.variety) * 2.0;
        let (early, late) = (shade.fast_min(Lanes::ONE), (shade - 1.0).fast_max(Lanes::ZERO));
        let alpha = saturate(self.spray.alpha.1.at(share));
        let byte = |channel: usize| {
            let [young, first_half, second_half] = self.channels[channel];
            ((young + first_half * early + second_half * late) * alpha)
                .fast_trunc_int()
                .cast_unsigned()
        };
        byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24
    }
}

/// The corners, in the atlas, of the sprite in each lane.
struct Frames {
    min: Points,
    max: Points,
}

impl Frames {
    fn new(canvas: &Canvas, spray: &Spray) -> Self {
        let sprites: [_; WIDTH] = from_fn(|lane| canvas.sprites.get(spray.frames[lane % spray.frames.len()]).uv);
        Self {
            min: Points {
                x: sprites.map(|uv| uv.min.x).into(),
                y: sprites.map(|uv| uv.min.y).into(),
            },
            max: Points {
                x: sprites.map(|uv| uv.max.x).into(),
                y: sprites.map(|uv| uv.max.y).into(),
            },
        }
    }

    /// A quad is twenty words. Lanes hold one word of four quads, so five transposes lay them out.
    #[inline(always)]
    fn quads(&self, [a, b, c, d]: [Points; 4], color: u32x4) -> [Quad; WIDTH] {
        let (min, max, color) = (self.min, self.max, Lanes::from_bits(color));
        let words = [
            Lanes::transpose([a.x, a.y, min.x, min.y]),
            Lanes::transpose([color, b.x, b.y, max.x]),
            Lanes::transpose([min.y, color, c.x, c.y]),
            Lanes::transpose([max.x, max.y, color, d.x]),
            Lanes::transpose([d.y, min.x, max.y, color]),
        ];
        let quad = |lane: usize| {
            [
                words[0][lane],
                words[1][lane],
                words[2][lane],
                words[3][lane],
                words[4][lane],
            ]
        };
        bytemuck::cast([quad(0), quad(1), quad(2), quad(3)])
    }
}
