//! Eight lenses of radius 100 px on a grid of 128 by 72 cells.

use std::hint::black_box;

use glam::{Vec2, vec2};
use gyre::fx::{Distortion, Grid};
use gyre::geometry::Rect;

use crate::timing::{Goal, against, race, report, time};

/// Of vertices, so one more than of cells.
const COLUMNS: usize = 128 + 1;
const ROWS: usize = 72 + 1;
/// In tiles of 64 px.
const CELL_SIDE: f32 = 10.0 / 64.0;
const LENS_RADIUS: f32 = 100.0 / 64.0;
const TOLERANCE: f32 = 1e-4;
const LENSES: usize = 8;
const LENS_GAIN: f32 = 0.25;
const ROUNDS: usize = 2000;
const SPEED_UP_GOAL: Goal = Goal::AtLeast(8.0);

pub fn run() {
    let cells = vec2((COLUMNS - 1) as f32, (ROWS - 1) as f32);
    let view = Rect::sized(Vec2::ZERO, cells * CELL_SIDE);
    let centers: Vec<Vec2> = (0..LENSES).map(|index| lens_center(view, index)).collect();
    let mut grid = Grid::default();
    let mut moves = vec![Vec2::ZERO; COLUMNS * ROWS];
    let [tuned_time, plain_time] = race(
        ROUNDS,
        || time(|| tuned(black_box(&mut grid), view, black_box(&centers))),
        || time(|| plain(black_box(&mut moves), black_box(&centers))),
    );
    for (index, plain_move) in moves.iter().enumerate() {
        let tuned_move = grid.moved(index % COLUMNS, index / COLUMNS);
        assert!(plain_move.abs_diff_eq(tuned_move, TOLERANCE), "the two grids differ");
    }
    let speed_up = plain_time / tuned_time;
    let detail = against([tuned_time, plain_time]);
    report("Grid, 8 lenses", speed_up, "times as fast", SPEED_UP_GOAL, &detail);
}

/// The lenses zigzag across the view.
fn lens_center(view: Rect, index: usize) -> Vec2 {
    let y = if index.is_multiple_of(2) { 0.3 } else { 0.7 };
    view.at(0.13 + 0.105 * index as f32, y)
}

fn tuned(grid: &mut Grid, view: Rect, centers: &[Vec2]) {
    grid.begin(view, 1.0);
    for &center in centers {
        grid.add(&Distortion::lens(center, LENS_RADIUS, 0.0), 0.0);
    }
}

/// Visits every vertex for every source.
fn plain(moves: &mut [Vec2], centers: &[Vec2]) {
    moves.fill(Vec2::ZERO);
    for center in centers {
        for (row, moves) in moves.chunks_mut(COLUMNS).enumerate() {
            for (column, moved) in moves.iter_mut().enumerate() {
                let offset = vec2(column as f32, row as f32) * CELL_SIDE - center;
                let distance = offset.length_squared().sqrt();
                if distance > 0.0 && distance < LENS_RADIUS {
                    let falloff = 1.0 - distance / LENS_RADIUS;
                    *moved -= offset / distance * LENS_GAIN * distance.min(LENS_RADIUS) * falloff;
                }
            }
        }
    }
}
