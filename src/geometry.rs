//! The plane geometry that every module shares. Everywhere in Gyre y grows downwards.

use glam::{Affine2, Vec2, vec2};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const UNIT: Self = Self::new(Vec2::ZERO, Vec2::ONE);
    /// Holds no point, so its union with any rectangle is that rectangle.
    pub const EMPTY: Self = Self::new(Vec2::INFINITY, Vec2::NEG_INFINITY);

    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    pub fn sized(min: Vec2, size: Vec2) -> Self {
        Self::new(min, min + size)
    }

    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self::new(center - size / 2.0, center + size / 2.0)
    }

    /// The smallest rectangle that holds the points. With none, it is [`Rect::EMPTY`].
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut bounds = Self::EMPTY;
        for point in points {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        bounds
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point at these fractions of the width and the height: 0, 0 is the top left and 1, 1 the bottom right.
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

    /// Each side is moved outwards by `margin`.
    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// Whether it has no area.
    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    /// A point on the edge counts as inside.
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// Rectangles that only touch count as overlapping.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// The axis-aligned rectangle that holds this one after the transform.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}

/// A rectangle that may be rotated about its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub center: Vec2,
    pub size: Vec2,
    /// Radians, clockwise.
    pub angle: f32,
}

impl Place {
    /// From local space to world space. Local space has its origin at the centre, and rotates with the rectangle.
    pub fn to_affine(self) -> Affine2 {
        Affine2::from_angle_translation(self.angle, self.center)
    }

    /// From world space to local space.
    pub fn to_local(self, point: Vec2) -> Vec2 {
        let offset = point - self.center;
        if self.angle == 0.0 {
            offset
        } else {
            Vec2::from_angle(-self.angle).rotate(offset)
        }
    }

    /// The axis-aligned rectangle that holds it.
    pub fn bounds(self) -> Rect {
        Rect::centered(Vec2::ZERO, self.size).transformed(self.to_affine())
    }

    /// The middle of the bottom side of its [`Place::bounds`].
    pub fn bottom_center(self) -> Vec2 {
        self.bounds().at(0.5, 1.0)
    }

    /// From the rectangle's edge; zero inside it.
    pub fn distance_to(self, point: Vec2) -> f32 {
        let past_edges = self.to_local(point).abs() - self.size / 2.0;
        past_edges.max(Vec2::ZERO).length()
    }

    /// For the ellipse that fills the rectangle: 0 at its centre and 1 on its edge.
    pub fn ellipse_radius_at(self, point: Vec2) -> f32 {
        (self.to_local(point) / self.size * 2.0).length()
    }
}

/// How far along the segment, from 0 to 1, it passes nearest to `point`.
pub fn nearest_fraction(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let segment = to - from;
    // A segment with no length must not divide by zero.
    let length_squared = segment.length_squared().max(f32::MIN_POSITIVE);
    let fraction = (point - from).dot(segment) / length_squared;
    fraction.clamp(0.0, 1.0)
}

pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let nearest = from.lerp(to, nearest_fraction(point, from, to));
    point.distance(nearest)
}

/// The two ends of each side of a polygon, including the side from its last corner to its first.
pub fn edges(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone + '_ {
    let starts = ring.iter().copied();
    let ends = ring.iter().copied().cycle().skip(1);
    starts.zip(ends)
}

/// Positive for a polygon that runs clockwise on the screen.
pub fn signed_area(ring: &[Vec2]) -> f32 {
    // Measuring from one of the corners keeps the precision of a polygon that is far from 0, 0.
    let origin = ring.first().copied().unwrap_or_default();
    let parallelogram_areas = edges(ring).map(|(from, to)| (from - origin).perp_dot(to - origin));
    parallelogram_areas.sum::<f32>() / 2.0
}

/// The x at which an edge crosses the horizontal line at `y`, if it does.
pub fn crossing((from, to): (Vec2, Vec2), y: f32) -> Option<f32> {
    let starts_below = from.y > y;
    let ends_below = to.y > y;
    if starts_below == ends_below {
        return None;
    }
    let fraction = (y - from.y) / (to.y - from.y);
    Some(from.x + fraction * (to.x - from.x))
}

/// A bounding volume hierarchy: it finds the rectangles in an area without testing all of them. It is built once and
/// never changes.
#[derive(Debug, Default)]
pub struct BoundsIndex {
    bounds: Vec<Rect>,
    /// The bounds of each node of a complete binary tree. The children of node `n` are `2n` and `2n + 1`, and the
    /// second half of the nodes are the leaves. Each leaf covers a few consecutive entries of `bounds`.
    nodes: Vec<Rect>,
}

impl BoundsIndex {
    const ROOT: usize = 1;
    const RECTS_PER_LEAF: usize = 8;

    /// Works best when neighbours in the list are neighbours in the plane.
    pub fn new(bounds: Vec<Rect>) -> Self {
        let leaf_count = bounds.len().div_ceil(Self::RECTS_PER_LEAF).next_power_of_two();
        let mut nodes = vec![Rect::EMPTY; 2 * leaf_count];
        let first_leaf = leaf_count;
        for (index, &rect) in bounds.iter().enumerate() {
            let leaf = first_leaf + index / Self::RECTS_PER_LEAF;
            nodes[leaf] = nodes[leaf].union(rect);
        }
        for node in (Self::ROOT..first_leaf).rev() {
            nodes[node] = nodes[2 * node].union(nodes[2 * node + 1]);
        }
        Self { bounds, nodes }
    }

    /// Calls `visit` with the index of each rectangle that overlaps `area`, in rising order.
    pub fn overlapping(&self, area: Rect, mut visit: impl FnMut(usize)) {
        self.search(Self::ROOT, area, &mut visit);
    }

    fn search(&self, node: usize, area: Rect, visit: &mut impl FnMut(usize)) {
        // A default index has no nodes at all.
        let Some(node_bounds) = self.nodes.get(node) else {
            return;
        };
        if !node_bounds.overlaps(area) {
            return;
        }
        let first_leaf = self.nodes.len() / 2;
        if node < first_leaf {
            self.search(2 * node, area, visit);
            self.search(2 * node + 1, area, visit);
            return;
        }
        let start = (node - first_leaf) * Self::RECTS_PER_LEAF;
        let end = (start + Self::RECTS_PER_LEAF).min(self.bounds.len());
        for index in start..end {
            if self.bounds[index].overlaps(area) {
                visit(index);
            }
        }
    }
}
