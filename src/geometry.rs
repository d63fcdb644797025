//! The plane geometry that every module shares. Everywhere in Gyre y grows downwards.

use glam::{Affine2, Vec2, vec2};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const UNIT: Self = Self::new(Vec2::ZERO, Vec2::ONE);

    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    pub fn sized(min: Vec2, size: Vec2) -> Self {
        Self::new(min, min + size)
    }

    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self::new(center - size / 2.0, center + size / 2.0)
    }

    /// The smallest rectangle that holds the points. With none, it overlaps nothing.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let empty = Self::new(Vec2::INFINITY, Vec2::NEG_INFINITY);
        points
            .into_iter()
            .fold(empty, |rect, point| Self::new(rect.min.min(point), rect.max.max(point)))
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point a share of the way across and down.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [
            self.min,
            vec2(self.max.x, self.min.y),
            self.max,
            vec2(self.min.x, self.max.y),
        ]
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// The upright rectangle that holds this one after the transform.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}

/// A rectangle that may be turned about its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub center: Vec2,
    pub size: Vec2,
    /// Radians, clockwise.
    pub angle: f32,
}

impl Place {
    pub fn transform(self) -> Affine2 {
        Affine2::from_angle_translation(self.angle, self.center)
    }

    /// A world point, as seen from the centre of the unturned rectangle.
    pub fn to_local(self, point: Vec2) -> Vec2 {
        let offset = point - self.center;
        if self.angle == 0.0 {
            offset
        } else {
            Vec2::from_angle(-self.angle).rotate(offset)
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::centered(Vec2::ZERO, self.size).transformed(self.transform())
    }

    pub fn bottom_center(self) -> Vec2 {
        self.bounds().at(0.5, 1.0)
    }

    /// From the rectangle's edge; zero inside it.
    pub fn distance_to(self, point: Vec2) -> f32 {
        (self.to_local(point).abs() - self.size / 2.0).max(Vec2::ZERO).length()
    }

    /// For the ellipse that fills the rectangle: 0 at its centre and 1 on its edge.
    pub fn ellipse_radius_at(self, point: Vec2) -> f32 {
        (self.to_local(point) / self.size * 2.0).length()
    }
}

/// How far along the segment, from 0 to 1, the nearest point lies.
pub fn nearest_share(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    ((point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}

pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    point.distance(from.lerp(to, nearest_share(point, from, to)))
}

/// Each side of a closed outline.
pub fn edges(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone + '_ {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Positive for an outline that runs clockwise on the screen.
pub fn signed_area(ring: &[Vec2]) -> f32 {
    let origin = ring.first().copied().unwrap_or_default();
    edges(ring)
        .map(|(from, to)| (from - origin).perp_dot(to - origin))
        .sum::<f32>()
        / 2.0
}

/// Whether the point is inside the shape that the edges bound. Holes need no special care.
pub fn encloses(edges: impl Iterator<Item = (Vec2, Vec2)>, point: Vec2) -> bool {
    edges
        .filter_map(|edge| crossing(edge, point.y))
        .filter(|&x| x < point.x)
        .count()
        % 2
        == 1
}

/// Where an edge crosses the horizontal line at `y`.
pub fn crossing((from, to): (Vec2, Vec2), y: f32) -> Option<f32> {
    ((from.y > y) != (to.y > y)).then(|| from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x))
}

/// Finds things by their bounds without visiting all of them. It is built once and never changes.
#[derive(Debug, Default)]
pub struct BoundsIndex {
    bounds: Vec<Rect>,
    /// Each node's bounds, laid out as a binary heap over runs of `bounds`, so that hits come out in order.
    nodes: Vec<Rect>,
}

impl BoundsIndex {
    const RUN: usize = 8;

    /// Works best when neighbours in the list are neighbours in the plane.
    pub fn new(bounds: Vec<Rect>) -> Self {
        let leaves = bounds.len().div_ceil(Self::RUN).next_power_of_two();
        let mut nodes = vec![Rect::around([]); 2 * leaves];
        for (index, rect) in bounds.iter().enumerate() {
            let leaf = &mut nodes[leaves + index / Self::RUN];
            *leaf = leaf.union(*rect);
        }
        for node in (1..leaves).rev() {
            nodes[node] = nodes[2 * node].union(nodes[2 * node + 1]);
        }
        Self { bounds, nodes }
    }

    /// Calls `visit` with the index of each rectangle that overlaps `area`, in rising order.
    pub fn overlapping(&self, area: Rect, mut visit: impl FnMut(usize)) {
        self.descend(1, area, &mut visit);
    }

    fn descend(&self, node: usize, area: Rect, visit: &mut impl FnMut(usize)) {
        if !self.nodes.get(node).is_some_and(|rect| rect.overlaps(area)) {
            return;
        }
        match node.checked_sub(self.nodes.len() / 2) {
            Some(leaf) => (leaf * Self::RUN..self.bounds.len().min((leaf + 1) * Self::RUN))
                .filter(|&index| self.bounds[index].overlaps(area))
                .for_each(visit),
            None => {
                self.descend(2 * node, area, visit);
                self.descend(2 * node + 1, area, visit);
            }
        }
    }
}
