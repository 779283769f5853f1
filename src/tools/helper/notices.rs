//! The licences of the other people's code that our binaries contain.
//!
//! | Code | Its notice comes from |
//! |---|---|
//! | Crates | Their own folders, which Cargo's metadata names |
//! | Rust's standard library with its own crates, musl, libunwind and Zig | Our `files`, since not every copy of them has its notice |
//! | glibc, and MinGW's runtime | The system whose copy was linked |

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::cargo::Builder;
use crate::error::Result;
use crate::target::Target;
use crate::{cargo, files};

const INTRODUCTION: &str = "\
flip-game is under the MIT licence or the Apache License 2.0, at your option.
The files LICENSE-MIT and LICENSE-APACHE have their texts.

Its binaries also contain the following work of others.
";
const RULE: &str = "==============================================================================";

/// The names of a crate's licence files start with one of these.
const LICENCE_NAMES: [&str; 6] = [
    "LICENSE",
    "LICENCE",
    "UNLICENSE",
    "COPYING",
    "COPYRIGHT",
    "NOTICE",
];

/// The crates that Rust's standard library is itself built with. Cargo's
/// metadata does not list them. Most serve to print a backtrace.
const CRATES_OF_STD: [(&str, &str); 11] = [
    ("addr2line", include_str!("files/std-crates/addr2line")),
    ("adler2", include_str!("files/std-crates/adler2")),
    ("cfg-if", include_str!("files/std-crates/cfg-if")),
    (
        "compiler_builtins",
        include_str!("files/std-crates/compiler_builtins"),
    ),
    ("gimli", include_str!("files/std-crates/gimli")),
    ("hashbrown", include_str!("files/std-crates/hashbrown")),
    ("libc", include_str!("files/std-crates/libc")),
    ("memchr", include_str!("files/std-crates/memchr")),
    ("miniz_oxide", include_str!("files/std-crates/miniz_oxide")),
    ("object", include_str!("files/std-crates/object")),
    (
        "rustc-demangle",
        include_str!("files/std-crates/rustc-demangle"),
    ),
];

// Where Debian and its kin keep these notices. The first has glibc's `LICENSES`.
const GLIBC_NOTICES: [&str; 2] = [
    "/usr/share/doc/libc6/copyright",
    "/usr/share/common-licenses/LGPL-2.1",
];
const MINGW_NOTICES: [&str; 1] = ["/usr/share/doc/mingw-w64-common/copyright"];

/// The text of `NOTICES.txt` for a prefix. `options` are the user's, for Cargo.
pub fn of_a_prefix(
    repository: &Path,
    target: &Target,
    builder: Builder,
    options: &[&str],
) -> Result<String> {
    let Some(features) = target.command_features() else {
        return Ok(of_the_bare_library());
    };
    let mut notices = Notices::with_rust();
    notices.add_crates_of_std();
    if builder == Builder::Zig {
        notices.add_zig();
    }
    // Zig brings libunwind to any system that has no unwinder of its own.
    if target.env == "musl" || (builder == Builder::Zig && target.os != "macos") {
        notices.add_libunwind();
    }
    match (&*target.os, &*target.env) {
        (_, "musl") => notices.add("musl", include_str!("files/musl-COPYRIGHT")),
        ("linux", "gnu") => notices.add_from_the_system("glibc", &GLIBC_NOTICES),
        ("windows", "gnu") => notices.add_from_the_system("MinGW-w64's runtime", &MINGW_NOTICES),
        // Other systems' C libraries are not linked into a program.
        _ => {}
    }

    let mut query = vec!["--features", features, "--filter-platform", &target.triple];
    for option in ["--offline", "--locked", "--frozen"] {
        if options.contains(&option) {
            query.push(option);
        }
    }
    notices.add_crates(&cargo::metadata(&repository.join("Cargo.toml"), &query)?)?;
    Ok(notices.text)
}

/// The same for the WebAssembly and for a chip, which have no `std`.
pub fn of_the_bare_library() -> String {
    Notices::with_rust().text
}

/// The same for the Python package, on any system, and whether or not Zig
/// links it.
pub fn of_the_python_package(repository: &Path) -> Result<String> {
    let manifest = repository.join("bindings/python/Cargo.toml");
    let mut notices = Notices::with_rust();
    notices.add_crates_of_std();
    notices.add_zig();
    notices.add_libunwind();
    notices.add_crates(&cargo::metadata(&manifest, &["--locked"])?)?;
    Ok(notices.text)
}

struct Notices {
    text: String,
    given: Vec<Given>,
}

/// A licence that `text` has already. Many crates have the very same one.
struct Given {
    title: String,
    words: String,
}

impl Notices {
    /// Every binary holds some of Rust's standard library.
    fn with_rust() -> Self {
        let mut notices = Self {
            text: INTRODUCTION.into(),
            given: Vec::new(),
        };
        notices.add(
            "Rust's standard library (MIT OR Apache-2.0)",
            include_str!("files/rust-LICENSE-MIT"),
        );
        notices.add(
            "The Unicode tables in Rust's standard library (Unicode-3.0)",
            include_str!("files/rust-LICENSE-UNICODE"),
        );
        notices
    }

    fn add_crates_of_std(&mut self) {
        for (name, licence) in CRATES_OF_STD {
            self.add(&format!("{name}, in Rust's standard library"), licence);
        }
    }

    fn add_zig(&mut self) {
        self.add(
            "Zig's memcpy and its other runtime functions, where Zig is the linker (MIT)",
            include_str!("files/zig-LICENSE"),
        );
    }

    fn add_libunwind(&mut self) {
        self.add(
            "LLVM's libunwind (Apache-2.0 WITH LLVM-exception)",
            include_str!("files/libunwind-LICENSE"),
        );
    }

    fn add(&mut self, title: &str, licence: &str) {
        self.text += &format!("\n{RULE}\n{title}\n{RULE}\n");
        // Copies of one licence often differ in their spaces.
        let words: String = licence.split_whitespace().collect();
        if let Some(same) = self.given.iter().find(|given| given.words == words) {
            self.text += &format!("The same text as above, under: {}\n", same.title);
            return;
        }
        self.text += licence.trim_end();
        self.text += "\n";
        self.given.push(Given {
            title: title.into(),
            words,
        });
    }

    /// To install for oneself needs no notice, so a missing one only warns.
    fn add_from_the_system(&mut self, library: &str, paths: &[&str]) {
        for path in paths {
            match files::read(path.as_ref()) {
                Ok(licence) => self.add(
                    &format!("{library}: {}", files::name(path.as_ref())),
                    &licence,
                ),
                Err(error) => eprintln!(
                    "warning: before you hand this folder over, add the licence of {library} \
                     to its NOTICES.txt ({error})"
                ),
            }
        }
    }

    fn add_crates(&mut self, metadata: &Value) -> Result<()> {
        for id in linked_crates(metadata) {
            let package = with_id(&metadata["packages"], id);
            // Only our own crates come from no registry.
            if package["source"].is_null() {
                continue;
            }
            let name = text(&package["name"]);
            let version = text(&package["version"]);
            let terms = text(&package["license"]);
            let licences = licence_files(text(&package["manifest_path"]).as_ref())?;
            if licences.is_empty() {
                return Err(format!("the crate {name} has no licence file to pass on").into());
            }
            for file in licences {
                let title = format!("{name} {version} ({terms}): {}", files::name(&file));
                self.add(&title, &files::read(&file)?);
            }
        }
        Ok(())
    }
}

/// The ids of the crates whose code may be in the root package's binaries.
/// What only a test, a build script or a macro uses is left out.
fn linked_crates(metadata: &Value) -> BTreeSet<&str> {
    let graph = &metadata["resolve"];
    let mut linked = BTreeSet::new();
    let mut waiting = vec![text(&graph["root"])];
    while let Some(id) = waiting.pop() {
        if linked.contains(id) || is_a_macro(with_id(&metadata["packages"], id)) {
            continue;
        }
        linked.insert(id);
        for dependency in list(&with_id(&graph["nodes"], id)["deps"]) {
            // The other kinds are "dev" and "build".
            if list(&dependency["dep_kinds"]).any(|usage| usage["kind"].is_null()) {
                waiting.push(text(&dependency["pkg"]));
            }
        }
    }
    linked
}

fn is_a_macro(package: &Value) -> bool {
    list(&package["targets"]).any(|target| target["kind"][0] == "proc-macro")
}

/// The licence files beside a crate's `manifest`, in the order of their names.
fn licence_files(manifest: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut licences = BTreeSet::new();
    for entry in fs::read_dir(manifest.with_file_name("."))? {
        let path = entry?.path();
        let name = files::name(&path).to_uppercase();
        if path.is_file() && LICENCE_NAMES.iter().any(|start| name.starts_with(start)) {
            licences.insert(path);
        }
    }
    Ok(licences)
}

fn with_id<'a>(items: &'a Value, id: &str) -> &'a Value {
    list(items)
        .find(|item| item["id"] == id)
        .unwrap_or(&Value::Null)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
