//! Once they are warm, the effects and the view never touch the heap.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{UVec2, Vec2};
use gyre::draw::{Canvas, Color};
use gyre::level::{self, Level};
use gyre::sim::{Input, Sim};
use gyre::view::gallery::{EXHIBITS, Gallery};
use gyre::view::{FrameOptions, Ghost, View};

const SCREEN: UVec2 = UVec2::new(1280, 720);

thread_local! {
    /// For each thread, because tests run side by side.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator. The default `realloc` calls `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn the_storm_allocates_nothing_and_takes_few_draws() {
    let (mut gallery, mut canvas) = (Gallery::default(), Canvas::default());
    gallery.select(EXHIBITS.iter().position(|exhibit| exhibit.name == "Storm").unwrap());
    let mut frames = |count| {
        for _ in 0..count {
            gallery.advance(0.1);
            gallery.stir(Vec2::splat(0.4), Vec2::splat(0.5));
            canvas.begin_frame();
            gallery.draw(&mut canvas, SCREEN);
            let frame = canvas.finish();
            assert!(frame.draws.len() <= 30 && frame.quads.len() > 100_000);
        }
    };
    assert!(allocations(|| frames(1)) > 0);
    frames(1);
    assert_eq!(allocations(|| frames(8)), 0);
}

/// A corridor that the hero rolls along, through a toy of each kind and into spikes.
fn toy_box() -> Level {
    // The class, then left, top, width and height in tiles, then a link. Ids count from 1.
    let objects = [
        ("solid", [0, 12, 40, 2], None),
        ("spawn", [1, 10, 1, 2], None),
        ("sign", [2, 12, 0, 0], None),
        ("shard", [3, 11, 1, 1], None),
        ("zone", [4, 8, 4, 4], None),
        ("checkpoint", [6, 10, 1, 2], None),
        ("switch", [8, 11, 1, 1], Some(("target", 8))),
        ("door", [10, 2, 1, 3], None),
        ("portal", [11, 9, 2, 3], Some(("target", 10))),
        ("portal", [17, 9, 2, 3], Some(("target", 9))),
        ("monitor", [13, 4, 3, 3], Some(("target", 2))),
        ("black_hole", [17, 0, 6, 6], None),
        ("crate", [19, 1, 1, 1], None),
        ("bomb", [14, 0, 1, 1], None),
        ("cracked", [15, 11, 1, 1], None),
        ("", [4, 3, 5, 3], None),
        ("cycle", [4, 3, 0, 0], Some(("path", 16))),
        ("platform", [4, 3, 2, 1], Some(("path", 16))),
        ("spikes", [22, 11, 3, 1], None),
        ("seesaw", [26, 10, 6, 1], None),
        ("goal", [33, 9, 2, 3], None),
    ];
    let mut map = String::from(r#"<map version="1.8" orientation="orthogonal" width="40" height="14""#);
    map += r#" tilewidth="64" tileheight="64"><objectgroup>"#;
    for ((class, place, link), id) in objects.into_iter().zip(1..) {
        let [x, y, width, height] = place.map(|tiles| tiles * 64);
        map += &format!(r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}">"#);
        if let Some((name, id)) = link {
            map += &format!(r#"<properties><property name="{name}" type="object" value="{id}"/></properties>"#);
        }
        map += "</object>";
    }
    let files = BTreeMap::from([("toys.tmx".to_owned(), (map + "</objectgroup></map>").into_bytes())]);
    let loaded = level::load(&files, "toys.tmx");
    loaded.level.unwrap_or_else(|| panic!("{:?}", loaded.problems))
}

#[test]
fn a_warm_view_allocates_nothing() {
    let start = Sim::new(Arc::new(toy_box()));
    let (mut view, mut canvas, mut events) = (View::new(&start), Canvas::default(), BTreeSet::new());
    let mut first_view = View::new(&start);
    let mut play = || {
        let (mut sim, mut count) = (start.clone(), 0);
        view.restart(&sim);
        first_view.restart(&sim);
        for tick in 0..420 {
            sim.step(Input {
                right: true,
                ..Input::default()
            });
            events.extend(sim.events().iter().map(|event| event.name()));
            // hecs allocates for the first query of each kind on a new world, so another view asks first.
            first_view.after_tick(&sim);
            canvas.begin_frame();
            first_view.draw(&mut canvas, &sim, &FrameOptions::plain(SCREEN));
            count += allocations(|| view.after_tick(&sim));
            if tick % 4 == 0 {
                let ghosts = &[Ghost {
                    foot: sim.hero().foot - Vec2::X,
                    color: Color::MINT,
                }];
                canvas.begin_frame();
                count += allocations(|| {
                    view.draw(
                        &mut canvas,
                        &sim,
                        &FrameOptions {
                            ghosts,
                            ..FrameOptions::plain(SCREEN)
                        },
                    )
                });
            }
        }
        count
    };
    assert!(play() > 0);
    assert_eq!(play(), 0);
    assert!(
        ["shard", "checkpoint", "portal", "swallow", "death"]
            .iter()
            .all(|name| events.contains(name)),
        "{events:?}"
    );
}
