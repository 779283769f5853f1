//! Runs Cargo, and reads its reports.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use serde_json::{Value, from_value};

use crate::error::Result;
use crate::files;

/// The program that runs a build.
#[derive(Clone, Copy, PartialEq)]
pub enum Builder {
    Cargo,
    /// `cargo-zigbuild`, which takes the same commands, and links with Zig.
    Zig,
}

#[derive(Default)]
pub struct Built {
    /// The libraries and programs of flip-game.
    pub files: Vec<PathBuf>,
    /// What the build script has said of the target. See `target.rs`.
    pub facts: HashMap<String, String>,
}

/// Runs a `command` such as `build --release`, with the user's `options`.
pub fn build(builder: Builder, command: &str, options: &[&str]) -> Result<Built> {
    let mut arguments: Vec<&str> = command.split(' ').collect();
    arguments.push("--message-format=json-render-diagnostics");
    arguments.extend(options);
    let report = output(builder, &arguments)?;

    let mut built = Built::default();
    for message in serde_json::Deserializer::from_slice(&report).into_iter::<Value>() {
        let mut message = message?;
        let files: Option<Vec<String>> = from_value(message["filenames"].take())?;
        for file in files.unwrap_or_default() {
            if is_a_product(file.as_ref()) {
                built.files.push(file.into());
            }
        }
        let facts: Option<Vec<(String, String)>> = from_value(message["env"].take())?;
        built.facts.extend(facts.unwrap_or_default());
    }
    Ok(built)
}

/// Whether `file` is ours, and is of use outside a Rust build.
fn is_a_product(file: &Path) -> bool {
    let is_ours = files::name(file).replace('-', "_").contains("flip_game");
    is_ours && !files::has_extension(file, &["rlib", "rmeta"])
}

/// What `cargo metadata` says of a package and all that it depends on.
pub fn metadata(manifest: &Path, options: &[&str]) -> Result<Value> {
    let manifest = manifest.to_string_lossy();
    let mut arguments = vec![
        "metadata",
        "--format-version=1",
        "--manifest-path",
        &manifest,
    ];
    arguments.extend(options);
    Ok(serde_json::from_slice(&output(
        Builder::Cargo,
        &arguments,
    )?)?)
}

/// The user sees Cargo's own messages, and this returns its standard output.
fn output(builder: Builder, arguments: &[&str]) -> Result<Vec<u8>> {
    let program = match builder {
        Builder::Cargo => env::var_os("CARGO").unwrap_or("cargo".into()),
        Builder::Zig => "cargo-zigbuild".into(),
    };
    let mut command = Command::new(&program);
    let outcome = command.args(arguments).stderr(Stdio::inherit()).output();
    let name = files::name(program.as_ref());
    match outcome {
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(_) => Err(format!("`{name} {}` failed", arguments[0]).into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(format!("{name} is not installed, or not on the PATH").into())
        }
        Err(error) => Err(format!("{name}: {error}").into()),
    }
}
