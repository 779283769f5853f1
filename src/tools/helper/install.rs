//! The usual tree of programs, headers, libraries and manuals under a prefix.

use std::fs;
use std::path::Path;

use crate::cargo::{self, Result};

/// Text files of the repository, and the folders that they go to. A chip gets
/// only these.
const FOR_THE_ARCHIVE: &[(&str, &str)] = &[
    ("src/flip_game.h", "include"),
    (
        "src/tools/helper/files/flip_gameConfig.cmake",
        "lib/cmake/flip_game",
    ),
    (
        "src/tools/helper/files/flip_gameConfigVersion.cmake",
        "lib/cmake/flip_game",
    ),
];
const FOR_A_SYSTEM: &[(&str, &str)] = &[
    ("src/tools/helper/files/flip_game.pc", "lib/pkgconfig"),
    (
        "src/tools/helper/files/flip_game-folder.pc",
        "lib/pkgconfig",
    ),
    ("docs/man/flip-game.1", "share/man/man1"),
    ("docs/man/flip-game-check.1", "share/man/man1"),
    (
        "docs/completions/flip-game",
        "share/bash-completion/completions",
    ),
    (
        "docs/completions/flip-game-check",
        "share/bash-completion/completions",
    ),
    ("docs/completions/_flip-game", "share/zsh/site-functions"),
    (
        "docs/completions/_flip-game-check",
        "share/zsh/site-functions",
    ),
    (
        "docs/completions/flip-game.fish",
        "share/fish/vendor_completions.d",
    ),
    (
        "docs/completions/flip-game-check.fish",
        "share/fish/vendor_completions.d",
    ),
];

const SHARED: &str =
    "rustc --release --lib --crate-type cdylib --no-default-features --features capi";

pub fn run(repository: &Path, prefix: &Path, options: &[&str]) -> Result<()> {
    let cargo::Built { mut files, facts } = cargo::build("staticlib", options)?;
    let [archive] = &files[..] else {
        return Err("a prefix holds one target: choose it with --target".into());
    };
    let archive = cargo::name(archive);
    let pointer_size = facts["FLIP_GAME_POINTER_WIDTH"].parse::<u8>()? / 8;
    let mut texts = FOR_THE_ARCHIVE.to_vec();

    let family = &*facts["FLIP_GAME_FAMILY"];
    if family == "unix" || family == "windows" {
        let features = if family == "unix" { "check" } else { "cli" };
        let programs = format!("build --release --features {features}");
        let link = shared_link(family, &facts["FLIP_GAME_VENDOR"]);
        files.extend(cargo::build(&programs, options)?.files);
        files.extend(cargo::build(SHARED, &[options, &["--"], link].concat())?.files);
        texts.extend(FOR_A_SYSTEM);
        // For `pkg-config --static`.
        let place = prefix.join("lib/flip_game").join(&archive);
        cargo::replace(&place, |path| fs::copy(&files[0], path).map(drop))?;
    }

    for file in files {
        // Windows looks for a DLL where it looks for programs.
        let runs = file
            .extension()
            .is_none_or(|end| ["exe", "dll", "pdb"].iter().any(|&it| it == end));
        let place = prefix
            .join(if runs { "bin" } else { "lib" })
            .join(cargo::name(&file));
        cargo::replace(&place, |path| fs::copy(&file, path).map(drop))?;
    }
    for (file, folder) in texts {
        let text = fs::read_to_string(repository.join(file))?
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("@ARCHIVE@", &archive)
            .replace("@POINTER_SIZE@", &pointer_size.to_string());
        let place = prefix.join(folder).join(cargo::name(file.as_ref()));
        cargo::replace(&place, |path| fs::write(path, text))?;
    }
    println!("Installed flip-game under {}", prefix.display());
    Ok(())
}

/// Without a name of its own, a program would record the place where the shared
/// library was built.
fn shared_link(family: &str, vendor: &str) -> &'static [&'static str] {
    match (family, vendor) {
        (_, "apple") => &[
            "-Cdefault-linker-libraries",
            "-Clink-arg=-Wl,-install_name,@rpath/libflip_game.dylib",
        ],
        ("unix", _) => &["-Clink-arg=-Wl,-soname,libflip_game.so"],
        _ => &["-Cdefault-linker-libraries"],
    }
}
