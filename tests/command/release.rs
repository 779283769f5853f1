//! Every part of a release has the crate's version, and the same licences.

use std::fs;

use crate::common::{answered, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// Both commands, the manual pages, and the installed files for CMake and
/// pkg-config take the version from `Cargo.toml` when they are built.
#[test]
fn each_file_that_names_the_version_agrees() {
    for (path, before, after) in [
        ("src/flip_game.h", "#define FLIP_GAME_VERSION \"", "\"\n"),
        (
            "bindings/c/flip_game_game.h",
            "#define FLIP_GAME_VERSION \"",
            "\"\n",
        ),
        ("bindings/c/library.properties", "\nversion=", "\n"),
        (
            "bindings/c/CMakeLists.txt",
            "flip_game_header VERSION ",
            " ",
        ),
        ("bindings/python/Cargo.toml", "\nversion = \"", "\"\n"),
        ("bindings/js/package.json", "\"version\": \"", "\""),
        (
            "bindings/js/src/flip_game.js",
            "export const version = \"",
            "\"",
        ),
        ("bindings/js/README.md", "./flip-game-", ".tgz"),
        ("CHANGELOG.md", "\n## ", "\n"),
    ] {
        let text = read(path);
        let (_, rest) = text.split_once(before).expect(path);
        assert_eq!(rest.split_once(after).unwrap().0, VERSION, "{path}");
    }
    assert_eq!(
        run("--version", ""),
        answered(&format!("flip-game {VERSION}\n"))
    );
}

/// They are copies, since a Windows checkout turns a link into a line of text.
#[test]
fn the_bindings_have_the_licences_themselves() {
    for folder in ["bindings/c", "bindings/python"] {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let copy = format!("{folder}/{licence}");
            assert!(fs::symlink_metadata(&copy).unwrap().is_file(), "{copy}");
            assert!(read(&copy) == read(licence), "{copy}");
        }
    }
}
