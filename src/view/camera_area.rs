//! The map's `camera` areas. While the hero is inside one, the view eases out to take in its target too.

use glam::{FloatExt, Vec2};

use super::interpolation::place_of_object;
use super::motion::Spring;
use crate::geometry::Rect;
use crate::sim::Sim;
use crate::sim::components::{CameraArea, Transform};

const EASING_HERTZ: f32 = 0.7;
/// Tiles kept in sight round the target.
const TARGET_MARGIN: f32 = 1.5;

/// What an area asks the camera to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct AreaFraming {
    /// From 0 outside any area to 1 once the camera has eased in.
    pub weight: f32,
    /// The corners of what must be in sight, besides the hero.
    pub min: Vec2,
    pub max: Vec2,
    /// As the camera's own: at 2 it shows twice as much each way.
    pub zoom: f32,
}

impl AreaFraming {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            weight: self.weight.lerp(other.weight, share),
            min: self.min.lerp(other.min, share),
            max: self.max.lerp(other.max, share),
            zoom: self.zoom.lerp(other.zoom, share),
        }
    }
}

/// What is asked where the hero now is. Where areas overlap, the smallest counts.
pub fn framing_at_hero(sim: &Sim) -> Option<AreaFraming> {
    let hero = sim.hero().center();
    let mut areas = sim.world().query::<(&CameraArea, &Transform)>();
    let (area, _) = areas
        .iter()
        .filter(|(_, place)| place.distance_to(hero) == 0.0)
        .min_by(|(_, one), (_, other)| one.size.element_product().total_cmp(&other.size.element_product()))?;
    let target = area.target_id.and_then(|id| place_of_object(sim, id, 1.0));
    let shown = target.map_or(Rect::new(hero, hero), |target| target.bounds().grown(TARGET_MARGIN));
    Some(AreaFraming {
        weight: 1.0,
        min: shown.min,
        max: shown.max,
        zoom: 1.0 / area.zoom,
    })
}

/// Smooths the changes from one area to another, and to none.
#[derive(Clone, Debug, Default)]
pub struct EasedAreaFraming {
    weight: Spring,
    /// Left, top, right, bottom and zoom.
    values: [Spring; 5],
}

impl EasedAreaFraming {
    /// Already eased in.
    pub fn at(framing: Option<AreaFraming>) -> Self {
        let framing = framing.unwrap_or_default();
        Self {
            weight: Spring::at(framing.weight),
            values: values_of(framing).map(Spring::at),
        }
    }

    /// Call it once a tick.
    pub fn follow(&mut self, wanted: Option<AreaFraming>) {
        /// Below this weight the last area has no effect left, so the next need not be eased in from it.
        const UNSEEN_WEIGHT: f32 = 0.01;
        if let Some(wanted) = wanted {
            if self.weight.value < UNSEEN_WEIGHT {
                self.values = values_of(wanted).map(Spring::at);
            }
            for (spring, value) in self.values.iter_mut().zip(values_of(wanted)) {
                spring.approach(value, EASING_HERTZ);
            }
        }
        self.weight
            .approach(wanted.map_or(0.0, |wanted| wanted.weight), EASING_HERTZ);
    }

    pub fn current(&self) -> AreaFraming {
        let [left, top, right, bottom, zoom] = self.values.map(|spring| spring.value);
        AreaFraming {
            weight: self.weight.value,
            min: Vec2::new(left, top),
            max: Vec2::new(right, bottom),
            zoom,
        }
    }
}

fn values_of(framing: AreaFraming) -> [f32; 5] {
    [framing.min.x, framing.min.y, framing.max.x, framing.max.y, framing.zoom]
}
