//! Paths as text. They mean the same on every platform, since a map saved on one is played on another.

const SEPARATORS: [char; 2] = ['/', '\\'];
/// The extensions of the two forms in which Tiled saves a map.
pub const MAP_EXTENSIONS: [&str; 2] = ["tmx", "tmj"];
/// The tilesets, pictures and templates that the game gives to makers. It has them in `maps/`.
pub const KIT_FOLDER: &str = "kit/";

/// Uses forward slashes, and removes `.` and `..` without looking at the disk, as Tiled does.
pub fn normalise(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(SEPARATORS) {
        match part {
            "." => {}
            "" => {
                // Repeated slashes mean something only at the start, as in `//server/share`.
                let is_at_start = parts.iter().all(|earlier| earlier.is_empty());
                if is_at_start {
                    parts.push(part);
                }
            }
            ".." => {
                let follows_a_name = parts.last().is_some_and(|&last| !matches!(last, ".." | ""));
                if follows_a_name {
                    parts.pop();
                } else {
                    parts.push(part);
                }
            }
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

pub fn is_absolute(path: &str) -> bool {
    let has_drive_letter = path.get(1..2) == Some(":");
    path.starts_with(SEPARATORS) || has_drive_letter
}

/// The path that `reference` means when it is written in the file `within`.
pub fn resolve(within: &str, reference: &str) -> String {
    if is_absolute(reference) {
        normalise(reference)
    } else {
        normalise(&format!("{within}/../{reference}"))
    }
}

/// The path from its last folder called `kit`, such as `kit/dawn/terrain.tsx`. `None` if it has no such folder.
pub fn kit_name(path: &str) -> Option<&str> {
    let mut starts = path.rmatch_indices(KIT_FOLDER).map(|(index, _)| index);
    let start = starts.find(|&index| index == 0 || path[..index].ends_with('/'))?;
    Some(&path[start..])
}

/// Where the game has the file of the kit that [`kit_name`] calls `name`.
pub fn kit_path_in_game(name: &str) -> String {
    format!("maps/{name}")
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The file's name, without its folder or its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    match name.rsplit_once('.') {
        Some((stem, _extension)) => stem,
        None => name,
    }
}

/// Whether the path has the extension of a Tiled map.
pub fn is_map(path: &str) -> bool {
    let Some((_, extension)) = path.rsplit_once('.') else {
        return false;
    };
    MAP_EXTENSIONS.contains(&extension.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kit_is_the_last_folder_of_just_that_name() {
        assert_eq!(kit_name("/home/kit/mine/kit/dawn/a.png"), Some("kit/dawn/a.png"));
        assert_eq!(kit_name("kit/toolkit/a.png"), Some("kit/toolkit/a.png"));
        assert_eq!(kit_name("/home/toolkit/a.png"), None);
    }

    #[test]
    fn references_resolve_from_the_file_that_holds_them() {
        assert_eq!(resolve("maps/1-dawn/a.tmx", "../kit/./b.tsx"), "maps/kit/b.tsx");
        assert_eq!(resolve("/home/a.tmx", "art\\b.png"), "/home/art/b.png");
        assert_eq!(resolve("a.tmx", "../b.png"), "../b.png");
        assert_eq!(resolve("/home/a.tmx", "C:\\art\\b.png"), "C:/art/b.png");
        assert_eq!(resolve("//server/share/a.tmx", "b.png"), "//server/share/b.png");
    }
}
