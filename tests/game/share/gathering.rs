//! What goes into a pack, and what a level's id covers.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::rc::Rc;

use gyre::files::{Files, NativeFiles, disk_path, is_map};
use gyre::level::{self, Level};
use gyre::share::{self, Location, Pack};
use image::{ImageFormat, RgbImage};

use super::{game_and_project, load_from, stroll};
use crate::support::{FLOOR, level_of};

const STARTER: &str = "/mine/starter.tmx";

fn pack(files: &dyn Files, maps: &[&str]) -> Rc<Pack> {
    let maps: Vec<Location> = maps.iter().map(|map| Location::unpacked(map)).collect();
    Rc::new(share::pack_maps(files, &maps).unwrap())
}

fn names(pack: &Pack) -> Vec<&str> {
    pack.files().map(|(name, _)| name).collect()
}

fn picture(shade: u8, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbImage::from_pixel(4, 4, [shade; 3].into());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn edit(files: &mut BTreeMap<String, Vec<u8>>, path: &str, from: &str, to: &str) {
    let text = String::from_utf8(files[path].clone()).unwrap();
    assert!(text.contains(from));
    files.insert(path.into(), text.replace(from, to).into_bytes());
}

/// All that is played and drawn.
fn describe(level: &Level) -> String {
    let Level {
        layers, tiles, ground, ..
    } = level;
    let places: Vec<_> = level.things.iter().map(|thing| (thing.id, thing.place)).collect();
    format!("{layers:?} {tiles:?} {:?} {:?} {places:?}", ground.rings, ground.ledges)
}

#[test]
fn a_level_is_the_same_once_packed_whatever_form_it_was_saved_in() {
    let samples = disk_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/level/sample"));
    let mut maps = NativeFiles.list(&samples);
    maps.extend(
        NativeFiles
            .list("maps")
            .into_iter()
            .filter(|path| path.contains("/01-")),
    );
    for map in maps.iter().filter(|path| is_map(path)) {
        let original = level::load(&NativeFiles, map);
        let pack = Rc::new(share::pack_map(&NativeFiles, &Location::unpacked(map), &original.files).unwrap());
        let packed = Location::in_pack(&pack, &pack.levels()[0]);
        let level = level_of(level::load(&packed.files(&NativeFiles), &packed.path));
        let original = level_of(original);
        assert!(describe(&level) == describe(&original), "{map}");
        assert!(level.images == original.images, "{map}");
    }
}

#[test]
fn the_kit_is_left_out_but_for_what_the_maker_changed() {
    let mut files = game_and_project();
    edit(&mut files, "/mine/kit/dawn/terrain.tsx", "\n", "\r\n");
    assert_eq!(names(&pack(&files, &[STARTER])), ["starter.tmx"]);

    files.insert("/mine/kit/dawn/stars.png".into(), picture(9, ImageFormat::Png));
    edit(&mut files, "/mine/kit/dawn/terrain.tsx", "name=\"", "name=\"my ");
    let pack = pack(&files, &[STARTER]);
    assert_eq!(
        names(&pack),
        ["kit/dawn/stars.png", "kit/dawn/terrain.tsx", "starter.tmx"]
    );
    let level = level_of(load_from(&pack, "starter.tmx", &NativeFiles));
    assert!(level.images.iter().any(|image| image.dimensions() == (4, 4)));
}

#[test]
fn no_path_of_the_makers_and_no_unused_file_goes_in() {
    let mut map = stroll();
    map.head = r#"
        <editorsettings><export target="/private/out.json"/></editorsettings>
        <properties>
            <property name="notes" type="file" value="/private/diary.txt"/>
            <property name="more" type="class"><properties><property name="a" value="/private/a"/></properties></property>
        </properties>
        <imagelayer name="a"><image source="../private/sky.png"/></imagelayer>
        <imagelayer name="b"><image source="\private\other\sky.png"/></imagelayer>
        <imagelayer name="c"><image source="/private/kit/private/photo.bmp"/></imagelayer>"#
        .into();
    let mut files = map.files();
    files.insert("/private/diary.txt".into(), b"private".to_vec());
    files.insert("/private/sky.png".into(), picture(1, ImageFormat::Png));
    files.insert("/private/other/sky.png".into(), picture(2, ImageFormat::Png));
    files.insert("/private/kit/private/photo.bmp".into(), picture(3, ImageFormat::Bmp));

    let pack = pack(&files, &["/test/level.tmx"]);
    assert_eq!(names(&pack).len(), 4);
    for (name, bytes) in pack.files() {
        assert!(!format!("{name}{}", String::from_utf8_lossy(bytes)).contains("private"));
        assert!(is_map(name) || image::guess_format(bytes).unwrap() == ImageFormat::Png);
    }
    let level = level_of(load_from(&pack, "level.tmx", &NativeFiles));
    let shades: Vec<u8> = level.images.iter().map(|image| image[(0, 0)][0]).collect();
    assert_eq!(shades, [1, 2, 3]);
}

#[test]
fn an_id_follows_the_content_and_not_the_host_the_name_or_the_pack() {
    let mut files = game_and_project();
    let id = pack(&files, &[STARTER]).first_level_id();
    let in_a_browser = share::pack_lone_map(&NativeFiles, "copy.tmx", files[STARTER].clone());
    assert_eq!(in_a_browser.unwrap().first_level_id(), id);

    edit(&mut files, STARTER, "\n", "\r\n");
    edit(&mut files, STARTER, "nextobjectid=\"", "nextobjectid=\"1");
    files.extend(stroll().files());
    assert_eq!(pack(&files, &["/test/level.tmx", STARTER]).level_id("starter.tmx"), id);

    files.insert("/mine/kit/dawn/stars.png".into(), picture(9, ImageFormat::Png));
    let with_new_art = pack(&files, &[STARTER]).first_level_id();
    edit(&mut files, STARTER, "My First Level", "My Second Level");
    let with_new_title = pack(&files, &[STARTER]).first_level_id();
    assert!(id != with_new_art && with_new_art != with_new_title);
}

#[test]
fn a_map_that_an_exit_leads_to_goes_in_as_a_secret() {
    let mut first = stroll();
    first.add("goal", [1.0, FLOOR - 2.0, 1.0, 2.0], "next=../elsewhere/hidden.tmx");
    let mut hidden = stroll();
    hidden.add("goal", [1.0, FLOOR - 2.0, 1.0, 2.0], "next=../test/level.tmx");
    let mut files = first.files();
    files.insert("/elsewhere/hidden.tmx".into(), hidden.xml().into_bytes());

    let pack = pack(&files, &["/test/level.tmx"]);
    assert_eq!(pack.levels(), ["level.tmx"]);
    assert_eq!(pack.maps(), ["level.tmx", "hidden.tmx"]);
    assert!(String::from_utf8_lossy(pack.file("level.tmx").unwrap()).contains(r#"value="hidden.tmx""#));
}
