//! Runs Cargo, and moves what it builds.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::{Value, from_value};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Default)]
pub struct Built {
    /// The libraries and programs of flip-game.
    pub files: Vec<PathBuf>,
    /// What `../archive.rs` says of the target.
    pub facts: HashMap<String, String>,
}

pub fn build(command: &str, options: &[&str]) -> Result<Built> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(command.split(' '))
        .arg("--message-format=json-render-diagnostics")
        .args(options)
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err(format!("`cargo {command}` failed").into());
    }
    let mut built = Built::default();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let mut message = message?;
        let files: Option<Vec<String>> = from_value(message["filenames"].take())?;
        let facts: Option<Vec<(String, String)>> = from_value(message["env"].take())?;
        built
            .files
            .extend(files.into_iter().flatten().map(PathBuf::from));
        built.facts.extend(facts.into_iter().flatten());
    }
    built
        .files
        .retain(|file| name(file).replace('-', "_").contains("flip_game"));
    built.files.retain(|file| {
        file.extension()
            .is_none_or(|end| end != "rlib" && end != "rmeta")
    });
    Ok(built)
}

pub fn name(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// Puts a new file at `path`. The old one may be running.
pub fn replace(path: &Path, write: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<()> {
    let fresh = path.with_extension("new");
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| write(&fresh))
        .and_then(|()| fs::rename(&fresh, path))
        .map_err(|error| format!("{}: {error}", path.display()).into())
}
