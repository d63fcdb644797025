use fastrand::Rng;
use glam::{Vec2, uvec2, vec2};

use super::{Distortion, DistortionKind, Grid};
use crate::draw::{Canvas, Target};
use crate::fx::Timed;
use crate::fx::testing::quads;
use crate::geometry::{Rect, signed_area};

const PIXEL: f32 = 1.0 / 64.0;
/// 1280 by 720 px, so vertex (64, 36) is at the origin.
const VIEW: Rect = Rect::new(vec2(-640.0 * PIXEL, -360.0 * PIXEL), vec2(640.0 * PIXEL, 360.0 * PIXEL));

fn grid_of(view: Rect, sources: &[Distortion], now: f32) -> Grid {
    let mut grid = Grid::default();
    grid.begin(view, 1.0);
    for source in sources {
        grid.add(source, now);
    }
    grid
}

/// In pixels, at the vertex that is `cells` right of the origin.
fn moved(source: Distortion, now: f32, cells: usize) -> Vec2 {
    grid_of(VIEW, &[source], now).moved(64 + cells, 36) / PIXEL
}

fn vertices() -> impl Iterator<Item = (usize, usize)> {
    (0..=72).flat_map(|row| (0..=128).map(move |column| (column, row)))
}

fn one_of_each(random: &mut Rng) -> [Distortion; 6] {
    let center = VIEW.at(random.f32(), random.f32());
    let radius = 2.0 + 6.0 * random.f32();
    let area = Rect::centered(center, Vec2::splat(2.0 * radius));
    let controllers = [
        DistortionKind::Lens { radius, swirl: 1.0 },
        DistortionKind::Daze { area },
        DistortionKind::Elastic {
            radius,
            push: vec2(0.5, 0.2),
            bulge: 0.3,
        },
        DistortionKind::ShockWave { radius },
        DistortionKind::Ripple { area },
        DistortionKind::Warp { radius, seconds: 1.0 },
    ];
    controllers.map(|kind| Distortion::new(kind, center, 0.0))
}

#[test]
fn cells_are_square_and_as_many_in_any_view() {
    assert_eq!(grid_of(VIEW, &[], 0.0).cells, uvec2(128, 72));
    assert_eq!(
        grid_of(Rect::sized(Vec2::ZERO, vec2(18.0, 32.0)), &[], 0.0).cells,
        uvec2(72, 128)
    );
}

#[test]
fn a_lens_follows_its_formula() {
    let lens = |pixels: f32| Distortion::lens(Vec2::ZERO, pixels * PIXEL, 0.0);
    assert!((50.0 + moved(lens(100.0), 0.0, 5).x - 43.75).abs() < 1e-3);
    assert!((50.0 + moved(lens(100.0).with_strength(-1.0), 0.0, 5).x - 56.25).abs() < 1e-3);
    assert!((moved(lens(400.0), 0.0, 20).x + 0.25 * 100.0 * 0.5).abs() < 1e-3);
    assert_eq!(moved(lens(100.0), 0.0, 11), Vec2::ZERO);
}

#[test]
fn jelly_rings_and_dies_like_the_classic_recurrence() {
    let jelly = Distortion::new(
        DistortionKind::Elastic {
            radius: 1.0,
            push: Vec2::X,
            bulge: 0.0,
        },
        Vec2::ZERO,
        0.0,
    );
    let mut place = 0.0;
    let mut speed = moved(jelly, 1.0 / 30.0, 0).x;
    assert!(speed.abs() > 30.0);
    for step in 1..=60 {
        let next_speed = -place / 1.1;
        place += speed;
        speed = next_speed;
        assert!(
            (moved(jelly, step as f32 / 30.0, 0).x - place).abs() < 0.3,
            "step {step}"
        );
    }
}

#[test]
fn a_shock_wave_spreads_and_weakens() {
    let wave = Distortion::new(DistortionKind::ShockWave { radius: 9.0 }, Vec2::ZERO, 0.0);
    struct Crest {
        column: usize,
        height: f32,
    }
    let crest = |now| {
        let grid = grid_of(VIEW, &[wave], now);
        let along_middle = (64..=128).map(|column| Crest {
            column,
            height: grid.moved(column, 36).x,
        });
        along_middle
            .max_by(|one, other| one.height.total_cmp(&other.height))
            .unwrap()
    };
    let early = crest(0.15);
    let late = crest(0.5);
    assert!(late.column > early.column && late.height < early.height && late.height > 0.0);
}

#[test]
fn a_ripple_comes_back_from_the_side_and_stays_inside() {
    let ripple = |half| {
        Distortion::new(
            DistortionKind::Ripple {
                area: Rect::centered(Vec2::ZERO, half),
            },
            Vec2::ZERO,
            0.0,
        )
    };
    let open = ripple(Vec2::splat(100.0));
    let walled = ripple(vec2(7.0, 100.0));
    let stirring = |source, cells: std::ops::Range<usize>| cells.map(|at| moved(source, 1.8, at).length()).sum::<f32>();
    assert_eq!(stirring(open, 1..15), 0.0);
    assert!(stirring(walled, 1..15) > 10.0);
    assert_eq!(stirring(walled, 23..40), 0.0);
}

#[test]
fn sources_add_up_and_stay_put_as_the_view_moves() {
    let sources = one_of_each(&mut Rng::with_seed(1));
    let all = grid_of(VIEW, &sources, 0.3);
    let each = sources.map(|source| grid_of(VIEW, &[source], 0.3));
    let panned = grid_of(VIEW.moved(vec2(-30.0 * PIXEL, 0.0)), &sources, 0.3);
    assert!(each.iter().all(|grid| !grid.is_at_rest()));
    for (column, row) in vertices().filter(|&(column, _)| column <= 125) {
        let sum: Vec2 = each.iter().map(|grid| grid.moved(column, row)).sum();
        assert!(all.moved(column, row).abs_diff_eq(sum, 1e-4));
        assert!(panned.moved(column + 3, row).abs_diff_eq(sum, 1e-3));
    }
}

#[test]
fn the_grid_comes_to_rest_without_a_jump() {
    for source in &one_of_each(&mut Rng::with_seed(2))[2..] {
        let last = grid_of(VIEW, &[*source], source.end() - 0.005);
        assert!(
            vertices().all(|(column, row)| last.moved(column, row).length() < PIXEL / 4.0),
            "{source:?}"
        );
        assert!(grid_of(VIEW, &[*source], source.end()).is_at_rest());
    }
}

#[test]
fn the_pass_is_skipped_with_nothing_in_view_or_no_strength() {
    let sources = one_of_each(&mut Rng::with_seed(3));
    assert!(grid_of(VIEW.moved(vec2(60.0, 0.0)), &sources, 0.3).is_at_rest());
    let mut grid = Grid::default();
    grid.begin(VIEW, 0.0);
    for source in &sources {
        grid.add(source, 0.3);
    }
    assert!(grid.is_at_rest());
}

#[test]
fn the_mesh_covers_the_screen_once_and_never_tears_at_the_border() {
    let canvas = &mut Canvas::default();
    let random = &mut Rng::with_seed(4);
    for _ in 0..12 {
        let sources = one_of_each(random).map(|source| source.with_strength(20.0 * random.f32() - 10.0));
        let grid = grid_of(VIEW, &sources, random.f32());
        let mesh = quads(canvas, |canvas| grid.draw(canvas, Target(1), Rect::UNIT));
        let area: f32 = mesh
            .iter()
            .map(|quad| signed_area(&quad.map(|vertex| vertex.position)))
            .sum();
        assert!((area - 1.0).abs() < 1e-3);
        for vertex in mesh.iter().flatten() {
            assert!(Rect::UNIT.contains(vertex.uv));
            assert!(Rect::UNIT.grown(-1e-3).contains(vertex.position) || vertex.uv == vertex.position);
        }
    }
}

#[test]
fn cells_at_rest_are_joined() {
    let grid = grid_of(VIEW, &[Distortion::lens(Vec2::ZERO, 100.0 * PIXEL, 0.0)], 0.0);
    let mesh = quads(&mut Canvas::default(), |canvas| {
        grid.draw(canvas, Target(1), Rect::UNIT)
    });
    assert!(mesh.len() < 22 * 22);
}
