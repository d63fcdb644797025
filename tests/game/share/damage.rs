//! Links and packs that are cut short, too large, from a newer game, or made to do harm.

use std::collections::BTreeMap;
use std::io::Write;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use fastrand::Rng;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use gyre::files::NativeFiles;
use gyre::share::{Levels, Pack, Parcel, limits, link, pack_file, zip};

use super::{STROLL, fixture, load_from, parcel_of, stroll, text_fixture};

const FUZZ_ROUNDS: usize = 2000;
const MANIFEST: &[u8] = br#"{"version": 1, "levels": ["a.tmx"]}"#;

/// A code with a right checksum, whatever it holds.
fn code_of_compressed(compressed: &[u8]) -> String {
    let code = format!("gyre1-{}", BASE64_URL_SAFE_NO_PAD.encode(compressed));
    let mut crc = Crc::new();
    crc.update(code.as_bytes());
    format!("{code}{:08x}", crc.sum())
}

fn code_of(payload: &[u8]) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(payload).unwrap();
    code_of_compressed(&encoder.finish().unwrap())
}

/// A payload written by hand: the file `a.tmx`, and then a run field with these contents.
fn payload_with_run(run: &[u8]) -> Vec<u8> {
    [b"\x02\x0c\x05a.tmx<map/>\x03", &[run.len() as u8][..], run].concat()
}

fn mutate(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..4) {
        let index = rng.usize(..bytes.len());
        match rng.u8(..4) {
            0 => bytes[index] = rng.u8(..),
            1 => bytes[index] = u8::MAX,
            2 => bytes.insert(index, rng.u8(..)),
            _ => bytes[index] ^= 1 << rng.u8(..8),
        }
    }
    bytes
}

/// Returns whether it opened.
fn check_opens_or_says_why(result: Result<Parcel, String>) -> bool {
    match &result {
        Ok(parcel) => {
            if let Levels::Pack(pack) = &parcel.levels {
                let loaded = load_from(pack, &pack.levels()[0], &NativeFiles);
                assert!(loaded.level.is_some() || !loaded.problems.is_empty());
            }
        }
        Err(message) => assert!(
            message.ends_with('.') && !message.contains(char::is_control),
            "{message}"
        ),
    }
    result.is_ok()
}

#[test]
fn a_link_or_a_pack_that_is_cut_anywhere_says_so() {
    let link = text_fixture("campaign-1.txt");
    let code = link.trim().split_once('#').unwrap().1;
    for length in "gyre1-".len()..code.len() {
        assert!(link::decode(&code[..length]).unwrap_err().contains("cut short"));
    }
    let pack = fixture("pack-1.gyre");
    for length in 0..pack.len() {
        assert!(pack_file::decode(&pack[..length]).unwrap_err().contains("cut short"));
    }
}

#[test]
fn what_a_newer_game_made_says_so() {
    assert!(link::decode(&code_of(&payload_with_run(&[2, 0, 1, 2, 9]))).is_ok());
    let newer_codes = [
        "https://example.org/#gyre2-anything".to_owned(),
        code_of(b"\x09\x00"),
        code_of(&payload_with_run(&[99, 0, 1, 2, 9])),
        code_of(&payload_with_run(&[2, 2, 1, 2, 9])),
        code_of(&payload_with_run(&[2, 0, 1, 0x40, 9])),
    ];
    for code in newer_codes {
        assert!(link::decode(&code).unwrap_err().contains("newer Gyre"), "{code}");
    }
    let pack = zip::zip([("gyre.json", &br#"{"version": 2, "levels": 7}"#[..])]);
    assert!(pack_file::decode(&pack).unwrap_err().contains("newer Gyre"));
}

#[test]
fn what_unpacks_to_too_much_is_refused() {
    let bomb = code_of(&vec![0; 2 * limits::LINK_UNPACKED_BYTES]);
    assert!(link::decode(&bomb).unwrap_err().contains("limit"));
    let endless_run = code_of(&payload_with_run(&[2, 0, 1, 2, 0xff, 0xff, 0xff, 0xff, 0x0f]));
    assert!(link::decode(&endless_run).unwrap_err().contains("30 minutes"));

    let zeros = vec![0; limits::PACK_UNPACKED_BYTES + 1];
    let mut pack = zip::zip([("a.tmx", &zeros[..]), ("gyre.json", MANIFEST)]);
    assert!(pack_file::decode(&pack).unwrap_err().contains("limit"));
    let true_size = (zeros.len() as u32).to_le_bytes();
    while let Some(index) = pack.windows(4).position(|bytes| bytes == true_size) {
        pack[index..index + 4].copy_from_slice(&10_u32.to_le_bytes());
    }
    assert!(pack_file::decode(&pack).is_err(), "it lies about its size");

    let names: Vec<String> = (0..2 * limits::FILES).map(|number| number.to_string()).collect();
    let crowd = zip::zip(names.iter().map(|name| (name.as_str(), &[][..])));
    assert!(pack_file::decode(&crowd).unwrap_err().contains("2000 files"));
}

#[test]
fn a_pack_has_no_name_that_leads_outside_it() {
    for name in [
        "../b.png",
        "/b.png",
        "C:/b.png",
        "a/../../b.png",
        "a\\b.png",
        "\u{1b}[2J",
    ] {
        // The writer would make the name harmless, so it is put in afterwards.
        let stand_in = "Q".repeat(name.len());
        let mut pack = zip::zip([("gyre.json", MANIFEST), ("a.tmx", b""), (&stand_in, b"")]);
        while let Some(start) = pack.windows(name.len()).position(|bytes| bytes == stand_in.as_bytes()) {
            pack[start..start + name.len()].copy_from_slice(name.as_bytes());
        }
        assert!(
            pack_file::decode(&pack).unwrap_err().contains("leads outside"),
            "{name}"
        );
    }
}

#[test]
fn a_packed_level_reads_nothing_but_its_pack_and_the_kit() {
    let on_disk = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/kit/dawn/stars.png");
    let cases = [
        ("kit/dawn/stars.png", None),
        (on_disk, Some("did not come with the level")),
        ("maps/kit/dawn/stars.png", Some("did not come with the level")),
        ("kit/../../maps/kit/dawn/stars.png", Some("did not come with the level")),
        ("https://example.org/stars.png", Some("did not come with the level")),
        ("kit/sixth-world/sky.png", Some("newer Gyre")),
    ];
    for (source, expected) in cases {
        let mut map = stroll();
        map.head = format!(r#"<imagelayer name="sky"><image source="{source}"/></imagelayer>"#);
        let files = BTreeMap::from([("a.tmx".to_owned(), map.xml().into_bytes())]);
        let pack = Rc::new(Pack::new(vec!["a.tmx".into()], files).unwrap());
        let loaded = load_from(&pack, "a.tmx", &NativeFiles);
        assert_eq!(loaded.level.is_some(), expected.is_none(), "{source}");
        if let Some(words) = expected {
            assert!(loaded.problems[0].message.contains(words), "{:?}", loaded.problems);
        }
    }
}

#[test]
fn no_change_to_a_link_makes_its_reader_panic() {
    let mut rng = Rng::with_seed(1);
    let code = link::encode(&parcel_of(&stroll(), STROLL), None).unwrap();
    let compressed = BASE64_URL_SAFE_NO_PAD.decode(&code[6..code.len() - 8]).unwrap();
    let payloads = [
        payload_with_run(&[2, 1, 3, 2, 6, 8, 0x80, 1, 9, 9]),
        b"\x01\x0b12345678a/b\x03\x05\x01\x00\x01\x02\x09".to_vec(),
    ];
    let mut opened = 0;
    for _ in 0..FUZZ_ROUNDS {
        // Each layer is damaged under a right checksum too, or nothing would get past that.
        let texts = [
            String::from_utf8_lossy(&mutate(code.as_bytes(), &mut rng)).into_owned(),
            code_of_compressed(&mutate(&compressed, &mut rng)),
            code_of(&mutate(&payloads[rng.usize(..2)], &mut rng)),
        ];
        for text in texts {
            opened += usize::from(check_opens_or_says_why(link::decode(&text)));
        }
    }
    assert!(opened > 100, "only {opened} got as far as the loader");
}

#[test]
fn no_change_to_a_pack_makes_its_reader_panic() {
    let mut rng = Rng::with_seed(2);
    let pack = fixture("pack-1.gyre");
    let files = zip::unzip(&pack).ok().unwrap();
    let mut opened = 0;
    for _ in 0..FUZZ_ROUNDS / 4 {
        let mut changed = files.clone();
        let file = changed.values_mut().nth(rng.usize(..files.len())).unwrap();
        *file = mutate(file, &mut rng);
        let rezipped = zip::zip(changed.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])));
        for bytes in [mutate(&pack, &mut rng), rezipped] {
            opened += usize::from(check_opens_or_says_why(pack_file::decode(&bytes)));
        }
    }
    assert!(opened > 100, "only {opened} got as far as the loader");
}
