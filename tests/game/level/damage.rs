//! A damaged map is refused with a reason, or it plays. It never panics.
//!
//! To use these as a fuzzer: `PROPTEST_CASES=100000 PROPTEST_RNG_SEED=7 cargo test --release --test game damage`.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use gyre::sim::Sim;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::support::play;

static SAMPLE: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(sample);

/// Each map, with a file of it to damage.
const TARGETS: &[(&str, &str)] = &[
    ("map.tmx", "map.tmx"),
    ("map.tmx", "tiles.tsx"),
    ("map.tmx", "bomb.tx"),
    ("map.tmj", "map.tmj"),
    ("map.tmj", "tiles.tsj"),
    ("map.tmj", "bomb.tj"),
    ("map.tmj", "tiles.png"),
];
const NUMBERS: &str = "0 1 2 5 9 -1 -16 0.001 0.17 1e-30 255 1000 8192 32767 65536 260000 -260000 99999999 \
                       2147483647 2147483650 -2147483648 3758096385 4294967295 4294967296 1e38 1e999 NaN";

fn config() -> ProptestConfig {
    let config = ProptestConfig::default();
    let rng_seed = if config.rng_seed == RngSeed::Random {
        RngSeed::Fixed(1)
    } else {
        config.rng_seed
    };
    ProptestConfig {
        rng_seed,
        failure_persistence: None,
        ..config
    }
}

/// The runs of bytes that pass a test.
fn runs(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = bytes.chunk_by(|&a, &b| belongs(a) == belongs(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    all.filter(|run| belongs(bytes[run.start])).collect()
}

/// Applies each edit to one file of the sample, and loads and plays the result.
fn survives<Edit>((map, file): (&str, &str), edits: Vec<Edit>, apply: impl Fn(&mut Vec<u8>, Edit)) {
    let mut files = SAMPLE.clone();
    let bytes = files.get_mut(file).unwrap();
    for edit in edits {
        apply(bytes, edit);
    }
    let loaded = level::load_playable(&files, map);
    let has_error = loaded
        .problems
        .iter()
        .any(|problem| problem.severity == Severity::Error);
    assert_eq!(loaded.level.is_none(), has_error);
    if let Some(level) = loaded.level {
        let mut sim = Sim::new(Arc::new(level));
        play(&mut sim, "10 right jump; 20 right slam");
        assert!(sim.hero().foot.is_finite());
        for thing in sim.world().query::<&gyre::sim::components::Transform>().iter() {
            assert!(thing.center.is_finite() && thing.angle.is_finite(), "{thing:?}");
        }
    }
}

fn replace(bytes: &mut Vec<u8>, places: &[Range<usize>], at: Index, new: &[u8]) {
    if !places.is_empty() {
        bytes.splice(at.get(places).clone(), new.iter().copied());
    }
}

fn few<S: Strategy>(edit: S) -> impl Strategy<Value = Vec<S::Value>> {
    prop::collection::vec(edit, 1..4)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn with_bytes_changed(target in select(TARGETS), edits in few((any::<Index>(), 0..4_usize, any::<u8>()))) {
        survives(target, edits, |bytes, (at, length, byte)| {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), [byte]);
        });
    }

    #[test]
    fn with_extreme_numbers(
        target in select(TARGETS),
        edits in few((any::<Index>(), select(Vec::from_iter(NUMBERS.split(' '))))),
    ) {
        survives(target, edits, |bytes, (at, number)| {
            let mut numbers = runs(bytes, |byte| byte.is_ascii_digit() || byte == b'.');
            // Empty cells are most of the numbers, and the least telling.
            numbers.retain(|run| !bytes[run.start..].starts_with(b"0,0") && !bytes[run.start..].starts_with(b"0, 0"));
            replace(bytes, &numbers, at, number.as_bytes());
        });
    }

    #[test]
    fn with_attributes_and_names_swapped(target in select(TARGETS), edits in few(any::<(Index, Index)>())) {
        survives(target, edits, |bytes, (at, from)| {
            let words = runs(bytes, |byte| byte.is_ascii_alphabetic() || byte == b'_');
            let word = bytes[from.get(&words).clone()].to_vec();
            replace(bytes, &words, at, &word);
        });
    }

    #[test]
    fn with_lines_lost_or_repeated(target in select(TARGETS), edits in few(any::<(Index, Option<Index>)>())) {
        survives(target, edits, |bytes, (at, from)| {
            let lines = runs(bytes, |byte| byte != b'\n');
            let line = from.filter(|_| !lines.is_empty()).map(|from| bytes[from.get(&lines).clone()].to_vec());
            replace(bytes, &lines, at, &line.unwrap_or_default());
        });
    }
}
