//! Distances through the open space of a level. They know nothing of gravity, so they only hint at the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, ivec2};

use crate::geometry::{Place, Rect, crossing};
use crate::level::Level;
use crate::level::vocabulary::Kind;

/// Tiles of open sky above the map that a route may use.
const SKY: f32 = 14.0;
const MOST_CELLS: f32 = 250_000.0;
/// Cells below this many of open air are out of reach of a jump, and cost more.
const JUMP_CELLS: u32 = 6;
const HIGH_AIR_COST: f32 = 1.5;
const HAZARD_COST: f32 = 4.0;
const CRACKED_COST: f32 = 3.0;
/// So that a hero pressed into a cell that counts as solid still has a distance. It is more than any way round.
const WALL_COST: f32 = 4000.0;
const COST_STEPS: f32 = 16.0;

/// What it costs to cross each cell.
#[derive(Clone)]
pub struct Terrain {
    origin: Vec2,
    cell: f32,
    size: IVec2,
    costs: Vec<f32>,
    /// The cell of each portal's exit, and of its mouth.
    portals: Vec<(usize, usize)>,
}

/// Tiles to go, from each cell.
pub struct Field(Vec<f32>);

impl Terrain {
    pub fn new(level: &Level) -> Self {
        let area = Rect::new(level.bounds.min - Vec2::Y * SKY, level.bounds.max);
        let cell = (area.size().element_product() / MOST_CELLS).sqrt().max(1.0);
        let size = (area.size() / cell).ceil().as_ivec2();
        let costs = vec![1.0; size.element_product() as usize];
        let mut terrain = Self {
            origin: area.min,
            cell,
            size,
            costs,
            portals: Vec::new(),
        };
        terrain.fill_ground(level);
        terrain.price_high_air(level);
        for thing in &level.things {
            match &thing.kind {
                Kind::Spikes(_) => terrain.price(thing.place, HAZARD_COST),
                Kind::Cracked(_) => terrain.price(thing.place, CRACKED_COST),
                Kind::Portal(portal) => {
                    let exit = portal.target.and_then(|link| level.place_of(link.0));
                    let link = exit.map(|exit| (terrain.index(exit.center), terrain.index(thing.place.center)));
                    terrain.portals.extend(link);
                }
                _ => {}
            }
        }
        terrain
    }

    pub fn wall_off(&mut self, place: Place) {
        self.price(place, WALL_COST);
    }

    /// Whether a distance was only possible by going through something solid.
    pub fn is_walled(&self, distance: f32, without_walls: f32) -> bool {
        distance > without_walls + WALL_COST * self.cell * 0.45
    }

    pub fn read(&self, field: &Field, point: Vec2) -> f32 {
        // The best of the neighbours, plus the way to it, varies smoothly and is not fooled by half-solid cells.
        let here = self.cell_of(point);
        let around = [ivec2(0, 0), ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)];
        let cells = around
            .into_iter()
            .filter_map(|step| Some((here + step, self.index_of(here + step)?)));
        let through = |(cell, index)| field.0[index] + 1.1 * point.distance(self.center_of(cell));
        cells.map(through).fold(f32::INFINITY, f32::min)
    }

    /// The distance to the nearest target, where each has some distance of its own still to add.
    pub fn field(&self, targets: impl IntoIterator<Item = (Vec2, f32)>) -> Field {
        let mut best = vec![f32::INFINITY; self.costs.len()];
        let mut queue = BinaryHeap::new();
        let mut reach = |queue: &mut BinaryHeap<_>, from: Option<usize>, index: usize, cost: f32| {
            let distance = from.map_or(0.0, |from| best[from]) + cost;
            if distance < best[index] - 1.0 / COST_STEPS {
                best[index] = distance;
                queue.push(Reverse(((distance * COST_STEPS) as u64, index)));
            }
        };
        targets
            .into_iter()
            .for_each(|(point, beyond)| reach(&mut queue, None, self.index(point), beyond));
        while let Some(Reverse((_, index))) = queue.pop() {
            let here = ivec2(index as i32 % self.size.x, index as i32 / self.size.x);
            for step in (0..9).map(|slot| ivec2(slot % 3 - 1, slot / 3 - 1)) {
                let Some(next) = self.index_of(here + step) else {
                    continue;
                };
                let corner = self
                    .index_of(here + step.with_y(0))
                    .zip(self.index_of(here + step.with_x(0)));
                let squeeze = corner.map_or(0.0, |(a, b)| self.costs[a].min(self.costs[b]));
                let cost = ((self.costs[index] + self.costs[next]) / 2.0).max(squeeze);
                reach(
                    &mut queue,
                    Some(index),
                    next,
                    cost * step.as_vec2().length() * self.cell,
                );
            }
            for &(_, mouth) in self.portals.iter().filter(|&&(exit, _)| exit == index) {
                reach(&mut queue, Some(index), mouth, 1.0);
            }
        }
        Field(best)
    }

    fn fill_ground(&mut self, level: &Level) {
        for row in 0..self.size.y {
            let y = self.center_of(ivec2(0, row)).y;
            let mut crossings: Vec<f32> = level.ground.edges().filter_map(|edge| crossing(edge, y)).collect();
            crossings.sort_by(f32::total_cmp);
            for column in 0..self.size.x {
                let x = self.center_of(ivec2(column, row)).x;
                if crossings.partition_point(|&crossing| crossing < x) % 2 == 1 {
                    self.costs[(row * self.size.x + column) as usize] = WALL_COST;
                }
            }
        }
    }

    fn price_high_air(&mut self, level: &Level) {
        let mut supports: Vec<bool> = self.costs.iter().map(|&cost| cost == WALL_COST).collect();
        let ledges = level.ground.ledges.iter().map(|&(from, to)| Rect::around([from, to]));
        for area in level.things.iter().map(|thing| thing.place.bounds()).chain(ledges) {
            self.cells_in(area).for_each(|(_, index)| supports[index] = true);
        }
        for column in 0..self.size.x {
            let mut height = JUMP_CELLS;
            for index in (0..self.size.y).rev().map(|row| (row * self.size.x + column) as usize) {
                height = if supports[index] { 0 } else { height + 1 };
                if height > JUMP_CELLS {
                    self.costs[index] = HIGH_AIR_COST;
                }
            }
        }
    }

    fn price(&mut self, place: Place, cost: f32) {
        let near = |&(cell, _): &(IVec2, usize)| place.distance_to(self.center_of(cell)) < self.cell * 0.49;
        let cells: Vec<_> = self.cells_in(place.bounds()).filter(near).collect();
        cells
            .into_iter()
            .for_each(|(_, index)| self.costs[index] = self.costs[index].max(cost));
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = (IVec2, usize)> + use<> {
        let (first, last, width) = (self.cell_of(area.min), self.cell_of(area.max), self.size.x);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (ivec2(x, y), (y * width + x) as usize)))
    }

    fn cell_of(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.cell)
            .floor()
            .as_ivec2()
            .clamp(IVec2::ZERO, self.size - 1)
    }

    fn center_of(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell
    }

    fn index_of(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.size))
            .all()
            .then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    fn index(&self, point: Vec2) -> usize {
        self.index_of(self.cell_of(point)).unwrap_or(0)
    }
}
