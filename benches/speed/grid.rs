//! Eight lenses of radius 100 px on a grid of 128 by 72 cells.

use std::hint::black_box;

use glam::{Vec2, vec2};
use gyre::fx::{Distortion, Grid};
use gyre::geometry::Rect;

use crate::timing::{Goal, against, race, report, time};

const COLUMNS: usize = 128 + 1;
const ROWS: usize = 72 + 1;
/// In tiles of 64 px.
const CELL: f32 = 10.0 / 64.0;
const RADIUS: f32 = 100.0 / 64.0;

pub fn run() {
    let view = Rect::sized(Vec2::ZERO, vec2(128.0, 72.0) * CELL);
    let centers: Vec<Vec2> = (0..8)
        .map(|index| view.at(0.13 + 0.105 * index as f32, [0.3, 0.7][index % 2]))
        .collect();
    let (mut grid, mut moves) = (Grid::default(), vec![Vec2::ZERO; COLUMNS * ROWS]);
    let times = race(
        2000,
        || time(|| tuned(black_box(&mut grid), view, black_box(&centers))),
        || time(|| plain(black_box(&mut moves), black_box(&centers))),
    );
    let agrees = |(index, moved): (usize, &Vec2)| moved.abs_diff_eq(grid.moved(index % COLUMNS, index / COLUMNS), 1e-4);
    assert!(moves.iter().enumerate().all(agrees), "the two grids differ");
    report(
        "Grid, 8 lenses",
        times[1] / times[0],
        "times as fast",
        Goal::AtLeast(8.0),
        &against(times),
    );
}

fn tuned(grid: &mut Grid, view: Rect, centers: &[Vec2]) {
    grid.begin(view, 1.0);
    centers
        .iter()
        .for_each(|&center| grid.add(&Distortion::lens(center, RADIUS, 0.0), 0.0));
}

/// Visits every vertex for every source.
fn plain(moves: &mut [Vec2], centers: &[Vec2]) {
    moves.fill(Vec2::ZERO);
    for center in centers {
        for (row, moves) in moves.chunks_mut(COLUMNS).enumerate() {
            for (column, moved) in moves.iter_mut().enumerate() {
                let offset = vec2(column as f32, row as f32) * CELL - center;
                let distance = offset.length_squared().sqrt();
                if distance > 0.0 && distance < RADIUS {
                    *moved -= offset / distance * 0.25 * distance.min(RADIUS) * (1.0 - distance / RADIUS);
                }
            }
        }
    }
}
