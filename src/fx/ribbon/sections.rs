//! Cuts a path of points with ages into the straight sections of a ribbon.

use glam::Vec2;

/// In tiles. A shorter section has no reliable direction.
pub const MIN_SECTION_LENGTH: f32 = 1e-3;

#[derive(Clone, Copy)]
pub struct TrailPoint {
    pub position: Vec2,
    /// Seconds since the head was here.
    pub age: f32,
}

/// A line across the ribbon.
#[derive(Clone, Copy)]
pub struct CrossSection {
    pub position: Vec2,
    /// From there to one edge, in half-widths.
    pub side: Vec2,
    /// Its age as a share of the ribbon's life: 0 at the head and 1 at the tail.
    pub age_share: f32,
    /// Tiles along the whole path. It falls towards the tail.
    pub distance: f32,
}

/// A straight piece with square ends. Its start is the nearer to the head.
#[derive(Clone, Copy)]
pub struct Section {
    pub start: CrossSection,
    pub end: CrossSection,
}

impl Section {
    /// The cross-section a `share` of the way from its start to its end.
    #[inline]
    pub fn at(self, share: f32) -> CrossSection {
        let Self { start, end } = self;
        CrossSection {
            position: start.position.lerp(end.position, share),
            side: start.side.lerp(end.side, share),
            age_share: start.age_share + (end.age_share - start.age_share) * share,
            distance: start.distance + (end.distance - start.distance) * share,
        }
    }
}

/// From the head, which is `head_distance` along the path, back to where the ribbon is `life` seconds old.
pub fn sections(
    mut points: impl Iterator<Item = TrailPoint>,
    life: f32,
    head_distance: f32,
) -> impl Iterator<Item = Section> {
    let mut next_start = points.next();
    let mut distance = head_distance;
    std::iter::from_fn(move || {
        loop {
            let from = next_start.filter(|point| point.age < life)?;
            let to = points.next()?;
            let length = from.position.distance(to.position);
            if length < MIN_SECTION_LENGTH {
                next_start = Some(TrailPoint { age: to.age, ..from });
                continue;
            }
            let side = (to.position - from.position).perp() / length;
            let cross_section = |point: TrailPoint, distance: f32| CrossSection {
                position: point.position,
                side,
                age_share: point.age / life,
                distance,
            };
            let mut section = Section {
                start: cross_section(from, distance),
                end: cross_section(to, distance - length),
            };
            if to.age > life {
                section.end = section.at((life - from.age) / (to.age - from.age));
            }
            next_start = Some(to);
            distance -= length;
            return Some(section);
        }
    })
}
