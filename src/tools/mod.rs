//! The parts of the build script that do no searching.
//!
//! `helper`, beside them, is a program of its own.

#[cfg(feature = "_archive")]
mod archive;
mod deal_table;
#[cfg(feature = "cli")]
mod link;
mod solved;
pub mod tables;

use std::path::Path;
use std::{env, fs};

/// For `cargo staticlib`. It must be called first, since a copy of the build
/// script does the trimming, and then ends.
pub fn trim_the_archive() {
    #[cfg(feature = "_archive")]
    archive::stand_in_for_rustc();
}

pub fn link_the_command() {
    #[cfg(feature = "cli")]
    link::statically_if_that_works();
}

/// Writes a file for the library or the command to include.
pub fn write_out(name: &str, contents: impl AsRef<[u8]>) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), contents).expect("OUT_DIR is writable");
}
