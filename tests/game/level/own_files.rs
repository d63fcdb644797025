//! A map's own music and font.

use gyre::level::limits::MUSIC_MEGABYTES;

use super::*;

fn load_with(properties: &str, name: &str, bytes: &[u8]) -> Loaded {
    let mut map = Map::void(1.0, 1.0);
    map.head = properties_xml(properties);
    map.beside.insert(name.into(), bytes.into());
    map.load()
}

#[test]
fn music_may_be_a_file_beside_the_map() {
    let tune = NativeFiles.read("assets/music/neon.ogg").unwrap();
    let loaded = load_with("music=sound/tune.ogg", "sound/tune.ogg", &tune);
    assert!(loaded.files.contains("/test/sound/tune.ogg"));
    assert_eq!(level_of(loaded).music.as_deref(), Some(&tune[..]));
}

#[test]
fn a_font_may_be_a_file_beside_the_map() {
    let loaded = load_with("font=bold.ttf", "bold.ttf", notosans::BOLD_TTF);
    assert!(loaded.files.contains("/test/bold.ttf"));
    assert!(level_of(loaded).font.is_some());
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let blip = NativeFiles.read("assets/sounds/jump.ogg").unwrap();
    let huge = vec![0; (MUSIC_MEGABYTES << 20) + 1];
    let faults: [(&str, &[u8], &str); 7] = [
        ("music=gone.ogg", b"", "gone.ogg: the map's `music` cannot be read"),
        ("music=a.ogg", b"ID3", "save it as Ogg Vorbis"),
        ("music=a.ogg", &blip, "lasts under a second"),
        ("music=a.ogg", &huge, "passes the limit of 32 MB"),
        ("music=jazz", b"", "boss, or a file such as tune.ogg"),
        ("font=a.ogg", &blip, "is not a font"),
        ("font=gone.ttf", b"", "gone.ttf: the map's `font` cannot be read"),
    ];
    for (properties, bytes, words) in faults {
        assert_refused(load_with(properties, "a.ogg", bytes), words);
    }
}
