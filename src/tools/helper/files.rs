//! Reads files and puts them in place. Each error names its file.

use std::path::Path;
use std::{fs, io};

use crate::error::Result;

pub fn name(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension()
        .is_some_and(|own| extensions.iter().any(|&other| own == other))
}

/// The text of a file, with LF for its line ends.
pub fn read(file: &Path) -> Result<String> {
    let bytes = fs::read(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// Copies `file` into `folder`, under its own name.
pub fn copy_into(folder: &Path, file: &Path) -> Result<()> {
    replace(&folder.join(name(file)), |path| {
        fs::copy(file, path).map(drop)
    })
}

pub fn write(file: &Path, text: &str) -> Result<()> {
    replace(file, |path| fs::write(path, text))
}

/// Lets `make` write a new file, and then renames that to `path`. The old file
/// may be a program that is running, which cannot be overwritten.
fn replace(path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    let fresh = path.with_extension("new");
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| make(&fresh))
        .and_then(|()| fs::rename(&fresh, path))
        .map_err(|error| format!("{}: {error}", path.display()).into())
}
