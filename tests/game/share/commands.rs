//! `gyre pack` and `gyre share`, and the other commands with what those two make.

use gyre::files::{Files, NativeFiles};
use gyre::share::{ContentId, Levels, link};

use super::{STROLL, fixture, stroll, text_fixture};
use crate::cli::Folder;
use crate::support::FLOOR;

const FIRST_LEVEL: &str = "1-dawn-works/01-early-start";

#[track_caller]
fn first_line(folder: &Folder, arguments: &str) -> String {
    let output = folder.gyre(arguments);
    assert_eq!(output.status, Some(0), "{}", output.err);
    output.out.lines().next().unwrap().to_owned()
}

fn folder_with_a_run() -> Folder {
    let folder = Folder::with(&stroll());
    folder.write("won.txt", STROLL);
    folder
}

#[test]
fn a_link_a_code_and_a_ghost_replay_to_the_same_hash() {
    let folder = folder_with_a_run();
    let expected = folder.json("run level.tmx --inputs won.txt");
    let link = first_line(&folder, "share level.tmx --inputs won.txt --site https://example.org/");
    let code = link.strip_prefix("https://example.org/#").unwrap();
    folder.write("ghost.json", serde_json::json!({"inputs": STROLL}).to_string());
    for arguments in [
        format!("run {link}"),
        format!("run {code}"),
        format!("run level.tmx --inputs {link}"),
        format!("run {code} --inputs ghost.json"),
    ] {
        assert_eq!(folder.json(&arguments), expected, "{arguments}");
    }
    assert!(first_line(&folder, &format!("windows {code}")).contains("jump"));
    assert_eq!(folder.gyre("run level.tmx").status, Some(2));
}

#[test]
fn an_edited_starter_and_its_run_fit_in_2000_characters_with_no_kit_beside_it() {
    let folder = folder_with_a_run();
    let starter = String::from_utf8(NativeFiles.read("maps/starter.tmx").unwrap()).unwrap();
    let shard = |id| {
        format!(
            r#"<object id="{id}" template="kit/templates/shard.tx" x="{}" y="{id}"/>"#,
            id * 3
        )
    };
    let shards: String = (500..700).step_by(17).map(shard).collect();
    let edited = starter.replace("</map>", &format!("<objectgroup>{shards}</objectgroup></map>"));
    folder.write("mine.tmx", edited);
    let run = text_fixture("level-1.txt");
    let code = first_line(&folder, &format!("share mine.tmx --inputs {}", run.trim()));
    assert!(code.len() < 2000, "{}", code.len());
}

#[test]
fn a_pack_is_checked_whole_and_played_by_number() {
    let folder = folder_with_a_run();
    let mut longer = stroll();
    longer.add("shard", [7.0, FLOOR - 1.0, 0.0, 0.0], "");
    folder.write("longer.tmx", longer.xml());
    folder.write("theirs.gyre", fixture("pack-1.gyre"));
    first_line(&folder, "pack level.tmx longer.tmx theirs.gyre -o mine.gyre");

    assert_eq!(folder.json("check mine.gyre --json").len(), 5);
    assert_eq!(folder.json("run mine.gyre --inputs won.txt")[0]["shards"], 0);
    assert_eq!(folder.json("run mine.gyre --level 2 --inputs won.txt")[0]["shards"], 1);
    assert_eq!(folder.gyre("run mine.gyre --level 6 --inputs won.txt").status, Some(2));
    assert_eq!(folder.gyre("pack level.tmx -o longer.tmx").status, Some(2));
}

#[test]
fn a_level_that_is_too_large_for_a_link_becomes_a_pack_with_its_run() {
    let mut map = stroll();
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: String = (0..20_000).map(|_| rng.alphanumeric()).collect();
    map.head = format!(r#"<properties><property name="story" value="{noise}"/></properties>"#);
    let folder = folder_with_a_run();
    folder.write("level.tmx", map.xml());
    let output = folder.gyre("share level.tmx --inputs won.txt");
    assert!(output.err.contains("too large for a link"), "{}", output.err);
    assert!(output.out.trim().ends_with("level-shared.gyre"));
    assert_eq!(folder.json("run level-shared.gyre")[0]["outcome"], "goal");
}

#[test]
fn a_campaign_link_is_short_and_notices_another_version_of_its_level() {
    let root = env!("CARGO_MANIFEST_DIR");
    let folder = folder_with_a_run();
    let map = std::fs::read(format!("{root}/maps/{FIRST_LEVEL}.tmx")).unwrap();
    std::fs::create_dir(folder.0.path().join("1-dawn-works")).unwrap();
    folder.write(&format!("{FIRST_LEVEL}.tmx"), map);
    folder.write(
        "proof.txt",
        std::fs::read(format!("{root}/tests/proofs/{FIRST_LEVEL}.txt")).unwrap(),
    );
    let code = first_line(&folder, &format!("share {FIRST_LEVEL}.tmx --inputs proof.txt"));
    assert!(code.len() < 300, "{}", code.len());
    let output = folder.gyre(&format!("run {code}"));
    assert!(output.out.contains("goal") && output.err.is_empty(), "{}", output.err);

    let mut parcel = link::decode(&code).unwrap();
    parcel.levels = Levels::Campaign {
        name: "7-dawn-works/09-early-start".into(),
        id: ContentId::of_bytes(b"an earlier version"),
    };
    let retouched = folder.gyre(&format!("run {}", link::encode(&parcel, None).unwrap()));
    assert!(retouched.out.contains("goal") && retouched.err.contains("another version"));

    parcel.run = link::decode(&text_fixture("level-1.txt")).unwrap().run;
    let rebuilt = folder.gyre(&format!("run {}", link::encode(&parcel, None).unwrap()));
    assert!(rebuilt.status == Some(1) && rebuilt.err.contains("earlier version"));
}

#[test]
fn check_reports_a_link_that_is_cut_short_as_a_bad_map() {
    let folder = folder_with_a_run();
    let code = first_line(&folder, "share level.tmx");
    let output = folder.gyre(&format!("check {} --json", &code[..code.len() - 20]));
    assert_eq!(output.status, Some(1));
    assert!(output.out.contains(r#""ok":false"#) && output.out.contains("cut short"));
}
