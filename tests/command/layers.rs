//! The reader is what its tables say.

use std::fs;
use std::path::{Path, PathBuf};

const READER: &str = "src/bin/flip-game/input";

/// The first cell of each row of the table under the line that has `heading`.
fn first_column(path: &str, heading: &str) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let from_heading = text.lines().skip_while(|line| !line.contains(heading));
    let cells = from_heading.skip(2).map_while(|row| row.split('|').nth(1));
    cells.map(|cell| cell.trim().into()).collect()
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layers = first_column(&format!("{READER}/mod.rs"), "| Layer ");
    let depth = |module: &str| {
        let name = format!("`{module}`");
        let place = layers.iter().position(|layer| layer.contains(&name));
        place.unwrap_or_else(|| panic!("{name} is in no layer"))
    };
    let mut imports = 0;
    for path in files_in(READER.into()) {
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if module == "mod" {
            continue;
        }
        for file in files_in(path) {
            let text = fs::read_to_string(&file).unwrap();
            // In these files, `super` would be a way round the check below.
            let is_a_layers_top =
                file.ends_with("mod.rs") || file.parent() == Some(Path::new(READER));
            assert!(!(is_a_layers_top && text.contains("super::")), "{file:?}");
            for import in text.split("crate::input::").skip(1) {
                let other = import.split([':', ';']).next().unwrap();
                assert!(depth(other) > depth(&module), "{file:?} imports {other}");
                imports += 1;
            }
        }
    }
    assert!(imports > 50);
}

#[test]
fn the_doubts_in_the_code_are_those_of_the_manual() {
    let in_the_code = first_column(&format!("{READER}/doubts/mod.rs"), "| It may be ");
    assert_eq!(in_the_code, first_column("docs/command.md", "| It may be "));
    let modules = files_in(Path::new(READER).join("doubts")).len() - 1;
    assert_eq!(in_the_code.len(), modules);
}
