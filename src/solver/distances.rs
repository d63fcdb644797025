//! Distances through the open space of a level. They know nothing of gravity, so they only hint at the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, ivec2};

use crate::geometry::{Place, Rect};
use crate::level::Level;
use crate::level::vocabulary::Kind;

/// Tiles of open sky above the map that a route may use.
const SKY: f32 = 14.0;
/// A cell is one tile across, unless that would make more than this.
const MAX_CELLS: f32 = 250_000.0;
/// A cell that is more than this many above anything to jump from is out of reach of a jump.
const JUMP_CELLS: u32 = 6;

// What it costs to cross a tile, where open air costs 1.
const HIGH_AIR_COST: f32 = 1.5;
const HAZARD_COST: f32 = 4.0;
const CRACKED_COST: f32 = 3.0;
const PORTAL_COST: f32 = 1.0;
/// It is finite, so that a hero pressed into a solid cell still has a distance, but it is more than any way round.
const WALL_COST: f32 = 4000.0;
/// The straight step from a point to a cell's centre costs a little more, so that the estimate falls along the way.
const LAST_STEP_COST: f32 = 1.1;
/// A thing covers the cells whose centres are within this share of a cell of it. One that it only borders is spared.
const COVERING_REACH: f32 = 0.49;
/// The queue needs whole numbers, so distances are ordered in these fractions of a tile.
const STEPS_PER_TILE: f32 = 16.0;

/// What it costs to cross each cell of the level.
#[derive(Clone)]
pub struct CostGrid {
    origin: Vec2,
    /// In tiles.
    cell_size: f32,
    /// In cells.
    size: IVec2,
    /// Row by row.
    costs: Vec<f32>,
    portals: Vec<PortalLink>,
}

/// Both are indices of cells.
#[derive(Clone, Copy)]
struct PortalLink {
    mouth: usize,
    exit: usize,
}

#[derive(Clone, Copy)]
pub struct Destination {
    pub position: Vec2,
    /// How far there is still to go from there.
    pub tiles_beyond: f32,
}

impl Destination {
    /// One with nothing beyond it.
    pub fn at(position: Vec2) -> Self {
        Self {
            position,
            tiles_beyond: 0.0,
        }
    }
}

/// Tiles to go, from each cell.
pub struct DistanceField {
    distances: Vec<f32>,
}

/// The state of Dijkstra's search.
struct Flood {
    distances: Vec<f32>,
    /// A distance in steps, and the index of its cell. The nearest is on top.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

impl Flood {
    fn offer(&mut self, index: usize, distance: f32) {
        if distance < self.distances[index] - 1.0 / STEPS_PER_TILE {
            self.distances[index] = distance;
            self.queue.push(Reverse(((distance * STEPS_PER_TILE) as u64, index)));
        }
    }
}

impl CostGrid {
    pub fn new(level: &Level) -> Self {
        let area = Rect::new(level.bounds.min - Vec2::Y * SKY, level.bounds.max);
        let cell_size = (area.size().element_product() / MAX_CELLS).sqrt().max(1.0);
        let size = (area.size() / cell_size).ceil().as_ivec2();
        let costs = vec![1.0; size.element_product() as usize];
        let mut grid = Self {
            origin: area.min,
            cell_size,
            size,
            costs,
            portals: Vec::new(),
        };
        grid.fill_ground(level);
        grid.charge_for_high_air(level);
        for thing in &level.things {
            match &thing.kind {
                Kind::Spikes(_) if !thing.kind.moves() => grid.charge(thing.place, HAZARD_COST),
                Kind::Cracked(_) => grid.charge(thing.place, CRACKED_COST),
                Kind::Portal(_) => {
                    if let Some(exit) = thing.kind.target().and_then(|id| level.place_of(id)) {
                        let link = PortalLink {
                            mouth: grid.index_at(thing.place.center),
                            exit: grid.index_at(exit.center),
                        };
                        grid.portals.push(link);
                    }
                }
                _ => {}
            }
        }
        grid
    }

    pub fn add_wall(&mut self, place: Place) {
        self.charge(place, WALL_COST);
    }

    /// The best of the neighbouring cells plus the step to it. That varies smoothly, and is not fooled by a half-solid
    /// cell.
    pub fn distance(&self, field: &DistanceField, point: Vec2) -> f32 {
        let here = self.cell_at(point);
        let mut least = f32::INFINITY;
        for step in [IVec2::ZERO, IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
            if let Some(index) = self.index_of(here + step) {
                let last_step = LAST_STEP_COST * point.distance(self.center_of(here + step));
                least = least.min(field.distances[index] + last_step);
            }
        }
        least
    }

    /// The distance from each cell by way of the best destination. It spreads backwards from them.
    pub fn field_to(&self, destinations: &[Destination]) -> DistanceField {
        let mut flood = Flood {
            distances: vec![f32::INFINITY; self.costs.len()],
            queue: BinaryHeap::new(),
        };
        for destination in destinations {
            flood.offer(self.index_at(destination.position), destination.tiles_beyond);
        }
        while let Some(Reverse((_, index))) = flood.queue.pop() {
            let distance = flood.distances[index];
            let cell = ivec2(index as i32 % self.size.x, index as i32 / self.size.x);
            for y in -1..=1 {
                for x in -1..=1 {
                    let step = ivec2(x, y);
                    if let Some(next) = self.index_of(cell + step) {
                        flood.offer(next, distance + self.cost_of_step(cell, step));
                    }
                }
            }
            for portal in self.portals.iter().filter(|portal| portal.exit == index) {
                flood.offer(portal.mouth, distance + PORTAL_COST);
            }
        }
        DistanceField {
            distances: flood.distances,
        }
    }

    fn cost_of_step(&self, from: IVec2, step: IVec2) -> f32 {
        let cost_at = |cell: IVec2| self.index_of(cell).map_or(0.0, |index| self.costs[index]);
        let mean = (cost_at(from) + cost_at(from + step)) / 2.0;
        // A diagonal step cannot squeeze between two walls that meet at a corner.
        let cheaper_side = cost_at(from + step.with_y(0)).min(cost_at(from + step.with_x(0)));
        mean.max(cheaper_side) * step.as_vec2().length() * self.cell_size
    }

    /// A cell is solid if an odd number of the ground's edges cross its row to its left.
    fn fill_ground(&mut self, level: &Level) {
        for row in 0..self.size.y {
            let y = self.center_of(ivec2(0, row)).y;
            let crossings = level.ground.crossings_at(y);
            for column in 0..self.size.x {
                let cell = ivec2(column, row);
                let x = self.center_of(cell).x;
                if crossings.partition_point(|&crossing| crossing < x) % 2 == 1 {
                    let index = self.index_inside(cell);
                    self.costs[index] = WALL_COST;
                }
            }
        }
    }

    /// Ground, ledges and things of any kind all count as something to jump from.
    fn charge_for_high_air(&mut self, level: &Level) {
        let mut is_support: Vec<bool> = self.costs.iter().map(|&cost| cost == WALL_COST).collect();
        let things = level.things.iter().map(|thing| thing.place.bounds());
        let ledges = level.ground.ledges.iter().map(|&(from, to)| Rect::around([from, to]));
        for cell in things.chain(ledges).flat_map(|area| self.cells_in(area)) {
            is_support[self.index_inside(cell)] = true;
        }
        for column in 0..self.size.x {
            let mut height = JUMP_CELLS;
            for row in (0..self.size.y).rev() {
                let index = self.index_inside(ivec2(column, row));
                height = if is_support[index] { 0 } else { height + 1 };
                if height > JUMP_CELLS {
                    self.costs[index] = HIGH_AIR_COST;
                }
            }
        }
    }

    /// Raises the cost of the cells that the place covers.
    fn charge(&mut self, place: Place, cost: f32) {
        for cell in self.cells_in(place.bounds()) {
            if place.distance_to(self.center_of(cell)) < self.cell_size * COVERING_REACH {
                let index = self.index_inside(cell);
                self.costs[index] = self.costs[index].max(cost);
            }
        }
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let first = self.cell_at(area.min);
        let last = self.cell_at(area.max);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
    }

    /// The nearest cell of the grid.
    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.cell_size)
            .floor()
            .as_ivec2()
            .clamp(IVec2::ZERO, self.size - 1)
    }

    fn center_of(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell_size
    }

    fn index_at(&self, point: Vec2) -> usize {
        self.index_inside(self.cell_at(point))
    }

    /// `None` for a cell outside the grid.
    fn index_of(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| self.index_inside(cell))
    }

    fn index_inside(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
